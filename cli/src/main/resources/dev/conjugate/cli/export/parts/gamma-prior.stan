#include mixture
functions {
  real gamma_prior_lpdf(real x, vector weight, vector shape, vector rate) {
    if (rate[1] == 0) {  // an improper reference prior
      return (shape[1] - 1) * log(x);
    }
    vector[size(weight)] terms = log(weight);
    for (k in 1:size(weight)) {
      terms[k] += gamma_lpdf(x | shape[k], rate[k]);
    }
    return log_sum_exp(terms);
  }
}
data {
  vector<lower=0>[K] prior_shape, prior_rate;
}
