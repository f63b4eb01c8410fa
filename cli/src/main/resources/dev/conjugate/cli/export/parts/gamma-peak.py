def log_gamma_peak(log_a, xp):
    """a log(a) - a - lgamma(a), by Stirling's series at a + 10. It does not cancel, and JAX can differentiate it."""
    steps = log_a + xp.logaddexp(log_a, numpy.log(numpy.arange(1, 10))).sum()
    log_b = xp.logaddexp(log_a, math.log(10))
    r = xp.exp(-log_b)
    series = r * (1 / 12 - r**2 * (1 / 360 - r**2 * (1 / 1260 - r**2 * (1 / 1680 - r**2 / 1188))))
    shift = 10 - xp.exp(log_a) * xp.logaddexp(0, math.log(10) - log_a)
    return shift + steps - 9.5 * log_b - 0.5 * math.log(2 * math.pi) - series


def drop(log_a, log_ratio, xp):
    """How far the log density of log(x) lies below that peak, if x is Gamma with shape a and that ratio to its mean."""
    return xp.exp(log_a) * (xp.expm1(log_ratio) - log_ratio)
