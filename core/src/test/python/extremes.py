#!/usr/bin/env python3
"""Writes posteriors and log evidence for extreme data, from the textbook formulas in 150-digit arithmetic.

From core/src/test, with mpmath:  python3 python/extremes.py > resources/reference/extremes.json
A row is its fields and then its repeat. The order of the numbers is that of Family.java.
"""
import json
import random
import sys

from mpmath import det, eye, log, loggamma as lg, matrix, mp, mpf, pi

mp.dps = 150


def total(rows, term):
    return sum(row[-1] * term(*row[:-1]) for row in rows)


def log_beta(*shapes):
    return sum(map(lg, shapes)) - lg(sum(shapes))


def beta(successes, failures, constant):
    def update(prior, rows):
        post = [prior[0] + total(rows, successes), prior[1] + total(rows, failures)]
        return post, total(rows, constant) + log_beta(*post) - log_beta(*prior)
    return update


def gamma_ratio(a, b, new_a, new_b):
    return lg(new_a) - lg(a) + a * log(b) - new_a * log(new_b)


def gamma(events, exposure, constant):
    def update(prior, rows):
        post = [prior[0] + total(rows, events), prior[1] + total(rows, exposure)]
        return post, total(rows, constant) + gamma_ratio(*prior, *post)
    return update


def dirichlet(prior, rows):
    post = [a + total(rows, lambda category, count: count * (category == k)) for k, a in enumerate(prior)]
    return post, log_beta(*post) - log_beta(*prior)


def normal_normal(prior, rows):
    rows = rows + [[*prior, 1]]
    weight = total(rows, lambda x, sd: sd ** -2)
    mean = total(rows, lambda x, sd: x / sd ** 2) / weight
    joint = total(rows, lambda x, sd: -log(2 * pi * sd ** 2) / 2 - ((x - mean) / sd) ** 2 / 2)
    return [mean, weight ** -0.5], joint + log(2 * pi / weight) / 2


def normal(prior, rows):
    m, kappa, a, b = prior
    n = total(rows, lambda x, n, sd: n)
    mean = (kappa * m + total(rows, lambda x, n, sd: n * x)) / (kappa + n)
    squares = total(rows, lambda x, n, sd: n * (x - mean) ** 2 + (n - 1) * sd ** 2) + kappa * (m - mean) ** 2
    post = [mean, kappa + n, a + n / 2, b + squares / 2]
    return post, gamma_ratio(a, b, *post[2:]) + log(kappa / post[1]) / 2 - n * log(2 * pi) / 2


def log_normal(prior, rows):
    post, evidence = normal(prior, [[log(x), 1, 0, repeat] for x, repeat in rows])
    return post, evidence - total(rows, log)


def uniform(prior, rows):
    a, m = prior
    post = [a + total(rows, lambda x: 1), max(m, *(row[0] for row in rows))]
    return post, log(a / post[0]) + a * log(m) - post[0] * log(post[1])


def outer(*values):
    return matrix(values) * matrix(values).T


def regression(prior, rows):
    m, kappa, a, b = prior
    n = total(rows, lambda *_: 1)
    precision = kappa * eye(3) + total(rows, lambda u, v, y: outer(1, u, v))
    mean = precision ** -1 * (total(rows, lambda u, v, y: y * matrix([1, u, v])) + kappa * m)
    squares = total(rows, lambda u, v, y: (y - mean[0] - mean[1] * u - mean[2] * v) ** 2)
    post = [a + n / 2, b + (squares + kappa * sum((c - m) ** 2 for c in mean)) / 2]
    evidence = gamma_ratio(a, b, *post) + log(kappa ** 3 / det(precision)) / 2 - n * log(2 * pi) / 2
    return [*mean, *precision, *post], evidence


def multivariate(prior, rows):
    m, kappa, df, scale = prior
    n = total(rows, lambda *_: 1)
    rows = rows + [[m, m, m, kappa]]
    mean = total(rows, lambda *x: matrix(x)) / (kappa + n)
    new_scale = scale * eye(3) + total(rows, lambda *x: outer(*(matrix(x) - mean)))
    evidence = sum(lg((df + n - j) / 2) - lg((df - j) / 2) + log(kappa / (kappa + n) / pi ** n) / 2 for j in range(3))
    return [*mean, kappa + n, df + n, *new_scale], evidence + df * log(scale ** 3) / 2 - (df + n) * log(det(new_scale)) / 2


known_mean = gamma(lambda x, m: 0.5, lambda x, m: (x - m) ** 2 / 2, lambda x, m: -log(2 * pi) / 2)
UPDATES = {
    "BetaBinomial": beta(lambda s, n: s, lambda s, n: n - s, lambda s, n: lg(n + 1) - lg(s + 1) - lg(n - s + 1)),
    "BetaNegativeBinomial": beta(lambda f, s: s, lambda f, s: f, lambda f, s: lg(f + s) - lg(s) - lg(f + 1)),
    "GammaPoisson": gamma(lambda k, t: k, lambda k, t: t, lambda k, t: (k * log(t) if k else 0) - lg(k + 1)),
    "GammaExponential": gamma(lambda t, e: e, lambda t, e: t, lambda t, e: 0),
    "GammaWeibull": gamma(lambda t, k, e: e, lambda t, k, e: t ** k, lambda t, k, e: e * log(k * t ** (k - 1))),
    "GammaGamma": gamma(lambda x, k: k, lambda x, k: x, lambda x, k: (k - 1) * log(x) - lg(k)),
    "GammaPareto": gamma(lambda x, m: 1, lambda x, m: log(x / m), lambda x, m: -log(x)),
    "GammaNormal": known_mean, "InverseGammaNormal": known_mean, "NormalNormal": normal_normal,
    "NormalGamma": normal, "NormalInverseGamma": normal, "LogNormal": log_normal, "DirichletMultinomial": dirichlet,
    "ParetoUniform": uniform, "LinearRegression": regression, "MultivariateNormal": multivariate,
}


def cases(rng):
    """Yields (model, prior, rows). Data lie a few sd from what a sharp prior expects, where most cancels."""
    def near(mean, sd):
        return rng.gauss(mean, sd)

    def count(mean, variance):
        return max(0, round(near(mean, variance ** 0.5)))

    for a, repeat in (1e-3, 1), (1e-3, 10 ** 9), (3.5, 1), (1e15, 1), (1e15, 10 ** 9):
        def rows(row, n=4):
            return [[*row(), repeat if i % 2 else 1] for i in range(n)]

        for n in (8000, 10 ** 9) if repeat > 1 else (8000, 9000, 10 ** 12, 10 ** 15):
            yield "BetaBinomial", [0.3 * a, 0.7 * a], rows(lambda: [count(0.3 * n, 0.21 * n), n]) + [[3, 9, 1], [0, 0, 1]]
            yield "BetaBinomial", [a, 1e-3], rows(lambda: [n - count(1, 1), n])
            yield "BetaNegativeBinomial", [a, 3 * a], rows(lambda: [count(3 * n, 12 * n), n])
            yield "GammaPoisson", [a, a / 3], rows(lambda: [count(n, n), n / 3]) + [[2, 0.5, 1], [0, 0, 1]]
            yield "GammaGamma", [a, a / 3], rows(lambda: [near(n, n ** 0.5) / 3, n])
            yield "DirichletMultinomial", [a, 1e-3, 1e-3], [[0, n, repeat], [1, 1, 1]]
        for unit in 1e-100, 1, 1e100:
            yield "GammaPoisson", [a, a * unit], rows(lambda: [count(50, 50), 50 * unit])
            yield "GammaExponential", [a, a * unit], rows(lambda: [unit * rng.expovariate(1), rng.randrange(2)])
            yield "GammaWeibull", [a, a * unit ** 2.5], rows(lambda: [unit * rng.expovariate(1), 2.5, rng.randrange(2)])
            yield "GammaPareto", [a, a * 1e-9], rows(lambda: [unit * (1 + 1e-9 * rng.expovariate(1)), unit])
            yield "ParetoUniform", [a, unit], rows(lambda: [unit * (1 + rng.random() / a)])
        for offset, sd in (0, 1e-100), (1e9, 1e-3), (-3e100, 1e100):
            def x():
                return near(offset, sd)

            spread = [a, a * sd * sd]
            yield "NormalNormal", [offset, sd / a ** 0.5], rows(lambda: [x(), sd * rng.uniform(0.5, 2)])
            yield "NormalGamma", [offset, a, *spread], rows(lambda: [x(), 1, 0])
            yield "NormalInverseGamma", [offset, a, *spread], rows(lambda: [x(), 1000, sd])
            yield "GammaNormal", spread, rows(lambda: [x(), offset])
            yield "InverseGammaNormal", spread, rows(lambda: [x(), offset])
            yield "MultivariateNormal", [offset, a, 2 + a, a * sd * sd], rows(lambda: [x(), x(), x()], 8)
        yield "LogNormal", [0, 1e-30, a, a * 1e-18], rows(lambda: [near(1e9, 1)])
        yield "LinearRegression", [1, a, a, a], rows(lambda: [(u := near(0, 1)), (v := near(0, 1)), near(1 + u + v, 1)], 8)
        yield "LinearRegression", [0, 1e-12, a, a], rows(lambda: [(u := near(2e3, 9)), near(1e6 + 10 * u, 0.3), near(u, 1)], 8)
    yield "MultivariateNormal", [0, 1, 4, 1e-200], [[near(0, 1e100) for _ in "abc"] + [1] for _ in range(5)]
    yield "LinearRegression", [0, 1, 2, 1], [[near(1e9, 1), near(1e9, 1), near(0, 1), 1] for _ in range(12)]
    yield "GammaExponential", [2, 3], [[0, 1, 5]]
    yield "GammaNormal", [2, 3], [[1, 1, 5]]
    yield "GammaPoisson", [2, 1e-200], [[3, 1e200, 1], [1, 1e-200, 1]]
    yield "NormalNormal", [1e-200, 3e-200], [[2e-200, 1e-200, 1], [1e200, 1e200, 1], [4e-200, 2e-200, 3]]
    yield "NormalNormal", [0, 10], [[1e15, 1e15, 1], [1.001, 1e-3, 1], [1.002, 1e-3, 1]]


def solved(model, prior, rows):
    post, evidence = UPDATES[model]([mpf(v) for v in prior], [[mpf(v) for v in row] for row in rows])
    return {"model": model, "prior": prior, "rows": rows, "posterior": [float(v) for v in post], "logEvidence": float(evidence)}


if __name__ == "__main__":
    lines = [json.dumps(solved(*case), separators=(",", ":")) for case in cases(random.Random(int((sys.argv + [1])[1])))]
    print("[\n" + ",\n".join(lines) + "\n]")
