// A Normal that is bent along a parabola.
data {
  real<lower=0> sd;
  real curvature;
}
parameters {
  real x, y;
}
model {
  target += normal_lpdf(x | 0, sd);
  target += normal_lpdf(y | curvature * (square(x) - square(sd)), 1);
}
