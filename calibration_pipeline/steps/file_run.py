"""The whole pipeline on a file, which comes back with the dated column added."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

import numpy as np
import pandas as pd

from calibration_pipeline.config import Settings
from calibration_pipeline.files.calls import Calls, read_calls
from calibration_pipeline.files.output import Output
from calibration_pipeline.files.tables import read_table
from calibration_pipeline.results import RunReport, Verdict
from calibration_pipeline.steps.arrivals import Arrivals, arrivals_of
from calibration_pipeline.steps.counting import Counting, release_memory
from calibration_pipeline.steps.file_values import MapInputs
from calibration_pipeline.steps.file_windows import sets_windows, split_file
from calibration_pipeline.steps.from_file import about_file, numbered
from calibration_pipeline.steps.pipeline import Pipeline
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.history.drafts import Draft, save_drafts
from calibration_pipeline.warehouse.history.serving import column_name
from calibration_pipeline.warehouse.source.in_memory import embedded
from calibration_pipeline.warehouse.source.roles import SourceTable
from calibration_pipeline.warehouse.source.sqlite_frames import load_frame

_CENTURY = 36_500


@dataclass(frozen=True)
class _CountedPipeline(Pipeline):
    """Its database has the history, and only an empty copy of the calls' table to publish to."""

    counted: Draft

    def count(self, fit_dates: Collection[date], key: str) -> None:
        save_drafts(self.store, key, [self.counted])


@dataclass(frozen=True, eq=False)
class _CountedFile:
    """All that a run needs of a file."""

    settings: Settings
    draft: Draft
    inputs: MapInputs
    calls: Calls
    """Its frame has the columns, and no rows."""
    output: Output | None
    by_day: bool
    notes: list[str]


def run_file(
    file: Path,
    settings: Settings,
    fit_date: date | None,
    out: Path | None,
    run: Callable[[Pipeline, date], RunReport],
) -> RunReport:
    """The calls are counted and let go before `run` begins, so that they and its libraries need no memory at once."""
    counted = _count(file, settings, fit_date, out)
    release_memory()
    fit_date = counted.draft.fit_date
    notes = list(counted.notes)
    with Database("sqlite://") as history:
        load_frame(history, counted.settings.source.table, numbered(counted.calls.frame))
        pipeline = _CountedPipeline(history, counted.settings, counted.draft)
        report = replace(run(pipeline, fit_date), column_on=None, current_view=None)
        if report.column:
            values = counted.inputs.values(pipeline.store, fit_date)
            report = replace(report, rows_written=int(np.isfinite(values).sum()))
            if counted.output:
                release_memory()
                counted.output.write(column_name(fit_date), values)
                report = replace(report, column_on=str(out))
        elif out:
            notes.append(f"No map passed its checks, so {out} was not written.")
    report = replace(report, checks=[_never_served(check) for check in report.checks])
    if not counted.by_day:
        report = replace(report, windows=None, checks=[_without_days(check, fit_date) for check in report.checks])
    return about_file(report, file.name, counted.calls, *notes)


def _count(file: Path, settings: Settings, fit_date: date | None, out: Path | None) -> _CountedFile:
    calls, output = _read(file, settings, out)
    release_memory()
    settings, notes = _with_label_delay(calls.frame, settings, fit_date)
    split = split_file(calls.frame, settings, fit_date)
    if output:
        output.require_new(column_name(split.fit_date))
    if split.note:
        notes.append(split.note)
    release_memory()
    with embedded(numbered(split.frame), split.settings) as (db, own):
        return _CountedFile(
            settings=own,
            draft=Counting(db, own, [split.fit_date], by_row_order=True).draft(split.fit_date),
            inputs=MapInputs.read(db, own),
            calls=replace(calls, frame=split.frame[:0].copy()),
            output=output,
            by_day=split.by_day,
            notes=notes,
        )


def _read(file: Path, settings: Settings, out: Path | None) -> tuple[Calls, Output | None]:
    table = read_table(file, settings.file)
    release_memory()
    return read_calls(table, settings), Output(table, out) if out else None


def _with_label_delay(frame: pd.DataFrame, settings: Settings, fit_date: date | None) -> tuple[Settings, list[str]]:
    """The settings with the delay that the file needs, which is 0 if its outcomes are not late, and notes."""
    window = settings.window
    if window.label_delay_days is not None or "created_at" not in frame:
        return settings, []
    arrivals = Arrivals()
    if frame.keys().isin(["settled_at", "settled"]).any() or not frame["outcome"].isin((0, 1)).all():
        # Unless windows are set, they will reach over the whole file.
        whole = settings if sets_windows(window) else settings.replace(window={"train_days": _CENTURY})
        with embedded(numbered(frame), whole) as (db, own):
            with db.transaction(read_only=True) as connection:
                source = SourceTable(db, connection, own)
            arrivals = arrivals_of(source, fit_date)
    days = arrivals.delay_days or 0
    note = f"{arrivals.finding} So the file was read as with --label-delay-days {days}."
    return settings.replace(window={"label_delay_days": days}), [note] if days else []


def _never_served(verdict: Verdict) -> Verdict:
    if verdict.name != "served_calibration":
        return verdict
    return replace(verdict, cause="A file has no history of served values to check.")


def _without_days(verdict: Verdict, fit_date: date) -> Verdict:
    """The days that the calls were moved onto are made up, so no message may count them."""
    if verdict.name != "source_fresh":
        return verdict
    cause = f"The file has {'' if verdict.passed else 'no '}settled calls before {fit_date}."
    return replace(verdict, cause=cause, consequence="", action="")
