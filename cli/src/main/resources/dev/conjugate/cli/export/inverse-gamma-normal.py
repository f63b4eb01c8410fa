"""x ~ Normal(mean, variance) with known means, and an inverse Gamma prior. z is [log variance]."""
#include mixture
#include inverse-gamma
#include normal
#include positive-values
@guarded
def log_density(z, xp=numpy):
    log_variance = log_jacobian = z[0]
    prior = mix([inverse_gamma(log_variance, a, b, xp) for a, b in zip(DATA.prior_shape, DATA.prior_scale)], xp)
    rows = normal(DATA.x - DATA.mean, log_variance / 2, xp)
    return prior + DATA.repeats @ rows + log_jacobian
