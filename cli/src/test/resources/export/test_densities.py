"""Holds the model.py of each problem in a folder to the points in its problem.json. Prints a line for each fault."""

import importlib.util
import json
import pathlib
import runpy
import sys
import warnings

import numpy

warnings.simplefilter("error", RuntimeWarning)
HAS_JAX = importlib.util.find_spec("jax") is not None
differentiated = set()


def faults(folder, rounding_error):
    problem = json.loads((folder / "problem.json").read_bytes())
    model = runpy.run_path(str(folder / "model.py"))
    log_density, values = model["log_density"], model["values"]
    if model["PARAMETERS"] != list(problem["exact"]) or len(problem["points"]) < 2:
        yield "wrong names, or too few points"
    for point in problem["points"]:
        z, ours = point["z"], point["logDensity"]
        if len(z) != model["DIMENSION"] or not abs(log_density(z) - ours) <= 1e-9 * (1 + abs(ours)) + 8 * rounding_error:
            yield f"the log density is {log_density(z)}, not {ours}"
        if not numpy.allclose(values(z), point["values"], rtol=1e-11, atol=1e-300):
            yield f"the values are {values(z)}, not {point['values']}"
    for far in (40, 800, 1e5):
        for signs in ([1], [-1], [1, -1], [-1, 1]):
            if not log_density(far * numpy.resize(signs, model["DIMENSION"])) < numpy.inf:
                yield f"the log density is NaN or infinite at {far} times {signs}"
    # Compiling is slow, so JAX gets one problem for each path through a program.
    data = json.loads((folder / "data.json").read_bytes())
    variant = (problem["model"], *map(data.get, ["K", "scale_family", "centred"]), problem.get("prior") == "reference")
    if HAS_JAX and problem["tier"] != "edge" and variant not in differentiated:
        differentiated.add(variant)
        yield from faults_under_jax(log_density, values, numpy.array(problem["points"][2]["z"], dtype=float))


def faults_under_jax(log_density, values, z):
    import jax

    jax.config.update("jax_enable_x64", True)
    both = jax.jit(lambda z: (jax.value_and_grad(log_density)(z, jax.numpy), values(z, jax.numpy)))
    (density, gradient), natural = both(z)
    differences = [(log_density(z + step) - log_density(z - step)) / 2e-6 for step in 1e-6 * numpy.eye(len(z))]
    if not numpy.allclose([density, *natural], [log_density(z), *values(z)], rtol=1e-9):
        yield "JAX gives another density or other values"
    if not numpy.allclose(gradient, differences, rtol=1e-5, atol=1e-7 * (1 + abs(density))):
        yield f"JAX's gradient is {gradient}, not {differences}"


root = pathlib.Path(sys.argv[1])
rounding_errors = json.loads((root / "rounding.json").read_bytes())
for name, error in rounding_errors.items():
    for fault in faults(root / name, error):
        print(f"{name}: {fault}")
print(len(rounding_errors), "problems")
