"""How a map did on calls that it was not fitted on."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr

from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.intervals import Z95
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.scales import Floats

# A bucket with no train calls still learns from its neighbours; they count as this many calls.
BORROWED_CALLS = 10


@dataclass(frozen=True)
class Difference:
    """The map's Brier score minus another forecast's, paired by call. Negative is better."""

    value: float
    ci95: list[float]
    p_worse: float


@dataclass(frozen=True)
class Drift:
    """The holdout's hit rate against the map's mean probability."""

    hit_rate: float
    expected: float
    shift: float
    p_value: float


@dataclass(frozen=True)
class Score:
    brier: float
    brier_raw: float | None
    brier_constant: float
    skill: float | None
    """1 - brier / brier_constant."""
    versus_raw: Difference | None
    versus_constant: Difference
    drift: Drift


def score_holdout(fitted: CalibrationMap, train: Counts, holdout: Mapping[str, Counts]) -> Score:
    """Score each segment's calls ("" for none) with the very map that they would be served."""
    calls = Counts.chain(holdout.values())
    forecast = np.concatenate([fitted.at(c.position, segment) for segment, c in holdout.items()])
    slope = np.concatenate([fitted.slope_at(c.position, segment) for segment, c in holdout.items()])
    constant = np.full_like(forecast, train.hit_rate)
    brier = calls.squared_error(forecast, slope) / calls.total
    brier_constant = calls.squared_error(constant) / calls.total
    raw = calls.squared_error(calls.position, 1.0) / calls.total if fitted.scale.states_probability else None
    return Score(
        brier=brier,
        brier_raw=raw,
        brier_constant=brier_constant,
        skill=1 - brier / brier_constant if brier_constant else None,
        versus_raw=None if raw is None else _difference(brier - raw, calls, forecast, calls.position),
        versus_constant=_difference(brier - brier_constant, calls, forecast, constant),
        drift=_drift(fitted, train, calls, calls.mean(forecast)),
    )


def _difference(value: float, calls: Counts, ours: Floats, theirs: Floats) -> Difference:
    on_hit, on_miss = (1 - ours) ** 2 - (1 - theirs) ** 2, ours**2 - theirs**2
    squares = calls.hits @ (on_hit - value) ** 2 + (calls.n - calls.hits) @ (on_miss - value) ** 2
    error = math.sqrt(squares / max(calls.total - 1, 1) / calls.total)
    p_worse = float(ndtr(-value / error)) if error else float(value <= 0)
    return Difference(value, [value - Z95 * error, value + Z95 * error], p_worse)


def _drift(fitted: CalibrationMap, train: Counts, holdout: Counts, expected: float) -> Drift:
    shift = holdout.hit_rate - expected
    # The train window says less about a holdout whose labels lie where it had few calls.
    buckets, train_buckets = fitted.scale.buckets(holdout.position), fitted.scale.buckets(train.position)
    reweighted = sum(
        (holdout.n[buckets == edge].sum() / holdout.total) ** 2
        / max(train.n[train_buckets == edge].sum(), BORROWED_CALLS)
        for edge in np.unique(buckets)
    )
    pooled = (expected * train.total + holdout.hit_rate * holdout.total) / (train.total + holdout.total)
    variance = pooled * (1 - pooled) * (1 / holdout.total + max(reweighted, 1 / train.total))
    continuity = (1 / holdout.total + 1 / train.total) / 2
    z = max(abs(shift) - continuity, 0) / math.sqrt(variance)
    return Drift(holdout.hit_rate, expected, shift, float(2 * ndtr(-z)))
