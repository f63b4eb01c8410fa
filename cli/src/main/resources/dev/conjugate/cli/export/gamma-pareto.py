"""x ~ Pareto(index, minimum), with a Gamma prior. z is [log index]."""
#include gamma-prior
#include positive-values
LOG_RATIO = numpy.log1p((DATA.x - DATA.minimum) / DATA.minimum)


@guarded
def log_density(z, xp=numpy):
    log_index = log_jacobian = z[0]
    rows = log_index - LOG_RATIO * xp.exp(log_index) - numpy.log(DATA.x)
    return gamma_prior(log_index, xp) + DATA.repeats @ rows + log_jacobian
