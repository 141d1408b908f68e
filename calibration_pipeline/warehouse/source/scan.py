"""Run the one scan of the source, and cut its counts into any fit date's windows."""

import threading
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from calibration_pipeline.config import Window
from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.call_counts import Periods
from calibration_pipeline.stats.cells import FIT_CELLS
from calibration_pipeline.stats.counts import SUMS
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.stats.tallies import GROUPS, RECENT_DAYS, Tallies
from calibration_pipeline.warehouse.database import DeniedError, RefusedError
from calibration_pipeline.warehouse.dialect.postgres_catalog import page_counts
from calibration_pipeline.warehouse.source import selects
from calibration_pipeline.warehouse.source.calls_by_day import CallsByDay
from calibration_pipeline.warehouse.source.roles import SourceTable, require_unique

_WINDOWS = ("train", "holdout", "recent")
_MODEL_SUMS = ("n", "hits", "stated", "loss")
_DEFAULTS: dict[str, int | bool | str] = {
    **dict.fromkeys(("by_model", "period", "reason", "group", "cell", *SUMS, "stated", "loss"), 0),
    **dict.fromkeys(("standing", "kept", "kept_in_model", "kept_in_segment"), True),
    **dict.fromkeys(("model", "segment"), ""),
    "tied": False,
}
_INTEGER_KEYS = ("by_model", "period", "made", "reason", "group")
_FETCH = 10_000
_LARGE_PAGES = 3_000


@dataclass(frozen=True)
class Windows:
    """The first day of each window. Both end as the fit date begins."""

    train: date
    holdout: date
    recent: date
    end: date

    @classmethod
    def of(cls, fit_date: date, window: Window) -> "Windows":
        holdout = fit_date - timedelta(window.holdout_days)
        train = holdout - timedelta(window.train_days)
        return cls(train, holdout, max(fit_date - timedelta(RECENT_DAYS), train), fit_date)


class _ByPeriod:
    """Sums by key and period, laid out so that adding up a range of periods is quick."""

    def __init__(self, table: pa.Table, sums: Sequence[str]) -> None:
        names = [name for name in table.column_names if name not in sums]
        # Most rows of a scan for maps differ only in keys that are not wanted here.
        table = table.group_by(names, use_threads=False).aggregate([(name, "sum") for name in sums])
        table = table.rename_columns({f"{name}_sum": name for name in sums})
        keys: pd.DataFrame = table.drop_columns([*sums, "period"]).to_pandas()
        grouped = keys.groupby(list(keys))
        order = np.argsort(table["period"].to_numpy())
        self._keys = grouped.size().index.to_frame(index=False)
        self._codes = grouped.ngroup().to_numpy()[order]
        self._periods = table["period"].to_numpy()[order]
        self._sums = {name: table[name].to_numpy()[order] for name in sums}

    def total(self, first: int, stop: int) -> pd.DataFrame:
        rows = slice(*np.searchsorted(self._periods, [first, stop]))
        totals = {name: np.zeros(len(self._keys), np.int64) for name in self._sums}
        for name, total in totals.items():
            np.add.at(total, self._codes[rows], self._sums[name][rows])
        return self._keys.assign(**totals)[totals["n"] > 0]


@dataclass(frozen=True, eq=False)
class Scan:
    """Counts by period: period k runs from days[k] up to days[k + 1]."""

    days: Sequence[date]
    levels: _ByPeriod
    models: _ByPeriod
    scale: Scale
    cells: int
    calls: CallsByDay | None = None
    """Only a scan for fit dates has these."""

    def tallies(self, windows: Windows | None = None) -> Tallies:
        """The counts of one fit date, the same whichever other dates shared the scan."""
        spans = [(selects.UNDATED, 0 if windows else 1, dict.fromkeys(_WINDOWS, False))]
        if windows:
            train, holdout, recent, end = (self.days.index(day) for day in vars(windows).values())
            for first, stop in pairwise(sorted({train, holdout, recent, end})):
                spans.append(
                    (first, stop, {"train": first < holdout, "holdout": first >= holdout, "recent": first >= recent})
                )
        levels, models = (
            pd.concat([table.total(first, stop).assign(**flags) for first, stop, flags in spans], ignore_index=True)
            for table in (self.levels, self.models)
        )
        calls = self.calls.of(windows.end) if self.calls and windows else pd.DataFrame()
        return Tallies(levels, models, self.scale, self.cells, calls)

    def calls_by_age(self, fit_date: date, ages: Iterable[int]) -> dict[str, dict[int, int]]:
        """For each group in use, how many calls a window of each length in days, up to the fit date, would hold."""
        found: dict[str, dict[int, int]] = {}
        for age in ages:
            rows = self.levels.total(self.days.index(fit_date - timedelta(age)), self.days.index(fit_date))
            used = rows[(rows["reason"] == 0) & rows["kept"]]
            for name, n in zip(GROUPS, np.bincount(used["group"], used["n"], len(GROUPS)), strict=True):
                found.setdefault(name, {})[age] = int(n)
        return {name: counts for name, counts in found.items() if any(counts.values())}


def scan_for(source: SourceTable, fit_dates: Iterable[date], *, count_ties: bool = False) -> Scan:
    """With all that maps for these dates are fitted from."""
    window = source.settings.window
    windows = [Windows.of(day, window) for day in fit_dates]
    ages = Periods.of(window.train_days, window.holdout_days).ends.tolist()
    days = {day for each in windows for day in vars(each).values()}
    days |= {each.end - timedelta(age) for each in windows for age in ages}
    return scan(source, sorted(days), count_ties=count_ties, scored_from=min(each.holdout for each in windows))


def scan(
    source: SourceTable,
    days: Sequence[date] = (),
    *,
    cells: int = FIT_CELLS,
    count_ties: bool = False,
    scored_from: date | None = None,
) -> Scan:
    """Count the calls from the first of `days` up to the last, or all of them. Needs SELECT only.

    `scored_from`, the first day of any holdout, asks for the counts of maps too.
    """
    db = source.db
    names = source.names
    if days and source.settled_at() is None:
        raise InputError("a run needs source.settled_at or source.created_at, to place calls in its windows")
    cuts = [source.settings.window.start_of(day) for day in days]
    settings = {
        "work_mem": "128MB",
        "cursor_tuple_fraction": "1",
        "row_security": "on" if names.row_security else "off",
    }

    for_maps = scored_from is not None
    defaults = _DEFAULTS | CallsByDay.defaults(source, days) if for_maps else _DEFAULTS
    abandoned = threading.Event()

    def count(share: selects.Share) -> list[pa.Table]:
        extracted = selects.extract(source, cuts, share, days.index(scored_from) if scored_from else None)
        deduped = selects.dedupe(source, extracted, count_ties=count_ties, weigh=for_maps)
        query = db.sql(selects.count(source, deduped, cells, for_maps=for_maps))
        # A server-side cursor saves memory but rules out parallel workers. Shares already run in parallel.
        options = {"stream_results": share[1] > 1, "max_row_buffer": _FETCH}
        with db.transaction(read_only=True, **settings) as connection, db.dialect.cancelled_by(abandoned, connection):
            result = connection.exec_driver_sql(query, None, options)
            return [_typed(part, list(result.keys()), defaults) for part in result.partitions(_FETCH)]

    try:
        with db.transaction(read_only=True, **settings) as connection:
            source.require_readable_times(connection)
            if source.joined:
                require_unique(connection, source.joined, names.join_key, "source.join_key must be unique")
            large = db.postgres and sum(page_counts(connection, source.relation)) > _LARGE_PAGES
        # PostgreSQL runs window functions on one core, so a large table's matches are shared out.
        shares = source.settings.publish.connections if large and selects.can_share(source) else 1
        with ThreadPoolExecutor() as pool:
            others = pool.map(count, [(k, shares) for k in range(1, shares)])
            try:
                parts = [*count((0, shares)), *(part for share in others for part in share)]
            finally:
                abandoned.set()
    except DeniedError as error:
        with db.transaction(read_only=True) as connection:
            if names.row_security or not source.filtered_by_policy(connection):
                raise
        raise DeniedError(
            f"{error}. Give the role BYPASSRLS, or set source.row_security = true to count only the rows it may see."
        ) from None
    except RefusedError as error:
        if not names.where:
            raise
        raise RefusedError(f"{error}. Check source.where = {names.where!r}.") from None
    sums = pa.concat_tables(parts or [_typed([], [], defaults)])
    by_model = sums["by_model"].cast(pa.bool_())
    levels = sums.select([*selects.SHARED_KEYS, *selects.LEVEL_KEYS, *SUMS]).filter(pc.invert(by_model))
    models = sums.select([*selects.SHARED_KEYS, *selects.MODEL_KEYS, *_MODEL_SUMS])
    if not for_maps:
        models = models.filter(by_model)
    calls = CallsByDay(source, days, sums) if for_maps else None
    return Scan(list(days), _ByPeriod(levels, SUMS), _ByPeriod(models, _MODEL_SUMS), source.scale, cells, calls)


def _typed(rows: Sequence[Sequence[Any]], columns: list[str], defaults: Mapping[str, int | bool | str]) -> pa.Table:
    """Every column present and none NULL, whatever roles the data has."""
    given = dict(zip(columns, zip(*rows, strict=True), strict=False))
    typed = {}
    for name, default in defaults.items():
        kind = pa.int32() if name in _INTEGER_KEYS else pa.scalar(default).type
        values = pa.array(given[name]).cast(kind) if name in given else pa.nulls(len(rows), kind)
        typed[name] = values.fill_null(default)
    return pa.table(typed)
