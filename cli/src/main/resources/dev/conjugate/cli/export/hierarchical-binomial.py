"""successes ~ Binomial(trials, p[group]), and p ~ Beta(mu / tau^2, (1 - mu) / tau^2) for each group.

z is logit mu, log tau, and then logit p.
"""
#include beta-prior
#include scale-prior
#include gamma-peak
#include binomial
#include groups
def values(z, xp=numpy):
    z = xp.asarray(z, dtype=float)
    shares = xp.exp(log_shares(z, xp)[0])
    return xp.concatenate([shares[:1], xp.exp(z[1:2]), shares[2:]])


@guarded
def log_density(z, xp=numpy):
    (log_mu, log_rest), log_tau, (log_p, log_q) = log_shares(z[0], xp), z[1], log_shares(z[2:], xp)
    log_a, log_b = log_mu - 2 * log_tau, log_rest - 2 * log_tau
    # The Beta(a, b) density times the Jacobian p q, in a form that keeps its digits as tau nears 0.
    peak = log_gamma_peak(log_a, xp) + log_gamma_peak(log_b, xp) - log_gamma_peak(-2 * log_tau, xp)
    groups = peak - drop(log_a, log_p - log_mu, xp) - drop(log_b, log_q - log_rest, xp)
    prior = beta_prior(log_mu, log_rest, xp) + scale_prior(log_tau, xp)
    log_jacobian = log_mu + log_rest + log_tau
    return prior + groups.sum() + log_likelihood(log_p[GROUP], log_q[GROUP]) + log_jacobian
