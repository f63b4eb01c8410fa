def mix(components, xp):
    """The log prior, from the log densities of its components. There is usually one."""
    terms = [log_weight + own for log_weight, own in zip(numpy.log(DATA.prior_weight), components)]
    return functools.reduce(xp.logaddexp, terms)
