"""The failures before so many successes of probability p, with a Beta prior. z is [logit p]."""
#include beta-prior
#include orderings
#include probability-values
LOG_ORDERINGS = log_orderings(DATA.failures, DATA.successes - 1)


@guarded
def log_density(z, xp=numpy):
    log_p, log_q = log_shares(z[0], xp)
    rows = LOG_ORDERINGS + DATA.successes * log_p + DATA.failures * log_q
    log_jacobian = log_p + log_q
    return beta_prior(log_p, log_q, xp) + DATA.repeats @ rows + log_jacobian
