// time ~ Exponential(lambda), with a Gamma prior.
#include gamma-prior
#include rows
data {
  vector<lower=0>[N] time, event;  // event is 0 where the time is right-censored
}
parameters {
  real<lower=0> lambda;
}
model {
  lambda ~ gamma_prior(prior_weight, prior_shape, prior_rate);
  target += dot_product(repeats, event * log(lambda) - lambda * time);
}
