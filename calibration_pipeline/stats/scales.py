"""What a confidence label can be, and where it lies between 0 and 1.

A label's *position* is label / HIGH. It is the stated probability on every scale but tiers, where it
only gives the order.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from calibration_pipeline.errors import InputError

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

DEFAULT_TIERS = ("low", "medium", "high")
MAX_KNOTS = 101
MAX_LEVEL_BUCKETS = 11
# Continuous labels are read to nine decimals, as integers: 3 * 0.1 equals 0.3, and sums ignore row order.
BILLION = 10**9


@dataclass(frozen=True)
class Scale:
    """A range of labels.

    >>> Scale.parse("1-10").positions([3, 11, 7.5]).tolist()
    [0.3, nan, nan]
    """

    name: str
    low: int
    high: int
    whole: bool
    tiers: tuple[str, ...] = ()

    @classmethod
    def parse(cls, name: str, tiers: Sequence[str] = DEFAULT_TIERS) -> "Scale":
        """Read "LOW-HIGH", "percent", "probability" or "tiers" (named lowest first)."""
        if name == "tiers":
            return cls(name, 1, len(tiers), whole=True, tiers=tuple(tiers))
        if name in ("percent", "probability"):
            return cls(name, 0, 100 if name == "percent" else 1, whole=False)
        ends = re.fullmatch(r"(\d{1,9})-(\d{1,9})", name)
        if not ends or int(ends[1]) >= int(ends[2]):
            raise InputError(
                f'scale {name!r} is not "percent", "probability", "tiers" or rising integers such as "1-10"'
            )
        return cls(name, int(ends[1]), int(ends[2]), whole=True)

    @property
    def states_probability(self) -> bool:
        return not self.tiers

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
        return self.high if self.discrete else BILLION

    @property
    def knots(self) -> Floats:
        """The evenly spaced positions at which a map stores its probabilities."""
        if self.discrete:
            return np.arange(self.low, self.high + 1) / self.high
        return np.arange(MAX_KNOTS) / (MAX_KNOTS - 1)

    def positions(self, labels: ArrayLike) -> Floats:
        """NaN for a label that is missing or off the scale."""
        if self.tiers:
            ranks = {tier.lower(): rank for rank, tier in enumerate(self.tiers, 1)}
            rank_of = np.vectorize(lambda label: ranks.get(str(label).strip().lower(), np.nan), otypes=[float])
            labels = rank_of(labels)
        values = np.asarray(labels)
        # A float32 0.3 is 0.30000001; its shortest spelling is what was meant.
        values = (values.astype(str) if values.dtype == np.float32 else values).astype(float)
        positions = np.rint(values * (self.units / self.high)) / self.units
        if self.whole:
            valid = (values >= self.low) & (values <= self.high) & (values == np.rint(values))
        else:
            valid = (positions >= 0) & (positions <= 1)
        return np.where(valid, positions, np.nan)

    def label(self, position: float) -> int | float | str:
        """The label at a position, as users write it."""
        value = round(float(position) * self.high, 9)
        if self.tiers:
            return self.tiers[round(value) - 1]
        return int(value) if value.is_integer() and self.high > 1 else value

    def buckets(self, positions: Floats) -> Floats:
        """The upper edge of each position's bucket: the level itself, or a tenth (0, .1], (.1, .2] ..."""
        if self.bucket_per_level:
            return np.rint(positions * self.high) / self.high
        tenths: Floats = np.ceil(np.rint(positions * BILLION) / (BILLION // 10))
        return np.maximum(tenths, 1) / 10
