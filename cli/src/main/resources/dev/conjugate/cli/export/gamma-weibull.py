"""Survival exp(-lambda time^k), right-censored where event is 0, with a Gamma prior. z is [log lambda]."""
#include gamma-prior
#include lmultiply
#include positive-values
CONSTANTS = DATA.event * numpy.log(DATA.k) + lmultiply(DATA.event * (DATA.k - 1), DATA.time)


@guarded
def log_density(z, xp=numpy):
    log_lambda = log_jacobian = z[0]
    rows = CONSTANTS + DATA.event * log_lambda - DATA.time**DATA.k * xp.exp(log_lambda)
    return gamma_prior(log_lambda, xp) + DATA.repeats @ rows + log_jacobian
