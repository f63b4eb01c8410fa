// x ~ Normal(mean, variance 1 / precision) with known means, and a Gamma prior.
#include gamma-prior
#include rows
#include std-normal
data {
  vector[N] x, mean;
}
parameters {
  real<lower=0> precision;
}
model {
  precision ~ gamma_prior(prior_weight, prior_shape, prior_rate);
  target += dot_product(repeats, log_std_normal((x - mean) * sqrt(precision)) + 0.5 * log(precision));
}
