"""y ~ Normal(X beta, variance), with the prior beta ~ Normal(mean, variance kappa^-1) and an inverse Gamma variance.

z is beta and then log variance.
"""
#include mixture
#include normal
#include inverse-gamma
#include design
#include spread-values
def regression_prior(beta, log_variance, xp):
    """Each root is a triangular R with R'R = kappa."""
    if DATA.prior_scale[0] == 0:  # the improper reference prior
        return -log_variance
    return mix([
        inverse_gamma(log_variance, shape, scale, xp)
        + xp.sum(normal(root @ (beta - mean), log_variance / 2, xp) + numpy.log(root.diagonal()))
        for mean, root, shape, scale in zip(DATA.prior_mean, DATA.prior_kappa_root, DATA.prior_shape, DATA.prior_scale)
    ], xp)


@guarded
def log_density(z, xp=numpy):
    beta, log_variance = z[:-1], z[-1]
    rows = normal(DATA.y - X @ beta, log_variance / 2, xp)
    log_jacobian = log_variance
    return regression_prior(beta, log_variance, xp) + DATA.repeats @ rows + log_jacobian
