"""The peer of `conjugate update --by`: sums a file of group,successes,trials by group, and gives each an interval."""
import sys

import pandas as pd
from scipy import stats

totals = pd.read_csv(sys.argv[1]).groupby("group").sum()
print(stats.beta(1 + totals.successes, 1 + totals.trials - totals.successes).interval(0.95))
