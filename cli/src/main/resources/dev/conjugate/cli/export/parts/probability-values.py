def values(z, xp=numpy):
    return xp.exp(log_shares(xp.asarray(z, dtype=float), xp)[0])
