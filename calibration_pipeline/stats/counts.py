"""Calls, counted by stated value: all that the audit, the fit and the score ever see.

A discrete scale has a cell per level. A continuous one has narrow cells, (0, .001], (.001, .002] ..., so
that memory does not grow with the rows. Each keeps enough sums to give the exact Brier score of any
forecast that is linear inside it, as the label and every map are.

A *tally* is the additive form, a frame of integers: `cell`, `n`, `hits` and, on a continuous scale, sums of
each call's distance below its cell's upper edge (`below`, `below_squared`, `below_hits`).
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from calibration_pipeline.stats.scales import Floats, Ints, Scale

FIT_CELLS = 1_000
AUDIT_CELLS = 100_000
SUMS = ("n", "hits", "below", "below_squared", "below_hits")


def cell_width(scale: Scale, cells: int) -> int:
    return 1 if scale.discrete else scale.units // cells


@dataclass(frozen=True, eq=False)
class Counts:
    """One entry per occupied cell, in rising order."""

    position: Floats
    """The mean position of the cell's calls."""
    n: Ints
    hits: Ints
    spread: Floats
    """Sum of (position - mean) ** 2 over the cell's calls."""
    tilt: Floats
    """Sum of (position - mean) over the cell's hits."""

    @classmethod
    def of(cls, position: Floats, n: Ints, hits: Ints) -> "Counts":
        """From distinct, rising positions."""
        zeros = np.zeros(len(position))
        return cls(np.asarray(position, float), np.asarray(n, np.int64), np.asarray(hits, np.int64), zeros, zeros)

    @classmethod
    def from_calls(cls, position: Floats, hit: Ints, scale: Scale, weight: Ints | int = 1) -> "Counts":
        """Count calls in the cells that the database would use."""
        units, width = np.rint(position * scale.units).astype(np.int64), cell_width(scale, FIT_CELLS)
        cell, index = np.unique(-(-units // width), return_inverse=True)
        below = (cell[index] * width - units).astype(float)
        terms = (np.ones(len(units)), hit, below, below**2, below * hit)
        return cls._from_sums(cell * width, [np.bincount(index, term * weight).astype(float) for term in terms], scale)

    @classmethod
    def from_tally(cls, tally: pd.DataFrame, scale: Scale, cells: int = FIT_CELLS) -> "Counts":
        return cls._from_summed(tally.groupby("cell")[_sums_in(tally)].sum(), scale, cells)

    @classmethod
    def by(cls, key: str, tally: pd.DataFrame, scale: Scale, cells: int = FIT_CELLS) -> Iterator[tuple[str, "Counts"]]:
        """Counts for each value of a tally's column, in one pass however many values there are."""
        summed = tally.groupby([key, "cell"], observed=True)[_sums_in(tally)].sum()
        whole = cls._from_summed(summed, scale, cells)
        names = summed.index.get_level_values(key)
        starts = np.flatnonzero(~names.duplicated())
        for name, start, stop in zip(names[starts], starts, [*starts[1:], len(names)], strict=False):
            yield str(name), whole[start:stop]

    @classmethod
    def _from_summed(cls, summed: pd.DataFrame, scale: Scale, cells: int) -> "Counts":
        edge = summed.index.get_level_values("cell").to_numpy(np.int64) * cell_width(scale, cells)
        return cls._from_sums(edge, list(summed.reindex(columns=SUMS, fill_value=0).to_numpy(float).T), scale)

    @classmethod
    def _from_sums(cls, edge: Ints, sums: list[Floats], scale: Scale) -> "Counts":
        n, hits, below, below_squared, below_hits = sums
        mean = below / n
        return cls(
            position=(edge - mean) / scale.units,
            n=n.astype(np.int64),
            hits=hits.astype(np.int64),
            spread=np.maximum(below_squared - below * mean, 0) / scale.units**2,
            tilt=(hits * mean - below_hits) / scale.units,
        )

    @classmethod
    def chain(cls, parts: Iterable["Counts"]) -> "Counts":
        """Several sets of cells end to end, for sums over all of them."""
        columns = zip(*((c.position, c.n, c.hits, c.spread, c.tilt) for c in parts), strict=True)
        return cls(*map(np.concatenate, columns))

    def __getitem__(self, cells: slice | np.ndarray) -> "Counts":
        return Counts(self.position[cells], self.n[cells], self.hits[cells], self.spread[cells], self.tilt[cells])

    @property
    def total(self) -> int:
        return int(self.n.sum())

    @property
    def hit_rate(self) -> float:
        return int(self.hits.sum()) / self.total

    def mean(self, per_cell: Floats) -> float:
        return float(self.n @ per_cell) / self.total

    def squared_error(self, forecast: Floats, slope: Floats | float = 0.0) -> float:
        """The sum over calls, for a forecast with this value and slope at each cell's mean."""
        at_mean = self.hits * (1 - forecast) ** 2 + (self.n - self.hits) * forecast**2
        return float((at_mean + slope**2 * self.spread - 2 * slope * self.tilt).sum())


def _sums_in(tally: pd.DataFrame) -> list[str]:
    return [name for name in SUMS if name in tally]
