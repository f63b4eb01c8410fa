data {
  // The prior is a mixture, usually of one component.
  int<lower=1> K;
  simplex[K] prior_weight;
}
