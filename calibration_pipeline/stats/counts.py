"""Calls, counted by stated value: all that an audit ever sees.

A discrete scale has a cell per level, and a continuous one those of `stats.cells`. Each keeps enough sums to give the
label's exact Brier score.

A *tally* is the form that adds up, a frame of integers: `cell`, `n`, `hits` and, on a continuous scale, sums of each
call's steps below its cell's upper edge (`below`, `below_squared`, `below_hits`) and the `lowest` and `highest` label.
A weighted tally also has `stands_for`, the calls that each of a row's calls stands for, and the `if_hit` and `if_miss`
of `stats.weights`. Its rows that are not `counted` add weight, but nothing to `n` and `hits`.
"""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
import pandas as pd

from calibration_pipeline.stats.cells import FIT_CELLS, step_of
from calibration_pipeline.stats.scales import Floats, Ints, Scale
from calibration_pipeline.stats.weights import effective_size

SUMS = ("n", "hits", "below", "below_squared", "below_hits")
ENDS = {"lowest": "min", "highest": "max"}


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
    if_hit: Floats
    if_miss: Floats
    """The two sums from which `stats.weights` gets the effective sample size."""
    spread: Floats
    """Sum of (position - mean) ** 2 over the cell's calls."""
    tilt: Floats
    """Sum of (position - mean) over the cell's hits."""
    lowest: Floats
    """The least label in the cell, as its row has it; for tiers, the rank."""
    highest: Floats

    @classmethod
    def of(cls, position: Floats, n: Ints, hits: Ints) -> "Counts":
        """From distinct, rising positions, which also stand in for the labels."""
        position = np.asarray(position, float)
        n = np.asarray(n, np.int64)
        hits = np.asarray(hits, np.int64)
        weight = n.astype(float)
        zeros = np.zeros(len(position))
        return cls(position, n, hits, weight, hits.astype(float), weight, weight, zeros, zeros, position, position)

    @classmethod
    def from_tally(cls, tally: pd.DataFrame, scale: Scale, cells: int = FIT_CELLS) -> "Counts":
        return cls._from_summed(_summed(tally, ["cell"]), scale, cells)

    @classmethod
    def by(cls, key: str, tally: pd.DataFrame, scale: Scale, cells: int = FIT_CELLS) -> "Family":
        """Counts for each value of a tally's column, in one pass however many values there are."""
        summed = _summed(tally, [key, "cell"])
        names = summed.index.get_level_values(key)
        starts = np.flatnonzero(~names.duplicated())
        return Family([str(name) for name in names[starts]], starts, cls._from_summed(summed, scale, cells))

    @classmethod
    def _from_summed(cls, summed: pd.DataFrame, scale: Scale, cells: int) -> "Counts":
        cell = summed.index.get_level_values("cell").to_numpy(np.int64)
        step = step_of(cell, scale, cells)
        names = ["weight", "weight_hits", "if_hit", "if_miss", "below", "below_squared", "below_hits"]
        sums = summed.reindex(columns=names, fill_value=0).to_numpy(float)
        weight, weight_hits, if_hit, if_miss, below, below_squared, below_hits = sums.T
        mean = below / weight
        lowest, highest = (np.asarray(summed.get(end, cell), float) for end in ENDS)
        return cls(
            position=(cell - mean * step) / scale.units,
            n=summed["n"].to_numpy(np.int64),
            hits=summed["hits"].to_numpy(np.int64),
            weight=weight,
            weight_hits=weight_hits,
            if_hit=if_hit,
            if_miss=if_miss,
            spread=np.maximum(below_squared - below * mean, 0) * (step / scale.units) ** 2,
            tilt=(weight_hits * mean - below_hits) * step / scale.units,
            lowest=lowest,
            highest=highest,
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
        return Counts(**arrays)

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
            if_hit=total(self.if_hit),
            if_miss=total(self.if_miss),
            spread=total(self.spread + self.weight * away**2),
            tilt=total(self.tilt + self.weight_hits * away),
            lowest=np.minimum.reduceat(self.lowest, starts),
            highest=np.maximum.reduceat(self.highest, starts),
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
        return not all(np.array_equal(each, self.n) for each in (self.weight, self.if_hit, self.if_miss))

    @property
    def rates(self) -> Floats:
        return (self.weight_hits / self.weight).clip(0, 1)

    @property
    def effective_n(self) -> Floats:
        """For each cell, how many unweighted calls would tell as much of its hit rate. `n` without weights."""
        return effective_size(self.weight, self.if_hit, self.if_miss, self.rates)

    @property
    def hit_rate(self) -> float:
        return float(self.weight_hits.sum() / self.weight.sum())

    def mean(self, per_cell: Floats) -> float:
        return float(self.weight @ per_cell / self.weight.sum())

    def brier(self, forecast: Floats, slope: Floats | float = 0.0) -> float:
        return float(self.squared_errors(forecast, slope).sum() / self.weight.sum())

    def squared_errors(self, forecast: Floats, slope: Floats | float = 0.0) -> Floats:
        """Summed over each cell's calls, for a forecast with this value and slope at the cell's mean."""
        at_mean = self.weight_hits * (1 - forecast) ** 2 + (self.weight - self.weight_hits) * forecast**2
        return at_mean + slope**2 * self.spread - 2 * slope * self.tilt


@dataclass(frozen=True, eq=False)
class Family:
    """The counts of several models or segments, end to end."""

    names: list[str]
    starts: Ints
    counts: Counts

    def members(self) -> dict[str, Counts]:
        stops = [*self.starts[1:], None]
        return {
            name: self.counts[start:stop] for name, start, stop in zip(self.names, self.starts, stops, strict=False)
        }

    def totals(self) -> Counts:
        """A cell for each member."""
        return self.counts.pooled(self.starts)


_ARRAYS = [field.name for field in fields(Counts)]


def run_starts(rising: Ints) -> Ints:
    """Where each run of equal numbers begins. None is negative."""
    return np.flatnonzero(np.diff(rising, prepend=-1))


def _summed(tally: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    stands_for = tally.get("stands_for", 1.0)
    weight = tally["n"] * stands_for
    terms = {name: tally[name] * stands_for for name in SUMS[2:] if name in tally}
    terms |= {"weight": weight, "weight_hits": tally["hits"] * stands_for}
    terms |= {name: weight * tally.get(name, stands_for) for name in ("if_hit", "if_miss")}
    terms |= {name: tally[name] * tally.get("counted", 1) for name in ("n", "hits")}
    ends = {end: how for end, how in ENDS.items() if end in tally}
    by = [tally[key] for key in keys]
    summed = pd.DataFrame(terms, copy=False).groupby(by, observed=True).sum()
    return summed.join(tally.groupby(keys, observed=True).agg(ends)) if ends else summed
