#include normal
def log_likelihood(mu, log_sd, xp):
    """A row is a batch of n values with the mean x and that sample sd."""
    within = numpy.maximum(DATA.n - 1, 0) * (DATA.sample_sd * xp.exp(-log_sd)) ** 2
    return DATA.repeats @ (DATA.n * normal(DATA.x - mu, log_sd, xp) - 0.5 * within)
