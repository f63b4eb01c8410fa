#include mixture
functions {
  real normal_prior_lpdf(real mu, vector weight, vector mean, vector sd) {
    if (sd[1] == 0) {  // stands for the flat prior
      return 0;
    }
    vector[size(weight)] terms = log(weight);
    for (k in 1:size(weight)) {
      terms[k] += normal_lpdf(mu | mean[k], sd[k]);
    }
    return log_sum_exp(terms);
  }
}
data {
  vector[K] prior_mean;
  vector<lower=0>[K] prior_sd;
}
