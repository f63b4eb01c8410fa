// Eight schools with the groups integrated out, and drawn afterwards from their law given mu and tau.
data {
  int J;
  vector[J] x, sd;
}
transformed data {
  vector[J] noise = square(sd);
}
parameters {
  real mu;
  real<lower=0> tau;
}
model {
  mu ~ normal(0, 5);
  tau ~ cauchy(0, 5);
  x ~ normal(mu, sqrt(noise + square(tau)));
}
generated quantities {
  array[J] real theta;
  {
    vector[J] pooling = noise ./ (noise + square(tau));
    theta = normal_rng(x + pooling .* (mu - x), tau * sqrt(pooling));
  }
}
