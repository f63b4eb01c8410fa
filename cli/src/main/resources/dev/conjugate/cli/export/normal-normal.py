"""x ~ Normal(mu, sd) with known sds, and a Normal prior. z is [mu]."""
#include normal-prior
#include plain-values
@guarded
def log_density(z, xp=numpy):
    mu = z[0]
    return normal_prior(mu, xp) + DATA.repeats @ normal(DATA.x - mu, numpy.log(DATA.sd), xp)
