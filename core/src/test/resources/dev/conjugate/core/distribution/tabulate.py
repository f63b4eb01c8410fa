"""Writes the tables of log densities and log tails beside this file, from mpmath at 60 digits.

Run it here with `python3 tabulate.py`. No formula is shared with the Java code: these are the textbook densities, with
mpmath's own incomplete functions where they converge, and sums or quadrature elsewhere.
"""
from itertools import product

from mpmath import betainc, exp, fsum, gammainc, inf, log, log1p, loggamma, mp, mpf, ncdf, pi, psi, quad, sqrt

mp.dps = 60


def log_beta(a, b):
    return loggamma(a) + loggamma(b) - loggamma(a + b)


def from_tail(tail, is_lower):
    """Both log tails, from the smaller one."""
    return (log(tail), log1p(-tail)) if is_lower else (log1p(-tail), log(tail))


def integrated(log_density, y, mode, width):
    """Both log tails of a unimodal density on the line, by integrating away from the mode."""
    side = -1 if y < mode else 1
    top = log_density(y)
    step = min(width, 1 / abs(mp.diff(log_density, y, h=width / 1e9) + mpf(1e-40)))
    points = [mpf(0), mpf(1)]
    while log_density(y + side * step * points[-1]) > top - 60:
        points.append(3 * points[-1])
    with mp.workdps(20):
        area = quad(mp.workdps(60)(lambda u: exp(log_density(y + side * step * u) - top)), points, method="gauss-legendre")
    return from_tail(area * step * exp(top), side < 0)


def beta_tails(a, b, odds):
    if max(a, b) < 300:
        below = betainc(a, b, 0, odds / (1 + odds), regularized=True)
        above = betainc(b, a, 0, 1 / (1 + odds), regularized=True)
        if odds < 1e-30 or odds > 1e30:
            return from_tail(below if odds < 1 else above, odds < 1)
        return from_tail(min(below, above), below < above)
    norm = log_beta(a, b)
    return integrated(lambda y: a * y - (a + b) * log1p(exp(y)) - norm, log(odds), log(a / b), min(1, sqrt(1 / a + 1 / b)))


def gamma_tails(a, z):
    if a < 300:
        return from_tail(gammainc(a, 0, z, regularized=True) if z < a else gammainc(a, z, inf, regularized=True), z < a)
    norm = loggamma(a)
    return integrated(lambda y: a * y - exp(y) - norm, log(z), log(a), 1 / sqrt(a))


def beta(a, b, x):
    return (a - 1) * log(x) + (b - 1) * log1p(-x) - log_beta(a, b), *beta_tails(a, b, x / (1 - x))


def beta_prime(a, b, scale, x):
    z = x / scale
    return (a - 1) * log(z) - (a + b) * log1p(z) - log_beta(a, b) - log(scale), *beta_tails(a, b, z)


def gamma(a, rate, x):
    return a * log(rate) + (a - 1) * log(x) - rate * x - loggamma(a), *gamma_tails(a, rate * x)


def inverse_gamma(a, scale, x):
    return a * log(scale) - (a + 1) * log(x) - scale / x - loggamma(a), *gamma_tails(a, scale / x)[::-1]


def normal(mean, sd, x):
    z = (x - mean) / sd
    return -z * z / 2 - log(sd * sqrt(2 * pi)), *from_tail(ncdf(-abs(z)), z < 0)


def student(df, location, scale, x):
    z = (x - location) / scale
    density = -(df + 1) / 2 * log1p(z * z / df) - log_beta(df / 2, mpf(0.5)) - log(scale * sqrt(df))
    return density, *from_tail(exp(beta_tails(df / 2, mpf(0.5), df / z**2)[0]) / 2, z < 0)


def log_student(df, location, scale, x):
    density, below, above = student(df, location, scale, log(x))
    return density - log(x), below, above


def by_survival(log_survival):
    """A law from its log survival function alone; the density is a numerical derivative."""

    def law(*arguments):
        *parameters, x = arguments
        above = log_survival(*parameters, x)
        hazard = -mp.diff(lambda v: log_survival(*parameters, v), x, h=x / mpf(10) ** 30)
        return log(hazard) + above, log(-mp.expm1(above)), above

    return law


pareto = by_survival(lambda a, m, x: a * log(m / x))
lomax = by_survival(lambda a, s, x: -a * log1p(x / s))
burr = by_survival(lambda k, a, r, x: -a * log1p(x**k / r))
log_lomax = by_survival(lambda a, r, m, x: -a * log1p(log(x / m) / r))
flat_pareto = by_survival(lambda a, m, x: log1p(-x / m * a / (a + 1)) if x < m else a * log(m / x) - log1p(a))


def negative_binomial(r, successes, failures, k):
    p = successes / (successes + failures)
    mass = loggamma(k + r) - loggamma(r) - loggamma(k + 1) + r * log(p) + k * log1p(-p)
    return mass, *beta_tails(r, k + 1, successes / failures)


def exceeds(a, b, c, d):
    """P(Beta(a, b) > Beta(c, d)) for a whole number a."""
    return fsum(exp(log_beta(c + i, b + d) - log(b + i) - log_beta(1 + i, b) - log_beta(c, d)) for i in range(int(a)))


def mixture(log_mass, k, a, b, sd, mean, threshold, below_if_p_exceeds):
    """Both log tails: by a sum, by a closed form for a small whole shape a, or by the midpoint rule for a wide law."""
    if sd > 1e5 and min(a, b) > 1000:
        return log_mass(k), *integrated(log_mass, k + 0.5, mean, sd)
    with mp.workdps(400 if k <= 300 else 150):
        if k <= 300 or a != int(a):
            return log_mass(k), *from_tail(fsum(exp(log_mass(mpf(i))) for i in range(int(k) + 1)), True)
        return log_mass(k), *from_tail(exceeds(a, b, *threshold), below_if_p_exceeds)


def beta_binomial(n, a, b, k):
    def log_mass(i):
        return log_beta(a + i, b + n - i) - log_beta(a, b) - log(n + 1) - log_beta(i + 1, n - i + 1)

    sd = sqrt(n * a * b * (a + b + n) / (a + b + 1)) / (a + b)
    return mixture(log_mass, k, a, b, sd, n * a / (a + b), (k + 1, n - k), False)


def beta_negative_binomial(r, a, b, k):
    def log_mass(i):
        return log_beta(a + r, b + i) - log_beta(a, b) - log(r + i) - log_beta(r, i + 1)

    return mixture(log_mass, k, a, b, r * b / a * sqrt(1 / r + 1 / a + 1 / b), r * b / a, (r, k + 1), True)


def spread(a, b):
    """Offsets of the log odds from the mode, out to tails past underflow; b is None for a Gamma."""
    shapes = [a] + ([b] if b else [])
    if min(shapes) < 1:
        return [-600, -25, -1, 1.5, 7, 14]
    return [z * sqrt(sum(psi(1, shape) for shape in shapes)) for z in (-45, -7.4, -0.4, 3.3, 7.4)]


def continuous():
    shapes = [0.001, 0.5, 3, 45, 120, 1e6, 1e15]
    for a, b in [*product(shapes, [0.001, 130, 1e15]), (0.5, 0.5), (9, 15), (3, 1e12), (3e11, 7e11), (200, 2)]:
        points = [float(1 / (1 + b / a * exp(-t))) for t in spread(a, b)]
        yield from (("Beta", beta, (a, b), x) for x in sorted(set(points)) if 1e-300 < x < 1)
    for a, rate in zip(shapes + [1, 51, 1e9], [2, 1e-200, 1, 1e200, 3, 0.1, 7e14, 1, 1, 1]):
        yield from (("Gamma", gamma, (a, rate), float(a / rate * exp(t))) for t in spread(a, None))
    for a, scale in [(0.001, 1e-3), (0.75, 3), (51, 5e-5), (1e12, 3e12)]:
        yield from (("InverseGamma", inverse_gamma, (a, scale), float(scale / a * exp(-t))) for t in spread(a, None))
    for a, b in [(0.5, 4), (2.5, 1e12), (1e6, 3)]:
        yield from (("BetaPrime", beta_prime, (a, b, 7), float(7 * a / b * exp(t))) for t in spread(a, b))
    for df, z in product([0.002, 1, 2.5, 30, 102, 1e6, 1e15], [-1e200, -50, -0.01, 2, 7.4]):
        if df < 1e3 or z > -1e3:
            yield "StudentT", student, (df, 0, 1), z
    yield "StudentT", student, (102, 1e9, 1e-4), 1e9 + 3e-4
    yield from (("Normal", normal, (1e9, 0.25), 1e9 + z / 4) for z in (-1e4, -7.5, 0.125, 39))
    for x in (1e-200, 0.01, 2.000001, 30, 1e250):
        yield "LogStudentT", log_student, (6, 1, 0.4), x
        yield "Lomax", lomax, (3.5, 2), x
        yield "Lomax", lomax, (1e15, 3e15), x
        yield "Burr", burr, (1.7, 4, 30), x
        yield "Burr", burr, (0.4, 1e9, 1e9), x
        yield "FlatPareto", flat_pareto, (5, 2), x
        if x > 2:
            yield "Pareto", pareto, (0.01, 2), x
            yield "Pareto", pareto, (1e7, 2), x
            yield "LogLomax", log_lomax, (6, 3, 2), x


def discrete():
    for parameters, counts in [
        ((200, 1, 99), (0, 5, 19000, 40000)),
        ((0.001, 0.001, 5), (0, 1, 3000, 1e6)),
        ((3e12, 1e12, 4), (0, 6, 12, 60)),
        ((2.5, 1, 1e12), (0, 1e6, 2e12, 5e13)),
        ((1e12, 1, 3), (3e12 - 3e7, 3e12, 3e12 + 2e8)),
    ]:
        yield from (("NegativeBinomial", negative_binomial, parameters, k) for k in counts)
    for parameters, counts in [
        ((10, 9, 15), (0, 4, 9)),
        ((10, 3e11, 7e11), (0, 3, 9)),
        ((100, 0.001, 0.001), (0, 50, 99)),
        ((1e6, 0.001, 1e4), (0, 3, 300, 2500)),
        ((5000, 0.5, 2.5), (0, 2400, 4999)),
        ((1e12, 9, 15), (0, 250, 1e9, 3.7e11, 9.9e11)),
        ((1e15, 3, 0.001), (1e5, 5e14, 1e15 - 2e6, 1e15 - 1)),
        ((1e12, 2, 1e12), (0, 2, 70)),
        ((1e12, 3e11, 7e11), (3e11 - 4e7, 3e11 + 1e5, 3e11 + 5e6)),
    ]:
        yield from (("BetaBinomialLaw", beta_binomial, parameters, k) for k in counts)
    for parameters, counts in [
        ((3, 12, 20), (0, 5, 200, 1e9)),
        ((0.5, 1, 0.5), (0, 100, 1e6, 1e15)),
        ((1, 0.001, 7), (0, 300)),
        ((2, 1e12, 3e12), (0, 6, 150)),
        ((1e9, 4, 2.5), (10, 1e5, 6e8, 1e14)),
        ((1e12, 2e12, 3e12), (1.5e12 - 2e7, 1.5e12 + 3e6)),
    ]:
        yield from (("BetaNegativeBinomialLaw", beta_negative_binomial, parameters, k) for k in counts)


for name, cases in [("continuous", continuous()), ("discrete", discrete())]:
    with open(name + ".csv", "w") as table:
        print("law,at,logDensity,logBelow,logAbove", file=table)
        for family, function, parameters, x in cases:
            if abs(x) < inf and (x != 0 or name == "discrete"):
                logs = (f"{float(value):.14g}" for value in function(*map(mpf, parameters), mpf(x)))
                print(" ".join([family, *(f"{value:.15g}" for value in parameters)]), repr(x), *logs, sep=",", file=table)
