"""From a scan's sums to the count table that one fit date's maps are fitted from (see `stats.call_counts`)."""

from collections.abc import Sequence
from datetime import date
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from calibration_pipeline.stats.call_counts import Periods
from calibration_pipeline.stats.weights import WEIGHT_SUMS
from calibration_pipeline.warehouse.source import selects
from calibration_pipeline.warehouse.source.roles import SourceTable

_WEIGHTS = ("weight", "weight_hits")


class CallsByDay:
    """The usable calls. Period k runs from days[k] up to days[k + 1]."""

    def __init__(self, source: SourceTable, days: Sequence[date], sums: pa.Table) -> None:
        self._periods = Periods.of(source.settings.window)
        self._days = np.array([day.toordinal() for day in days])
        self._labels = selects.key_labels(source)
        self._weights = selects.weight_labels(source)
        self._sums = ["n", "hits", *_weight_sums(source)]
        if not source.scale.discrete:
            self._sums += ["below", "below_hits"]
        self._classes = []
        if source.names.weight:
            self._classes = ["weight_class"]
            self._sums += WEIGHT_SUMS
        periods = sums["period"].to_numpy()
        usable = np.flatnonzero((sums["reason"].to_numpy() == 0) & (periods != selects.UNDATED))
        order = usable[np.argsort(periods[usable], kind="stable")]
        # A column at a time: with thousands of models there is nearly a row for each call.
        numbers = ["period", "made", "known", "group", "standing", "cell", *self._classes, *self._sums]
        columns: dict[str, Any] = {name: _narrowed(sums[name].to_numpy())[order] for name in numbers}
        for label in self._labels.values():
            names = pc.unique(sums[label]).sort()
            codes = pc.index_in(sums[label], names).to_numpy()
            columns[label] = pd.Categorical.from_codes(codes[order], pd.Index(names.to_pylist(), dtype="str"))
        self._rows = pd.DataFrame(columns, copy=False)

    @staticmethod
    def defaults(source: SourceTable, days: Sequence[date]) -> dict[str, float | bool | str]:
        """The columns that it needs of a scan beyond an audit's, each with what stands for NULL."""
        texts = dict.fromkeys(selects.key_labels(source).values(), "")
        return {"made": len(days) - 1, **texts, **dict.fromkeys(_weight_sums(source), 0)}

    def of(self, end: date, fit_date: int) -> pd.DataFrame:
        """With the keys `group` and `standing` too. It is the same whichever other dates shared the scan.

        The windows stop at `end`, and `fit_date` is an index among the scan's.
        """
        periods = self._periods
        oldest = int(periods.ends[-1])
        ages = end.toordinal() - self._days
        first, holdout, stop = np.searchsorted(-ages, [-oldest, -periods.holdout_days, 0])
        rows = self._rows.iloc[slice(*np.searchsorted(self._rows["period"], [first, stop]))]
        rows = rows[(rows["standing"] | (rows["period"] >= holdout)) & (rows["known"] <= fit_date)]

        age = periods.pool(ages[rows["period"]])
        made = rows["made"].to_numpy()
        call_age = np.maximum(periods.pool(ages[made].clip(1, oldest)), age)
        call_age[made < first] = oldest + 1
        if not periods.dated:
            call_age = age
        rows = rows.assign(age=age, call_age=np.where(rows["period"] >= holdout, call_age, 0))

        keys = ["group", "standing", "age", "call_age", *self._labels.values(), "cell", *self._classes]
        table: pd.DataFrame = rows.groupby(keys, observed=True)[self._sums].sum().reset_index()
        for name in table.select_dtypes("integer"):
            table[name] = _narrowed(table[name].to_numpy())
        weights = {name + suffix: table[name + label] for suffix, label in self._weights.items() for name in _WEIGHTS}
        table = table.drop(columns=[name + label for label in self._weights.values() for name in _WEIGHTS])
        return table.rename(columns={label: column for column, label in self._labels.items()}).assign(**weights)


def _narrowed(values: np.ndarray) -> np.ndarray:
    """Integers in half the memory, if they fit. NumPy and pandas both add them up in 64 bits."""
    fits = values.dtype == np.int64 and np.abs(values).max(initial=0) < 2**31
    return values.astype(np.int32) if fits else values


def _weight_sums(source: SourceTable) -> list[str]:
    labels = dict.fromkeys(selects.weight_labels(source).values())
    weights = [name + label for label in labels for name in _WEIGHTS]
    return [*weights, "disagreement"] if weights else []
