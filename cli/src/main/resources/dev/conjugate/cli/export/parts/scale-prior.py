#include normal
def half_t(log_x, df, scale, xp):
    constant = math.lgamma((df + 1) / 2) - math.lgamma(df / 2) + math.log(2 / (scale * math.sqrt(df * math.pi)))
    return constant - (df + 1) / 2 * xp.logaddexp(0, 2 * (log_x - math.log(scale)) - math.log(df))


def scale_prior(log_x, xp):
    first, second = DATA.scale_numbers
    if DATA.scale_family == 1:  # flat
        return 0
    if DATA.scale_family == 2:  # half-Normal
        return math.log(2) + normal(xp.exp(log_x), math.log(first), xp)
    if DATA.scale_family == 3:  # half-Cauchy
        return half_t(log_x, 1, first, xp)
    if DATA.scale_family == 4:
        return half_t(log_x, first, second, xp)
    if DATA.scale_family == 5:  # exponential
        return math.log(first) - first * xp.exp(log_x)
    return normal(log_x - first, math.log(second), xp) - log_x  # log-Normal
