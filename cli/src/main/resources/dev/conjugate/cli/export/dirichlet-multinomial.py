"""Each row is count draws of one of J categories, whose probabilities p have a Dirichlet prior.

z[k] is the logit of the share that category k takes of what the earlier ones left.
"""
#include mixture
#include logistic
#include lgamma
CATEGORY = DATA.category.astype(int) - 1
PRIOR_CONSTANTS = lgamma(DATA.prior_concentration.sum(axis=1)) - lgamma(DATA.prior_concentration).sum(axis=1)


def log_probabilities(z, xp):
    log_taken, log_left = log_shares(z, xp)
    zero = xp.zeros(1)
    return xp.concatenate([log_taken, zero]) + xp.concatenate([zero, xp.cumsum(log_left)])


def values(z, xp=numpy):
    return xp.exp(log_probabilities(xp.asarray(z, dtype=float), xp))


@guarded
def log_density(z, xp=numpy):
    log_p = log_probabilities(z, xp)
    prior = mix(PRIOR_CONSTANTS + (DATA.prior_concentration - 1) @ log_p, xp)
    log_jacobian = log_p.sum()
    return prior + (DATA.repeats * DATA.count) @ log_p[CATEGORY] + log_jacobian
