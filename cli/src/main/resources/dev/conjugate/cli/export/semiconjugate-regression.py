"""y ~ Normal(X beta, sigma), with independent priors on sigma and on each coefficient. z is beta and then log sigma."""
#include mixture
#include scale-prior
#include design
#include spread-values
def coefficients_prior(beta, xp):
    if DATA.prior_sd[0, 0] == 0:  # stands for the flat prior
        return 0
    return mix(normal(beta - DATA.prior_mean, numpy.log(DATA.prior_sd), xp).sum(axis=1), xp)


@guarded
def log_density(z, xp=numpy):
    beta, log_sigma = z[:-1], z[-1]
    rows = normal(DATA.y - X @ beta, log_sigma, xp)
    log_jacobian = log_sigma
    return coefficients_prior(beta, xp) + scale_prior(log_sigma, xp) + DATA.repeats @ rows + log_jacobian
