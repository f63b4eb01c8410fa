"""count ~ Poisson(lambda exposure), with a Gamma prior. z is [log lambda]."""
#include gamma-prior
#include poisson
#include positive-values
@guarded
def log_density(z, xp=numpy):
    log_lambda = log_jacobian = z[0]
    return gamma_prior(log_lambda, xp) + log_likelihood(log_lambda, xp) + log_jacobian
