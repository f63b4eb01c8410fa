def normal(residual, log_sd, xp):
    """The log density of a Normal at that distance from its mean."""
    return -0.5 * (residual * xp.exp(-log_sd)) ** 2 - log_sd - 0.5 * math.log(2 * math.pi)
