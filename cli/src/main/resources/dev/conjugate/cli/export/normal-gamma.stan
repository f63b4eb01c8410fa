// x ~ Normal(mu, variance 1 / precision), with a Normal-Gamma prior.
#include batches
#include mixture
data {
  vector[K] prior_mean, prior_kappa, prior_shape, prior_rate;
}
parameters {
  real mu;
  real<lower=0> precision;
}
model {
  if (prior_kappa[1] == 0) {  // the improper reference prior
    target += -log(precision);
  } else {
    vector[K] terms = log(prior_weight);
    for (k in 1:K) {
      terms[k] += gamma_lpdf(precision | prior_shape[k], prior_rate[k])
                  + normal_lpdf(mu | prior_mean[k], inv_sqrt(prior_kappa[k] * precision));
    }
    target += log_sum_exp(terms);
  }
  target += dot_product(repeats, log_batches(x, n, sample_sd, mu, inv_sqrt(precision)));
}
