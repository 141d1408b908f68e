"""How well a label's stated probabilities match what happened."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

import numpy as np
from pydantic import Field
from scipy.optimize import isotonic_regression

from calibration_pipeline.stats.buckets import (
    CROWDED_SHARE,
    Bucket,
    Edges,
    IfAny,
    Level,
    as_buckets,
    bucket_table,
    number,
    range_name,
)
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.inversions import Inversion, find_inversions
from calibration_pipeline.stats.scales import Floats, Scale
from calibration_pipeline.stats.threshold import NOT_ASKED, Answer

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
    effective_n: IfAny[float] = None
    """None unless the calls are weighted."""


@dataclass(frozen=True, kw_only=True)
class Tail:
    """Where readers trust the label most: the top two levels or tenths, pooled.

    For a bare score, and for one that crowds near 0 and never gets that high, it is the top two buckets in use.
    """

    levels: list[Level]
    n: int
    hits: int
    mean_confidence: float | None
    hit_rate: float | None
    ci95: list[float] | None
    skipped: bool
    values: list[Bucket]
    """Where scores crowd into the top bucket, its common values one by one."""
    name: IfAny[str] = None


@dataclass(frozen=True, kw_only=True)
class GroupAudit(Audit):
    tail: Tail | None
    segments: list[Audit]


def audit_family(
    family: Mapping[str, Counts], edges: Edges, *, min_n: int, gap: float, odds_gap: float, alpha: float
) -> list[Audit]:
    """Audit each member, correcting the tests of inversions across all of them."""
    tables = [bucket_table(counts, edges, min_n) for counts in family.values()]
    inversions = find_inversions(tables, gap=gap, odds_gap=odds_gap, alpha=alpha)
    tenths = Edges.tenths(edges.scale)
    return [
        _audit(name, counts, tenths, buckets, found)
        for (name, counts), buckets, found in zip(family.items(), tables, inversions, strict=True)
    ]


def _audit(name: str, counts: Counts, tenths: Edges, buckets: list[Bucket], inversions: list[Inversion]) -> Audit:
    def if_stated(figure: float) -> float | None:
        return figure if tenths.scale.states_probability else None

    rate = counts.hit_rate
    uncertainty = rate * (1 - rate)
    stated = counts.mean(counts.position)
    brier = counts.brier(counts.position, 1.0)
    best = counts.brier(isotonic_fit(counts))
    gaps = np.bincount(tenths.index(counts.position), counts.weight * counts.position - counts.weight_hits)
    return Audit(
        name=name,
        n=counts.total,
        hit_rate=rate,
        mean_confidence=if_stated(stated),
        bias=if_stated(stated - rate),
        ece=if_stated(float(np.abs(gaps).sum() / counts.weight.sum())),
        brier=if_stated(brier),
        # Brier = MCB - DSC + UNC (Dimitriadis, Gneiting and Jordan 2021).
        mcb=if_stated(max(brier - best, 0.0)),
        brier_constant=uncertainty,
        dsc=max(uncertainty - best, 0.0),
        unc=uncertainty,
        buckets=buckets,
        inversions=inversions,
        effective_n=float(counts.whole.effective_n[0]) if counts.weighted else None,
    )


def find_tail(counts: Counts, edges: Edges, min_n: int) -> Tail | None:
    scale = edges.scale
    tenths = Edges.tenths(scale)
    in_use = np.unique(edges.index(counts.position))
    if scale.name == "score" or (edges.upper[0] < tenths.upper[0] and edges.upper[in_use[-1]] <= tenths.upper[-3]):
        top_two = in_use[-2:]
    else:
        edges = tenths
        top_two = np.arange(len(tenths.upper))[-2:]
    index = edges.index(counts.position)
    tail = counts[index >= top_two[0]]
    if not tail.total:
        return None
    (pooled,) = as_buckets(tail.whole, [("", 1, None, None)], scale, min_n)
    top = counts[index == top_two[-1]]
    values = []
    if not scale.bucket_per_level and top.weight.sum() >= CROWDED_SHARE * counts.weight.sum():
        values = _common_values(top, scale, min_n)
    name = None
    if scale.name == "score":
        name = " and ".join(edges.names[k] for k in top_two)
    elif not (scale.bucket_per_level or scale.tiers):
        name = range_name(scale, [0, *edges.upper][top_two[0]], edges.upper[top_two[-1]])
    return Tail(
        levels=[edges.levels[k] for k in top_two],
        name=name,
        n=pooled.n,
        hits=pooled.hits,
        mean_confidence=pooled.mean_confidence,
        hit_rate=pooled.hit_rate,
        ci95=pooled.ci95,
        skipped=pooled.skipped,
        values=values,
    )


def _common_values(top: Counts, scale: Scale, min_n: int) -> list[Bucket]:
    """Only cells that hold one label, so that the label selects exactly the calls counted."""
    common = top[(top.lowest == top.highest) & (top.n >= 2) & (top.weight >= COMMON_SHARE * top.weight.sum())]
    positions = common.position.tolist()
    labels = [scale.label(position) for position in positions] if scale.discrete else common.lowest.tolist()
    places = [(label, at, f"exactly {number(label)}", None) for label, at in zip(labels, positions, strict=True)]
    return as_buckets(common, places, scale, min_n)


def isotonic_fit(counts: Counts) -> Floats:
    """The best non-decreasing hit rate for each cell, in sample. Tied labels share a cell."""
    return np.asarray(isotonic_regression(counts.rates, weights=counts.weight).x, float)
