"""A group's count table as arrays, laid out for sums by model, segment, period and label."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from calibration_pipeline.stats.call_counts import COMBINATION, MATCH, MODEL, Periods, key_columns
from calibration_pipeline.stats.cells import FIT_CELLS, step_of
from calibration_pipeline.stats.counts import run_starts
from calibration_pipeline.stats.scales import Floats, Ints, Scale
from calibration_pipeline.stats.weights import weighed, weight_of_one_call

Mask = NDArray[np.bool_]
Keys = Mapping[str, NDArray[np.object_]]
"""For each key column, its value in each distinct combination."""

# Only the busiest values of a column can get maps of their own, which bounds time and memory.
MOST_MEMBERS = 5_000
# Matches whose calls all agree, added to the real ones so that a handful cannot show calls to be independent.
PRIOR_MATCHES = 3


@dataclass(frozen=True)
class Subject:
    """What a finding is about: one value of a key column, or by default the whole group."""

    column: str = ""
    value: str = ""

    def model_and_segment(self, by_model: bool) -> tuple[str, str]:
        """Its parts, each of which may be empty. `by_model` says that a combination begins with a model."""
        if self.column == MODEL:
            return self.value, ""
        if self.column == COMBINATION and by_model:
            model, _, segment = self.value.partition(" / ")
            return model, segment
        return "", self.value


@dataclass(frozen=True, eq=False)
class Partition:
    """One way to divide the calls: by model, by a segment column, by their combination, or not at all."""

    column: str
    values: list[str]
    """The members' names."""
    of_key: Ints
    """Each combination's member. One past the last member stands for a blank or a very rare value."""
    member: Ints
    """Each row's member."""
    weight: Floats
    """Each row's calls, with a match counting once within a member."""
    hits: Floats

    def subject(self, member: int | np.integer) -> Subject:
        return Subject(self.column, self.values[member])

    def total(self, per_row: Floats) -> Floats:
        return np.bincount(self.member, per_row, len(self.values) + 1)[:-1].astype(float)

    def table(self, per_row: Floats, index: Ints, size: int) -> Floats:
        """Sums with a row for each member and a column for each value of `index`."""
        return self.tabulator(index, size)(per_row)

    def tabulator(self, index: Ints, size: int) -> Callable[[Floats], Floats]:
        """`table`, for several sums by the same index."""
        cell = np.multiply(self.member, size, dtype=np.intp)
        cell += index
        cells = (len(self.values) + 1) * size
        return lambda per_row: np.bincount(cell, per_row, cells).reshape(-1, size)[:-1].astype(float, copy=False)

    def at_rows(self, table: Floats, index: Ints) -> Floats:
        """Each row's entry in such a table; 0 for a row of no member."""
        entries: Floats = np.concatenate([table, np.zeros_like(table[:1])])[self.member, index]
        return entries


@dataclass(frozen=True, eq=False)
class Evidence:
    """Every array has an entry for each row of the count table. Rows are in order of period, oldest first.

    Thousands of models make a million rows, so equal arrays are one array, and a constant takes no memory.
    """

    scale: Scale
    periods: Periods
    keys: Keys
    group: Partition
    parts: tuple[Partition, ...]
    """One for each key column and then, if there are several, one for their combination."""
    key: Ints
    period: Ints
    call_age: Ints
    n: Floats
    hits: Floats
    hit_position: Floats
    miss_position: Floats
    disagreement: Floats
    stands_for: Floats
    """With sampling weights, partitions weigh calls as evidence. One unit of that stands for this much weight."""

    @classmethod
    def of(cls, table: pd.DataFrame, scale: Scale, periods: Periods, cells: int = FIT_CELLS) -> "Evidence":
        """From the table that `stats.call_counts` describes. Rows outside both windows are ignored."""
        inside = (table["n"] > 0) & table["age"].between(1, periods.ends[-1])
        if not inside.all():
            table = table[inside]
        keys, key = distinct_keys(table[list(key_columns(table.columns))])
        key = key.astype(np.int32)
        age = table["age"].to_numpy(np.int32)
        call_age = table["call_age"].to_numpy(np.int32) if "call_age" in table else age
        call_age = np.where(call_age > 0, np.maximum(call_age, age), periods.pool(age)).astype(np.int32)
        call_age[age > periods.holdout_days] = 0
        cell, edges = pd.factorize(table["cell"].to_numpy(np.int64), sort=True)
        period = periods.index(age).astype(np.int16)
        # One order and one row for each key make every later sum of floats the same for the same calls.
        order, starts = _sorted_runs(period, call_age, key, cell)
        first = order[starts]
        period = period[first]
        call_age = call_age[first]
        cell = cell[first].astype(np.int32)

        zeros = np.broadcast_to(0.0, len(first))
        stands_for = np.broadcast_to(1.0, len(first))
        worth = None
        if "weight_class" in table and len(table):
            # The way of sampling may have changed lately.
            table = table.assign(key=key, held_out=age <= periods.holdout_days)
            table = weighed(table, ["key", "held_out"])
            unit = weight_of_one_call(table, ["key", "held_out"])
            worth = table["stands_for"].to_numpy() / unit
            stands_for = unit[first] / np.average(unit, weights=table["n"] * worth)

        def summed(name: str, *, as_evidence: bool = False) -> Floats:
            if name not in table:
                return zeros
            values = table[name].to_numpy()
            if as_evidence and worth is not None:
                values = values * worth
            return np.add.reduceat(values[order], starts).astype(float)

        n = summed("n")
        hits = summed("hits")
        unshared = (n, hits) if worth is None else (summed("n", as_evidence=True), summed("hits", as_evidence=True))
        key = key[first]

        def partition(column: str, values: NDArray[np.object_], of_key: Ints) -> Partition:
            suffix = f".{column}" if column else ""
            member = _member_of_rows(of_key, key)
            if f"weight{suffix}" not in table:
                return Partition(column, values.tolist(), of_key, member, *unshared)
            weight, weight_hits = (summed(f"{name}{suffix}") / MATCH for name in ("weight", "weight_hits"))
            if worth is not None:
                # A sample holds more of some matches' calls than of others', so all calls get the same share.
                shares = ((weight_hits, hits), (weight - weight_hits, n - hits))
                share = min(shared.sum() / calls.sum() for shared, calls in shares if calls.any())
                weight, weight_hits = (share * each for each in unshared)
            if np.array_equal(weight, n) and np.array_equal(weight_hits, hits):
                return Partition(column, values.tolist(), of_key, member, n, hits)
            return Partition(column, values.tolist(), of_key, member, weight, weight_hits)

        calls_of_key = np.bincount(key, n).astype(float)
        parts = [partition(column, *_members(values, calls_of_key)) for column, values in keys.items()]
        if len(keys) > 1:
            parts.append(partition(COMBINATION, *_combinations(keys, calls_of_key)))
        hit_position = miss_position = (edges / scale.units)[cell]
        if "below" in table:
            step = step_of(edges, scale, cells)[cell]
            below = summed("below") * step
            below_hits = summed("below_hits") * step
            hit_position = (edges[cell] - below_hits / np.maximum(hits, 1)) / scale.units
            miss_position = (edges[cell] - (below - below_hits) / np.maximum(n - hits, 1)) / scale.units
        return cls(
            scale=scale,
            periods=periods,
            keys=keys,
            group=partition("", np.array([""], object), np.zeros(len(calls_of_key), np.int64)),
            parts=tuple(parts),
            key=key,
            period=period,
            call_age=call_age,
            n=n,
            hits=hits,
            hit_position=hit_position,
            miss_position=miss_position,
            disagreement=summed("disagreement") / MATCH if worth is None else zeros,
            stands_for=stands_for,
        )

    def __len__(self) -> int:
        return len(self.n)

    def __getitem__(self, rows: slice | Mask) -> "Evidence":
        if not isinstance(rows, slice) and rows.all():
            return self
        n = self.n[rows]
        taken: dict[int, NDArray[Any]] = {id(self.n): n}

        def take(per_row: NDArray[Any]) -> NDArray[Any]:
            if id(per_row) not in taken:
                constant = per_row.strides == (0,)
                taken[id(per_row)] = per_row[: len(n)] if constant else per_row[rows]
            return taken[id(per_row)]

        def of_part(part: Partition) -> Partition:
            return Partition(
                part.column, part.values, part.of_key, take(part.member), take(part.weight), take(part.hits)
            )

        return Evidence(
            scale=self.scale,
            periods=self.periods,
            keys=self.keys,
            group=of_part(self.group),
            parts=tuple(map(of_part, self.parts)),
            key=take(self.key),
            period=take(self.period),
            call_age=take(self.call_age),
            n=n,
            hits=take(self.hits),
            hit_position=take(self.hit_position),
            miss_position=take(self.miss_position),
            disagreement=take(self.disagreement),
            stands_for=take(self.stands_for),
        )

    def before(self, period: int) -> "Evidence":
        return self[: int(np.searchsorted(self.period, period))]

    @property
    def holdout(self) -> "Evidence":
        return self[int(np.searchsorted(self.period, self.periods.first_of_holdout)) :]

    def as_if_made_when_settled(self) -> "Evidence":
        return replace(self, call_age=self.periods.edges[self.period])

    @property
    def single_columns(self) -> tuple[Partition, ...]:
        return self.parts[: len(self.keys)]

    @cached_property
    def position(self) -> Floats:
        """The mean position of each row's calls."""
        if self.hit_position is self.miss_position:
            return self.hit_position
        return self.miss_position + (self.hit_position - self.miss_position) * self.hits / self.n

    @cached_property
    def coordinate(self) -> Floats:
        return self.scale.coordinate_at(self.position)

    @cached_property
    def dispersion(self) -> float:
        """The variance of a match's share of hits over that of one call: 1 for clones, 1/m for m independent calls.

        Matches divided by it are the effective sample size (Kish 1965, Survey Sampling, section 5.4).
        """
        sums = (self.n, self.group.weight, self.group.hits, self.disagreement)
        return float(_dispersion(*(per_row.sum(keepdims=True) for per_row in sums))[0])

    def dispersions(self, part: Partition) -> Floats:
        """The same for each member and period; 1, the safe value, for a member that holds only parts of matches."""
        return self._dispersions[part.column]

    @cached_property
    def _dispersions(self) -> dict[str, Floats]:
        return {part.column: self._dispersions_of(part) for part in (self.group, *self.parts)}

    def _dispersions_of(self, part: Partition) -> Floats:
        dispersions = np.ones((len(part.values), self.periods.count))
        matches = part.total(self.group.weight)
        whole = np.isclose(part.total(part.weight), matches, rtol=1e-3) & (part.total(self.n) > matches)
        if whole.any():
            sums = (self.n, part.weight, part.hits, self.disagreement)
            by_period = part.tabulator(self.period, self.periods.count)
            tables = [by_period(per_row)[whole] for per_row in sums]
            overall = _dispersion(*(table.sum(axis=1, keepdims=True) for table in tables))
            # One period's figure is noisy, so it may raise the member's own but not lower it.
            dispersions[whole] = np.maximum(_dispersion(*tables), overall)
        return dispersions

    def independence(self, part: Partition, power: int = 1) -> Floats:
        """How far each member is evidence of its own: 1/300 for each of 300 clones, 1 if it shares no outcomes.

        This is one over the design effect of a statistic whose correlation is that of outcomes to this `power`.
        """
        peers = (part.total(part.weight) / np.maximum(part.total(self.group.weight), 1e-9)).clip(1)
        correlation = ((self.dispersion * peers - 1) / np.maximum(peers - 1, 1e-9)).clip(0, 1)
        independence: Floats = 1 / (1 + (peers - 1) * correlation**power)
        return independence


def _sorted_runs(*indices: Ints) -> tuple[Ints, Ints]:
    """The order of the rows by these indices, and where in it each run of equal rows starts."""
    code = np.ravel_multi_index(indices, [index.max(initial=0) + 1 for index in indices])
    order = np.argsort(code, kind="stable")
    return order, run_starts(code[order])


def _member_of_rows(of_key: Ints, key: Ints) -> Ints:
    if not of_key.any():
        return np.broadcast_to(np.int32(0), len(key))
    return key if np.array_equal(of_key, np.arange(len(of_key))) else of_key.astype(np.int32)[key]


def _dispersion(n: Floats, matches: Floats, hits: Floats, disagreement: Floats) -> Floats:
    rate = (hits + 0.5) / (matches + 1)
    estimate = 1 - disagreement / ((matches + PRIOR_MATCHES) * rate * (1 - rate))
    bounded: Floats = np.clip(estimate, matches / np.maximum(n, 1), 1)
    return bounded


def distinct_keys(columns: pd.DataFrame) -> tuple[Keys, Ints]:
    """The distinct combinations of text values, sorted, and each row's index among them."""
    key = np.zeros(len(columns), np.int64)
    keys: dict[str, NDArray[np.object_]] = {}
    for name in columns:
        codes, found = pd.factorize(columns[name])
        values, rank = np.unique(np.asarray(found, object), return_inverse=True)
        key, pairs = pd.factorize(key * len(values) + rank[codes], sort=True)
        earlier, own = np.divmod(pairs, max(len(values), 1))
        keys = {column: known[earlier] for column, known in keys.items()} | {str(name): values[own]}
    return keys, key


def _members(values: NDArray[np.object_], calls_of_key: Floats) -> tuple[NDArray[np.object_], Ints]:
    of_key, names = pd.factorize(values, sort=True)
    chosen, renumbered = _busiest(np.bincount(of_key, calls_of_key) * (names != ""))
    return names[chosen], renumbered[of_key]


def _combinations(keys: Keys, calls_of_key: Floats) -> tuple[NDArray[np.object_], Ints]:
    named = np.any([values != "" for values in keys.values()], axis=0)
    chosen, of_key = _busiest(calls_of_key * named)
    names = [" / ".join(values) for values in zip(*(column[chosen] for column in keys.values()), strict=True)]
    return np.array(names, object), of_key


def _busiest(calls: Floats) -> tuple[Mask, Ints]:
    """Which entries become members, and each one's number. Ties fall together, so that names decide nothing."""
    least = np.sort(calls)[-MOST_MEMBERS - 1] if len(calls) > MOST_MEMBERS else 0
    chosen = calls > least
    return chosen, np.where(chosen, np.cumsum(chosen) - 1, chosen.sum())
