// The standard multivariate Student t.
data {
  int<lower=1> dimension;
  real<lower=0> df;
}
parameters {
  vector[dimension] x;
}
model {
  target += lgamma((df + dimension) / 2) - lgamma(df / 2) - 0.5 * dimension * log(df * pi());
  target += -0.5 * (df + dimension) * log1p(dot_self(x) / df);
}
