functions {
  vector log_std_normal(vector z) {
    return -0.5 * (square(z) + log(2 * pi()));
  }
}
