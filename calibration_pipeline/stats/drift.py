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
from calibration_pipeline.stats.scales import Floats, Ints

# The tests run every day, so their levels are far below the usual ones. The first is for the group's hit rate.
# The second is shared among all other tests (Bonferroni). benchmarks/pages.py measures the pages that result.
ALPHA_OVERALL = 2e-5
ALPHA_OTHERS = 1e-5
# Served values get this share of both, since a run of luck would otherwise fail two checks at once.
SERVED_SHARE = 0.2
# The shares of the holdout that are tested.
LENGTHS = (0.07, 0.2, 0.35, 0.5, 0.7, 1.0)
# A miss that was sure up to this many days ago still stands, so that one near the limit does not page on and off.
STANDING_DAYS = 4
# The least that members are taken to differ by, in probability, where the train window has too few of their calls.
LEAST_SPREAD = 0.03
MOST_MISSES = 20


@dataclass(frozen=True)
class Miss:
    """Calls settled from `since_age` to `last_age` whose outcomes are surely not what was forecast."""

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
    last_age: int
    followed_age: int | None
    """Since when the values that were served have closed most of the gap; None if they have not."""


def find_misses(
    forecasts: Forecasts, train: Evidence, gap: float, followed: Forecasts | None = None, share: float = 1.0
) -> tuple[Miss, ...]:
    """The sure misses of more than `gap`, surest first. `followed` has the values served, for the same calls.

    `share` scales the levels of the tests.
    """
    calls = forecasts.calls
    if not len(calls):
        return ()
    partitions = (calls.group, *calls.parts)
    p = forecasts.mean
    move = np.zeros(len(p)) if followed is None else followed.mean - p
    misses: list[Miss] = []
    for part in partitions:
        tests = 2 * len(partitions) * max(int(np.count_nonzero(part.total(calls.n))), 1)
        alpha = share * ALPHA_OTHERS / tests
        level_alpha = alpha if part.column else share * ALPHA_OVERALL
        misses += _misses(_Stretches.of(calls, part), p, move, train, gap, level_alpha, alpha)
    # A model with all of the group's calls, or a combination with all of a model's, is the same finding again.
    first_column: dict[tuple[int, float], str] = {}
    distinct = [
        miss
        for miss in misses
        if first_column.setdefault((miss.n, round(miss.hit_rate, 4)), miss.subject.column) == miss.subject.column
    ]
    return tuple(sorted(distinct, key=lambda miss: (miss.p_value, -miss.n))[:MOST_MISSES])


@dataclass(frozen=True, eq=False)
class _Stretches:
    """The runs of periods that are tested. Sums have a row for each member and a column for each stretch."""

    calls: Evidence
    part: Partition
    starts: Ints
    stops: Ints

    @classmethod
    def of(cls, calls: Evidence, part: Partition) -> "_Stretches":
        periods = calls.periods
        ages = periods.edges[periods.first_of_holdout :]
        pairs = {
            (np.abs(ages[:stop] - ages[stop] - length * periods.holdout_days).argmin(), stop)
            for stop in range(max(len(ages) - 1 - STANDING_DAYS, 1), len(ages))
            for length in LENGTHS
        }
        starts, stops = np.array(sorted(pairs)).T + periods.first_of_holdout
        return cls(calls, part, starts, stops)

    def by_period(self, per_row: Floats) -> Floats:
        return self.part.table(per_row, self.calls.period, self.calls.periods.count)

    def sum(self, per_row: Floats) -> Floats:
        period = np.arange(self.calls.periods.count)[:, None]
        sums: Floats = self.by_period(per_row) @ ((period >= self.starts) & (period < self.stops)).astype(float)
        return sums


def _misses(
    stretches: _Stretches, p: Floats, move: Floats, train: Evidence, gap: float, level_alpha: float, slope_alpha: float
) -> Iterator[Miss]:
    calls = stretches.calls
    part = stretches.part
    weight = stretches.sum(part.weight) + 1e-12
    rate = (stretches.sum(part.hits) / weight).clip(0, 1)
    expected = (stretches.sum(part.weight * p) / weight).clip(1e-9, 1 - 1e-9)
    noise = stretches.sum(part.weight * p * (1 - p))
    map_variance = _map_variance(part, train, noise / weight + 1e-12)

    dispersion = np.vstack([calls.dispersions(part), np.ones(calls.periods.count)])[part.member, calls.period]
    variance = np.minimum(noise, stretches.sum(part.weight * dispersion) * expected * (1 - expected))
    # The binomial deviance, rescaled to this variance, keeps its tail where calls or misses are few.
    deviance = 2 * (rel_entr(rate, expected) + rel_entr(1 - rate, 1 - expected)).clip(0)
    level_z = np.sqrt(deviance * expected * (1 - expected) / (variance / weight**2 + map_variance))
    level_sure = (2 * ndtr(-level_z) < level_alpha) & (np.abs(rate - expected) > gap)

    # Along the forecasts, not the labels: a rising map cannot follow a label that falls, and need not page for it.
    along = _standardized(part, p)
    slope, slope_variance = _slope(stretches, p, along, rate)
    slope_z = np.abs(slope) / np.sqrt(slope_variance + 2 * map_variance)
    slope_sure = (2 * ndtr(-slope_z) < slope_alpha) & (np.abs(slope) > gap)

    sure = np.flatnonzero((level_sure | slope_sure).any(axis=1))
    if not sure.size:
        return
    n = stretches.sum(calls.n)
    occupied = stretches.by_period(calls.n) > 0
    ages = calls.periods.edges
    level_moves = (stretches.by_period(part.weight * move), stretches.by_period(part.weight))
    slope_moves = (stretches.by_period(part.weight * move * along), stretches.by_period(part.weight * along**2))
    for member in sure:
        is_level = level_sure[member].any()
        z = level_z[member] * level_sure[member] if is_level else slope_z[member] * slope_sure[member]
        # Of the sure stretches, the surest of those that end last.
        best = np.lexsort((z, stretches.stops, z > 0))[-1]
        found = float(rate[member, best] - expected[member, best] if is_level else slope[member, best])
        moved, total = (each[member] for each in (level_moves if is_level else slope_moves))
        first = stretches.starts[best] + occupied[member, stretches.starts[best] :].argmax()
        start = _followed_from(moved / found, total, first)
        yield Miss(
            subject=part.subject(member),
            kind="level" if is_level else "slope",
            n=int(n[member, best]),
            hit_rate=float(rate[member, best]),
            expected=float(expected[member, best]),
            gap=found,
            p_value=float(2 * ndtr(-z[best])),
            since_age=int(ages[first]),
            last_age=int(ages[stretches.stops[best]]) + 1,
            followed_age=None if start is None else int(ages[start]),
        )


def _slope(stretches: _Stretches, p: Floats, along: Floats, rate: Floats) -> tuple[Floats, Floats]:
    """The least-squares slope of the residuals on `along`, and its variance."""
    part = stretches.part
    total = stretches.sum
    residual = part.hits - part.weight * p
    noise = part.weight * p * (1 - p)
    weight = total(part.weight) + 1e-12
    mean = total(part.weight * along) / weight
    spread = (total(part.weight * along**2) - weight * mean**2).clip(1e-9)
    slope = (total(residual * along) - mean * total(residual)) / spread
    variance = total(noise * along**2) - 2 * mean * total(noise * along) + mean**2 * total(noise)
    # Where outcomes are nearly all alike, a few of the rarer ones make a slope: their own variance must count.
    return slope, (np.maximum(variance, spread * rate * (1 - rate)) + 1) / spread**2


def _followed_from(closed: Floats, weight: Floats, start: int) -> int | None:
    """The first period in which half of a gap was closed, if it was on average over the periods from `start`."""
    if closed[start:].sum() <= weight[start:].sum() / 2:
        return None
    return start + int((closed[start:] > weight[start:] / 2).argmax())


def _map_variance(part: Partition, train: Evidence, call_variance: Floats) -> Floats:
    """Of a member's mean forecast: its train calls' noise, but no more than members differ among themselves."""
    (trained,) = (each for each in (train.group, *train.parts) if each.column == part.column)
    n = trained.total(trained.weight)
    if not n.any():
        return call_variance
    if not part.column:
        return call_variance * train.dispersion / float(n[0])
    hits = trained.total(trained.hits)
    rate = hits.sum() / n.sum()
    squares = ((hits - n * rate) ** 2 / np.maximum(n, 1e-9)).sum()
    between = max(squares - (np.count_nonzero(n) - 1) * rate * (1 - rate), 0) / n.sum()
    # By name, because replaced calls come in a table of their own, which numbers its members differently.
    known = dict(zip(trained.values, n.tolist(), strict=True))
    own = np.array([known.get(value, 0.0) for value in part.values])[:, None]
    variance: Floats = 1 / (own / call_variance + 1 / (between + LEAST_SPREAD**2))
    return variance


def _standardized(part: Partition, values: Floats) -> Floats:
    """With mean 0 and variance 1 within each member; 0 where they hardly vary."""
    weight = np.append(part.total(part.weight), 0) + 1e-12
    centred = values - (np.append(part.total(part.weight * values), 0) / weight)[part.member]
    variance = np.append(part.total(part.weight * centred**2), 0) / weight
    scaled: Floats = np.where(variance[part.member] > 1e-8, centred, 0) / np.sqrt(variance + 1e-12)[part.member]
    return scaled.clip(-3, 3)
