"""How forecasts did on calls that they knew nothing of. A match weighs as one, however many calls it has.

Where the calls are a sample, the figures are those of the population.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr

from calibration_pipeline.stats.drift import rates_apart
from calibration_pipeline.stats.evidence import Evidence, Partition, Subject
from calibration_pipeline.stats.intervals import Z95
from calibration_pipeline.stats.replay import Forecasts
from calibration_pipeline.stats.scales import SMALLEST, Floats

# A label can state certainty, and one such miss would make its log loss infinite.
LOG_LOSS_MARGIN = SMALLEST

Losses = tuple[Floats, Floats]
"""For each row, the loss of a hit and that of a miss."""


@dataclass(frozen=True)
class Difference:
    """The map's score minus another forecast's, paired by call. Negative is better."""

    value: float
    ci95: list[float]
    p_worse: float


@dataclass(frozen=True)
class PartScore:
    subject: Subject
    n: int
    hit_rate: float
    expected: float
    brier: float
    brier_raw: float | None
    log_loss: float


@dataclass(frozen=True)
class Drift:
    """The whole holdout's hit rate against the mean probability of the train window's map."""

    hit_rate: float
    expected: float
    shift: float
    p_value: float


@dataclass(frozen=True, kw_only=True)
class BrierScore:
    """What fits of every format have. Figures of the raw label are None for tiers, which state no probability."""

    brier: float
    brier_raw: float | None
    brier_constant: float
    skill: float | None
    """1 - brier / brier_constant."""
    versus_raw: Difference | None
    versus_constant: Difference
    drift: Drift | None = None


@dataclass(frozen=True, kw_only=True)
class Score(BrierScore):
    n: int
    matches: int
    hit_rate: float
    expected: float
    log_loss: float
    log_loss_raw: float | None
    log_loss_constant: float
    log_loss_versus_raw: Difference | None
    log_loss_versus_constant: Difference
    step_days: int
    """The most days for which the replay kept one map."""
    parts: tuple[PartScore, ...]
    """For each model and each value of each segment column."""


def score_forecasts(forecasts: Forecasts, constant: Floats, step_days: int) -> Score:
    """Score at least one call, beside its raw label and each row's `constant` forecast."""
    calls = forecasts.calls
    group = calls.group
    stated = calls.scale.states_probability
    brier, log_loss = _losses(forecasts.on_hit, forecasts.on_miss)
    raw_brier, raw_log_loss = _losses(calls.hit_position, calls.miss_position)
    constant_brier, constant_log_loss = _losses(constant, constant)

    def mean(losses: Losses) -> float:
        return float(_means(calls, group, losses)[0])

    outcome = (np.ones(len(calls)), np.zeros(len(calls)))

    def parts() -> Iterator[PartScore]:
        for part in calls.single_columns:
            n = part.total(calls.n)
            per_call = (outcome, (forecasts.on_hit, forecasts.on_miss), brier, raw_brier, log_loss)
            figures = np.column_stack([_means(calls, part, each) for each in per_call]).tolist()
            for member in np.flatnonzero(n):
                rate, expected, ours, raw, log = figures[member]
                yield PartScore(
                    part.subject(member), int(n[member]), rate, expected, ours, raw if stated else None, log
                )

    return Score(
        n=int(calls.n.sum()),
        matches=round(group.weight.sum()),
        hit_rate=mean(outcome),
        expected=mean((forecasts.on_hit, forecasts.on_miss)),
        brier=mean(brier),
        brier_raw=mean(raw_brier) if stated else None,
        brier_constant=mean(constant_brier),
        log_loss=mean(log_loss),
        log_loss_raw=mean(raw_log_loss) if stated else None,
        log_loss_constant=mean(constant_log_loss),
        skill=1 - mean(brier) / mean(constant_brier) if mean(constant_brier) else None,
        versus_raw=_difference(calls, brier, raw_brier) if stated else None,
        versus_constant=_difference(calls, brier, constant_brier),
        log_loss_versus_raw=_difference(calls, log_loss, raw_log_loss) if stated else None,
        log_loss_versus_constant=_difference(calls, log_loss, constant_log_loss),
        step_days=step_days,
        parts=tuple(parts()),
    )


def overall_drift(forecasts: Forecasts, train: Evidence) -> Drift:
    """A two-sample test, since the map is as noisy as its train window."""
    group = forecasts.calls.group
    stands_for = forecasts.calls.stands_for
    weight = group.weight * stands_for
    hit_rate = group.hits @ stands_for / weight.sum()
    expected = weight @ forecasts.mean / weight.sum()
    z = rates_apart(hit_rate.clip(0, 1), _effective_size(forecasts.calls), expected, _effective_size(train))
    return Drift(float(hit_rate), float(expected), float(hit_rate - expected), float(2 * ndtr(-z)))


def _effective_size(calls: Evidence) -> Floats:
    weight = calls.group.weight * calls.stands_for
    return np.asarray(weight.sum() ** 2 / (weight @ calls.stands_for))


def _losses(on_hit: Floats, on_miss: Floats) -> tuple[Losses, Losses]:
    """Squared error and log loss."""
    log_loss = (-np.log(on_hit.clip(LOG_LOSS_MARGIN)), -np.log((1 - on_miss).clip(LOG_LOSS_MARGIN)))
    return ((1 - on_hit) ** 2, on_miss**2), log_loss


def _means(calls: Evidence, part: Partition, losses: Losses) -> Floats:
    total = part.total(calls.stands_for * (part.hits * losses[0] + (part.weight - part.hits) * losses[1]))
    return total / np.maximum(part.total(calls.stands_for * part.weight), SMALLEST)


def _difference(calls: Evidence, ours: Losses, theirs: Losses) -> Difference:
    """The mean over a match's calls varies no more than one call does, so the interval holds at any correlation."""
    group = calls.group
    on_hit = ours[0] - theirs[0]
    on_miss = ours[1] - theirs[1]
    value = float(_means(calls, group, (on_hit, on_miss))[0])
    # The linearized variance of a weighted mean, in which a call counts by the square of its weight.
    relative = calls.stands_for / np.average(calls.stands_for, weights=group.weight)
    variance = _means(calls, group, (relative * (on_hit - value) ** 2, relative * (on_miss - value) ** 2))[0]
    error = float(np.sqrt(variance / max(group.weight.sum() - 1, 1)))
    p_worse = float(ndtr(-value / error)) if error else float(value <= 0)
    return Difference(value, [value - Z95 * error, value + Z95 * error], p_worse)
