"""Bias, coverage and the threshold's guarantee where outcomes are a sample: `python -m benchmarks.sampled [TRIALS]`."""

import sys
from collections.abc import Callable

import numpy as np
import pandas as pd

import calibration_pipeline as cp
from calibration_pipeline_tests.support.sampled import DESIGNS, MODELS, one_miss_in_twenty, population

CALLS = 20_000
TARGET = 0.9


def trial(design: Callable[..., pd.DataFrame], centre: float, seed: int, everyone: pd.DataFrame) -> dict[str, float]:
    rng = np.random.default_rng(seed)
    seen = design(rng, population(rng, CALLS, centre))
    weight = seen.get("weight")
    report = cp.audit(seen, scale="probability", sample_weight=weight, target_accuracy=TARGET).to_dict()
    covered = []
    broken = []
    for model in report["models"]:
        own = everyone[everyone["model_id"] == model["model"]]
        covered.append(model["ci95"][0] <= own["truth"].mean() <= model["ci95"][1])
        found = model["threshold"]
        broken.append(bool(found) and own["truth"][own["confidence"] >= found["confidence"]].mean() < TARGET)
    (group,) = report["groups"]
    edges = [0, *(bucket["position"] for bucket in group["buckets"])]
    truths = everyone.groupby(pd.cut(everyone["confidence"], edges), observed=False)["truth"].mean()
    buckets = [b["ci95"][0] <= p <= b["ci95"][1] for b, p in zip(group["buckets"], truths, strict=True) if b["ci95"]]

    known = seen.dropna()
    fitted = cp.fit(
        known["confidence"],
        known["correct"],
        scale="probability",
        model=known["model_id"],
        sample_weight=known.get("weight"),
    )
    some = everyone[:20_000]
    served = some.assign(served=fitted.predict(some["confidence"], model=some["model_id"]))
    means = served.groupby("model_id")[["served", "truth"]].mean()
    return {
        "hit rate off": group["hit_rate"] - everyone["truth"].mean(),
        **{f"{name} served / truth": means.loc[name, "served"] / means.loc[name, "truth"] for name in MODELS},
        "models covered": float(np.mean(covered)),
        "buckets covered": float(np.mean(buckets)),
        "guarantee broken": float(np.mean(broken)),
    }


def main(trials: int) -> None:
    cases = {design.__name__: (design, 2.5) for design in DESIGNS} | {"rare, one_miss": (one_miss_in_twenty, -7.0)}
    rows = {}
    for name, (design, centre) in cases.items():
        everyone = population(np.random.default_rng(10**6), 400_000, centre)
        rows[name] = pd.DataFrame([trial(design, centre, seed, everyone) for seed in range(trials)]).mean()
    print(pd.DataFrame(rows).T.round(4).to_string())


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
