"""Writes seeded inputs. A path such as inputs/trials-1000-10.parquet names a function below, its arguments and a format."""
import sys
from pathlib import Path

import numpy as np
import polars as pl

CHAINS = 4


def grouped(rng, rows, groups):
    """The column of labels, in which every group occurs, and each row's standard Normal group effect."""
    index = rng.permutation(rows) % groups
    return "g" + pl.Series(index).cast(pl.String), rng.standard_normal(groups)[index]


def trials(rng, rows, groups):
    group, effect = grouped(rng, rows, groups)
    n = rng.integers(1, 200, rows)
    return {"group": group, "successes": rng.binomial(n, 1 / (1 + np.exp(2 - 0.3 * effect))), "trials": n}


def counts(rng, rows, groups):
    group, effect = grouped(rng, rows, groups)
    exposure = rng.uniform(0.5, 20, rows).round(2)
    return {"group": group, "count": rng.poisson(exposure * np.exp(0.3 * effect)), "exposure": exposure}


def measurements(rng, rows, groups):
    group, effect = grouped(rng, rows, groups)
    sd = rng.uniform(0.5, 3, rows).round(2)
    return {"group": group, "x": rng.normal(effect, sd).round(3), "sd": sd}


def regression(rng, rows, predictors):
    x = rng.standard_normal((predictors, rows)).round(4)
    y = rng.normal(rng.standard_normal(predictors) @ x).round(4)
    return {"y": y} | {f"x{j}": column for j, column in enumerate(x)}


def coefficients(rng, rows, predictors, draws):
    """Draws from the reference posterior of `regression`."""
    data = regression(rng, rows, predictors)
    y = data.pop("y")
    x = np.column_stack([np.ones(rows), *data.values()])
    centre, squares, *_ = np.linalg.lstsq(x, y)
    variance = squares / rng.chisquare(rows - centre.size, draws)
    noise = rng.multivariate_normal(0 * centre, np.linalg.inv(x.T @ x), draws, method="cholesky")
    columns = {f"beta[{name}]": column for name, column in zip(["intercept", *data], centre[:, None] + noise.T * np.sqrt(variance))}
    return chains(draws) | columns | {"variance": variance}


def beta(rng, draws):
    return chains(draws) | {"p": rng.beta(9, 15, draws)}


def chains(draws):
    return {"chain": np.arange(CHAINS).repeat(draws // CHAINS)}


def by_chain(table):
    return {column.name: column.to_numpy().reshape(CHAINS, -1) for column in table.drop("chain")}


def write_netcdf(table, path):
    import xarray

    variables = {name: (("chain", "draw"), values) for name, values in by_chain(table).items()}
    xarray.Dataset(variables).to_netcdf(path, group="posterior", engine="h5netcdf")


WRITERS = {
    "csv": pl.DataFrame.write_csv,
    "csv.gz": lambda table, path: table.write_csv(path, compression="gzip"),
    "jsonl": pl.DataFrame.write_ndjson,
    "parquet": pl.DataFrame.write_parquet,
    "xlsx": pl.DataFrame.write_excel,
    "npz": lambda table, path: np.savez(path, **by_chain(table)),
    "nc": write_netcdf,
}

for path in map(Path, sys.argv[1:]):
    stem, extension = path.name.split(".", 1)
    kind, *sizes = stem.split("-")
    columns = globals()[kind](np.random.default_rng(1), *map(int, sizes))
    path.parent.mkdir(exist_ok=True)
    draft = path.with_name(f"draft.{extension}")
    WRITERS[extension](pl.DataFrame(columns), draft)
    draft.rename(path)
