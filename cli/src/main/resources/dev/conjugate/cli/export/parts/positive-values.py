def values(z, xp=numpy):
    return xp.exp(xp.asarray(z, dtype=float))
