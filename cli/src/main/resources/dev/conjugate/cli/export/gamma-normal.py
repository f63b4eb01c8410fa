"""x ~ Normal(mean, variance 1 / precision) with known means, and a Gamma prior. z is [log precision]."""
#include gamma-prior
#include normal
#include positive-values
@guarded
def log_density(z, xp=numpy):
    log_precision = log_jacobian = z[0]
    rows = normal(DATA.x - DATA.mean, -log_precision / 2, xp)
    return gamma_prior(log_precision, xp) + DATA.repeats @ rows + log_jacobian
