"""Plots as standalone SVG. This places the marks; the templates draw them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from calibration_pipeline.checks import words
from calibration_pipeline.checks.words import percent
from calibration_pipeline.report import wording
from calibration_pipeline.report.templating import render
from calibration_pipeline.report.text import span
from calibration_pipeline.results import (
    Knot,
    ListedFit,
)
from calibration_pipeline.stats.audit import GroupAudit
from calibration_pipeline.stats.buckets import Bucket
from calibration_pipeline.stats.scales import Scale

LEFT, RIGHT = 58, 466
TALLEST_BAR = 30


@dataclass(frozen=True)
class Axis:
    """From values to pixels."""

    low: float
    high: float
    start: int
    end: int

    def __call__(self, value: float) -> float:
        return round(self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start), 1)


@dataclass(frozen=True)
class Mark:
    """A bucket in the diagram: the bar of its calls and, unless it is thin, its point and interval."""

    said: str
    thin: bool
    bar_x: float
    bar: float
    size: str
    x: float
    y: float
    ends: list[float]


def reliability_svg(group: GroupAudit, scale: Scale, fitted: Sequence[Knot] = ()) -> str:
    """Hit rate against confidence, from a group's audit. `fitted` is its map, a row per knot."""
    if scale.bucket_per_level:
        ticks, margin = scale.knots.tolist(), 0.5 / scale.high
    else:
        ticks, margin = [k / 10 for k in range(11)], 0.03
    x, y = Axis(ticks[0] - margin, 1 + margin, LEFT, RIGHT), Axis(0, 1, 300, 36)
    largest = max((bucket.n for bucket in group.buckets), default=1)
    falls = wording.surest_inversions(group)
    marks = {bucket.level: _mark(bucket, scale, x, y, largest) for bucket in group.buckets}
    return render(
        "reliability.svg.j2",
        title=f"{wording.group_title(group.name)}: hit rate by confidence",
        x=x,
        y=y,
        x_ticks=[(x(tick), _tick(scale, tick)) for tick in ticks],
        y_ticks=[(y(k / 5), f"{k / 5:.0%}") for k in range(6)],
        diagonal_from=max(x.low, 0) if scale.states_probability else None,
        marks=marks,
        falls=falls,
        fitted=" ".join(f"{x(at)},{y(k.probability)}" for at, k in zip(scale.knots.tolist(), fitted, strict=False)),
    )


def _tick(scale: Scale, position: float) -> str:
    label = scale.label(position)
    return label if isinstance(label, str) else f"{label:g}"


def _mark(bucket: Bucket, scale: Scale, x: Axis, y: Axis, largest: int) -> Mark:
    n = bucket.n
    centre = bucket.position - (0 if scale.bucket_per_level else 0.05)
    stated = centre if bucket.mean_confidence is None else bucket.mean_confidence
    rate = "too thin to judge" if bucket.skipped else f"hit {percent(bucket.hit_rate)} ({span(bucket.ci95)})"
    return Mark(
        said=f"Confidence {words.bucket_name(scale, bucket)}, n={n:,}: {rate}.",
        thin=bucket.skipped,
        bar_x=x(centre),
        bar=max(round(TALLEST_BAR * n / largest, 1), 1),
        size=f"{n:,}" if n < 10**4 else f"{n / 1e3:.0f}k" if n < 10**6 else f"{n / 1e6:.1f}M",
        x=x(stated),
        y=y(bucket.hit_rate or 0),
        ends=[y(end) for end in bucket.ci95 or ()],
    )


def trend_svg(trend: Sequence[ListedFit], group: str) -> str:
    """A group's band and holdout scores by fit date, from two or more dates, oldest first."""
    days = [fit.fit_date.toordinal() for fit in trend]
    margin = (days[-1] - days[0]) / 40
    x = Axis(days[0] - margin, days[-1] + margin, LEFT, RIGHT)
    by_name = [{each.name: each for each in fit.groups} for fit in trend]
    fits = [(x(day), groups.get(group)) for day, groups in zip(days, by_name, strict=True)]
    bands = [(at, fit.band) for at, fit in fits if fit and fit.band]
    scores = {
        "brier_raw": [(at, fit.brier_raw if fit else None) for at, fit in fits],
        "brier_constant": [(at, fit.brier_constant if fit else None) for at, fit in fits],
        "brier": [(at, fit.brier if fit else None) for at, fit in fits],
    }
    band_y, band_ticks = _round_axis([end for _, band in bands for end in band], 150, 52)
    score_y, score_ticks = _round_axis([v for each in scores.values() for _, v in each if v is not None], 320, 190)
    step = math.ceil((days[-1] - days[0]) / 3)
    return render(
        "trend.svg.j2",
        title=f"{wording.group_title(group)} by fit date",
        x=x,
        dates=[(x(day), date.fromordinal(day)) for day in range(days[0], days[-1] + 1, step)],
        band_ticks=[(band_y(tick), f"{tick * 100:g}%") for tick in band_ticks],
        score_ticks=[(score_y(tick), f"{tick:.3f}") for tick in score_ticks],
        bands=[(at, band_y(low), band_y(high)) for at, (low, high) in bands],
        bar_width=min(max(round(0.7 * (x(days[0] + 1) - x(days[0])), 1), 1), 10),
        lines={name: _runs(points, score_y) for name, points in scores.items()},
        withheld=[at for at, fit in fits if not (fit and fit.published)],
    )


def _round_axis(values: Sequence[float], start: int, end: int) -> tuple[Axis, list[float]]:
    low, high = min(values, default=0), max(values, default=1)
    step = next(step for step in (0.005, 0.01, 0.02, 0.05, 0.1, 0.25) if high - low <= 4 * step)
    first = math.floor(low / step)
    ticks = [round(k * step, 3) for k in range(first, max(math.ceil(high / step), first + 1) + 1)]
    return Axis(ticks[0], ticks[-1], start, end), ticks


def _runs(points: Sequence[tuple[float, float | None]], y: Axis) -> list[list[tuple[float, float]]]:
    """A line breaks at a date that has no score."""
    stretches = groupby(points, lambda point: point[1] is None)
    return [[(at, y(value or 0)) for at, value in stretch] for missing, stretch in stretches if not missing]
