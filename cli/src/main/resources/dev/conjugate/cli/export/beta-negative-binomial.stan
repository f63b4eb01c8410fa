// The failures before so many successes of probability p, with a Beta prior.
#include beta-prior
#include rows
data {
  vector<lower=0>[N] failures, successes;
}
parameters {
  real<lower=0, upper=1> p;
}
model {
  p ~ beta_prior(prior_weight, prior_alpha, prior_beta);
  vector[N] log_likelihood = lchoose(failures + successes - 1, failures) + successes * log(p) + failures * log1m(p);
  target += dot_product(repeats, log_likelihood);
}
