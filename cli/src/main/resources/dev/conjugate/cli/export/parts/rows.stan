data {
  // Counts are reals, since they may be too large for Stan's integers.
  int<lower=0> N;
  vector<lower=0>[N] repeats;  // how often each row occurs
}
