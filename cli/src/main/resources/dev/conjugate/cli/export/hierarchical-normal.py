"""x ~ Normal(theta[group], sd) with known sds, and theta ~ Normal(mu, tau) for each group.

z is mu, log tau, and then theta if the problem is centred, or (theta - mu) / tau if it is not.
"""
#include normal-prior
#include scale-prior
#include groups
def values(z, xp=numpy):
    z = xp.asarray(z, dtype=float)
    mu, tau, raw = z[:1], xp.exp(z[1:2]), z[2:]
    return xp.concatenate([mu, tau, raw if DATA.centred else mu + tau * raw])


@guarded
def log_density(z, xp=numpy):
    mu, log_tau, raw = z[0], z[1], z[2:]
    groups = normal(raw - mu, log_tau, xp) if DATA.centred else normal(raw, 0.0, xp)
    theta = values(z, xp)[2:]
    rows = normal(DATA.x - theta[GROUP], numpy.log(DATA.sd), xp)
    log_jacobian = log_tau
    return normal_prior(mu, xp) + scale_prior(log_tau, xp) + groups.sum() + DATA.repeats @ rows + log_jacobian
