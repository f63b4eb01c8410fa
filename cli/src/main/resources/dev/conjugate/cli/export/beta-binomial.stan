// successes ~ Binomial(trials, p), with a Beta prior.
#include beta-prior
#include rows
data {
  vector<lower=0>[N] successes, trials;
}
parameters {
  real<lower=0, upper=1> p;
}
model {
  p ~ beta_prior(prior_weight, prior_alpha, prior_beta);
  vector[N] log_likelihood = lchoose(trials, successes) + successes * log(p) + (trials - successes) * log1m(p);
  target += dot_product(repeats, log_likelihood);
}
