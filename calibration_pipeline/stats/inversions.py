"""Places where a higher label hits less often than a lower one."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from typing import Annotated

import numpy as np
from pydantic import Field

from calibration_pipeline.stats.buckets import Bucket, Level
from calibration_pipeline.stats.scales import Floats


@dataclass(frozen=True)
class Inversion:
    lower: Annotated[Level, Field(alias="from")]
    higher: Annotated[Level, Field(alias="to")]
    drop: float
    p_value: float
    """One-sided and exact, before the correction for the number of pairs."""
    confirmed: bool


def find_inversions(tables: Sequence[Sequence[Bucket]], *, gap: float, alpha: float) -> list[list[Inversion]]:
    """For each table, its neighbouring inversions and its confirmed ones.

    The tables are one family: the chance that noise confirms anything in any of them is at most `alpha`.
    """
    found: list[list[Inversion]] = [[] for _ in tables]
    pairs = [
        (table, a, b, j == i + 1)
        for table, buckets in enumerate(tables)
        for (i, a), (j, b) in combinations(enumerate(x for x in buckets if not x.skipped), 2)
    ]
    # In integers, so that a fall of exactly the gap is not more than the gap.
    top, bottom = Fraction(str(gap)).as_integer_ratio()
    inverted = [(a.hits * b.n - b.hits * a.n) * bottom > top * a.n * b.n for _, a, b, _ in pairs]
    if not any(inverted):
        return found
    p_values = _fisher([(a.hits, a.n, b.hits, b.n) for _, a, b, _ in pairs])
    confirmed = _holm(p_values) <= alpha
    for k in np.flatnonzero(inverted):
        table, a, b, neighbours = pairs[k]
        if neighbours or confirmed[k]:
            drop = (a.hits * b.n - b.hits * a.n) / (a.n * b.n)
            found[table].append(Inversion(a.level, b.level, drop, float(p_values[k]), bool(confirmed[k])))
    return found


def _fisher(pairs: list[tuple[int, int, int, int]]) -> Floats:
    # Late, because scipy.stats is slow to import and a healthy label never gets here.
    from scipy.stats import hypergeom

    hits_a, n_a, hits_b, n_b = np.array(pairs).T
    p_values, falls = np.ones(len(pairs)), hits_a / n_a > hits_b / n_b
    p_values[falls] = hypergeom.sf(*(x[falls] for x in (hits_a - 1, n_a + n_b, hits_a + hits_b, n_a)))
    return p_values


def _holm(p_values: Floats) -> Floats:
    """Step-down adjusted p-values (Holm 1979)."""
    order = np.argsort(p_values)
    adjusted = np.empty_like(p_values)
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1)
