@functools.partial(numpy.vectorize, otypes=[float])
def log_orderings(a, b):
    """log((a + b)! / (a! b!)). Stirling's series takes the place of two large log-gammas that would cancel."""
    few, n = min(a, b), max(a, b) + 1
    if n < 1e4:
        return math.lgamma(n + few) - math.lgamma(n) - math.lgamma(few + 1)
    rise = (n - 0.5) * math.log1p(few / n) + few * (math.log(n + few) - 1 - 1 / (12 * n * (n + few)))
    return rise - math.lgamma(few + 1)
