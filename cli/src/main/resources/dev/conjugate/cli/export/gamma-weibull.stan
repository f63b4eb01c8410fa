// Lifetimes with the survival function exp(-lambda time^k), and a Gamma prior.
#include gamma-prior
#include rows
data {
  vector<lower=0>[N] time, k, event;  // event is 0 where the time is right-censored
}
parameters {
  real<lower=0> lambda;
}
model {
  lambda ~ gamma_prior(prior_weight, prior_shape, prior_rate);
  vector[N] log_likelihood = event .* log(lambda * k) + lmultiply(event .* (k - 1), time) - lambda * pow(time, k);
  target += dot_product(repeats, log_likelihood);
}
