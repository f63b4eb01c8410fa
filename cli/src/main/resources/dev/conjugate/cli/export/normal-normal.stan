// x ~ Normal(mu, sd) with known sds, and a Normal prior.
#include normal-prior
#include rows
#include std-normal
data {
  vector[N] x, sd;
}
parameters {
  real mu;
}
model {
  mu ~ normal_prior(prior_weight, prior_mean, prior_sd);
  target += dot_product(repeats, log_std_normal((x - mu) ./ sd) - log(sd));
}
