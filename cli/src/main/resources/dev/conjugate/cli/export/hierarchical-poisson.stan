// count ~ Poisson(lambda[group] exposure), and lambda ~ Gamma(1 / tau^2, rate 1 / (mu tau^2)) for each of J groups.
#include gamma-prior
#include scale-prior
#include groups
data {
  vector<lower=0>[N] count, exposure;
}
transformed data {
  vector[N] constants = lmultiply(count, exposure) - lgamma(count + 1);
}
parameters {
  real<lower=0> mu;
  real<lower=0> tau;
  vector<lower=0>[J] lambda;
}
model {
  mu ~ gamma_prior(prior_weight, prior_shape, prior_rate);
  tau ~ scale_prior(scale_family, scale_numbers);
  target += gamma_lpdf(lambda | inv_square(tau), inv_square(tau) / mu);
  target += dot_product(repeats, constants + count .* log(lambda[group]) - exposure .* lambda[group]);
}
