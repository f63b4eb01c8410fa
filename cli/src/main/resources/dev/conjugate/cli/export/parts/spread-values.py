def values(z, xp=numpy):
    z = xp.asarray(z, dtype=float)
    return xp.concatenate([z[:-1], xp.exp(z[-1:])])
