"""Whether the holdout's outcomes surely miss some forecasts: overall, for a model, or for a segment.

The newest days are tested over several lengths, so that a large change is found soon and a small one in the end.
Every test allows for the noise in the forecasts themselves, which were fitted on the train window's calls.
Where forecasts come near 0 or 1, parts of their range are tested too: a mean hides a 99.9% that hits 97%.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
from scipy.special import ndtr, rel_entr

from calibration_pipeline.stats.evidence import Evidence, Mask, Partition, Subject
from calibration_pipeline.stats.gaps import enough_events, large_in_odds, odds_ratio
from calibration_pipeline.stats.intervals import wilson
from calibration_pipeline.stats.replay import Forecasts
from calibration_pipeline.stats.scales import SMALLEST, Floats, Ints
from calibration_pipeline.stats.weights import LABEL_RUNS

# The tests run every day, so their levels are far below the usual ones. The first is for the group's hit rate.
# The second is shared among all other tests (Bonferroni). benchmarks/pages.py measures the pages that result.
ALPHA_OVERALL = 2e-5
ALPHA_OTHERS = 1e-5
# For a wave of the rarer outcome in the group's whole holdout. A few dozen of them seldom reach the first level, and
# the rule of odds is a hurdle of its own.
ALPHA_WAVE = 5e-4
# Shared among the parts of the range.
ALPHA_RANGES = 2e-5
# Served values get this share of each, since one chance miss would otherwise fail two checks at once.
SERVED_SHARE = 0.2
# The shares of the holdout that are tested.
LENGTHS = (0.07, 0.2, 0.35, 0.5, 0.7, 1.0)
# A miss that was sure up to this many days ago still stands, so that one near the limit does not page on and off.
STANDING_DAYS = 4
# A miss that was not yet sure this many days ago is new. With one day, a miss near the limit could be new on no day.
NEW_DAYS = 2
# The least that members are taken to differ by, where the train window has too few of their calls: in probability, or
# in log-odds where that is less.
LEAST_SPREAD = 0.03
LEAST_SPREAD_IN_LOG_ODDS = 0.5
# The range of the forecasts is cut at these distances from either end.
CUTS = (1e-1, 1e-2, 1e-3, 1e-4)
MOST_MISSES = 20

Span = tuple[float, float]
"""The forecasts above the first and up to the second."""
WHOLE: Span = (0.0, 1.0)


class Gaps(NamedTuple):
    """A miss must be larger than one of these."""

    points: float
    odds: float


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
    followed_age: int | None = None
    """Since when other values have closed most of the gap; None if they have not."""
    in_odds: bool = False
    """Whether it is large in odds only."""
    span: Span = WHOLE
    new: bool = False
    """Whether only the outcomes of the last days have made it sure."""


def find_misses(forecasts: Forecasts, train: Evidence, gaps: Gaps, share: float = 1.0) -> tuple[Miss, ...]:
    """The sure misses that are large, surest first, with at most one for each subject.

    `share` scales the levels of the tests.
    """
    calls = forecasts.calls
    if not len(calls):
        return ()
    partitions = (calls.group, *calls.parts)
    p = forecasts.mean
    spans = _spans(p, calls.group.weight)
    misses: list[Miss] = []
    for part in partitions:
        members = len(partitions) * max(int(np.count_nonzero(part.total(calls.n))), 1)
        alpha = share * ALPHA_OTHERS / (2 * members)
        tests = _Tests(_Stretches.of(calls, part), p, train, gaps)
        if part.column:
            whole = tests.of_whole(alpha, alpha, alpha)
        else:
            whole = tests.of_whole(share * ALPHA_OVERALL, share * ALPHA_WAVE, alpha)
        within = [miss for span in spans for miss in tests.within(span, share * ALPHA_RANGES / (len(spans) * members))]
        by_subject: dict[Subject, Miss] = {}
        for miss in (*whole, *_surest_first(within)):
            first = by_subject.setdefault(miss.subject, miss)
            by_subject[miss.subject] = replace(first, new=first.new and miss.new)
        misses += by_subject.values()
    # A model with all of the group's calls, or a combination with all of a model's, is the same finding again.
    first_column: dict[tuple[int, float], str] = {}
    distinct = [
        miss
        for miss in misses
        if first_column.setdefault((miss.n, round(miss.hit_rate, 4)), miss.subject.column) == miss.subject.column
    ]
    return tuple(_surest_first(distinct)[:MOST_MISSES])


def followed_by(others: Forecasts, misses: Iterable[Miss], missed: Forecasts) -> tuple[Miss, ...]:
    """The misses of `missed`, each with a `followed_age` if it had one, or if `others` for the same calls earn one."""
    calls = missed.calls
    p = missed.mean
    move = others.mean - p

    def followed_age(miss: Miss) -> int | None:
        part = _partition(calls, miss.subject.column)
        rows = (part.member == part.values.index(miss.subject.value)) & _inside(p, miss.span)
        weight = part.weight * calls.stands_for * rows
        along = _standardized(part, p) if miss.kind == "slope" else 1.0
        closed, total = (
            np.bincount(calls.period, weight * along * each, calls.periods.count) for each in (move / miss.gap, along)
        )
        start = int(calls.periods.index(miss.since_age))
        if closed[start:].sum() <= total[start:].sum() / 2:
            return None
        return int(calls.periods.edges[start + (closed[start:] > total[start:] / 2).argmax()])

    return tuple(replace(miss, followed_age=miss.followed_age or followed_age(miss)) for miss in misses)


def rates_apart(rate: Floats, n: Floats, other: Floats, other_n: Floats) -> Floats:
    """The z of two binomial samples by their likelihood ratio, which keeps its tail where one outcome is rare."""
    pooled = ((n * rate + other_n * other) / (n + other_n)).clip(SMALLEST, 1 - SMALLEST)

    def deviance(each: Floats) -> Floats:
        return np.asarray(2 * (rel_entr(each, pooled) + rel_entr(1 - each, 1 - pooled)).clip(0))

    return np.sqrt(n * deviance(rate) + other_n * deviance(other))


def _surest_first(misses: Iterable[Miss]) -> list[Miss]:
    return sorted(misses, key=lambda miss: (miss.p_value, -miss.n))


def _spans(p: Floats, weight: Floats) -> list[Span]:
    """Both sides of each cut that divides the calls. One cut halves the rarer outcomes, if that is near an end."""
    order = np.argsort(p)
    noise = np.cumsum((weight * p * (1 - p))[order])
    middle = float(p[order][np.searchsorted(noise, noise[-1] / 2)])
    cuts = [*CUTS, *(1 - cut for cut in CUTS)]
    if min(middle, 1 - middle) < CUTS[0]:
        cuts.append(middle)
    distinct = {int((p <= cut).sum()): cut for cut in cuts if p.min() <= cut < p.max()}
    return [span for cut in distinct.values() for span in ((0.0, cut), (cut, 1.0))]


def _inside(p: Floats, span: Span) -> Mask:
    return (p > span[0]) & (p <= span[1])


def _partition(evidence: Evidence, column: str) -> Partition:
    return next(part for part in (evidence.group, *evidence.parts) if part.column == column)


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


@dataclass(frozen=True, eq=False)
class _Level:
    """The calls of a span, with a row for each member and a column for each stretch. Rates are the population's."""

    span: Span
    rate: Floats
    expected: Floats
    map_variance: Floats
    z: Floats
    in_points: Mask
    in_odds: Mask


@dataclass(frozen=True, eq=False)
class _Tests:
    """Of the forecasts `p`, for the members of one partition."""

    stretches: _Stretches
    p: Floats
    train: Evidence
    gaps: Gaps

    def of_whole(self, level_alpha: float, wave_alpha: float, slope_alpha: float) -> Iterator[Miss]:
        """Misses of the level, and then of the slope."""
        level = self._level(WHOLE)
        longest = self.stretches.starts == self.stretches.starts.min()
        wave = level.in_odds & ((level.rate > level.expected) == (level.expected < 0.5))
        alpha = np.where(wave & longest, wave_alpha, level_alpha)
        yield from self._misses(level, (level.in_points | level.in_odds) & (2 * ndtr(-level.z) < alpha))

        # Along the forecasts, not the labels: a rising map cannot follow a label that falls, and need not page for it.
        along = _standardized(self.stretches.part, self.p)
        slope, variance = _slope(self.stretches, self.p, along, level.rate, self._as_sampled)
        z = np.abs(slope) / np.sqrt(variance + 2 * level.map_variance)
        # Four rare outcomes that happen to have high labels make a steep slope, whose tail is far from normal.
        z *= enough_events(level.rate, level.expected, self.stretches.sum(self.stretches.part.weight))
        yield from self._misses(
            replace(level, z=z), (2 * ndtr(-z) < slope_alpha) & (np.abs(slope) > self.gaps.points), slope
        )

    def within(self, span: Span, alpha: float) -> Iterator[Miss]:
        """Only in odds: what is large in points over a part of the range shows in the slope."""
        part = self.stretches.part
        inside = _inside(self.p, span)
        weight = part.total(part.weight * inside) + 1e-12
        seen, expected = (part.total(each * inside) / weight for each in (part.hits, part.weight * self.p))
        if enough_events(seen, expected, weight).any():
            level = self._level(span)
            yield from self._misses(level, level.in_odds & (2 * ndtr(-level.z) < alpha))

    @cached_property
    def _dispersion(self) -> Floats:
        calls = self.stretches.calls
        part = self.stretches.part
        return np.vstack([calls.dispersions(part), np.ones(calls.periods.count)])[part.member, calls.period]

    @cached_property
    def _as_sampled(self) -> Floats | None:
        return _as_sampled(self.stretches.calls, self.stretches.part)

    def _level(self, span: Span) -> _Level:
        part = self.stretches.part
        p = self.p
        inside = _inside(p, span)

        def total(per_row: Floats) -> Floats:
            return self.stretches.sum(per_row * inside)

        def rates(stands_for: Floats | float) -> tuple[Floats, Floats]:
            calls = total(part.weight * stands_for) + 1e-12
            expected = total(part.weight * stands_for * p) / calls
            return (total(part.hits * stands_for) / calls).clip(0, 1), expected.clip(SMALLEST, 1 - SMALLEST)

        weight = total(part.weight) + 1e-12
        rate, expected = rates(1.0)
        binomial = expected * (1 - expected)
        call_variance = total(part.weight * p * (1 - p)) / weight + SMALLEST / 2
        variance = np.minimum(call_variance, total(part.weight * self._dispersion) / weight * binomial + SMALLEST / 2)
        if self._as_sampled is not None:
            noisier = (total(self._as_sampled * p * (1 - p)) / (weight * call_variance)).clip(1)
            call_variance = call_variance * noisier
            variance = variance * noisier
        # The train window is taken to have had as large a share of its calls in the span.
        share = part.total(part.weight * inside) / (part.total(part.weight) + 1e-12)
        map_variance = _map_variance(part, self.train, share[:, None], call_variance, binomial)
        # Each side as the binomial sample that would be as noisy.
        n = weight * binomial / variance
        z = rates_apart(rate, n, expected, binomial / map_variance)
        in_odds = large_in_odds(rate, expected, wilson(rate * n, n), weight, odds_gap=self.gaps.odds)

        stands_for = self.stretches.calls.stands_for
        if np.ptp(stands_for):
            rate, expected = rates(stands_for)
            in_odds &= np.abs(np.log(odds_ratio(rate, expected))) > np.log(self.gaps.odds)
        return _Level(span, rate, expected, map_variance, z, np.abs(rate - expected) > self.gaps.points, in_odds)

    def _misses(self, level: _Level, sure: Mask, slope: Floats | None = None) -> Iterator[Miss]:
        if not sure.any():
            return
        stretches = self.stretches
        ages = stretches.calls.periods.edges
        calls = stretches.by_period(stretches.calls.n * _inside(self.p, level.span))
        gap = level.rate - level.expected if slope is None else slope
        for member in np.flatnonzero(sure.any(axis=1)):
            # Of the sure stretches, the surest of those that end last.
            best = np.lexsort((level.z[member], stretches.stops, sure[member]))[-1]
            start = stretches.starts[best]
            stop = stretches.stops[best]
            yield Miss(
                subject=stretches.part.subject(member),
                kind="level" if slope is None else "slope",
                n=int(calls[member, start:stop].sum()),
                hit_rate=float(level.rate[member, best]),
                expected=float(level.expected[member, best]),
                gap=float(gap[member, best]),
                p_value=float(2 * ndtr(-level.z[member, best])),
                since_age=int(ages[start + (calls[member, start:] > 0).argmax()]),
                last_age=int(ages[stop]) + 1,
                in_odds=slope is None and not level.in_points[member, best],
                span=level.span,
                new=bool(ages[stretches.stops[sure[member]]].max() < NEW_DAYS),
            )


def _slope(
    stretches: _Stretches, p: Floats, along: Floats, rate: Floats, as_sampled: Floats | None
) -> tuple[Floats, Floats]:
    """The least-squares slope of the residuals on `along`, and its variance."""
    part = stretches.part
    total = stretches.sum
    residual = part.hits - part.weight * p
    weight = total(part.weight) + 1e-12
    mean = total(part.weight * along) / weight
    spread = (total(part.weight * along**2) - weight * mean**2).clip(1e-9)
    slope = (total(residual * along) - mean * total(residual)) / spread

    def variance_of(calls: Floats) -> Floats:
        noise = calls * p * (1 - p)
        return total(noise * along**2) - 2 * mean * total(noise * along) + mean**2 * total(noise)

    variance = variance_of(part.weight)
    if as_sampled is not None:
        variance = np.maximum(variance, variance_of(as_sampled))
    # Where outcomes are nearly all alike, a few of the rarer ones make a slope: their own variance must count.
    return slope, (np.maximum(variance, spread * rate * (1 - rate)) + 1) / spread**2


def _as_sampled(calls: Evidence, part: Partition) -> Floats | None:
    """With sampling weights, the number of unweighted calls whose outcomes would be as noisy as each row's.

    Effective counts are right on average, but a few days or a part of the range may hold only light or heavy calls.
    A sampled call's residual has the variance p(1 - p) times its weight if it hits times its weight if it misses.
    """
    if not np.ptp(calls.stands_for):
        return None
    counts = np.array([calls.hits, calls.n - calls.hits])
    weights = np.array([part.hits, part.weight - part.hits]).clip(SMALLEST) / counts.clip(1)
    # How much more a miss weighs than a hit with a like label. A member with few of either leans on the others.
    run = np.searchsorted(np.quantile(calls.position, np.arange(1, LABEL_RUNS) / LABEL_RUNS), calls.position)
    n, logs = (
        np.array([part.table(side, run, LABEL_RUNS) for side in each]) for each in (counts, counts * np.log(weights))
    )
    pairs = n.prod(axis=0) / n.sum(axis=0).clip(1)
    shown = (pairs * np.diff(logs / n.clip(1), axis=0)[0]).sum(axis=1)
    overall = shown.sum() / max(pairs.sum(), SMALLEST)
    ratio = np.exp(np.append((shown + overall) / (pairs.sum(axis=1) + 1), overall))[part.member]
    of_hits, of_misses = counts * weights**2
    return np.asarray(of_hits * ratio + of_misses / ratio)


def _map_variance(part: Partition, train: Evidence, share: Floats, call_variance: Floats, binomial: Floats) -> Floats:
    """Of a member's mean forecast: the noise of a `share` of its train calls, but no more than members differ by.

    `binomial` is the variance of an outcome at that mean.
    """
    trained = _partition(train, part.column)
    n = trained.total(trained.weight)
    if not n.any():
        return call_variance
    if not part.column:
        return call_variance * train.dispersion / (float(n[0]) * share + 1e-12)
    hits = trained.total(trained.hits)
    rate = hits.sum() / n.sum()
    squares = ((hits - n * rate) ** 2 / np.maximum(n, 1e-9)).sum()
    between = max(squares - (np.count_nonzero(n) - 1) * rate * (1 - rate), 0) / n.sum()
    in_log_odds = between / max(rate * (1 - rate), SMALLEST) ** 2 + LEAST_SPREAD_IN_LOG_ODDS**2
    spread = np.minimum(between + LEAST_SPREAD**2, in_log_odds * binomial**2)
    # By name, because replaced calls come in a table of their own, which numbers its members differently.
    known = dict(zip(trained.values, n.tolist(), strict=True))
    own = np.array([known.get(value, 0.0) for value in part.values])[:, None] * share
    variance: Floats = 1 / (own / call_variance + 1 / spread)
    return variance


def _standardized(part: Partition, values: Floats) -> Floats:
    """With mean 0 and variance 1 within each member; 0 where they hardly vary."""
    weight = np.append(part.total(part.weight), 0) + 1e-12
    centred = values - (np.append(part.total(part.weight * values), 0) / weight)[part.member]
    variance = np.append(part.total(part.weight * centred**2), 0) / weight
    scaled: Floats = np.where(variance[part.member] > 1e-8, centred, 0) / np.sqrt(variance + 1e-12)[part.member]
    return scaled.clip(-3, 3)
