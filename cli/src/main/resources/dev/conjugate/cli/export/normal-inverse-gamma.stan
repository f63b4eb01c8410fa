// x ~ Normal(mu, variance), with a Normal-inverse-Gamma prior.
#include normal-inverse-gamma-prior
#include batches
model {
  target += dot_product(repeats, log_batches(x, n, sample_sd, mu, sqrt(variance)));
}
