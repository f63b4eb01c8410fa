"""Each row of x ~ Normal(mu, covariance), with a Normal-inverse-Wishart prior.

z is mu and then the lower Cholesky factor of the covariance, row by row, with logs on its diagonal.
"""
#include mixture
D = DATA.D
X = DATA.x.reshape(DATA.N, D)
POSITION = numpy.zeros((D, D), dtype=int)  # where in z each entry of the factor is
POSITION[numpy.tril_indices(D)] = numpy.arange(D, DIMENSION)


def unpack(z, xp):
    """mu, the factor, and the logs of its diagonal."""
    log_diagonal = z[POSITION.diagonal()]
    return z[:D], xp.tril(z[POSITION], -1) + xp.diag(xp.exp(log_diagonal)), log_diagonal


def values(z, xp=numpy):
    mu, factor, _ = unpack(xp.asarray(z, dtype=float), xp)
    return xp.concatenate([mu, (factor @ factor.T)[numpy.triu_indices(D)]])


def squares(residuals, factor):
    """r' covariance^-1 r for each row r, by forward substitution."""
    solved = []
    for i in range(D):
        solved.append((residuals[..., i] - sum(factor[i, j] * solved[j] for j in range(i))) / factor[i, i])
    return sum(column**2 for column in solved)


def normal_inverse_wishart(mu, factor, log_det, mean, kappa, df, root):
    """The root is a triangular R with R'R = scale."""
    if kappa == 0:  # the improper reference prior
        return -(D + 1) / 2 * log_det
    log_gamma = D * (D - 1) / 4 * math.log(math.pi) + sum(math.lgamma((df - j) / 2) for j in range(D))
    constant = df * (numpy.log(root.diagonal()).sum() - D / 2 * math.log(2)) - log_gamma
    of_covariance = constant - 0.5 * ((df + D + 1) * log_det + squares(root, factor).sum())
    return of_covariance - 0.5 * (kappa * squares(mu - mean, factor) + log_det + D * math.log(2 * math.pi / kappa))


@guarded
def log_density(z, xp=numpy):
    mu, factor, log_diagonal = unpack(z, xp)
    log_det = 2 * log_diagonal.sum()
    components = zip(DATA.prior_mean, DATA.prior_kappa, DATA.prior_df, DATA.prior_scale_root)
    prior = mix([normal_inverse_wishart(mu, factor, log_det, *own) for own in components], xp)
    rows = -0.5 * (squares(X - mu, factor) + log_det + D * math.log(2 * math.pi))
    log_jacobian = D * math.log(2) + (D + 1 - numpy.arange(D)) @ log_diagonal
    return prior + DATA.repeats @ rows + log_jacobian
