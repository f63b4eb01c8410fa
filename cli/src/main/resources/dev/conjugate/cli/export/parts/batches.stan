#include rows
#include std-normal
functions {
  // The log density of each batch of n values with the mean x and that sample sd.
  vector log_batches(vector x, vector n, vector sample_sd, real mu, real sigma) {
    return n .* (log_std_normal((x - mu) / sigma) - log(sigma)) - 0.5 * fdim(n, 1) .* square(sample_sd / sigma);
  }
}
data {
  vector[N] x, n, sample_sd;
}
