"""What a confidence label can be, and where it lies.

A label's *position* lies between 0 and 1. It is the stated probability, except for tiers and bare scores, where it only
gives the order. Its *coordinate* is what a map interpolates along: the position on a discrete scale, and otherwise the
stated log-odds, or for a bare score a function that extends the log-odds to all numbers.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from calibration_pipeline.errors import InputError

Floats = NDArray[np.float64]
Ints = NDArray[np.signedinteger[Any]]

DEFAULT_TIERS = ("low", "medium", "high")
MAX_KNOTS = 101
MAX_LEVEL_BUCKETS = 11
# Continuous positions are counted to 15 decimals, as integers: 3 * 0.1 equals 0.3, and sums ignore row order.
UNITS = 10**15
# Probabilities closer than this to 0 or 1 are not told apart.
SMALLEST = 1e-12
FURTHEST_LOG_ODDS = math.log((1 - SMALLEST) / SMALLEST)
# A label this share of the scale beyond an end is that end, rounded.
SLACK = 1e-4
LARGEST_SCORE = 1e15
FURTHEST_SCORE_COORDINATE = 128

_NAMED = {
    "probability": (0, 1),
    "percent": (0, 100),
    "logprob": (-math.inf, 0),
    "logit": (-1e300, 1e300),
    "score": (-LARGEST_SCORE, LARGEST_SCORE),
}
_END = r"(\d{1,9}(?:\.\d{1,9})?)"


@dataclass(frozen=True)
class Scale:
    """A range of labels.

    >>> Scale.parse("1-10").positions([3, 11, 7.5]).tolist(), Scale.parse("1.0-10.0").positions([7.5]).tolist()
    ([0.3, nan, nan], [0.75])
    """

    name: str
    low: float
    high: float
    whole: bool
    tiers: tuple[str, ...] = ()

    @classmethod
    def parse(cls, name: str, tiers: Sequence[str] = DEFAULT_TIERS) -> "Scale":
        """`tiers` are named lowest first."""
        if name == "tiers":
            return cls(name, 1, len(tiers), whole=True, tiers=tuple(tiers))
        if name in _NAMED:
            return cls(name, *_NAMED[name], whole=False)
        ends = re.fullmatch(f"{_END}-{_END}", name)
        if not ends or float(ends[1]) >= float(ends[2]):
            raise InputError(
                f'scale {name!r} is not "percent", "probability", "logprob", "logit", "score", "tiers", '
                'rising integers such as "1-10", or a range of any numbers such as "0.0-10.0"'
            )
        if "." in name:
            return cls(name, float(ends[1]), float(ends[2]), whole=False)
        return cls(name, int(ends[1]), int(ends[2]), whole=True)

    @property
    def states_probability(self) -> bool:
        return not self.tiers and self.name != "score"

    @property
    def proportional(self) -> bool:
        """Whether a position is the label divided by `high`."""
        return self.name not in ("logprob", "logit", "score")

    @property
    def discrete(self) -> bool:
        """Whether every level has a knot of its own, so that nothing is interpolated."""
        return self.whole and self.high - self.low < MAX_KNOTS

    @property
    def bucket_per_level(self) -> bool:
        return self.whole and self.high - self.low < MAX_LEVEL_BUCKETS

    @property
    def units(self) -> int:
        """The integer that stands for position 1."""
        return int(self.high) if self.discrete else UNITS

    @property
    def bounds(self) -> tuple[float, float]:
        """The least and the greatest label that is on the scale."""
        if self.whole or self.name in ("logit", "score"):
            return self.low, self.high
        slack = SLACK * (self.high if self.proportional else 1)
        return self.low - slack, self.high + slack

    @property
    def knots(self) -> Floats:
        """The positions of the knots of a map that has no coordinates of its own."""
        if self.discrete:
            return np.arange(int(self.low), int(self.high) + 1) / self.high
        return np.arange(MAX_KNOTS) / (MAX_KNOTS - 1)

    def positions(self, labels: ArrayLike) -> Floats:
        """NaN for a label that is missing or off the scale."""
        if self.proportional:
            units = self._numbers(labels) * (self.units / self.high)
        elif self.name == "logprob":
            units = np.exp(self._numbers(labels)) * self.units
        elif self.name == "logit":
            units = self.position_at(self._numbers(labels).clip(-40, 40)) * self.units
        else:
            units = self.position_at(self.coordinates(labels)) * self.units
        return np.asarray(np.rint(units) / self.units)

    def coordinates(self, labels: ArrayLike) -> Floats:
        """NaN for a label that is missing or off the scale. `warehouse.source.labels` has the same formulas in SQL.

        They start from the label, since a position near 1 has too few digits left.
        """
        if self.discrete:
            return self.positions(labels)
        values = self._numbers(labels)
        if self.name == "score":
            # The log-odds between 0 and 1, and like a logarithm beyond: fine steps wherever scores tend to crowd.
            return np.asarray(np.arcsinh(values / SMALLEST) + np.arcsinh((values - 1) / SMALLEST))
        if self.name == "logprob":
            half = values.clip(-40, -SMALLEST / 2) / 2
            values = half - np.log(-2 * np.sinh(half))
        elif self.proportional:
            values = np.log(values.clip(1e-100) / (self.high - values).clip(1e-100))
        return np.asarray(values.clip(-FURTHEST_LOG_ODDS, FURTHEST_LOG_ODDS))

    def coordinate_at(self, positions: Floats) -> Floats:
        if self.discrete:
            return positions
        if self.name == "score":
            return (2 * positions - 1) * FURTHEST_SCORE_COORDINATE
        return Scale.parse("probability").coordinates(positions)

    def position_at(self, coordinates: Floats) -> Floats:
        if self.discrete:
            return coordinates
        if self.name == "score":
            return (coordinates / FURTHEST_SCORE_COORDINATE + 1) / 2
        return np.asarray(1 / (1 + np.exp(-coordinates)))

    def label(self, position: float) -> int | float | str:
        """The label at a position, as users write it."""
        if self.proportional:
            value = float(f"{position * self.high:.15g}")
            if self.tiers:
                return self.tiers[round(value) - 1]
            return int(value) if value.is_integer() and self.high > 1 else value
        coordinate = float(self.coordinate_at(np.array(position)))
        if self.name == "logprob":
            coordinate = -math.log1p(math.exp(-coordinate))
        elif self.name == "score":
            half = coordinate / 2
            return float(f"{0.5 + math.sinh(half) * math.hypot(SMALLEST, 0.5 / math.cosh(half)):.13g}")
        return float(f"{coordinate:.6g}")

    def _numbers(self, labels: ArrayLike) -> Floats:
        """The labels, or the ranks of tiers, within the scale's ends; NaN for those that are not on it."""
        if self.tiers:
            ranks = {tier.lower(): rank for rank, tier in enumerate(self.tiers, 1)}
            rank_of = np.vectorize(lambda label: ranks.get(str(label).strip().lower(), np.nan), otypes=[float])
            labels = rank_of(labels)
        values = np.asarray(labels)
        # A float32 0.3 is 0.30000001; its shortest spelling is what was meant.
        values = (values.astype(str) if values.dtype == np.float32 else values).astype(float)
        least, greatest = self.bounds
        valid = (values >= least) & (values <= greatest)
        if self.whole:
            valid &= values == np.rint(values)
        return np.where(valid, values.clip(self.low, self.high), np.nan)
