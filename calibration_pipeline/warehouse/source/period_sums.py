"""A scan's sums, laid out so that cutting them into any fit date's windows is quick."""

from collections.abc import Sequence
from datetime import date

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from calibration_pipeline.stats.call_counts import Periods
from calibration_pipeline.stats.counts import ENDS, SUMS
from calibration_pipeline.stats.scales import Ints
from calibration_pipeline.stats.tallies import REASONS
from calibration_pipeline.stats.weights import WEIGHT_SUMS
from calibration_pipeline.warehouse.source import selects
from calibration_pipeline.warehouse.source.count_query import narrowed
from calibration_pipeline.warehouse.source.roles import SourceTable

_MERGES = {"lowest": (np.minimum, np.inf), "highest": (np.maximum, -np.inf)}


class PeriodSums:
    """Period k runs from days[k] up to days[k + 1].

    Rows of sums are held in order of period. Each has a code, which is its row in a table of the distinct keys.
    """

    def __init__(self, source: SourceTable, days: Sequence[date], parts: list[pa.Table]) -> None:
        """It empties `parts`, so that their memory is freed a column at a time."""
        self._source = source
        self._days = np.array([day.toordinal() for day in days])
        columns = {
            name: pa.concat_tables([part.select([name]) for part in parts], promote_options="permissive")[name]
            for name in parts[0].column_names
        }
        parts.clear()
        periods = columns.pop("period").to_numpy()
        order = narrowed(np.argsort(periods, kind="stable"))
        self._periods = periods[order]
        names = dict.fromkeys([*selects.KEYS, *selects.key_labels(source).values()])
        self._keys, codes = _distinct({name: columns.pop(name) for name in names if name in columns})
        self._codes = codes[order]
        self._values = {name: columns.pop(name).to_numpy()[order] for name in list(columns)}

    def rows(self, period: int) -> pa.Table:
        """One period's, as the scan gave them but for the column `period`."""
        rows = self._between(period, period + 1)
        keys = self._keys.iloc[self._codes[rows]]
        return pa.table({**dict(keys.items()), **{name: values[rows] for name, values in self._values.items()}})

    def levels(self, first: int, stop: int, fit_date: int = 0) -> pd.DataFrame:
        """The sums of these periods, by `selects.KEYS`.

        `fit_date` is an index among the scan's. Outcomes that it does not know yet are unsettled.
        """
        rows = self._between(first, stop)
        names = [name for name in (*SUMS, *WEIGHT_SUMS, *ENDS) if name in self._values]
        codes, totals = self._totals(self._codes[rows], rows, names)
        found = self._keys[[name for name in selects.KEYS if name in self._keys]].iloc[codes].assign(**totals)
        known = found.pop("known")
        if known.any():
            found.loc[known > fit_date, "reason"] = REASONS.index("unsettled")
            how = {name: ENDS.get(name, "sum") for name in names}
            found = found.groupby([key for key in found if key not in how], as_index=False).agg(how)
        return found.astype({name: np.int64 for name in ("cell", *names) if name not in ENDS})

    def calls(self, end: date, fit_date: int) -> pd.DataFrame:
        """The table of `stats.call_counts` for windows that stop at `end`, with the keys `group` and `standing` too."""
        source = self._source
        periods = Periods.of(source.settings.window)
        labels = selects.key_labels(source)
        by = [name for name in ("group", "standing", *labels.values(), "cell", "weight_class") if name in self._keys]
        number = self._keys.groupby(by, observed=True).ngroup().to_numpy()
        distinct = self._keys[by].iloc[np.unique(number, return_index=True)[1]]
        usable = ((self._keys["reason"] == 0) & (self._keys["known"] <= fit_date)).to_numpy()
        standing = usable & self._keys["standing"].to_numpy()
        wanted = ("n", "hits", *selects.match_sums(source), "below", "below_hits", *WEIGHT_SUMS)
        names = [name for name in wanted if name in self._values]

        ages = end.toordinal() - self._days
        edges = np.searchsorted(-ages, -periods.edges)
        # By the period in which a call was made. All before the windows get one age, and so does MADE_EARLIER,
        # which is -1 and therefore reads the appended entry.
        oldest = int(periods.ends[-1])
        age_when_made = np.append(np.where(ages > oldest, oldest + 1, periods.pool(ages.clip(1, oldest))), oldest + 1)
        pieces = []
        for age, first, stop in zip(periods.edges[:-1], edges[:-1], edges[1:], strict=True):
            span = self._between(first, stop)
            held_out = age <= periods.holdout_days
            rows = span.start + np.flatnonzero((usable if held_out else standing)[self._codes[span]])
            call_age = np.full(len(rows), age if held_out else 0)
            if held_out and periods.dated:
                call_age = np.maximum(age_when_made[self._values["made"][rows]], age)
            codes, totals = self._totals(call_age * len(distinct) + number[self._codes[rows]], rows, names)
            call_age, key = np.divmod(codes, max(len(distinct), 1))
            piece = {"key": key, "age": np.full(len(key), age), "call_age": call_age, **totals}
            pieces.append({name: narrowed(values) for name, values in piece.items()})

        sums = {name: narrowed(np.concatenate([piece.pop(name) for piece in pieces])) for name in list(pieces[0])}
        table = distinct.iloc[sums.pop("key")].reset_index(drop=True)
        table = table.rename(columns={label: column for column, label in labels.items()})
        return pd.concat([table, pd.DataFrame(_named_for_maps(source, sums), copy=False)], axis=1)

    def _between(self, first: int, stop: int) -> slice:
        return slice(*np.searchsorted(self._periods, [first, stop]).tolist())

    def _totals(self, codes: Ints, rows: slice | Ints, names: Sequence[str]) -> tuple[Ints, dict[str, np.ndarray]]:
        """The distinct codes, rising, and for each the merged values of its rows."""
        index, distinct = pd.factorize(codes, sort=True)
        totals = {}
        for name in names:
            merge, start = _MERGES.get(name, (np.add, 0))
            totals[name] = np.full(len(distinct), start)
            merge.at(totals[name], index, self._values[name][rows].astype(totals[name].dtype))
        return distinct, totals


def _named_for_maps(source: SourceTable, sums: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    """The scan sums equal weights only once. `stats.call_counts` has each under a name of its own."""
    of_matches = selects.match_sums(source)
    named = {name: values for name, values in sums.items() if name not in of_matches}
    if of_matches:
        named["disagreement"] = sums["disagreement"]
    for suffix, label in selects.weight_labels(source).items():
        named |= {name + suffix: sums[name + label] for name in selects.WEIGHTS}
    return named


def _distinct(keys: dict[str, pa.ChunkedArray]) -> tuple[pd.DataFrame, np.ndarray]:
    """The distinct rows, rising, and each row's place among them.

    A column at a time, since a hash table of whole rows would take several times their size.
    """
    codes = np.zeros(len(keys["reason"]), np.int64)
    combinations = 1
    values = {}
    for name, column in keys.items():
        distinct = pc.unique(column)
        if pa.types.is_dictionary(column.type):
            distinct = pc.unique(distinct.cast(pa.string()))
        values[name] = distinct.sort()
        if len(values[name]) > 1:
            if combinations * len(values[name]) >= 2**63:  # renumber, lest the codes overflow
                codes, found = pd.factorize(codes, sort=True)
                combinations = len(found)
            codes *= len(values[name])
            codes += pc.index_in(column, values[name]).to_numpy()
            combinations *= len(values[name])
    codes, found = pd.factorize(codes, sort=True, size_hint=1024)
    one_of_each = np.zeros(len(found), np.int64)
    one_of_each[codes] = np.arange(len(codes), dtype=np.int32)
    table = {}
    for name, column in keys.items():
        if pa.types.is_dictionary(column.type):
            index = pc.index_in(column, values[name]).to_numpy()[one_of_each]
            table[name] = pd.Categorical.from_codes(index, pd.Index(values[name].to_pylist(), dtype="str"))
        else:
            table[name] = column.to_numpy()[one_of_each]
    frame = pd.DataFrame(table)
    return frame.assign(cell=narrowed(frame["cell"].to_numpy())), narrowed(codes)
