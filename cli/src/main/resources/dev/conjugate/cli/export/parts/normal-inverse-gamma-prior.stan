#include mixture
data {
  vector[K] prior_mean, prior_kappa, prior_shape, prior_scale;
}
parameters {
  real mu;
  real<lower=0> variance;
}
model {
  if (prior_kappa[1] == 0) {  // the improper reference prior
    target += -log(variance);
  } else {
    vector[K] terms = log(prior_weight);
    for (k in 1:K) {
      terms[k] += inv_gamma_lpdf(variance | prior_shape[k], prior_scale[k])
                  + normal_lpdf(mu | prior_mean[k], sqrt(variance / prior_kappa[k]));
    }
    target += log_sum_exp(terms);
  }
}
