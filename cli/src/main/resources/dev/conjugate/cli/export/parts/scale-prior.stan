functions {
  real scale_prior_lpdf(real x, int family, vector numbers) {
    if (family == 1) return 0;  // flat
    if (family == 2) return log(2) + normal_lpdf(x | 0, numbers[1]);
    if (family == 3) return log(2) + cauchy_lpdf(x | 0, numbers[1]);
    if (family == 4) return log(2) + student_t_lpdf(x | numbers[1], 0, numbers[2]);
    if (family == 5) return exponential_lpdf(x | numbers[1]);
    return lognormal_lpdf(x | numbers[1], numbers[2]);
  }
}
data {
  int<lower=1, upper=6> scale_family;
  vector[2] scale_numbers;
}
