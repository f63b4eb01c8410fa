"""x ~ Gamma(k, rate lambda), with a Gamma prior. z is [log lambda]."""
#include gamma-prior
#include lgamma
#include positive-values
CONSTANTS = (DATA.k - 1) * numpy.log(DATA.x) - lgamma(DATA.k)


@guarded
def log_density(z, xp=numpy):
    log_lambda = log_jacobian = z[0]
    rows = CONSTANTS + DATA.k * log_lambda - DATA.x * xp.exp(log_lambda)
    return gamma_prior(log_lambda, xp) + DATA.repeats @ rows + log_jacobian
