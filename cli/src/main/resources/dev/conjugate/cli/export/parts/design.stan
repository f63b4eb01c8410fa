#include rows
#include std-normal
data {
  int<lower=1> P;
  matrix[N, P] X;  // an intercept is a first column of ones
  vector[N] y;
}
