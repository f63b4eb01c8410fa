"""y ~ Normal(X beta, sigma), with independent priors on sigma and on each coefficient. z is beta and then log sigma."""
#include scale-prior
#include design
#include spread-values
PROPER = numpy.flatnonzero(DATA.prior_sd)  # an sd of 0 stands for a flat prior


@guarded
def log_density(z, xp=numpy):
    beta, log_sigma = z[:-1], z[-1]
    coefficients = normal((beta - DATA.prior_mean)[PROPER], numpy.log(DATA.prior_sd[PROPER]), xp)
    rows = normal(DATA.y - X @ beta, log_sigma, xp)
    log_jacobian = log_sigma
    return coefficients.sum() + scale_prior(log_sigma, xp) + DATA.repeats @ rows + log_jacobian
