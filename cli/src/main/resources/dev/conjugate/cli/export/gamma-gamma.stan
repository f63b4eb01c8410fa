// x ~ Gamma(k, rate lambda), with a Gamma prior.
#include gamma-prior
#include rows
data {
  vector<lower=0>[N] x, k;
}
parameters {
  real<lower=0> lambda;
}
model {
  lambda ~ gamma_prior(prior_weight, prior_shape, prior_rate);
  target += dot_product(repeats, k * log(lambda) - lambda * x + (k - 1) .* log(x) - lgamma(k));
}
