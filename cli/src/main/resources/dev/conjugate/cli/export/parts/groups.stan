#include rows
data {
  int<lower=0> J;
  array[N] int<lower=1, upper=J> group;
}
