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
from calibration_pipeline.steps.file_windows import Split, sets_windows, split_file
from calibration_pipeline.steps.from_file import about_file, numbered
from calibration_pipeline.steps.pipeline import Pipeline
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.history.drafts import Draft, save_drafts
from calibration_pipeline.warehouse.history.serving import column_name
from calibration_pipeline.warehouse.source.embedded import load_frame
from calibration_pipeline.warehouse.source.in_memory import embedded
from calibration_pipeline.warehouse.source.roles import SourceTable

_CENTURY = 36_500


@dataclass(frozen=True)
class _CountedPipeline(Pipeline):
    """Its database has the history, and only an empty copy of the calls' table to publish to."""

    counted: Draft

    def count(self, fit_dates: Collection[date], key: str) -> None:
        save_drafts(self.store, key, [self.counted])


def run_file(
    file: Path,
    settings: Settings,
    fit_date: date | None,
    out: Path | None,
    run: Callable[[Pipeline, date], RunReport],
) -> RunReport:
    """The calls are counted and let go before `run` begins, so that they and its libraries need no memory at once."""
    calls, output = _read(file, settings, out)
    release_memory()
    settings, notes = _with_label_delay(calls.frame, settings, fit_date)
    split = split_file(calls.frame, settings, fit_date)
    if output:
        output.require_new(column_name(split.fit_date))
    if split.note:
        notes.append(split.note)
    release_memory()
    own, counted, rows = _count(split)
    no_calls = split.frame[:0].copy()
    calls = replace(calls, frame=no_calls)
    split = replace(split, frame=no_calls)
    release_memory()

    with Database("sqlite://") as history:
        load_frame(history, own.source.table, numbered(no_calls))
        pipeline = _CountedPipeline(history, own, counted)
        report = replace(run(pipeline, split.fit_date), column_on=None, current_view=None)
        if report.column:
            values = rows.values(pipeline.store, split.fit_date)
            report = replace(report, rows_written=int(np.isfinite(values).sum()))
            if output:
                release_memory()
                output.write(column_name(split.fit_date), values)
                report = replace(report, column_on=str(out))
        elif out:
            notes.append(f"No map passed its checks, so {out} was not written.")
    report = replace(report, checks=[_never_served(check) for check in report.checks])
    if not split.by_day:
        report = replace(report, windows=None, checks=[_without_days(check, split.fit_date) for check in report.checks])
    return about_file(report, file.name, calls, *notes)


def _read(file: Path, settings: Settings, out: Path | None) -> tuple[Calls, Output | None]:
    table = read_table(file, settings.file)
    release_memory()
    return read_calls(table, settings), Output(table, out) if out else None


def _count(split: Split) -> tuple[Settings, Draft, MapInputs]:
    with embedded(numbered(split.frame), split.settings) as (db, own):
        counted = Counting(db, own, [split.fit_date], by_row_order=True).draft(split.fit_date)
        return own, counted, MapInputs.read(db, own)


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
