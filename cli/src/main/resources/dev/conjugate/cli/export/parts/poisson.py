#include lgamma
#include lmultiply
CONSTANTS = lmultiply(DATA.count, DATA.exposure) - lgamma(DATA.count + 1)


def log_likelihood(log_lambda, xp):
    return DATA.repeats @ (CONSTANTS + DATA.count * log_lambda - DATA.exposure * xp.exp(log_lambda))
