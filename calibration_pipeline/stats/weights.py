"""Sampling weights: what each counted call stands for, and how much evidence it is.

So that counts stay integers, a weighted table has the key `weight_class`, which holds the outcome and the weight's
order of magnitude, and sums of each weight (`weight_steps`) and its square (`weight_squares`) relative to that.

A hit rate p from weights that add up to W has the variance p(1 - p) / n, with the effective sample size

    n = W ** 2 / ((1 - p) * sum(w * if_hit) + p * sum(w * if_miss))

where `if_hit` and `if_miss` are what a call would weigh with each outcome. If they are equal, this is Kish's (1965,
Survey Sampling). If one miss in twenty is kept and hits are rare, it is far larger, as it should be.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from calibration_pipeline.stats.scales import Floats, Ints

WEIGHT_STEPS = 2**36
WEIGHT_SUMS = ("weight_steps", "weight_squares")
# A weight outside these is a mistake, and its square could not be held.
LEAST_WEIGHT = 1e-100
GREATEST_WEIGHT = 1e100
# Weights are compared within about this many runs of labels, since they may depend on the label too.
LABEL_RUNS = 20


def weight_terms(weight: Floats, hit: Ints) -> tuple[Ints, dict[str, Floats]]:
    """Each call's `weight_class`, and what it adds to WEIGHT_SUMS. The weights are positive."""
    magnitude = np.ceil(np.log(weight))
    share = weight / np.exp(magnitude)
    sums = (np.rint(share * WEIGHT_STEPS), np.rint(share * share * WEIGHT_STEPS))
    return 2 * magnitude.astype(np.int64) + hit, dict(zip(WEIGHT_SUMS, sums, strict=True))


def weighed(table: pd.DataFrame, within: Sequence[str]) -> pd.DataFrame:
    """With `stands_for`, `if_hit` and `if_miss`. Rows may have been sampled differently `within` these columns."""
    # As floats, since NumPy's exponential of a short integer has single precision.
    top = np.exp(table["weight_class"].to_numpy(float) // 2)
    steps, squares = (table[name].to_numpy(float) for name in WEIGHT_SUMS)
    own = top * squares / steps
    ratio = _miss_ratio(table, np.log(own), within)
    hit = table["hits"].to_numpy() > 0
    return table.assign(
        stands_for=top * steps / WEIGHT_STEPS / table["n"],
        if_hit=np.where(hit, own, own / ratio),
        if_miss=np.where(hit, own * ratio, own),
    )


def effective_size(weight: Floats, if_hit: Floats, if_miss: Floats, rate: Floats | float) -> Floats:
    """From sums of the weight, and of the weight times `if_hit` and `if_miss`."""
    return weight * (weight / (if_hit + (if_miss - if_hit) * rate))


def weight_of_one_call(table: pd.DataFrame, within: Sequence[str]) -> Floats:
    """For each row of a `weighed` table, how much weight tells as much as one unweighted call."""
    weight = (table["n"] * table["stands_for"]).to_numpy()
    run = _label_runs(table)
    rate = np.bincount(run, weight * (table["hits"] > 0))[run] / np.bincount(run, weight)[run]
    _, stratum = _strata(table, within)
    terms = (weight, weight * table["if_hit"], weight * table["if_miss"])
    total, if_hit, if_miss = (np.bincount(stratum, term).astype(float)[stratum] for term in terms)
    return np.asarray(total / effective_size(total, if_hit, if_miss, rate))


def _miss_ratio(table: pd.DataFrame, log_weight: Floats, within: Sequence[str]) -> Floats:
    """How many times as much a miss weighs as a hit like it. A stratum that lacks either leans on the others."""
    key, stratum = _strata(table, within)
    hits = table["hits"].to_numpy(float)
    misses = table["n"].to_numpy(float) - hits
    n_hit, n_miss = (np.bincount(stratum, each) for each in (hits, misses))
    of_hits = np.bincount(stratum, hits * log_weight) / np.maximum(n_hit, 1)
    of_misses = np.bincount(stratum, misses * log_weight) / np.maximum(n_miss, 1)
    evidence = n_hit * n_miss / (n_hit + n_miss)
    shown = evidence * (of_misses - of_hits)
    key_of = np.zeros(len(evidence), np.int64)
    key_of[stratum] = key
    overall = shown.sum() / max(evidence.sum(), 1e-9)
    of_key = (np.bincount(key_of, shown) + overall) / (np.bincount(key_of, evidence) + 1)
    return np.asarray(np.exp((shown + of_key[key_of]) / (evidence + 1))[stratum])


def _strata(table: pd.DataFrame, within: Sequence[str]) -> tuple[Ints, Ints]:
    """A number for each row's values of these columns, and one for those with its run of labels."""
    key = np.asarray(table.groupby(list(within), observed=True).ngroup(), np.int64)
    return key, np.unique(key * (LABEL_RUNS + 1) + _label_runs(table), return_inverse=True)[1]


def _label_runs(table: pd.DataFrame) -> Ints:
    cells, cell = np.unique(table["cell"].to_numpy(), return_inverse=True)
    if len(cells) <= LABEL_RUNS:
        return cell
    n = np.bincount(cell, table["n"])
    run: Ints = ((np.cumsum(n) - n / 2) / n.sum() * LABEL_RUNS).astype(np.int64)[cell]
    return run
