"""The reliability diagram as standalone SVG. This places the marks; the template draws them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

import numpy as np

from calibration_pipeline.checks import words
from calibration_pipeline.checks.words import percent
from calibration_pipeline.report import axes, wording
from calibration_pipeline.report.axes import Axis
from calibration_pipeline.report.templating import render
from calibration_pipeline.report.text import span
from calibration_pipeline.results import (
    Knot,
)
from calibration_pipeline.stats.audit import GroupAudit
from calibration_pipeline.stats.buckets import Bucket
from calibration_pipeline.stats.scales import Scale

TALLEST_BAR = 30
WIDEST_BAR = 24
BOTTOM = 300
TOP = 36
TOP_UNDER_NOTE = 46
_TICKS_OF_A_SCORE = "A label on a tick counts in the bucket to its left."


@dataclass(frozen=True)
class Mark:
    """A bucket in the diagram: the bar of its calls and, unless it is thin, its point and interval."""

    said: str
    thin: bool
    bar_x: float
    bar: float
    size: str
    """Empty where there is no room for it."""
    x: float
    y: float
    ends: list[float]


def reliability_svg(group: GroupAudit, scale: Scale, fitted: Sequence[Knot] = ()) -> str:
    """Hit rate against confidence, from a group's audit. `fitted` is its map, a row per knot."""
    buckets = group.buckets
    knots = scale.positions([knot.confidence for knot in fitted]).tolist() if fitted else []
    x, y = _axes(buckets, scale, knots)
    largest = max((bucket.n for bucket in buckets), default=1)
    marks = [_mark(bucket, scale, x, y, largest) for bucket in buckets]
    if scale.name == "score":
        marks = [replace(mark, x=x.pixel(k + 0.5), bar_x=x.pixel(k + 0.5)) for k, mark in enumerate(marks)]
    nearest = min((b.bar_x - a.bar_x for a, b in pairwise(marks) if not (a.thin or b.thin)), default=math.inf)
    low, high = max(x.low, y.low), min(x.high, y.high)
    return render(
        "reliability.svg.j2",
        title=f"{wording.group_title(group.name)}: hit rate by confidence",
        x=x,
        y=y,
        diagonal=[(x.pixel(end), y.pixel(end)) for end in (low, high)] if scale.states_probability else None,
        marks=dict(zip((bucket.level for bucket in buckets), _with_room(marks), strict=True)),
        bar_width=round(min(max(0.8 * nearest, 3), WIDEST_BAR)),
        edge=_TICKS_OF_A_SCORE if scale.name == "score" else edge_example(buckets, scale),
        falls=wording.surest_inversions(group),
        fitted=_curve(knots, [knot.probability for knot in fitted], x, y),
    )


def edge_example(buckets: Sequence[Bucket], scale: Scale) -> str:
    """Which bucket holds a label that lies on an edge, shown by the edge nearest to 90%. Empty if none is a range."""
    ranges = [(bucket, name) for bucket in buckets if (name := words.bucket_name(scale, bucket)).endswith("]")]
    if not ranges or scale.bucket_per_level or not scale.states_probability:
        return ""
    if not scale.proportional:
        # The edges in these buckets' names are rounded, so none will do as an example.
        return "Each bucket holds its upper edge."
    _, name = min(ranges, key=lambda each: (each[0].skipped, abs(each[0].position - 0.9)))
    return f"Exactly {name.removesuffix(']').rpartition(' ')[2]} counts in the bucket {name}."


def _axes(buckets: Sequence[Bucket], scale: Scale, knots: Sequence[float]) -> tuple[Axis, Axis]:
    """In log-odds where the buckets are finer than tenths, and for a bare score whose hit rates lie near an end."""
    y = Axis(0, 1, BOTTOM, TOP).ticked((k / 5, f"{k / 5:.0%}") for k in range(6))
    rates = [bucket.hit_rate for bucket in buckets if bucket.hit_rate is not None]
    # An interval that ends at 0 or 1 has its rate there.
    reach = [end for bucket in buckets for end in bucket.ci95 or ()]
    if scale.name == "score" and buckets:
        if rates and words.near_an_end(median(rates)):
            y = axes.rate_in_log_odds(reach, BOTTOM, TOP_UNDER_NOTE)
        return axes.quantiles(buckets, scale, knots), y
    if all(bucket.start is None or bucket.position - bucket.start > 0.099999 for bucket in buckets):
        return axes.levels(scale), y
    stated = [bucket.mean_confidence or 0 for bucket in buckets]
    y = axes.rate_in_log_odds(axes.widened(reach, stated), BOTTOM, TOP_UNDER_NOTE)
    return axes.confidence_in_log_odds(stated, scale), y


def _mark(bucket: Bucket, scale: Scale, x: Axis, y: Axis, largest: int) -> Mark:
    n = bucket.n
    centre = bucket.position - (0 if scale.bucket_per_level else 0.05)
    stated = centre if bucket.mean_confidence is None else bucket.mean_confidence
    rate = "too thin to judge" if bucket.skipped else f"hit {percent(bucket.hit_rate)} ({span(bucket.ci95)})"
    return Mark(
        said=f"Confidence {words.bucket_name(scale, bucket)}, n={n:,}: {rate}.",
        thin=bucket.skipped,
        bar_x=x(stated if x.note else centre),
        bar=max(round(TALLEST_BAR * n / largest, 1), 1),
        size=_briefly(n),
        x=x(stated),
        y=y(bucket.hit_rate or 0),
        ends=[y(end) for end in bucket.ci95 or ()],
    )


def _briefly(n: int) -> str:
    """Short enough to stand under each of ten bars.

    >>> [_briefly(n) for n in (999, 2171, 9990, 250_000, 1_200_000)]
    ['999', '2.2k', '10k', '250k', '1.2M']
    """
    if n < 1000:
        return str(n)
    value, unit = (n / 1e3, "k") if n < 999_500 else (n / 1e6, "M")
    return f"{value:.{1 if value < 9.95 else 0}f}{unit}"


def _with_room(marks: Sequence[Mark]) -> list[Mark]:
    """Of sizes that would overlap, the taller bar keeps its own."""
    kept: list[Mark] = []
    for mark in sorted(marks, key=lambda mark: -mark.bar):
        if all(abs(mark.bar_x - other.bar_x) >= 3.2 * (len(mark.size) + len(other.size)) + 4 for other in kept):
            kept.append(mark)
    return [mark if mark in kept else replace(mark, size="") for mark in marks]


def _curve(positions: Sequence[float], values: Sequence[float], x: Axis, y: Axis) -> str:
    """The points of a map's line, cut where it leaves the plot."""
    if not positions:
        return ""
    across = np.array([x.warp(at) for at in positions])
    up = np.array([y.warp(value) for value in values])
    cuts = [x.low, x.high, *np.interp([y.low, y.high], up, across)]
    shown = np.unique([*across, *(cut for cut in cuts if across[0] < cut < across[-1])])
    points = zip(shown.tolist(), np.interp(shown, across, up).tolist(), strict=True)
    inside = ((a, b) for a, b in points if x.low <= a <= x.high and y.low - 1e-9 <= b <= y.high + 1e-9)
    return " ".join(f"{x.pixel(a)},{y.pixel(b)}" for a, b in inside)
