#include mixture
#include normal
def normal_prior(mu, xp):
    if DATA.prior_sd[0] == 0:  # stands for the flat prior
        return 0
    return mix([normal(mu - mean, math.log(sd), xp) for mean, sd in zip(DATA.prior_mean, DATA.prior_sd)], xp)
