"""The peer of `conjugate update --by`: streams a file of group,successes,trials, and prints each group's posterior mean."""
import json
import sys

import polars as pl

scan = pl.scan_parquet if sys.argv[1].endswith(".parquet") else pl.scan_csv
totals = scan(sys.argv[1]).group_by("group").agg(pl.sum("successes", "trials"))
means = totals.select("group", (1 + pl.col("successes")) / (2 + pl.col("trials"))).collect(engine="streaming")
print(json.dumps(dict(means.iter_rows())))
