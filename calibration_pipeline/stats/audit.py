"""How well a label's stated probabilities match what happened."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

import numpy as np
from pydantic import Field
from scipy.optimize import isotonic_regression

from calibration_pipeline.stats.buckets import Bucket, Level, bucket_table
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.inversions import Inversion, find_inversions
from calibration_pipeline.stats.scales import Floats, Scale
from calibration_pipeline.stats.threshold import NOT_ASKED, Answer

CROWDED_SHARE = 0.25
COMMON_SHARE = 0.05


@dataclass(frozen=True, kw_only=True)
class Audit:
    """One group's or segment's figures. Those that need a stated probability are None for tiers."""

    name: str
    n: int
    hit_rate: float
    mean_confidence: float | None
    bias: float | None
    ece: float | None
    brier: float | None
    mcb: float | None
    brier_constant: float
    dsc: float
    unc: float
    buckets: Annotated[list[Bucket], Field(exclude_if=lambda buckets: not buckets)] = field(default_factory=list)
    """A run leaves out its segments', which are too much to keep every day."""
    inversions: list[Inversion]
    threshold: Answer = NOT_ASKED


@dataclass(frozen=True, kw_only=True)
class Tail:
    """The top two buckets of the scale, pooled: where readers trust the label most."""

    levels: list[Level]
    n: int
    hits: int
    mean_confidence: float | None
    hit_rate: float | None
    ci95: list[float] | None
    skipped: bool
    values: list[Bucket]
    """Where scores crowd into the top bucket, its common values one by one."""


@dataclass(frozen=True, kw_only=True)
class GroupAudit(Audit):
    tail: Tail | None
    segments: list[Audit]


def audit_family(family: Mapping[str, Counts], scale: Scale, *, min_n: int, gap: float, alpha: float) -> list[Audit]:
    """Audit each member, correcting the tests of inversions across all of them."""
    tables = [bucket_table(counts, scale.buckets(counts.position), scale, min_n) for counts in family.values()]
    inversions = find_inversions(tables, gap=gap, alpha=alpha)
    return [
        _audit(name, counts, scale, buckets, found)
        for (name, counts), buckets, found in zip(family.items(), tables, inversions, strict=True)
    ]


def _audit(name: str, counts: Counts, scale: Scale, buckets: list[Bucket], inversions: list[Inversion]) -> Audit:
    def if_stated(figure: float) -> float | None:
        return figure if scale.states_probability else None

    rate = counts.hit_rate
    uncertainty = rate * (1 - rate)
    stated = counts.mean(counts.position)
    brier = counts.brier(counts.position, 1.0)
    best = counts.brier(isotonic_fit(counts))
    return Audit(
        name=name,
        n=counts.total,
        hit_rate=rate,
        mean_confidence=if_stated(stated),
        bias=if_stated(stated - rate),
        ece=if_stated(sum(abs((b.mean_confidence or 0) * b.n - b.hits) for b in buckets) / counts.total),
        brier=if_stated(brier),
        # Brier = MCB - DSC + UNC (Dimitriadis, Gneiting and Jordan 2021).
        mcb=if_stated(max(brier - best, 0.0)),
        brier_constant=uncertainty,
        dsc=max(uncertainty - best, 0.0),
        unc=uncertainty,
        buckets=buckets,
        inversions=inversions,
    )


def find_tail(counts: Counts, scale: Scale, min_n: int) -> Tail | None:
    edges = scale.buckets(counts.position)
    top_two = np.unique(scale.buckets(scale.knots))[-2:]
    tail = counts[edges >= top_two[0]]
    if not tail.total:
        return None
    (pooled,) = bucket_table(tail, np.ones(len(tail.n)), scale, min_n)
    top = counts[edges == 1]
    values = []
    if not scale.bucket_per_level and top.total >= CROWDED_SHARE * counts.total:
        common = top[top.n >= max(COMMON_SHARE * top.total, 2)]
        values = bucket_table(common, common.position, scale, min_n)
    return Tail(
        levels=[scale.label(edge) for edge in top_two],
        n=pooled.n,
        hits=pooled.hits,
        mean_confidence=pooled.mean_confidence,
        hit_rate=pooled.hit_rate,
        ci95=pooled.ci95,
        skipped=pooled.skipped,
        values=values,
    )


def isotonic_fit(counts: Counts) -> Floats:
    """The best non-decreasing hit rate for each cell, in sample. Tied labels share a cell."""
    return np.asarray(isotonic_regression(counts.hits / counts.n, weights=counts.n).x, float)
