"""successes ~ Binomial(trials, p), with a Beta prior. z is [logit p]."""
#include beta-prior
#include binomial
#include probability-values
@guarded
def log_density(z, xp=numpy):
    log_p, log_q = log_shares(z[0], xp)
    log_jacobian = log_p + log_q
    return beta_prior(log_p, log_q, xp) + log_likelihood(log_p, log_q) + log_jacobian
