// Each row of x ~ Normal(mu, covariance), with a Normal-inverse-Wishart prior.
#include mixture
#include rows
data {
  int<lower=1> D;
  matrix[N, D] x;
  array[K] vector[D] prior_mean;
  vector[K] prior_kappa, prior_df;
  array[K] matrix[D, D] prior_scale_root;  // a triangular R with R'R = scale
}
parameters {
  vector[D] mu;
  cov_matrix[D] covariance;
}
model {
  matrix[D, D] L = cholesky_decompose(covariance);
  real log_det = 2 * sum(log(diagonal(L)));
  if (prior_kappa[1] == 0) {  // the improper reference prior
    target += -0.5 * (D + 1) * log_det;
  } else {
    vector[K] terms = log(prior_weight);
    for (k in 1:K) {
      terms[k] += inv_wishart_lpdf(covariance | prior_df[k], crossprod(prior_scale_root[k]))
                  + multi_normal_cholesky_lpdf(mu | prior_mean[k], L / sqrt(prior_kappa[k]));
    }
    target += log_sum_exp(terms);
  }
  if (N > 0) {
    row_vector[N] squares = columns_dot_self(mdivide_left_tri_low(L, x' - rep_matrix(mu, N)));
    target += -0.5 * dot_product(repeats, squares + log_det + D * log(2 * pi()));
  }
}
