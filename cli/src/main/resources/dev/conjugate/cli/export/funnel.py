"""Neal's funnel: v ~ Normal(0, sd) and x ~ Normal(0, exp(v / 2)). z is v and then x."""
#include normal
#include plain-values
@guarded
def log_density(z, xp=numpy):
    v, x = z[0], z[1:]
    return normal(v, math.log(DATA.sd), xp) + normal(x, v / 2, xp).sum()
