"""The peer of `conjugate check`: ArviZ's summary of a CSV whose chains follow one another. Prints each column's mean."""
import json
import sys

import arviz
import pandas as pd

table = pd.read_csv(sys.argv[1])
chains = table.pop("chain").nunique()
# One array of all parameters is summarised faster than a variable for each.
draws = arviz.from_dict({"posterior": {"all": table.to_numpy().reshape(chains, -1, table.shape[1])}})
print(json.dumps(dict(zip(table.columns, arviz.summary(draws, round_to="none")["mean"], strict=True))))
