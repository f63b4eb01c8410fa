// x ~ Uniform(0, upper), with a Pareto prior.
#include mixture
#include rows
data {
  vector<lower=0>[N] x;
  vector<lower=0>[K] prior_shape, prior_minimum;
}
parameters {
  real<lower=fmax(min(prior_minimum), max(x))> Upper;  // Stan reserves the word upper
}
model {
  if (prior_shape[1] == 0) {  // the improper reference prior
    target += -log(Upper);
  } else {
    vector[K] terms = log(prior_weight);
    for (k in 1:K) {
      terms[k] += pareto_lpdf(Upper | prior_minimum[k], prior_shape[k]);
    }
    target += log_sum_exp(terms);
  }
  target += -sum(repeats) * log(Upper);
}
