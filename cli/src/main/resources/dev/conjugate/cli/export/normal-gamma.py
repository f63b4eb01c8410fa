"""x ~ Normal(mu, variance 1 / precision), with a Normal-Gamma prior. z is [mu, log precision]."""
#include mixture
#include gamma
#include batches
#include spread-values
def normal_gamma_prior(mu, log_precision, xp):
    if DATA.prior_kappa[0] == 0:  # the improper reference prior
        return -log_precision
    return mix([
        gamma(log_precision, shape, rate, xp) + normal(mu - mean, -(log_precision + math.log(kappa)) / 2, xp)
        for mean, kappa, shape, rate in zip(DATA.prior_mean, DATA.prior_kappa, DATA.prior_shape, DATA.prior_rate)
    ], xp)


@guarded
def log_density(z, xp=numpy):
    mu, log_precision = z
    log_jacobian = log_precision
    return normal_gamma_prior(mu, log_precision, xp) + log_likelihood(mu, -log_precision / 2, xp) + log_jacobian
