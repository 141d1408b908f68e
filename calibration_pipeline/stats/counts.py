"""Calls, counted by stated value: all that an audit ever sees.

A discrete scale has a cell per level, and a continuous one those of `stats.cells`. Each keeps enough sums to give the
label's exact Brier score.

A *tally* is the form that adds up, a frame of integers: `cell`, `n`, `hits` and, on a continuous scale, sums of each
call's steps below its cell's upper edge (`below`, `below_squared`, `below_hits`) and the `lowest` and `highest` label.
A weighted tally also has `stands_for`, the calls that each of a row's calls stands for, and `base_weight`, which
`stats.weights` explains.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
import pandas as pd

from calibration_pipeline.stats.cells import FIT_CELLS, step_of
from calibration_pipeline.stats.scales import Floats, Ints, Scale

SUMS = ("n", "hits", "below", "below_squared", "below_hits")


@dataclass(frozen=True, eq=False)
class Counts:
    """One entry per occupied cell, in rising order. Only `n` and `hits` ignore weights."""

    position: Floats
    """The mean position of the cell's calls."""
    n: Ints
    hits: Ints
    weight: Floats
    """The calls that these stand for: `n`, unless they are a sample."""
    weight_hits: Floats
    squares: Floats
    """Sum of weight times base weight. With `miss_ratio` it gives the effective sample size."""
    spread: Floats
    """Sum of (position - mean) ** 2 over the cell's calls."""
    tilt: Floats
    """Sum of (position - mean) over the cell's hits."""
    lowest: Floats
    """The least label in the cell, as its row has it; for tiers, the rank."""
    highest: Floats
    miss_ratio: float = 1.0
    """How many times as much a miss weighs as a hit with the same label."""

    @classmethod
    def of(cls, position: Floats, n: Ints, hits: Ints) -> "Counts":
        """From distinct, rising positions, which also stand in for the labels."""
        position = np.asarray(position, float)
        n = np.asarray(n, np.int64)
        hits = np.asarray(hits, np.int64)
        weight = n.astype(float)
        zeros = np.zeros(len(position))
        return cls(position, n, hits, weight, hits.astype(float), weight, zeros, zeros, position, position)

    @classmethod
    def from_tally(cls, tally: pd.DataFrame, scale: Scale, cells: int = FIT_CELLS, miss_ratio: float = 1.0) -> "Counts":
        return cls._from_summed(_summed(tally, ["cell"]), scale, cells, miss_ratio)

    @classmethod
    def by(
        cls, key: str, tally: pd.DataFrame, scale: Scale, cells: int = FIT_CELLS, miss_ratio: float = 1.0
    ) -> Iterator[tuple[str, "Counts"]]:
        """Counts for each value of a tally's column, in one pass however many values there are."""
        summed = _summed(tally, [key, "cell"])
        whole = cls._from_summed(summed, scale, cells, miss_ratio)
        names = summed.index.get_level_values(key)
        starts = np.flatnonzero(~names.duplicated())
        for name, start, stop in zip(names[starts], starts, [*starts[1:], len(names)], strict=False):
            yield str(name), whole[start:stop]

    @classmethod
    def _from_summed(cls, summed: pd.DataFrame, scale: Scale, cells: int, miss_ratio: float) -> "Counts":
        cell = summed.index.get_level_values("cell").to_numpy(np.int64)
        step = step_of(cell, scale, cells)
        sums = summed.reindex(columns=["weight", "weight_hits", "squares", *SUMS[2:]], fill_value=0).to_numpy(float)
        weight, weight_hits, squares, below, below_squared, below_hits = sums.T
        mean = below / weight
        lowest, highest = (np.asarray(summed.get(end, cell), float) for end in _ENDS)
        return cls(
            position=(cell - mean * step) / scale.units,
            n=summed["n"].to_numpy(np.int64),
            hits=summed["hits"].to_numpy(np.int64),
            weight=weight,
            weight_hits=weight_hits,
            squares=squares,
            spread=np.maximum(below_squared - below * mean, 0) * (step / scale.units) ** 2,
            tilt=(weight_hits * mean - below_hits) * step / scale.units,
            lowest=lowest,
            highest=highest,
            miss_ratio=miss_ratio,
        )

    @classmethod
    def chain(cls, parts: Iterable["Counts"]) -> "Counts":
        """Several sets of cells end to end, for sums over all of them."""
        first, *others = parts
        arrays: dict[str, Any] = {
            name: np.concatenate([getattr(each, name) for each in (first, *others)]) for name in _ARRAYS
        }
        return replace(first, **arrays)

    def __getitem__(self, cells: slice | np.ndarray) -> "Counts":
        arrays: dict[str, Any] = {name: getattr(self, name)[cells] for name in _ARRAYS}
        return Counts(**arrays, miss_ratio=self.miss_ratio)

    def pooled(self, starts: Ints) -> "Counts":
        """Neighbouring cells as one: a run begins at each of the rising indices `starts`, of which the first is 0."""

        def total(per_cell: np.ndarray) -> Any:
            return np.add.reduceat(per_cell, starts)

        lengths = np.diff(starts, append=len(self.n))
        # From each run's first cell, so that a run of one keeps its position to the last bit.
        offset = self.position - np.repeat(self.position[starts], lengths)
        mean = total(self.weight * offset) / total(self.weight)
        away = offset - np.repeat(mean, lengths)
        return Counts(
            position=self.position[starts] + mean,
            n=total(self.n),
            hits=total(self.hits),
            weight=total(self.weight),
            weight_hits=total(self.weight_hits),
            squares=total(self.squares),
            spread=total(self.spread + self.weight * away**2),
            tilt=total(self.tilt + self.weight_hits * away),
            lowest=np.minimum.reduceat(self.lowest, starts),
            highest=np.maximum.reduceat(self.highest, starts),
            miss_ratio=self.miss_ratio,
        )

    @property
    def whole(self) -> "Counts":
        """All cells as one."""
        return self.pooled(np.zeros(1, np.int64))

    @property
    def total(self) -> int:
        return int(self.n.sum())

    @property
    def weighted(self) -> bool:
        return not np.array_equal(self.weight, self.n) or self.miss_ratio != 1

    @property
    def rates(self) -> Floats:
        return (self.weight_hits / self.weight).clip(0, 1)

    @property
    def effective_n(self) -> Floats:
        """For each cell, how many unweighted calls would tell as much of its hit rate. `n` without weights."""
        return effective_size(self.weight, self.squares, self.rates, self.miss_ratio)

    @property
    def hit_rate(self) -> float:
        return float(self.weight_hits.sum() / self.weight.sum())

    def mean(self, per_cell: Floats) -> float:
        return float(self.weight @ per_cell / self.weight.sum())

    def brier(self, forecast: Floats, slope: Floats | float = 0.0) -> float:
        """Of a forecast with this value and slope at each cell's mean."""
        at_mean = self.weight_hits * (1 - forecast) ** 2 + (self.weight - self.weight_hits) * forecast**2
        return float((at_mean + slope**2 * self.spread - 2 * slope * self.tilt).sum() / self.weight.sum())


_ARRAYS = [field.name for field in fields(Counts) if field.name != "miss_ratio"]
_ENDS = {"lowest": "min", "highest": "max"}


def effective_size(weight: Floats, squares: Floats, rate: Floats, miss_ratio: float) -> Floats:
    """Kish's (1965, Survey Sampling), extended to weights that depend on the outcome: see `stats.weights`."""
    return weight * (weight / squares) / (1 + (miss_ratio - 1) * rate)


def _summed(tally: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    stands_for = tally.get("stands_for", 1.0)
    weight = tally["n"] * stands_for
    terms = {name: tally[name] * stands_for for name in SUMS[2:] if name in tally}
    terms |= {"weight": weight, "weight_hits": tally["hits"] * stands_for}
    terms["squares"] = weight * tally.get("base_weight", 1.0)
    how = dict.fromkeys(["n", "hits", *terms], "sum") | {end: _ENDS[end] for end in _ENDS if end in tally}
    return tally.assign(**terms).groupby(keys, observed=True).agg(how)
