def lmultiply(a, b):
    """a log(b), which is 0 where a is."""
    return a * numpy.log(numpy.where(a == 0, 1, b))
