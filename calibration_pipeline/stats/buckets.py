"""Hit rates by bucket: where the buckets lie, what they are called, and the reliability table."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_CEILING, ROUND_FLOOR, Context, Decimal
from typing import Annotated, TypeVar

import numpy as np
from pydantic import Field

from calibration_pipeline.stats.cells import FIT_CELLS, widths
from calibration_pipeline.stats.counts import Counts, run_starts
from calibration_pipeline.stats.intervals import wilson
from calibration_pipeline.stats.scales import UNITS, Floats, Ints, Scale

Level = int | float | str
T = TypeVar("T")
IfAny = Annotated[T | None, Field(exclude_if=lambda value: value is None)]
"""A key that the JSON has only where it applies."""

TENTH = UNITS // 10
# A bucket near an end is divided if it has this share of the calls, into parts that have at least the second.
CROWDED_SHARE = 0.25
LEAST_SHARE = 0.05
# Parts smaller than this would mostly add falls that are noise.
AMPLE_CALLS = 100
POWERS_OF_TEN = [TENTH // 10**k for k in range(1, 11)]


@dataclass(frozen=True)
class Bucket:
    """`n` and `hits` count rows. The rates and the interval honour weights."""

    level: Level
    """The level itself, the bucket's upper edge, or for a bare score its highest label."""
    position: float
    n: int
    hits: int
    mean_confidence: float | None
    hit_rate: float | None
    ci95: list[float] | None
    skipped: bool
    """Too thin to claim a rate."""
    name: IfAny[str] = None
    """The labels that it holds, such as "(0.8, 0.9]". None for a single level, and in reports of earlier versions."""
    start: IfAny[float] = None
    """The position of its lower edge, if it has a name."""
    weight: IfAny[float] = None
    effective_n: IfAny[float] = None
    """Like `weight`, None unless the calls are weighted."""


@dataclass(frozen=True, eq=False)
class Edges:
    """Buckets that cover a scale, lowest first. Each holds its upper edge and not its lower one.

    >>> rare = Counts.of([0.0005, 0.005, 0.05], [900, 300, 100], [1, 2, 5])
    >>> edges = Edges.of(rare, Scale.parse("percent"), min_n=30)
    >>> [edges.names[k] for k in edges.index(rare.position)]
    ['[0, 0.1]', '(0.1, 1]', '(1, 10]']
    """

    scale: Scale
    upper: Floats
    """Positions. The last is 1."""
    levels: Sequence[Level]
    names: Sequence[str]

    @classmethod
    def of(cls, counts: Counts, scale: Scale, min_n: int) -> "Edges":
        """Tenths, and finer where calls crowd near an end; quantiles for a bare score. Outcomes play no part."""
        if scale.bucket_per_level or scale.tiers or not counts.total:
            return cls.tenths(scale)
        if not scale.states_probability:
            return cls._named_by_labels(_quantiles(counts, scale, min_n), counts, scale)
        least = max(min_n, min(AMPLE_CALLS, counts.total // 10))
        finer = [*_near_an_end(counts, scale, least, top=False), *_near_an_end(counts, scale, least, top=True)]
        return cls._at(np.union1d(cls.tenths(scale).upper, np.array(finer) / UNITS), scale)

    @classmethod
    def tenths(cls, scale: Scale) -> "Edges":
        """On a short scale, its levels."""
        return cls._at(scale.knots if scale.bucket_per_level else np.arange(1, 11) / 10, scale)

    @classmethod
    def _at(cls, upper: Floats, scale: Scale) -> "Edges":
        levels = [0.0 if scale.name == "logprob" and edge == 1 else scale.label(edge) for edge in upper.tolist()]
        starts = [0.0, *upper[:-1].tolist()]
        return cls(scale, upper, levels, [range_name(scale, *ends) for ends in zip(starts, upper, strict=True)])

    @classmethod
    def _named_by_labels(cls, upper: Floats, counts: Counts, scale: Scale) -> "Edges":
        held = counts.pooled(run_starts(_index(upper, counts.position)))
        lowest = held.lowest.tolist()
        highest = held.highest.tolist()
        names = [
            number(low) if low == high else f"[{_shortened(low, before)}, {_shortened(high, after)}]"
            for before, low, high, after in zip(
                [-np.inf, *highest[:-1]], lowest, highest, [*lowest[1:], np.inf], strict=True
            )
        ]
        return cls(scale, upper, highest, names)

    def index(self, positions: Floats) -> Ints:
        """The bucket of each position."""
        return _index(self.upper, positions)

    def pool(self, counts: Counts) -> tuple[Ints, Counts]:
        """The buckets that hold calls, and their counts."""
        index = self.index(counts.position)
        starts = run_starts(index)
        return index[starts], counts.pooled(starts)


def bucket_table(counts: Counts, edges: Edges, min_n: int) -> list[Bucket]:
    held, pooled = edges.pool(counts)
    ranges = not edges.scale.bucket_per_level
    starts = [0.0, *edges.upper.tolist()]
    places = [
        (edges.levels[k], starts[k + 1], edges.names[k] if ranges else None, starts[k] if ranges else None)
        for k in held.tolist()
    ]
    return as_buckets(pooled, places, edges.scale, min_n)


def as_buckets(
    counts: Counts, places: Sequence[tuple[Level, float, str | None, float | None]], scale: Scale, min_n: int
) -> list[Bucket]:
    """A bucket for each cell. `places` has its level, position, name and start."""
    weighted = counts.weighted
    sizes = counts.effective_n
    low, high = wilson(counts.rates * sizes if weighted else counts.hits, sizes)
    columns = (counts.n, counts.hits, counts.position, counts.rates, low, high, counts.weight, sizes)
    return [
        Bucket(
            level=level,
            position=position,
            n=n,
            hits=hits,
            mean_confidence=stated if scale.states_probability else None,
            hit_rate=rate if n >= min_n else None,
            ci95=ci95 if n >= min_n else None,
            skipped=n < min_n,
            name=name,
            start=start,
            weight=weight if weighted else None,
            effective_n=size if weighted else None,
        )
        for (level, position, name, start), n, hits, stated, rate, *ci95, weight, size in zip(
            places, *(column.tolist() for column in columns), strict=True
        )
    ]


def range_name(scale: Scale, start: float, end: float) -> str:
    """The labels above the position `start` and up to `end`, in the scale's units.

    >>> range_name(Scale.parse("percent"), 0.8, 0.9), range_name(Scale.parse("logit"), 0.9, 1)
    ('(80, 90]', '(2.19722, inf)')
    """
    if scale.bucket_per_level or scale.tiers:
        return str(scale.label(end))
    left = f"({number(scale.label(start))}"
    right = f"{number(scale.label(end))}]"
    if not scale.proportional:
        if not start:
            left = "(-inf"
        if end >= 1:
            right = "0]" if scale.name == "logprob" else "inf)"
    elif not start or start < scale.low / scale.high:
        left = f"[{number(scale.low)}"
    return left[1:] if left[1:] == right[:-1] else f"{left}, {right}"


def number(label: Level) -> str:
    """In full, so that it reads back as the same label."""
    return str(label).removesuffix(".0") if isinstance(label, float) else str(label)


def _shortened(label: float, neighbour: float) -> str:
    """A long label, rounded toward the next bucket's nearest label and never as far as that."""
    rounding = ROUND_CEILING if neighbour > label else ROUND_FLOOR
    for digits in range(6, 17):
        short = float(Context(digits, rounding).plus(Decimal(repr(label))))
        if abs(short - label) < abs(neighbour - label) / 2:
            return number(short)
    return number(label)


def _units(positions: Floats) -> Ints:
    return np.rint(positions * UNITS).astype(np.int64)


def _index(upper: Floats, positions: Floats) -> Ints:
    return np.searchsorted(_units(upper)[:-1], _units(positions)).astype(np.int64)


def _near_an_end(counts: Counts, scale: Scale, least: int, *, top: bool) -> list[int]:
    """Edges within the first or the last tenth, in units: powers of ten, then round numbers between those."""
    # From the end inward. A call on an edge belongs to the bucket below it, which at the top is the further one.
    order = slice(None, None, -1 if top else 1)
    distance = (UNITS + 1 - _units(counts.position) if top else _units(counts.position))[order]
    cumulative = np.cumsum(
        [np.ones(len(distance)), counts.n[order], counts.weight[order] / counts.weight.sum()], axis=1
    )
    cumulative = np.pad(cumulative, ((0, 0), (1, 0)))

    def between(near: int, far: int) -> Floats:
        """The cells, the calls and their share of all."""
        first, last = np.searchsorted(distance, [near, far], side="right")
        return np.asarray(cumulative[:, last] - cumulative[:, first])

    def ample(near: int, far: int) -> bool:
        _, calls, share = between(near, far)
        return bool(calls >= least and share >= LEAST_SHARE)

    def is_label(edge: int) -> bool:
        return not scale.whole or edge * int(scale.high) % UNITS == 0

    def divided(near: int, far: int) -> list[int]:
        if between(near, far)[2] < CROWDED_SHARE:
            return []
        for digits in ((2, 5), (3, 4, 6, 7, 8, 9)):
            rounds = filter(is_label, (digit * power for digit in digits for power in POWERS_OF_TEN))
            if cuts := [cut for cut in rounds if near < cut < far and ample(near, cut) and ample(cut, far)]:
                cut = min(cuts, key=lambda cut: (abs(between(near, cut)[2] - between(cut, far)[2]), -cut))
                return [*divided(near, cut), cut, *divided(cut, far)]
        return []

    if between(-1, TENTH)[2] < CROWDED_SHARE:
        return []
    powers = [TENTH]
    for power in filter(is_label, POWERS_OF_TEN):
        if between(-1, powers[-1])[0] < 2 or not ample(-1, power):
            break
        if not 0 < between(power, powers[-1])[1] < least:
            powers.append(power)
    edges = powers[1:] + [
        cut for near, far in zip([*powers[1:], -1], powers, strict=True) for cut in divided(near, far)
    ]
    return [UNITS - edge if top else edge for edge in edges]


def _quantiles(counts: Counts, scale: Scale, min_n: int) -> Floats:
    """Upper edges near the deciles. They are round numbers of cells, so that most stay put from day to day."""
    ((_, width),) = widths(scale, FIT_CELLS)
    cell = (-(-_units(counts.position) // width)).tolist()
    share = np.cumsum(counts.weight)[:-1] / counts.weight.sum()
    calls = np.cumsum(counts.n)
    parts = min(10, counts.total // (2 * min_n))
    edges: list[int] = []
    taken = 0
    for target in np.arange(1, parts if len(share) else 0) / parts:
        away = np.abs(share - target)
        near = np.flatnonzero(away <= max(away.min(), 0.25 / parts))
        low = cell[near[0]]
        high = cell[near[-1] + 1] - 1
        spare_bits = max(((low - 1) ^ high).bit_length() - 1, 0)
        edge = high >> spare_bits << spare_bits
        below = int(calls[np.searchsorted(cell, edge, side="right") - 1])
        if min(below - taken, counts.total - below) >= min_n:
            edges.append(edge * width)
            taken = below
    return np.asarray(np.array([*edges, UNITS]) / UNITS)
