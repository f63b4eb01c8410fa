"""count ~ Poisson(lambda[group] exposure), and lambda ~ Gamma(1 / tau^2, rate 1 / (mu tau^2)) for each group.

z is log mu, log tau, and then log lambda.
"""
#include gamma-prior
#include scale-prior
#include gamma-peak
#include poisson
#include groups
#include positive-values
@guarded
def log_density(z, xp=numpy):
    log_mu, log_tau, log_lambda = z[0], z[1], z[2:]
    # The Gamma density times the Jacobian lambda, in a form that keeps its digits as tau nears 0.
    groups = log_gamma_peak(-2 * log_tau, xp) - drop(-2 * log_tau, log_lambda - log_mu, xp)
    prior = gamma_prior(log_mu, xp) + scale_prior(log_tau, xp)
    log_jacobian = log_mu + log_tau
    return prior + groups.sum() + log_likelihood(log_lambda[GROUP], xp) + log_jacobian
