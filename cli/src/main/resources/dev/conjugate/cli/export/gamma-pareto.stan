// x ~ Pareto(index, minimum), with a Gamma prior.
#include gamma-prior
#include rows
data {
  vector<lower=0>[N] x, minimum;
}
parameters {
  real<lower=0> index;
}
model {
  index ~ gamma_prior(prior_weight, prior_shape, prior_rate);
  target += dot_product(repeats, log(index) - index * log1p((x - minimum) ./ minimum) - log(x));
}
