"""log x ~ Normal(mu, variance), with a Normal-inverse-Gamma prior. z is [mu, log variance]."""
#include normal-inverse-gamma-prior
#include spread-values
LOG_X = numpy.log(DATA.x)


@guarded
def log_density(z, xp=numpy):
    mu, log_variance = z
    rows = normal(LOG_X - mu, log_variance / 2, xp) - LOG_X
    log_jacobian = log_variance
    return normal_inverse_gamma_prior(mu, log_variance, xp) + DATA.repeats @ rows + log_jacobian
