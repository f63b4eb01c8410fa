// y ~ Normal(X beta, variance), with the prior beta ~ Normal(mean, variance kappa^-1) and an inverse Gamma variance.
#include design
#include mixture
data {
  array[K] vector[P] prior_mean;
  array[K] matrix[P, P] prior_kappa_root;  // a triangular R with R'R = kappa
  vector[K] prior_shape, prior_scale;
}
parameters {
  vector[P] beta;
  real<lower=0> variance;
}
model {
  real sigma = sqrt(variance);
  if (prior_scale[1] == 0) {  // the improper reference prior
    target += -log(variance);
  } else {
    vector[K] terms = log(prior_weight);
    for (k in 1:K) {
      terms[k] += inv_gamma_lpdf(variance | prior_shape[k], prior_scale[k])
                  + normal_lpdf(prior_kappa_root[k] * (beta - prior_mean[k]) | 0, sigma)
                  + sum(log(diagonal(prior_kappa_root[k])));
    }
    target += log_sum_exp(terms);
  }
  target += dot_product(repeats, log_std_normal((y - X * beta) / sigma) - log(sigma));
}
