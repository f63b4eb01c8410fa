#include mixture
#include gamma
def gamma_prior(log_x, xp):
    return mix([gamma(log_x, shape, rate, xp) for shape, rate in zip(DATA.prior_shape, DATA.prior_rate)], xp)
