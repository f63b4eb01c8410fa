// Each row is count draws of one of J categories, whose probabilities p have a Dirichlet prior.
#include mixture
#include rows
data {
  int<lower=2> J;
  array[N] int<lower=1, upper=J> category;
  vector<lower=0>[N] count;
  array[K] vector<lower=0>[J] prior_concentration;
}
parameters {
  simplex[J] p;
}
model {
  vector[K] terms = log(prior_weight);
  for (k in 1:K) {
    terms[k] += dirichlet_lpdf(p | prior_concentration[k]);
  }
  target += log_sum_exp(terms);
  target += dot_product(repeats .* count, log(p[category]));
}
