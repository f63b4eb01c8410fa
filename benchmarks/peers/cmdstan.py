"""Compiles a Stan program of this folder, and runs single chains of it on a data file, one after another.

Prints JSON: each chain's nanoseconds per effective draw, and over all chains the effective draws and the means. The time is
Stan's own, for warm-up and sampling. The effective draws are the least bulk ESS of any parameter.
"""
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import polars as pl
from arviz_stats.base import array_stats

CHAINS, DRAWS = 3, 100_000
OPTIMISED = ["STANCFLAGS=--O1", "STAN_CPP_OPTIMS=true", "CXXFLAGS_NO_RANGE_CHECKS=-DSTAN_NO_RANGE_CHECKS"]
# The best of a trial of both metrics and of targets from 0.5 to 0.9.
TUNING = ["adapt", "delta=0.65"]

program, data = Path(sys.argv[1]).absolute(), sys.argv[2]
shutil.copy2(Path(__file__).with_name(f"{program.name}.stan"), ".")
subprocess.run(["make", "-s", "-C", os.environ["CMDSTAN"], *OPTIMISED, program], check=True, stdout=subprocess.DEVNULL)

nanoseconds, effective, means = [], [], []
for seed in range(1, CHAINS + 1):
    sample = ["sample", f"num_samples={DRAWS}", *TUNING, "random", f"seed={seed}"]
    files = ["data", f"file={data}", "output", "file=chain.csv", "sig_figs=6", "refresh=0"]
    log = subprocess.run([program, *sample, *files], check=True, capture_output=True, text=True).stdout
    seconds = float(re.search(r"(\S+) seconds \(Total\)", log)[1])
    draws = pl.read_csv("chain.csv", comment_prefix="#").select(pl.exclude("^.*__$")).to_numpy().T
    effective.append(array_stats.ess(draws[:, None, :], method="bulk").min())
    nanoseconds.append(1e9 * seconds / effective[-1])
    means.append(draws.mean(axis=1))
print(json.dumps({"nanoseconds": nanoseconds, "effectiveDraws": sum(effective), "means": np.mean(means, axis=0).tolist()}))
