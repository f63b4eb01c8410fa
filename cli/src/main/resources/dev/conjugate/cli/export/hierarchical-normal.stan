// x ~ Normal(theta[group], sd) with known sds, and theta ~ Normal(mu, tau) for each of J groups.
#include normal-prior
#include scale-prior
#include groups
#include std-normal
data {
  vector[N] x, sd;
  int<lower=0, upper=1> centred;
}
parameters {
  real mu;
  real<lower=0> tau;
  vector[J] raw;  // theta if centred, and otherwise (theta - mu) / tau
}
transformed parameters {
  vector[J] theta = centred ? raw : mu + tau * raw;
}
model {
  mu ~ normal_prior(prior_weight, prior_mean, prior_sd);
  tau ~ scale_prior(scale_family, scale_numbers);
  target += centred ? normal_lpdf(raw | mu, tau) : std_normal_lpdf(raw);
  target += dot_product(repeats, log_std_normal((x - theta[group]) ./ sd) - log(sd));
}
