"""Run the one scan of the source, and cut its counts into any fit date's windows."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import pairwise

import numpy as np
import pandas as pd

from calibration_pipeline import progress
from calibration_pipeline.config import Settings, Window
from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.call_counts import Periods
from calibration_pipeline.stats.cells import FIT_CELLS, require_resolved
from calibration_pipeline.stats.counts import ENDS
from calibration_pipeline.stats.tallies import GROUPS, RECENT_DAYS, Tallies
from calibration_pipeline.warehouse.dialect.postgres_catalog import page_counts
from calibration_pipeline.warehouse.source import selects
from calibration_pipeline.warehouse.source.count_query import CountQuery
from calibration_pipeline.warehouse.source.kept_days import KeptDay, count_by_day
from calibration_pipeline.warehouse.source.period_sums import PeriodSums
from calibration_pipeline.warehouse.source.roles import SourceTable, require_unique

_WINDOWS = ("train", "holdout", "recent")
# Where a flag says that they are settled, calls without an outcome are void, unless they are more than this share.
_MOST_VOID = 0.2
_LARGE_PAGES = 3_000
# Beyond this, a test for each day would make the statement too long.
_MOST_KEPT_DAYS = 1_500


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


@dataclass(frozen=True, eq=False)
class Scan:
    """Counts by period: period k runs from days[k] up to days[k + 1]."""

    days: Sequence[date]
    sums: PeriodSums
    settings: Settings
    cells: int
    ends: Sequence[date] = ()
    """Of each fit date's windows, rising."""
    to_keep: Mapping[date, KeptDay] = field(default_factory=dict)
    """The days that were counted anew, for a later scan."""

    def tallies(self, windows: Windows | None = None) -> Tallies:
        """The counts of one fit date, the same whichever other dates shared the scan."""
        # Calls in no window: the undated ones, or with no windows all of them, which are then in period 0.
        spans = [(selects.UNDATED, 0 if windows else 1, dict.fromkeys(_WINDOWS, False))]
        fit_date = 0
        if windows:
            fit_date = self.ends.index(windows.end)
            train, holdout, recent, end = (self.days.index(day) for day in vars(windows).values())
            for first, stop in pairwise(sorted({train, holdout, recent, end})):
                spans.append(
                    (first, stop, {"train": first < holdout, "holdout": first >= holdout, "recent": first >= recent})
                )
        parts = [self.sums.levels(first, stop, fit_date).assign(**flags) for first, stop, flags in spans]
        levels = pd.concat(parts, ignore_index=True)
        calls = self.sums.calls(windows.end, fit_date) if windows else pd.DataFrame()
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
            rows = self.sums.levels(self.days.index(fit_date - timedelta(age)), self.days.index(fit_date))
            used = rows[(rows["reason"] == 0) & rows["kept"]]
            for name, n in zip(GROUPS, np.bincount(used["group"], used["n"], len(GROUPS)), strict=True):
                found.setdefault(name, {})[age] = int(n)
        return {name: counts for name, counts in found.items() if any(counts.values())}


def scan_for(
    source: SourceTable,
    fit_dates: Iterable[date],
    *,
    count_ties: bool = False,
    kept: Mapping[date, KeptDay] | None = None,
) -> Scan:
    """With all that maps for these dates are fitted from. `kept` has what earlier scans gave `to_keep`."""
    window = source.settings.window
    fit_dates = sorted(set(fit_dates))
    windows = [Windows.of(day, window) for day in fit_dates]
    large = _prepare(source, dated=True)
    span = (windows[-1].end - windows[0].train).days
    by_day = large and span <= _MOST_KEPT_DAYS
    if by_day:
        days = [windows[0].train + timedelta(k) for k in range(span + 1)]
    else:
        ages = Periods.of(window).ends.tolist()
        edges = {day for each in windows for day in vars(each).values()}
        days = sorted(edges | {each.end - timedelta(age) for each in windows for age in ages})
    query = CountQuery(
        source, days, count_ties=count_ties, fit_dates=fit_dates, scored_from=days.index(windows[0].holdout)
    )
    sums, to_keep = count_by_day(query, kept or {}) if by_day else (_count_all(query, large), {})
    progress.doing("Judging the counts")
    return Scan(days, sums, source.settings, FIT_CELLS, [each.end for each in windows], to_keep)


def scan(
    source: SourceTable,
    days: Sequence[date] = (),
    *,
    cells: int = FIT_CELLS,
    count_ties: bool = False,
    ages: selects.Ages = selects.Ages(),  # noqa: B008 (it is immutable)
) -> Scan:
    """Count the calls from the first of `days` up to the last, or all of them. Needs SELECT only."""
    large = _prepare(source, dated=bool(days))
    sums = _count_all(CountQuery(source, days, cells, count_ties, ages), large)
    progress.doing("Judging the counts")
    return Scan(list(days), sums, source.settings, cells)


def _prepare(source: SourceTable, *, dated: bool) -> bool:
    """Raise what would make a count wrong. Returns whether the source is a large PostgreSQL table."""
    if dated and source.placed_at() is None:
        raise InputError("a run needs source.settled_at or source.created_at, to place calls in its windows")
    with source.reading(work_mem="128MB") as connection:
        source.require_readable_times(connection)
        if source.joined:
            require_unique(connection, source.joined, source.names.join_key, "source.join_key must be unique")
        return source.db.postgres and sum(page_counts(connection, source.relation)) > _LARGE_PAGES


def _count_all(query: CountQuery, large: bool) -> PeriodSums:
    progress.doing("Counting the calls")
    return PeriodSums(query.source, query.days, query.run([*map(query.extract, query.shares(large=large))]))
