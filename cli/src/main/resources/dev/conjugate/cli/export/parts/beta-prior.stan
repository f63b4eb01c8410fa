#include mixture
functions {
  real beta_prior_lpdf(real p, vector weight, vector alpha, vector beta) {
    if (alpha[1] == 0) {  // an improper reference prior
      return -log(p) + (beta[1] - 1) * log1m(p);
    }
    vector[size(weight)] terms = log(weight);
    for (k in 1:size(weight)) {
      terms[k] += beta_lpdf(p | alpha[k], beta[k]);
    }
    return log_sum_exp(terms);
  }
}
data {
  vector<lower=0>[K] prior_alpha, prior_beta;
}
