"""Writes the files in this directory. Run it here with ArviZ 0.x and with ArviZ 1.x, and then gzip emcee.h5.

pymc.nc.gz and numpyro.npz are not made here: they are runs of those samplers on regression-data.csv.
Nor is pymc-smc.nc.gz, from pymc.sample_smc on a posterior that is Gamma(6, rate 7).
Most others hold the draws of draws.csv, so each must give the same result. Those are exact draws of multivariate-normal
with the prior mean=0,kappa=1,df=6,scale=1, rounded to multiples of 2^-16 so that float32 holds them.
"""
import pickle

import arviz as az
import numpy as np
import xarray as xr
from scipy import stats

rng = np.random.default_rng(1)
cov = stats.invwishart(6, np.eye(2)).rvs((2, 120), random_state=rng)
mu = np.einsum("cdij,cdj->cdi", np.linalg.cholesky(cov), rng.normal(size=(2, 120, 2)))
cov, mu, log_weight = (np.round(x * 2**16) / 2**16 for x in (cov, mu, rng.normal(0, 0.1, (2, 120))))
table = np.dstack([mu, cov[..., 0, 0], cov[..., 0, 1], cov[..., 1, 1]])
count = 127 + np.arange(240).reshape(2, 120) % 7
chain = np.repeat([0, 1], 120)
names = {"coords": {"v": ["b", "a"], "w": ["b", "a"]}, "dims": {"mu": ["v"], "covariance": ["v", "w"]}}
reversed_draws = {"mu": mu[..., ::-1], "covariance": cov[..., ::-1, ::-1]}
decoy = {name: values + 5 for name, values in reversed_draws.items()}

if az.__version__.startswith("0."):
    data = az.from_dict(reversed_draws, prior=decoy, warmup_posterior=decoy, save_warmup=True, **names)
    data.to_netcdf("inference-data.nc")
    weighted = az.from_dict({"mu": mu, "covariance": cov}, sample_stats={"log_weight": log_weight})
    weighted.to_netcdf("weighted.nc", engine="netcdf4")
    raise SystemExit

import emcee
import h5py

az.from_dict({"posterior": reversed_draws, "prior": decoy}, **names).to_netcdf("data-tree.nc")
turned = xr.Dataset({"mu": (("v", "draw", "chain"), mu.T), "covariance": (("chain", "draw", "v", "w"), cov)})
turned.to_netcdf("dataset.nc", engine="h5netcdf")
xr.Dataset({"x": ("draw", [1.0])}).to_netcdf("classic.nc", format="NETCDF3_CLASSIC")
with h5py.File("other.h5", "w") as other:
    other["temperature"] = [1.0, 2.0]

header = 'chain,mu[a],mu[b],"covariance[a,a]","covariance[a,b]","covariance[b,b]",lw,count'
rows = np.column_stack([chain, table.reshape(-1, 5), log_weight.ravel(), count.ravel()])
np.savetxt("draws.csv", rows, "%.17g", ",", header=header, comments="")
np.savez("plain.npz", mu=mu, covariance=cov, settings=np.array({"seed": 1}), title="text")
np.savez_compressed("compressed.npz", mu=np.asfortranarray(mu, ">f4"), covariance=cov.astype("<f4"))
np.savez("counted.npz", mu=mu, covariance=cov, weight=count.astype("u1"), weights=np.ones((2, 120, 3), ">i2"))
np.savez_compressed("nested.npz", samples=table.reshape(-1, 5), logwt=log_weight.ravel(), niter=240)
np.savez("pickled.npz", {"mu": mu})
np.save("bare.npy", table.astype("<f4"))
np.save("turned.npy", np.asfortranarray(table.transpose(1, 2, 0), ">f8"))
fields = [("chain", "u1"), ("note", "U2"), ("mu", "<f4", (2,)), ("covariance", ">f4", (2, 2))]
records = np.zeros(240, np.dtype(fields, align=True))
records["chain"], records["mu"], records["covariance"] = chain, mu.reshape(-1, 2), cov.reshape(-1, 2, 2)
np.save("structured.npy", records)
with open("draws.pickle", "wb") as out:
    pickle.dump([1.0], out)

# A run on Gamma(6, rate 7) that starts far off, and is stopped after 600 of its 1,000 steps.
np.random.seed(1)
backend = emcee.backends.HDFBackend("emcee.h5", dtype=np.float32)
backend.reset(8, 1)
sampler = emcee.EnsembleSampler(8, 1, lambda x: 5 * np.log(x[0]) - 7 * x[0] if x[0] > 0 else -np.inf, backend=backend)
for _ in sampler.sample(rng.uniform(20, 21, (8, 1)), iterations=1000):
    if sampler.iteration == 600:
        break
np.save("emcee-chain.npy", sampler.get_chain())
print("emcee's mean after 100 steps:", sampler.get_chain(discard=100).astype(float).mean())
