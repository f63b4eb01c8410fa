"""A Normal that is bent along a parabola. z is [x, y]."""
#include normal
#include plain-values
@guarded
def log_density(z, xp=numpy):
    x, y = z
    return normal(x, math.log(DATA.sd), xp) + normal(y - DATA.curvature * (x**2 - DATA.sd**2), 0.0, xp)
