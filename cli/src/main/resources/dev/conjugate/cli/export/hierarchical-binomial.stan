// successes ~ Binomial(trials, p[group]), and p ~ Beta(mu / tau^2, (1 - mu) / tau^2) for each of J groups.
#include beta-prior
#include scale-prior
#include groups
data {
  vector<lower=0>[N] successes, trials;
}
transformed data {
  vector[N] log_orderings = lchoose(trials, successes);
}
parameters {
  real<lower=0, upper=1> mu;
  real<lower=0> tau;
  vector<lower=0, upper=1>[J] p;
}
model {
  mu ~ beta_prior(prior_weight, prior_alpha, prior_beta);
  tau ~ scale_prior(scale_family, scale_numbers);
  target += beta_lpdf(p | mu / square(tau), (1 - mu) / square(tau));
  vector[N] log_likelihood = log_orderings + successes .* log(p[group]) + (trials - successes) .* log1m(p[group]);
  target += dot_product(repeats, log_likelihood);
}
