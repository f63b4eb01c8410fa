// Neal's funnel.
data {
  int<lower=2> dimension;
  real<lower=0> sd;
}
parameters {
  real v;
  vector[dimension - 1] x;
}
model {
  target += normal_lpdf(v | 0, sd);
  target += normal_lpdf(x | 0, exp(v / 2));
}
