"""The peer of `conjugate update` on a small input: the same summaries of Beta(2, 2) after 7 successes in 20 trials."""
from scipy import stats

posterior = stats.beta(2 + 7, 2 + 13)
log_evidence = stats.betabinom.logpmf(7, 20, 2, 2)
print(posterior.mean(), posterior.std(), posterior.median(), posterior.interval(0.95), log_evidence)
