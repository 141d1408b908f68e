"""Run the one scan of the source, and cut its counts into any fit date's windows."""

import threading
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import pairwise

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from calibration_pipeline import progress
from calibration_pipeline.config import Settings, Window
from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.call_counts import Periods
from calibration_pipeline.stats.cells import FIT_CELLS, require_resolved
from calibration_pipeline.stats.counts import ENDS, SUMS
from calibration_pipeline.stats.scales import Ints
from calibration_pipeline.stats.tallies import GROUPS, REASONS, RECENT_DAYS, Tallies
from calibration_pipeline.stats.weights import WEIGHT_SUMS
from calibration_pipeline.warehouse.dialect.postgres_catalog import page_counts
from calibration_pipeline.warehouse.source import selects
from calibration_pipeline.warehouse.source.calls_by_day import CallsByDay
from calibration_pipeline.warehouse.source.roles import SourceTable, require_unique

_WINDOWS = ("train", "holdout", "recent")
_DEFAULTS: dict[str, float | bool | str] = {
    **dict.fromkeys(("period", "known", "pending", "reason", "group", "cell", "n", "hits"), 0),
    **dict.fromkeys(("standing", "kept", "kept_in_model", "kept_in_segment"), True),
    **dict.fromkeys(("model", "segment"), ""),
    "tied": False,
}
_INTEGER_KEYS = ("period", "known", "pending", "made", "reason", "group", "weight_class")
# Where a flag says that they are settled, calls without an outcome are void, unless they are more than this share.
_MOST_VOID = 0.2
_LARGE_PAGES = 3_000


@dataclass(frozen=True)
class Windows:
    """The first day of each window. Both end as the fit date begins, or a label delay earlier."""

    train: date
    holdout: date
    recent: date
    end: date

    @classmethod
    def of(cls, fit_date: date, window: Window) -> "Windows":
        end = window.end_for(fit_date)
        holdout = end - timedelta(window.holdout_days)
        train = holdout - timedelta(window.train_days)
        return cls(train, holdout, max(end - timedelta(RECENT_DAYS), train), end)


def _numbered(keys: pa.Table) -> tuple[Ints, Ints]:
    """Each row's place among the distinct rows in rising order, and a row for each of those.

    A column at a time: with thousands of models, a hash table of whole rows takes several times their size.
    """
    codes = np.zeros(len(keys), np.int64)
    for column in keys.columns:
        values = pc.unique(column).sort()
        if len(values) > 1:
            codes = pd.factorize(codes * len(values) + pc.index_in(column, values).to_numpy(), sort=True)[0]
    rows = np.zeros(codes.max(initial=-1) + 1, np.int64)
    rows[codes] = np.arange(len(codes))
    return codes, rows


class _ByPeriod:
    """Sums by key and period, laid out so that adding up a range of periods is quick."""

    def __init__(self, table: pa.Table) -> None:
        keys = table.select([name for name in selects.KEYS if name in table.column_names and name != "period"])
        self._how = dict.fromkeys((*SUMS, *WEIGHT_SUMS), "sum") | ENDS
        self._how = {name: how for name, how in self._how.items() if name in table.column_names}
        codes, first = _numbered(keys)
        order = np.argsort(table["period"].to_numpy())
        self._keys: pd.DataFrame = keys.take(first).to_pandas()
        self._codes = codes[order]
        self._periods = table["period"].to_numpy()[order]
        self._sums = pd.DataFrame({name: table[name].to_numpy()[order] for name in self._how}, copy=False)

    def total(self, first: int, stop: int, fit_date: int = 0) -> pd.DataFrame:
        """`fit_date` is an index among the scan's. Outcomes that it does not know yet are unsettled."""
        rows = slice(*np.searchsorted(self._periods, [first, stop]))
        totals = self._sums.iloc[rows].groupby(self._codes[rows]).agg(self._how)
        found = self._keys.join(totals, how="inner")
        known = found.pop("known")
        if not known.any():
            return found
        found.loc[known > fit_date, "reason"] = REASONS.index("unsettled")
        return found.groupby([key for key in found if key not in self._how], as_index=False).agg(self._how)


@dataclass(frozen=True, eq=False)
class Scan:
    """Counts by period: period k runs from days[k] up to days[k + 1]."""

    days: Sequence[date]
    levels: _ByPeriod
    settings: Settings
    cells: int
    ends: Sequence[date] = ()
    """Of each fit date's windows, rising."""
    calls: CallsByDay | None = None
    """Only a scan for fit dates has these."""

    def tallies(self, windows: Windows | None = None) -> Tallies:
        """The counts of one fit date, the same whichever other dates shared the scan."""
        spans = [(selects.UNDATED, 0 if windows else 1, dict.fromkeys(_WINDOWS, False))]
        fit_date = 0
        if windows:
            fit_date = self.ends.index(windows.end)
            train, holdout, recent, end = (self.days.index(day) for day in vars(windows).values())
            for first, stop in pairwise(sorted({train, holdout, recent, end})):
                spans.append(
                    (first, stop, {"train": first < holdout, "holdout": first >= holdout, "recent": first >= recent})
                )
        parts = [self.levels.total(first, stop, fit_date).assign(**flags) for first, stop, flags in spans]
        levels = pd.concat(parts, ignore_index=True)
        calls = self.calls.of(windows.end, fit_date) if self.calls and windows else pd.DataFrame()
        scale = self.settings.scale
        if not scale.discrete:
            usable = levels[levels["reason"] == 0]
            ends = (usable[name].to_numpy() for name in (*ENDS, "n"))
            require_resolved(scale, usable["cell"].to_numpy() / scale.units, *ends)
        tallies = Tallies(levels, scale, self.cells, calls)
        if self.settings.source.weight:
            return tallies
        mature = levels["pending"] == 0
        window = self.settings.window
        if windows and Periods.of(window).dated and not window.label_delay_days:
            # Calls of the holdout may still get their outcome.
            mature = ~levels["holdout"]
        return tallies.with_review_strata(mature, _MOST_VOID if self.settings.source.settled else 0)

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
    fit_dates = sorted(set(fit_dates))
    windows = [Windows.of(day, window) for day in fit_dates]
    ages = Periods.of(window).ends.tolist()
    days = {day for each in windows for day in vars(each).values()}
    days |= {each.end - timedelta(age) for each in windows for age in ages}
    return scan(source, sorted(days), count_ties=count_ties, fit_dates=fit_dates)


def scan(
    source: SourceTable,
    days: Sequence[date] = (),
    *,
    cells: int = FIT_CELLS,
    count_ties: bool = False,
    fit_dates: Sequence[date] = (),
    ages: selects.Ages = selects.Ages(),  # noqa: B008 (it is immutable)
) -> Scan:
    """Count the calls from the first of `days` up to the last, or all of them. Needs SELECT only.

    `fit_dates`, rising, ask for the counts of their maps too.
    """
    db = source.db
    names = source.names
    if days and source.placed_at() is None:
        raise InputError("a run needs source.settled_at or source.created_at, to place calls in its windows")
    window = source.settings.window
    cuts = [window.start_of(day) for day in days]
    ages = replace(ages, fit_dates=[window.start_of(day) for day in fit_dates])
    settings = {
        "work_mem": "128MB",
        "cursor_tuple_fraction": "1",
        "row_security": "on" if names.row_security else "off",
    }

    for_maps = bool(fit_dates)
    scored_from = days.index(Windows.of(fit_dates[0], window).holdout) if for_maps else None
    defaults = _DEFAULTS | CallsByDay.defaults(source, days) if for_maps else dict(_DEFAULTS)
    if not source.scale.discrete:
        defaults |= dict.fromkeys(SUMS, 0) | dict.fromkeys(ENDS, 0.0)
    if names.weight:
        defaults |= dict.fromkeys(("weight_class", *WEIGHT_SUMS), 0)
    abandoned = threading.Event()

    def count(share: selects.Share) -> list[pa.Table]:
        extracted = selects.extract(source, cuts, share, scored_from, ages)
        deduped = selects.dedupe(source, extracted, count_ties=count_ties, weigh=for_maps)
        query = db.sql(selects.count(source, deduped, cells, for_maps=for_maps))
        with db.transaction(read_only=True, **settings) as connection, db.dialect.cancelled_by(abandoned, connection):
            return [_complete(part, defaults) for part in db.dialect.read_typed(connection, query, _types(defaults))]

    progress.doing("Counting the calls")
    with source.explaining_refusals():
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
    progress.doing("Judging the counts")
    sums = pa.concat_tables(parts or [_complete(pa.table({}), defaults)])
    calls = CallsByDay(source, days, sums) if for_maps else None
    ends = [window.end_for(day) for day in fit_dates]
    return Scan(list(days), _ByPeriod(sums), source.settings, cells, ends, calls)


def _types(defaults: Mapping[str, float | bool | str]) -> dict[str, pa.DataType]:
    return {name: pa.int32() if name in _INTEGER_KEYS else pa.scalar(value).type for name, value in defaults.items()}


def _complete(part: pa.Table, defaults: Mapping[str, float | bool | str]) -> pa.Table:
    """Every column present and none NULL, whatever roles the data has."""
    columns = {}
    for name, kind in _types(defaults).items():
        values = part[name] if name in part.column_names else pa.nulls(len(part), kind)
        columns[name] = values.fill_null(defaults[name])
    return pa.table(columns)
