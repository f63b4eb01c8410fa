// The rat tumours with the groups integrated out, and drawn afterwards from their law given mu and tau.
// A beta-binomial is a ratio of rising factorials, so all groups share a few dozen logs and need no gamma function.
functions {
  // How many counts exceed 0, 1, 2 and so on.
  vector exceeding(array[] int counts) {
    vector[max(counts)] tally = zeros_vector(max(counts));
    for (count in counts) {
      tally[1:count] += 1;
    }
    return tally;
  }

  real log_rising(real start, data vector tally) {
    return dot_product(tally, log(start + linspaced_vector(rows(tally), 0, rows(tally) - 1)));
  }
}
data {
  int J;
  array[J] int successes, trials;
}
transformed data {
  array[J] int failures;
  for (j in 1:J) {
    failures[j] = trials[j] - successes[j];
  }
  vector[max(successes)] successes_over = exceeding(successes);
  vector[max(failures)] failures_over = exceeding(failures);
  vector[max(trials)] trials_over = exceeding(trials);
}
parameters {
  real<lower=0, upper=1> mu;
  real<lower=0> tau;
}
model {
  real k = inv_square(tau);
  tau ~ std_normal();
  target += log_rising(k * mu, successes_over) + log_rising(k * (1 - mu), failures_over) - log_rising(k, trials_over);
}
generated quantities {
  array[J] real p = beta_rng(mu / square(tau) + to_vector(successes), (1 - mu) / square(tau) + to_vector(failures));
}
