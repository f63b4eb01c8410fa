#include mixture
#include logistic
def beta(log_p, log_q, a, b):
    """The log density of a Beta, with q = 1 - p. An a of 0 gives an improper reference prior, which has no constant."""
    constant = math.lgamma(a + b) - math.lgamma(a) - math.lgamma(b) if a > 0 else 0
    return constant + (a - 1) * log_p + (b - 1) * log_q


def beta_prior(log_p, log_q, xp):
    return mix([beta(log_p, log_q, a, b) for a, b in zip(DATA.prior_alpha, DATA.prior_beta)], xp)
