#include mixture
#include normal
#include inverse-gamma
def normal_inverse_gamma_prior(mu, log_variance, xp):
    if DATA.prior_kappa[0] == 0:  # the improper reference prior
        return -log_variance
    return mix([
        inverse_gamma(log_variance, shape, scale, xp) + normal(mu - mean, (log_variance - math.log(kappa)) / 2, xp)
        for mean, kappa, shape, scale in zip(DATA.prior_mean, DATA.prior_kappa, DATA.prior_shape, DATA.prior_scale)
    ], xp)
