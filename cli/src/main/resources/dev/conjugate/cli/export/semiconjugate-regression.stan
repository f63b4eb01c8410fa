// y ~ Normal(X beta, sigma), with independent priors on sigma and on each coefficient.
#include design
#include mixture
#include scale-prior
data {
  array[K] vector[P] prior_mean;
  array[K] vector<lower=0>[P] prior_sd;  // 0 stands for the flat prior
}
parameters {
  vector[P] beta;
  real<lower=0> sigma;
}
model {
  if (prior_sd[1, 1] > 0) {
    vector[K] terms = log(prior_weight);
    for (k in 1:K) {
      terms[k] += normal_lpdf(beta | prior_mean[k], prior_sd[k]);
    }
    target += log_sum_exp(terms);
  }
  sigma ~ scale_prior(scale_family, scale_numbers);
  target += dot_product(repeats, log_std_normal((y - X * beta) / sigma) - log(sigma));
}
