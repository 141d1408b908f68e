"""The statement that counts the source, run on as many connections as its size calls for."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

import numpy as np
import pyarrow as pa

from calibration_pipeline.stats.cells import FIT_CELLS
from calibration_pipeline.stats.counts import ENDS, SUMS
from calibration_pipeline.stats.weights import WEIGHT_SUMS
from calibration_pipeline.warehouse.source import selects
from calibration_pipeline.warehouse.source.roles import SourceTable

_SETTINGS = {"work_mem": "128MB", "cursor_tuple_fraction": "1"}
_BYTE_KEYS = ("pending", "reason", "group")
_SHORT_KEYS = ("known", "weight_class")


@dataclass(frozen=True)
class CountQuery:
    """Period k runs from days[k] up to days[k + 1]. With no days, all calls are counted together."""

    source: SourceTable
    days: Sequence[date] = ()
    cells: int = FIT_CELLS
    count_ties: bool = False
    ages: selects.Ages = selects.Ages()  # noqa: RUF009 (it is immutable)
    fit_dates: Sequence[date] = ()
    """Rising. If there are any, the counts also have what maps are fitted from."""
    scored_from: int | None = None
    """The first period of any fit date's holdout."""

    def extract(self, share: selects.Share = (0, 1), first: int = 0) -> selects.Select:
        """`first` is as in `selects.extract`."""
        start_of = self.source.settings.window.start_of
        ages = replace(self.ages, fit_dates=[*map(start_of, self.fit_dates)])
        return selects.extract(self.source, [*map(start_of, self.days)], share, self.scored_from, ages, first)

    def sql(self, extracted: selects.Select) -> str:
        for_maps = bool(self.fit_dates)
        deduped = selects.dedupe(self.source, extracted, count_ties=self.count_ties, weigh=for_maps)
        return self.source.db.sql(selects.count(self.source, deduped, self.cells, for_maps=for_maps))

    def shares(self, *, large: bool) -> list[selects.Share]:
        """PostgreSQL runs window functions on one core, so many matches are shared out."""
        count = self.source.settings.publish.connections if large and selects.can_share(self.source) else 1
        return [(k, count) for k in range(count)]

    def run(self, extracts: Sequence[selects.Select], more_sums: Sequence[str] = (), **plan: str) -> list[pa.Table]:
        """Count these side by side. Every part has all of `defaults` and `more_sums`, and no NULL.

        `plan` has settings for PostgreSQL's planner.
        """
        db = self.source.db
        defaults = self.defaults | dict.fromkeys(more_sums, 0)
        types = {name: _type_of(name, default) for name, default in defaults.items()}
        abandoned = threading.Event()

        def count(extracted: selects.Select) -> list[pa.Table]:
            with self.source.reading(**_SETTINGS, **plan) as connection, db.dialect.cancelled_by(abandoned, connection):
                # A server-side cursor saves memory but rules out parallel workers. Shares already run in parallel.
                connection.execution_options(stream_results=len(extracts) > 1, max_row_buffer=2)
                return [completed(part) for part in db.dialect.read_typed(connection, self.sql(extracted), types)]

        def completed(part: pa.Table) -> pa.Table:
            given = {
                name: part[name] if name in part.column_names else pa.nulls(len(part), types[name]) for name in types
            }
            return compact(pa.table({name: values.fill_null(defaults[name]) for name, values in given.items()}))

        with ThreadPoolExecutor() as pool:
            others = pool.map(count, extracts[1:])
            try:
                first = count(extracts[0]) if extracts else []
                parts = [*first, *(part for share in others for part in share)]
            finally:
                abandoned.set()
        return parts or [completed(pa.table({}))]

    @cached_property
    def defaults(self) -> dict[str, float | bool | str]:
        """The counts' columns, each with what stands for NULL, or for a role that the data lacks."""
        source = self.source
        defaults: dict[str, float | bool | str] = {
            **dict.fromkeys(("period", "known", "pending", "reason", "group", "cell", "n", "hits"), 0),
            **dict.fromkeys(("standing", "kept", "kept_in_model", "kept_in_segment"), True),
            **dict.fromkeys(("model", "segment"), ""),
            "tied": False,
        }
        if self.fit_dates:
            defaults["made"] = len(self.days) - 1
            defaults |= dict.fromkeys(selects.key_labels(source).values(), "")
            defaults |= dict.fromkeys(selects.match_sums(source), 0)
        if not source.scale.discrete:
            defaults |= dict.fromkeys(SUMS, 0) | dict.fromkeys(ENDS, 0.0)
        if source.names.weight:
            defaults |= dict.fromkeys(("weight_class", *WEIGHT_SUMS), 0)
        return defaults


def _type_of(name: str, default: float | bool | str) -> pa.DataType:
    if name in _BYTE_KEYS:
        return pa.int8()
    return pa.int16() if name in _SHORT_KEYS else pa.scalar(default).type


def compact(part: pa.Table) -> pa.Table:
    """With thousands of models there is nearly a row of counts for each call, so each takes as few bytes as it can."""
    columns = {}
    for name, values in zip(part.column_names, part.columns, strict=True):
        if values.type == pa.string():
            columns[name] = values.dictionary_encode()
        elif values.type == pa.int64():
            columns[name] = pa.array(narrowed(values.to_numpy(), np.int8))
        else:
            columns[name] = values
    return pa.table(columns)


def narrowed(values: np.ndarray, least: type[np.signedinteger] = np.int32) -> np.ndarray:
    """Integers in the smallest type that holds them, from `least` up."""
    largest = max(int(values.max(initial=0)), -int(values.min(initial=0)))
    return values.astype(np.promote_types(np.min_scalar_type(-largest - 1), least), copy=False)
