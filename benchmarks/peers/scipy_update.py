"""The peer of `conjugate update` on a small input: the same summaries of Beta(2, 2) after 7 successes in 20 trials."""
import json

from scipy import stats

posterior = stats.beta(2 + 7, 2 + 13)
lower, median, upper = posterior.ppf([0.025, 0.5, 0.975])
print(json.dumps({"mean": posterior.mean(), "sd": posterior.std(), "median": median, "interval/0": lower, "interval/1": upper}))
