def values(z, xp=numpy):
    return xp.asarray(z, dtype=float)
