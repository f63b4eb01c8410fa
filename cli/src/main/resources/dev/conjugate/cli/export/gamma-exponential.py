"""time ~ Exponential(lambda), right-censored where event is 0, with a Gamma prior. z is [log lambda]."""
#include gamma-prior
#include positive-values
@guarded
def log_density(z, xp=numpy):
    log_lambda = log_jacobian = z[0]
    rows = DATA.event * log_lambda - DATA.time * xp.exp(log_lambda)
    return gamma_prior(log_lambda, xp) + DATA.repeats @ rows + log_jacobian
