"""Places where a higher label hits less often than a lower one."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from typing import Annotated

import numpy as np
from pydantic import Field
from scipy.special import logit

from calibration_pipeline.stats.buckets import Bucket, IfAny, Level
from calibration_pipeline.stats.gaps import Bools, enough_events, odds_ratio
from calibration_pipeline.stats.intervals import exact
from calibration_pipeline.stats.scales import Floats, Ints


@dataclass(frozen=True)
class Inversion:
    lower: Annotated[Level, Field(alias="from")]
    higher: Annotated[Level, Field(alias="to")]
    drop: float
    p_value: float
    """One-sided and exact, before the correction for the number of pairs."""
    confirmed: bool
    odds_ratio: IfAny[float] = None
    """Of the lower bucket to the higher, for a fall that is large in odds and not in points."""


def exact_rate(bucket: Bucket) -> Fraction:
    """So that a fall of exactly the gap is not more than the gap."""
    if bucket.effective_n is None:
        return Fraction(bucket.hits, bucket.n)
    return Fraction(bucket.hit_rate or 0).limit_denominator(10**12)


def find_inversions(
    tables: Sequence[Sequence[Bucket]], *, gap: float, alpha: float, odds_gap: float | None = None
) -> list[list[Inversion]]:
    """For each table, its neighbouring inversions and its confirmed ones.

    The tables are one family: the chance that noise confirms anything in any of them is at most `alpha`.
    With no `odds_gap`, falls count in points only.
    """
    found: list[list[Inversion]] = [[] for _ in tables]
    pairs = [
        (table, a, b, j == i + 1)
        for table, buckets in enumerate(tables)
        for (i, a), (j, b) in combinations(enumerate(x for x in buckets if not x.skipped), 2)
    ]
    falls = [pair for pair in pairs if (pair[1].hit_rate or 0) > (pair[2].hit_rate or 0)]
    if not falls:
        return found
    drops = [exact_rate(a) - exact_rate(b) for _, a, b, _ in falls]
    limit = Fraction(str(gap))
    in_points = np.array([drop > limit for drop in drops])
    outcomes = np.array([(*_outcomes(a), *_outcomes(b)) for _, a, b, _ in falls], float).T
    inverted = in_points | _large_in_odds(outcomes, odds_gap) if odds_gap else in_points
    if not inverted.any():
        return found
    p_values = _fisher(outcomes)
    confirmed = _holm(np.pad(p_values, (0, len(pairs) - len(falls)), constant_values=1)) <= alpha
    for k in np.flatnonzero(inverted):
        table, a, b, neighbours = falls[k]
        if neighbours or confirmed[k]:
            ratio = None if in_points[k] else float(odds_ratio(a.hit_rate or 0, b.hit_rate or 0))
            found[table].append(
                Inversion(a.level, b.level, float(drops[k]), float(p_values[k]), bool(confirmed[k]), ratio)
            )
    return found


def rises(buckets: Sequence[Bucket], alpha: float) -> bool:
    """Whether, at some cut, the buckets above surely hit more often than those below, or one bucket than a lower one.

    The cuts find a gentle slope. The pairs find a rise that a fall elsewhere hides from them.
    """
    each = np.array([_outcomes(bucket) for bucket in buckets if not bucket.skipped], float)
    if len(each) < 2:
        return False
    below = each.cumsum(axis=0)[:-1]
    lower, higher = np.triu_indices(len(each), 1)
    tests = np.vstack([np.hstack([each.sum(axis=0) - below, below]), np.hstack([each[higher], each[lower]])])
    tests = np.unique(tests, axis=0)
    # The bound decides wherever the rise is plain, which spares an audit the import that the exact test needs.
    return any(p_values(tests.T).min() * len(tests) <= alpha for p_values in (_above_fisher, _fisher))


def _outcomes(bucket: Bucket) -> tuple[float, float]:
    """Hits and misses; with weights, those of the unweighted sample that would tell as much."""
    if bucket.effective_n is None:
        return bucket.hits, bucket.n - bucket.hits
    hits = (bucket.hit_rate or 0) * bucket.effective_n
    return round(hits, 6), round(bucket.effective_n - hits, 6)


def _large_in_odds(outcomes: Floats, odds_gap: float) -> Bools:
    """The interval of the odds ratio joins each bucket's exact one, in log-odds (Zou and Donner 2008)."""
    hits = outcomes[::2]
    n = outcomes[::2] + outcomes[1::2]
    lower, higher = logit((hits + 0.5) / (n + 1))
    low, high = logit(exact(hits, n))
    least = lower - higher - np.hypot(lower - low[0], high[1] - higher)
    pooled = hits.sum(axis=0) / n.sum(axis=0)
    return np.asarray((least > np.log(odds_gap)) & enough_events(pooled, pooled, n.sum(axis=0)))


def _fisher(outcomes: Floats) -> Floats:
    # Late, because scipy.stats is slow to import and a label that plainly rises never gets here.
    from scipy.stats import hypergeom

    hits_a, misses_a, hits_b, misses_b = _whole(outcomes)
    n_a = hits_a + misses_a
    return np.asarray(hypergeom.sf(hits_a - 1, n_a + hits_b + misses_b, hits_a + hits_b, n_a))


def _above_fisher(outcomes: Floats) -> Floats:
    """Never less than Fisher's p-value (Hoeffding 1963, section 6, on sampling without replacement)."""
    hits_a, misses_a, hits_b, misses_b = _whole(outcomes)
    n_a = hits_a + misses_a
    n_b = hits_b + misses_b
    excess = hits_a - n_a * ((hits_a + hits_b) / (n_a + n_b).clip(1))
    return np.asarray(np.exp(-2 * excess.clip(0) ** 2 / np.minimum(n_a, n_b).clip(1)))


def _whole(outcomes: Floats) -> tuple[Ints, Ints, Ints, Ints]:
    """Effective counts are not whole, and are rounded against the fall."""
    hits_a, misses_b = np.floor(outcomes[[0, 3]]).astype(np.int64)
    misses_a, hits_b = np.ceil(outcomes[[1, 2]]).astype(np.int64)
    return hits_a, misses_a, hits_b, misses_b


def _holm(p_values: Floats) -> Floats:
    """Step-down adjusted p-values (Holm 1979)."""
    order = np.argsort(p_values)
    adjusted = np.empty_like(p_values)
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1)
