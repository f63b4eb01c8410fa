// log x ~ Normal(mu, variance), with a Normal-inverse-Gamma prior.
#include normal-inverse-gamma-prior
#include rows
#include std-normal
data {
  vector<lower=0>[N] x;
}
model {
  vector[N] log_likelihood = log_std_normal((log(x) - mu) / sqrt(variance)) - 0.5 * log(variance) - log(x);
  target += dot_product(repeats, log_likelihood);
}
