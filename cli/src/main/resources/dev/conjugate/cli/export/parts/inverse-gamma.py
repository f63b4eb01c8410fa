#include gamma
def inverse_gamma(log_x, shape, scale, xp):
    return gamma(-log_x, shape, scale, xp) - 2 * log_x
