// x ~ Normal(mean, variance) with known means, and an inverse Gamma prior.
#include mixture
#include rows
#include std-normal
data {
  vector[N] x, mean;
  vector<lower=0>[K] prior_shape, prior_scale;
}
parameters {
  real<lower=0> variance;
}
model {
  if (prior_scale[1] == 0) {  // the improper reference prior
    target += -log(variance);
  } else {
    vector[K] terms = log(prior_weight);
    for (k in 1:K) {
      terms[k] += inv_gamma_lpdf(variance | prior_shape[k], prior_scale[k]);
    }
    target += log_sum_exp(terms);
  }
  target += dot_product(repeats, log_std_normal((x - mean) / sqrt(variance)) - 0.5 * log(variance));
}
