import functools
import json
import math
import pathlib
import types

import numpy


def read(name):
    return json.loads(pathlib.Path(__file__).with_name(name).read_bytes())


PROBLEM = read("problem.json")
DIMENSION = PROBLEM["dimension"]
PARAMETERS = PROBLEM["parameters"]
DATA = types.SimpleNamespace(**{
    name: numpy.array(value, dtype=float) if isinstance(value, list) else value
    for name, value in read("data.json").items()
})


def guarded(function):
    """Gives a log density of -inf, and no NaN or warning, where z is so far out that its terms overflow."""

    @functools.wraps(function)
    def log_density(z, xp=numpy):
        with numpy.errstate(all="ignore"):
            result = function(xp.asarray(z, dtype=float), xp)
        return xp.where(xp.isnan(result), -xp.inf, result)[()]

    return log_density
