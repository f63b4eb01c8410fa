def gamma(log_x, shape, rate, xp):
    """The log density of a Gamma. A rate of 0 gives an improper reference prior, which has no constant."""
    constant = shape * math.log(rate) - math.lgamma(shape) if rate > 0 else 0
    return constant + (shape - 1) * log_x - rate * xp.exp(log_x)
