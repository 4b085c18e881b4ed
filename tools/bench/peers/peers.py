"""Runs scikit-survival on request, reading and writing the same lines as peers.R."""

import sys
import time

import numpy as np
from sksurv.metrics import cumulative_dynamic_auc
from sksurv.nonparametric import kaplan_meier_estimator
from sksurv.util import Surv


def survival_at_one() -> float:
    times, survival = kaplan_meier_estimator(outcome["event"], outcome["time"])
    return survival[np.searchsorted(times, 1, side="right") - 1]


jobs = {
    "km": survival_at_one,
    "auc": lambda: cumulative_dynamic_auc(outcome, outcome, marker, [1])[0][0],
    "auc-grid": lambda: cumulative_dynamic_auc(outcome, outcome, marker, np.arange(1, 101) * 3 / 100)[0].mean(),
}

loaded = None
for line in sys.stdin:
    job, _, path, header = line.rstrip("\n").split("\t")
    if path != loaded:
        names = header.split(",")
        data = dict(zip(names, np.fromfile(path).reshape(-1, len(names)).T))
        outcome = Surv.from_arrays(data["event"] == 1, data["time"])
        marker = data["m1"].copy()
        loaded = path
    start = time.perf_counter()
    value = jobs[job]()
    print("=", time.perf_counter() - start, float(value), flush=True)
