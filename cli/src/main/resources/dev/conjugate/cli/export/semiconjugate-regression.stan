// y ~ Normal(X beta, sigma), with independent priors on sigma and on each coefficient.
#include design
#include scale-prior
data {
  vector[P] prior_mean;
  vector<lower=0>[P] prior_sd;  // 0 stands for a flat prior
}
parameters {
  vector[P] beta;
  real<lower=0> sigma;
}
model {
  for (j in 1:P) {
    if (prior_sd[j] > 0) {
      target += normal_lpdf(beta[j] | prior_mean[j], prior_sd[j]);
    }
  }
  sigma ~ scale_prior(scale_family, scale_numbers);
  target += dot_product(repeats, log_std_normal((y - X * beta) / sigma) - log(sigma));
}
