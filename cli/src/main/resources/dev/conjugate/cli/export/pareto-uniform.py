"""x ~ Uniform(0, upper), with a Pareto prior. z is [log(upper - EDGE)]."""
#include mixture
EDGE = DATA.x.max(initial=DATA.prior_minimum.min())


def values(z, xp=numpy):
    return EDGE + xp.exp(xp.asarray(z, dtype=float))


def pareto(log_x, shape, minimum, xp):
    if shape == 0:  # the improper reference prior
        return -log_x
    excess = log_x - math.log(minimum)
    return xp.where(excess >= 0, math.log(shape) - shape * excess - log_x, -xp.inf)


@guarded
def log_density(z, xp=numpy):
    log_jacobian = z[0]
    log_upper = xp.logaddexp(math.log(EDGE), z[0])
    prior = mix([pareto(log_upper, a, b, xp) for a, b in zip(DATA.prior_shape, DATA.prior_minimum)], xp)
    return prior - DATA.repeats.sum() * log_upper + log_jacobian
