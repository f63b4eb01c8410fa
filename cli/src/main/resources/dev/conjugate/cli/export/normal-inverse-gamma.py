"""x ~ Normal(mu, variance), with a Normal-inverse-Gamma prior. z is [mu, log variance]."""
#include normal-inverse-gamma-prior
#include batches
#include spread-values
@guarded
def log_density(z, xp=numpy):
    mu, log_variance = z
    log_jacobian = log_variance
    return normal_inverse_gamma_prior(mu, log_variance, xp) + log_likelihood(mu, log_variance / 2, xp) + log_jacobian
