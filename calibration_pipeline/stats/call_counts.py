"""The count table from which maps are fitted, and a reference for the SQL that makes it.

Its keys are `age` (days from settlement to the fit date), `call_age` (days from the call, in the holdout only),
`model`, a column `segment.NAME` for each segment, and `cell`. Its sums are integers, so that row order cannot matter:

- `n` and `hits`; on a continuous scale also `below` and `below_hits`, as in `stats.counts`.
- `weight` and `weight_hits`, in which the calls of a match share a weight of `MATCH`.
- The same two with the suffix `.model`, `.segment.NAME` or `.all`, in which that weight is shared only among the
  match's calls with the same value in that column, or in all of them. A pair that is absent means no sharing.
- With sampling weights, the key and the sums of `stats.weights`.
- `disagreement`: over matches, the share of hits times the share of misses. It is 0 if calls share their outcome.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from calibration_pipeline.stats.cells import FIT_CELLS, place
from calibration_pipeline.stats.scales import Ints, Scale
from calibration_pipeline.stats.weights import weight_terms

MATCH = 2**20
MODEL = "model"
SEGMENT = "segment."
COMBINATION = "all"
SINGLE_DAYS = 14


class WindowLengths(Protocol):
    """What `Periods` reads of the window settings."""

    @property
    def train_days(self) -> int: ...
    @property
    def holdout_days(self) -> int: ...
    @property
    def label_delay_days(self) -> int | None: ...


@dataclass(frozen=True)
class Periods:
    """The days of both windows, pooled more coarsely the older they are.

    >>> Periods(train_days=20, holdout_days=14).ends[-7:].tolist()
    [14, 16, 19, 22, 26, 31, 34]
    """

    train_days: int
    holdout_days: int
    dated: bool = True
    delay: int = 0
    """Days that outcomes take. Ages then go by when calls were made, counted from that long before the fit date."""

    @classmethod
    def undated(cls) -> "Periods":
        """For calls with no times: age 2 is the train window and age 1 the holdout, in no order of time."""
        return cls(1, 1, dated=False)

    @classmethod
    def of(cls, window: WindowLengths) -> "Periods":
        """Two windows of a day each have no course in time. A file without times is split into such."""
        dated = window.train_days + window.holdout_days > 2
        return cls(window.train_days, window.holdout_days, dated, (window.label_delay_days or 0) if dated else 0)

    @cached_property
    def ends(self) -> Ints:
        """The age of each period's oldest day, rising."""
        ends = [0]
        for limit in (self.holdout_days, self.holdout_days + self.train_days):
            while ends[-1] < limit:
                width = 1 if ends[-1] < SINGLE_DAYS else ends[-1] // 5
                ends.append(min(ends[-1] + width, limit))
        return np.array(ends[1:])

    def pool(self, ages: ArrayLike) -> Ints:
        """The age of the oldest day in each age's period."""
        return self.ends[np.searchsorted(self.ends, np.asarray(ages))]

    def index(self, ages: ArrayLike) -> Ints:
        """Each age's period, counted from the oldest; -1 before it."""
        return len(self.ends) - 1 - np.searchsorted(self.ends, np.asarray(ages))

    @property
    def count(self) -> int:
        return len(self.ends)

    @property
    def first_of_holdout(self) -> int:
        return int(self.index(self.holdout_days))

    @cached_property
    def edges(self) -> Ints:
        """The age at which each period begins, from the oldest, and then 0 for the fit date."""
        return np.append(self.ends[::-1], 0)


def segment_column(name: str) -> str:
    """What the count table and the maps call a source's segment column."""
    return SEGMENT + name.removeprefix(SEGMENT)


def key_columns(names: Iterable[str]) -> tuple[str, ...]:
    """The model's and the segments' columns among these, in the order in which a map keys its combinations."""
    return tuple(sorted(name for name in names if name == MODEL or name.startswith(SEGMENT)))


def count_calls(calls: pd.DataFrame, scale: Scale, cells: int = FIT_CELLS) -> pd.DataFrame:
    """Count one group's calls, already deduplicated.

    `calls` has `position` and `hit`, and may have `match`, `times` (how often the row occurs), a positive
    `sample_weight` and any of the keys.
    """
    columns = key_columns(calls.columns)
    hit = calls["hit"].to_numpy(np.int64)
    # Floats, because a row may stand for more calls than a product of integers could hold.
    times = calls["times"].to_numpy(float) if "times" in calls else np.ones(len(calls), np.int64)
    cell, below = place(calls["position"].to_numpy(), scale, cells)
    terms = {"n": np.ones_like(hit), "hits": hit}
    if not scale.discrete:
        terms["below"] = below
        terms["below_hits"] = terms["below"] * hit

    def in_match(values: np.ndarray, *within: str) -> Ints:
        peers = calls.groupby(["match", *within], observed=True, sort=False).ngroup().to_numpy()
        return np.bincount(peers, values).astype(np.int64)[peers]

    if "match" in calls:
        sharings = {"": (), f".{COMBINATION}": columns} | {f".{column}": (column,) for column in columns}
        for suffix, within in sharings.items():
            size = in_match(times, *within)
            terms[f"weight{suffix}"] = np.maximum((MATCH + size // 2) // size, 1)
            terms[f"weight_hits{suffix}"] = terms[f"weight{suffix}"] * hit
        size = in_match(times)
        terms["disagreement"] = terms["weight_hits"] * (size - in_match(times * hit)) // size

    keys = calls[[name for name in ("age", "call_age", *columns) if name in calls]].assign(cell=cell)
    sums = {name: term * times for name, term in terms.items()}
    if "sample_weight" in calls:
        keys["weight_class"], of_weights = weight_terms(calls["sample_weight"].to_numpy(float), hit)
        sums |= {name: term * times for name, term in of_weights.items()}
    summed = keys.assign(**sums)
    return summed.groupby(list(keys), observed=True, as_index=False).sum()
