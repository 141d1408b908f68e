"""Whether the holdout's outcomes surely miss some forecasts: overall, for a model, or for a segment.

The newest days are tested over several lengths, so that a large change is found soon and a small one in the end.
Every test allows for the noise in the forecasts themselves, which were fitted on the train window's calls.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.special import ndtr, rel_entr

from calibration_pipeline.stats.evidence import Evidence, Partition, Subject
from calibration_pipeline.stats.replay import Forecasts
from calibration_pipeline.stats.scales import Floats

# The tests run every day, so their levels are far below the usual ones. The first is for the group's hit rate.
# The second is shared among all other tests (Bonferroni). benchmarks/pages.py measures the pages that result.
ALPHA_OVERALL = 5e-5
ALPHA_OTHERS = 2e-5
# The shares of the holdout that are tested, each up to its newest day.
LENGTHS = (0.07, 0.2, 0.35, 0.5, 0.7, 1.0)
# The least that members are taken to differ by, in probability, where the train window has too few of their calls.
LEAST_SPREAD = 0.03
MOST_MISSES = 20


@dataclass(frozen=True)
class Miss:
    """Calls since `since_age` whose outcomes are surely not what was forecast."""

    subject: Subject
    kind: Literal["level", "slope"]
    n: int
    hit_rate: float
    expected: float
    gap: float
    """For "level", the hit rate minus the expected one. For "slope", how much more that gap is at a label one
    standard deviation higher: positive where the label now tells more than the forecasts say."""
    p_value: float
    """Before the correction for the number of tests."""
    since_age: int
    followed_age: int | None = None
    """Since when the values that were served have closed most of the gap; None if they have not."""


def find_misses(
    forecasts: Forecasts, train: Evidence, gap: float, followed: Forecasts | None = None
) -> tuple[Miss, ...]:
    """The sure misses of more than `gap`, surest first. `followed` has the values served, for the same calls."""
    calls = forecasts.calls
    if not len(calls):
        return ()
    partitions = (calls.group, *calls.parts)
    in_train = {part.column: part for part in (train.group, *train.parts)}
    misses: list[Miss] = []
    for part in partitions:
        trained = in_train[part.column]
        tests = 2 * len(partitions) * max(int(np.count_nonzero(part.total(calls.n))), 1)
        misses += _misses(forecasts, part, train, trained, gap, ALPHA_OTHERS / tests, followed)
    # A model with all of the group's calls, or a combination with all of a model's, is the same finding again.
    first_column: dict[tuple[int, float], str] = {}
    distinct = [
        miss
        for miss in misses
        if first_column.setdefault((miss.n, round(miss.hit_rate, 4)), miss.subject.column) == miss.subject.column
    ]
    return tuple(sorted(distinct, key=lambda miss: (miss.p_value, -miss.n))[:MOST_MISSES])


def _misses(
    forecasts: Forecasts,
    part: Partition,
    train: Evidence,
    trained: Partition,
    gap: float,
    alpha: float,
    followed: Forecasts | None,
) -> Iterator[Miss]:
    calls = forecasts.calls
    periods = calls.periods
    first = periods.first_of_holdout
    ages = periods.edges[first:-1]
    starts = np.unique([np.abs(ages - length * periods.holdout_days).argmin() for length in LENGTHS])

    def by_period(per_row: Floats) -> Floats:
        return part.table(per_row, calls.period - first, len(ages))

    def since(per_row: Floats) -> Floats:
        """Sums from each start to the newest day, with a row for each member."""
        return by_period(per_row)[:, ::-1].cumsum(axis=1)[:, ::-1][:, starts]

    p = forecasts.mean
    weight = since(part.weight) + 1e-12
    rate = (since(part.hits) / weight).clip(0, 1)
    expected = (since(part.weight * p) / weight).clip(1e-9, 1 - 1e-9)
    noise = part.weight * p * (1 - p)
    dispersion = np.vstack([calls.dispersions(part), np.ones(periods.count)])[part.member, calls.period]
    variance = np.minimum(since(noise), since(part.weight * dispersion) * expected * (1 - expected))
    # By name, because replaced calls come in a table of their own, which numbers its members differently.
    known = dict(zip(trained.values, trained.total(trained.weight).tolist(), strict=True))
    train_calls = np.array([known.get(value, 0.0) for value in part.values])[:, None]
    if not part.column:
        train_calls = train_calls / train.dispersion if len(train) else train_calls
    call_variance = since(noise) / weight + 1e-12
    map_variance = 1 / (train_calls / call_variance + 1 / _spread(trained) ** 2)
    # The binomial deviance, rescaled to this variance, keeps its tail where calls or misses are few.
    deviance = 2 * (rel_entr(rate, expected) + rel_entr(1 - rate, 1 - expected)).clip(0)
    level_z = np.sqrt(deviance * expected * (1 - expected) / (variance / weight**2 + map_variance))

    label = _standardized(part, p)
    residual = part.hits - part.weight * p
    mean = since(part.weight * label) / weight
    spread = since(part.weight * label**2) - weight * mean**2 + 1e-9
    slope = (since(residual * label) - mean * since(residual)) / spread
    slope_noise = since(noise * label**2) - 2 * mean * since(noise * label) + mean**2 * since(noise)
    # Where outcomes are nearly all alike, a few of the rarer ones make a slope: their own variance must count.
    slope_noise = np.maximum(slope_noise, spread * rate * (1 - rate)) + 1
    slope_z = np.abs(slope) / np.sqrt(slope_noise / spread**2 + 2 * map_variance)

    n = since(calls.n)
    level_alpha = alpha if part.column else ALPHA_OVERALL
    level_sure = (2 * ndtr(-level_z) < level_alpha) & (np.abs(rate - expected) > gap)
    slope_sure = (2 * ndtr(-slope_z) < alpha) & (np.abs(slope) > gap)
    sure = np.flatnonzero((level_sure | slope_sure).any(axis=1))
    if not sure.size:
        return
    move = np.zeros(len(p)) if followed is None else followed.mean - p
    level_moves = (by_period(part.weight * move), by_period(part.weight))
    slope_moves = (by_period(part.weight * move * label), by_period(part.weight * label**2))
    for member in sure:
        is_level = level_sure[member].any()
        z = (level_z * level_sure if is_level else slope_z * slope_sure)[member]
        best = z.argmax()
        found = float((rate - expected if is_level else slope)[member, best])
        moved, total = (each[member] for each in (level_moves if is_level else slope_moves))
        start = _followed_from(moved / found, total, starts[best])
        yield Miss(
            subject=part.subject(member),
            kind="level" if is_level else "slope",
            n=int(n[member, best]),
            hit_rate=float(rate[member, best]),
            expected=float(expected[member, best]),
            gap=found,
            p_value=float(2 * ndtr(-z[best])),
            since_age=int(ages[starts[best]]),
            followed_age=None if start is None else int(ages[start]),
        )


def _followed_from(closed: Floats, weight: Floats, start: int) -> int | None:
    """The first period in which half of a gap was closed, if it was on average over the periods from `start`."""
    if closed[start:].sum() <= weight[start:].sum() / 2:
        return None
    return start + int((closed[start:] > weight[start:] / 2).argmax())


def _spread(trained: Partition) -> float:
    """The standard deviation of the members' true hit rates, by moments: how unsure a new member's map is."""
    n = trained.total(trained.weight)
    if not trained.column or not n.any():
        return 1.0
    hits = trained.total(trained.hits)[n > 0]
    n = n[n > 0]
    rate = hits.sum() / n.sum()
    between = (((hits - n * rate) ** 2 / n).sum() - (len(n) - 1) * rate * (1 - rate)) / n.sum()
    return float(np.sqrt(max(between, 0) + LEAST_SPREAD**2))


def _standardized(part: Partition, values: Floats) -> Floats:
    """With mean 0 and variance 1 within each member; 0 where they hardly vary."""
    weight = np.append(part.total(part.weight), 0) + 1e-12
    centred = values - (np.append(part.total(part.weight * values), 0) / weight)[part.member]
    variance = np.append(part.total(part.weight * centred**2), 0) / weight
    scaled: Floats = centred / np.sqrt(variance + 1e-10)[part.member]
    return scaled.clip(-3, 3)
