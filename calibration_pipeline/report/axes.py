"""The axes of plots: from values to pixels, with ticks that do not collide."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from scipy.special import expit

from calibration_pipeline.stats.buckets import Bucket, Level, number
from calibration_pipeline.stats.maps.knots import log_odds_of
from calibration_pipeline.stats.scales import Scale

LEFT = 56
RIGHT = 384
LETTER_WIDTH = 6.7
LINE_HEIGHT = 22
MOST_DIGITS = 10
DECADE = math.log(10)

Tick = tuple[float, str]
"""A pixel and its label."""


@dataclass(frozen=True)
class Axis:
    """`low` and `high` are the ends after `warp`, and lie at the pixels `start` and `end`."""

    low: float
    high: float
    start: int
    end: int
    warp: Callable[[float], float] = float
    ticks: Sequence[Tick] = ()
    note: str = ""
    """What a reader must know if it is not linear."""

    def __call__(self, value: float) -> float:
        """A value beyond an end is drawn at that end."""
        return self.pixel(self.warp(value))

    def pixel(self, warped: float) -> float:
        share = min(max((warped - self.low) / (self.high - self.low), 0), 1)
        return round(self.start + share * (self.end - self.start), 1)

    def ticked(self, ticks: Iterable[tuple[float, str]]) -> "Axis":
        """With those of these values that lie on it and have room for their labels, earlier ones first."""
        kept: list[Tick] = []

        def room(label: str) -> float:
            return LINE_HEIGHT if self.start > self.end else len(label) * LETTER_WIDTH + 8

        for value, label in ticks:
            at = self(value)
            on_it = value in (0, 1) or self.low <= self.warp(value) <= self.high
            if on_it and all(abs(at - other) >= (room(label) + room(its)) / 2 for other, its in kept):
                kept.append((at, label))
        return replace(self, ticks=sorted(kept))


def levels(scale: Scale) -> Axis:
    """Linear, with a tick for each level or tenth."""
    if scale.bucket_per_level:
        at = scale.knots.tolist()
        margin = 0.5 / scale.high
    else:
        at = [k / 10 for k in range(11)]
        margin = 0.03
    axis = Axis(at[0] - margin, 1 + margin, LEFT, RIGHT)
    if not scale.proportional:
        return axis.ticked(_round_labels(scale, linear=True))
    labels = [(each, number(scale.label(each))) for each in at]
    letters = int((RIGHT - LEFT) / len(at) / LETTER_WIDTH)
    if scale.tiers:
        labels = [(each, _cut(name, letters)) for each, name in labels]
    elif any(len(label) > letters for _, label in labels):
        return axis.ticked(labels)
    return replace(axis, ticks=[(axis(each), label) for each, label in labels])


def _cut(name: str, letters: int) -> str:
    return name if len(name) <= letters else f"{name[: letters - 1]}…"


def quantiles(buckets: Sequence[Bucket], scale: Scale, positions: Sequence[float]) -> Axis:
    """A bare score's buckets, equally wide. The `positions` within each are spread evenly, as its calls would be."""
    uppers = [*(bucket.position for bucket in buckets[:-1]), float(scale.positions([buckets[-1].level])[0])]
    anchors: dict[float, float] = {}
    for k, (start, end) in enumerate(pairwise([0.0, *uppers])):
        within = sorted({end, *(at for at in positions if start < at < end)})
        anchors |= {at: k + (j + 1) / len(within) for j, at in enumerate(within)}

    def warp(position: float) -> float:
        return float(np.interp(position, list(anchors), list(anchors.values())))

    axis = Axis(0, len(buckets), LEFT, RIGHT, warp, note="by quantile")
    highest = [float(bucket.level) for bucket in buckets]
    digits = next(
        (k for k in range(3, MOST_DIGITS) if len({f"{x:.{k}g}" for x in highest}) == len(highest)), MOST_DIGITS
    )
    return axis.ticked((at, number(float(f"{x:.{digits}g}"))) for at, x in zip(uppers, highest, strict=True))


def confidence_in_log_odds(stated: Sequence[float], scale: Scale) -> Axis:
    axis, ends = _in_log_odds(stated, LEFT, RIGHT)
    labels = {0: number(scale.low) if scale.proportional else "-inf", 1: "inf" if scale.name == "logit" else ""}
    ticks = [(end, labels[end] or number(scale.high)) for end in ends]
    return axis.ticked([*ticks, *_round_labels(scale, linear=False)])


def rate_in_log_odds(rates: Sequence[float], start: int, end: int) -> Axis:
    axis, ends = _in_log_odds(rates, start, end)
    return axis.ticked((rate, f"{rate * 100:.12g}%") for rate in [*ends, *_round_probabilities()])


def percentages(values: Sequence[float], start: int, end: int, *, deciding: Sequence[float] = ()) -> Axis:
    """In log-odds if any of the values, or of those `deciding` in their place, lies within 1% of an end."""
    if any(min(value, 1 - value) < 0.01 for value in deciding or values):
        return rate_in_log_odds(values, start, end)
    return linear(values, start, end, lambda tick, _: f"{tick * 100:g}%")


def linear(values: Sequence[float], start: int, end: int, label: Callable[[float, int], str]) -> Axis:
    """Between round numbers. `label` gets a tick and the decimals that it needs."""
    low, high = min(values, default=0), max(values, default=1)
    finest = min(0.02, high / 10) if high else 0.02
    steps = (digit * 10.0**power for power in range(-15, 1) for digit in (1, 2, 5))
    step = next(step for step in steps if max(high - low, finest) <= 4 * step * (1 + 1e-9))
    first = math.floor(low / step)
    ticks = [k * step for k in range(first, max(math.ceil(high / step), first + 1) + 1)]
    axis = Axis(ticks[0], ticks[-1], start, end)
    decimals = -math.floor(math.log10(step) + 1e-9)
    return replace(axis, ticks=[(axis(tick), label(tick, decimals)) for tick in ticks])


def widened(rates: Sequence[float], stated: Sequence[float]) -> list[float]:
    """The rates, and enough of the stated range for the diagonal to show."""
    seen = _inner_log_odds(rates)
    said = _inner_log_odds(stated)
    if not (seen and said):
        return [*rates, *stated]
    low = min(max(min(said), min(seen) - DECADE), max(said))
    high = max(min(max(said), max(seen) + DECADE), min(said))
    return [*rates, float(expit(low)), float(expit(high))]


def _in_log_odds(values: Sequence[float], start: int, end: int) -> tuple[Axis, list[int]]:
    """It also gives those of 0 and 1 that are among the values: each gets a place just beyond the others."""
    inner = _inner_log_odds(values) or [0.0]
    ends = [each for each in (0, 1) if each in values]
    low, high = min(inner), max(inner)
    margin = max((high - low) / 25, (DECADE - (high - low)) / 2)
    beyond = (high - low + 2 * margin) / 12
    low -= margin + (beyond if 0 in ends else 0)
    high += margin + (beyond if 1 in ends else 0)

    def warp(probability: float) -> float:
        log_odds = float(log_odds_of(np.asarray(probability)))
        if probability in (0, 1):
            return max(log_odds, high) if probability else min(log_odds, low)
        return log_odds

    return Axis(low, high, start, end, warp, note="log-odds scale"), ends


def _inner_log_odds(probabilities: Sequence[float]) -> list[float]:
    """Of those that are neither 0 nor 1."""
    return list(log_odds_of(np.array([each for each in probabilities if 0 < each < 1])).tolist())


def _round_probabilities() -> list[float]:
    """The roundest first."""
    distances = [digit / 10**power for digit in (1, 5, 2) for power in range(1, 13)]
    return [0.5, *(each for distance in distances for each in (distance, 1 - distance))]


def _round_labels(scale: Scale, *, linear: bool) -> list[tuple[float, str]]:
    """Positions with their labels in the scale's own units, the roundest first."""
    labels: Sequence[Level]
    if scale.proportional:
        return [(at, number(scale.label(at))) for at in _round_probabilities()]
    if scale.name == "logit":
        sizes = [k for step in ((1,) if linear else (5, 1)) for k in range(0, 28, step)]
        labels = [sign * size for size in sizes for sign in (1, -1)]
    else:
        labels = [-digit * 10.0**power for digit in (1, 5, 2) for power in range(1, -13, -1)]
        labels = [0, *labels[1:]] if linear else labels
    return [(at, f"{label:g}") for at, label in zip(scale.positions(labels).tolist(), labels, strict=True)]
