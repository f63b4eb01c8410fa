"""The standard multivariate Student t. z is x."""
#include plain-values
@guarded
def log_density(z, xp=numpy):
    df, d = DATA.df, DATA.dimension
    constant = math.lgamma((df + d) / 2) - math.lgamma(df / 2) - d / 2 * math.log(df * math.pi)
    return constant - (df + d) / 2 * xp.log1p(z @ z / df)
