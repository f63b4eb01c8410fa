// count ~ Poisson(lambda exposure), with a Gamma prior.
#include gamma-prior
#include rows
data {
  vector<lower=0>[N] count, exposure;
}
parameters {
  real<lower=0> lambda;
}
model {
  lambda ~ gamma_prior(prior_weight, prior_shape, prior_rate);
  vector[N] log_likelihood = count * log(lambda) - lambda * exposure + lmultiply(count, exposure) - lgamma(count + 1);
  target += dot_product(repeats, log_likelihood);
}
