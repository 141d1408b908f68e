"""Run the one scan of the source, and cut its counts into any fit date's windows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from calibration_pipeline.config import Window
from calibration_pipeline.errors import DatabaseError, InputError
from calibration_pipeline.stats.counts import FIT_CELLS, SUMS
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.stats.tallies import RECENT_DAYS, Tallies
from calibration_pipeline.warehouse import selects
from calibration_pipeline.warehouse.source import SourceTable, require_unique

_WINDOWS = ("train", "holdout", "recent")
_MODEL_SUMS = ("n", "hits", "stated", "loss")
_NAMES = ("model", "segment")
_DEFAULTS = {
    **dict.fromkeys(("by_model", "period", "reason", "group", "cell", *SUMS, "stated", "loss"), 0),
    **dict.fromkeys(("kept", "kept_in_model", "kept_in_segment"), True),
    **dict.fromkeys(_NAMES, ""),
    "tied": False,
}
_FETCH = 50_000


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


@dataclass(frozen=True, eq=False)
class Scan:
    """Counts by `period`: period k runs from days[k] up to days[k + 1]."""

    days: Sequence[date]
    levels: pd.DataFrame
    models: pd.DataFrame
    scale: Scale
    cells: int

    def tallies(self, windows: Windows | None = None) -> Tallies:
        """The counts of one fit date, the same whichever other dates shared the scan."""

        def cut(frame: pd.DataFrame, sums: Sequence[str]) -> pd.DataFrame:
            period = frame["period"].to_numpy()
            flags = {name: np.zeros(len(frame), bool) for name in _WINDOWS}
            wanted = np.ones(len(frame), bool)
            if windows:
                train, holdout, recent, end = (self.days.index(day) for day in vars(windows).values())
                flags = {"train": (period >= train) & (period < holdout), "holdout": period >= holdout}
                flags["recent"] = period >= recent
                wanted = ((period >= train) & (period < end)) | (period == selects.UNDATED)
            frame = frame.drop(columns="period").assign(**flags)[wanted]
            keys = [name for name in frame.columns if name not in sums]
            summed = frame.groupby(keys, as_index=False, observed=True).sum()
            return summed.astype({name: "str" for name in _NAMES if name in keys})

        return Tallies(cut(self.levels, SUMS), cut(self.models, _MODEL_SUMS), self.scale, self.cells)


def scan_for(source: SourceTable, fit_dates: Iterable[date], *, count_ties: bool = False) -> Scan:
    windows = (Windows.of(day, source.settings.window) for day in fit_dates)
    return scan(source, sorted({day for each in windows for day in vars(each).values()}), count_ties=count_ties)


def scan(source: SourceTable, days: Sequence[date] = (), *, cells: int = FIT_CELLS, count_ties: bool = False) -> Scan:
    """Count the calls from the first of `days` up to the last, or all of them. Needs SELECT only."""
    db, names = source.db, source.names
    if days and source.settled_at() is None:
        raise InputError("a run needs source.settled_at or source.created_at, to place calls in its windows")
    extracted = selects.extract(source, [source.settings.window.start_of(day) for day in days])
    query = selects.count(source, selects.dedupe(source, extracted, count_ties=count_ties), cells)
    row_security = "on" if names.row_security else "off"
    try:
        with db.transaction(read_only=True, work_mem="128MB", row_security=row_security) as connection:
            if source.joined:
                require_unique(connection, source.joined, names.join_key, "source.join_key must be unique")
            result = connection.exec_driver_sql(db.sql(query))
            columns = list(result.keys())
            parts = [_typed(part, columns) for part in result.partitions(_FETCH)]
    except DatabaseError as error:
        raise type(error)(f"{error}{_advice(str(error), names.where)}") from None
    counted = pd.concat(parts or [_typed([], columns)], ignore_index=True)
    counted = counted.astype(dict.fromkeys(_NAMES, "category"))
    by_model = counted["by_model"] == 1
    levels = counted.loc[~by_model, [*selects.SHARED_KEYS, *selects.LEVEL_KEYS, *SUMS]]
    models = counted.loc[by_model, [*selects.SHARED_KEYS, *selects.MODEL_KEYS, *_MODEL_SUMS]]
    return Scan(list(days), levels, models, source.scale, cells)


def _typed(rows: Sequence[Sequence[Any]], columns: list[str]) -> pd.DataFrame:
    """Every column present and none NULL, whatever roles the data has."""
    given = dict(zip(columns, zip(*rows, strict=True), strict=False))
    typed = {}
    for name, default in _DEFAULTS.items():
        kind = pa.scalar(default).type
        values = pa.array(given[name]).cast(kind) if name in given else pa.nulls(len(rows), kind)
        typed[name] = values.fill_null(default)
    return pd.DataFrame(pa.table(typed).to_pandas())


def _advice(message: str, where: str) -> str:
    if "row-level security" in message:
        return ". Give the role BYPASSRLS, or set source.row_security = true to count only the rows it may see."
    if where and "refused" in message and "permission" not in message:
        return f". Check source.where = {where!r}."
    return ""
