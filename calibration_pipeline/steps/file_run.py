"""The whole pipeline on a file, which comes back with the dated column added."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path

import numpy as np
import pandas as pd

from calibration_pipeline.config import Settings
from calibration_pipeline.files.calls import read_calls
from calibration_pipeline.files.output import check_output, write_with_column
from calibration_pipeline.files.tables import read_table
from calibration_pipeline.results import RunReport, Verdict
from calibration_pipeline.stats.scales import Floats
from calibration_pipeline.steps.arrivals import Arrivals, arrivals_of
from calibration_pipeline.steps.file_values import dated_values
from calibration_pipeline.steps.file_windows import Split, sets_windows, split_file
from calibration_pipeline.steps.from_file import about_file, numbered
from calibration_pipeline.steps.pipeline import Pipeline
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.history.serving import column_name
from calibration_pipeline.warehouse.source.embedded import load_frame
from calibration_pipeline.warehouse.source.in_memory import embedded
from calibration_pipeline.warehouse.source.roles import SourceTable

_CENTURY = 36_500


def run_file(
    file: Path,
    settings: Settings,
    fit_date: date | None,
    out: Path | None,
    run: Callable[[Pipeline, date], RunReport],
) -> RunReport:
    table = read_table(file, settings.file)
    calls = read_calls(table, settings)
    settings, notes = _with_label_delay(calls.frame, settings, fit_date)
    split = split_file(calls.frame, settings, fit_date)
    if out:
        check_output(table, column_name(split.fit_date), out)
    if split.note:
        notes.append(split.note)
    report, values = _run(split, run)
    if out and report.column:
        write_with_column(table, report.column, values, out)
        report = replace(report, column_on=str(out))
    elif out:
        notes.append(f"No map passed its checks, so {out} was not written.")
    report = replace(report, checks=[_never_served(check) for check in report.checks])
    if not split.by_day:
        report = replace(report, windows=None, checks=[_without_days(check, split.fit_date) for check in report.checks])
    return about_file(report, file.name, calls, *notes)


def _run(split: Split, run: Callable[[Pipeline, date], RunReport]) -> tuple[RunReport, Floats]:
    """The report, and each row's value if a map was published."""
    frame = numbered(split.frame)
    with embedded(frame, split.settings) as (calls, settings), Database("sqlite://") as history:
        # The run publishes to an empty copy of the table, which is thrown away with the history.
        load_frame(history, settings.source.table, frame[:0])
        pipeline = Pipeline(history, settings, by_row_order=True, calls=calls)
        report = run(pipeline, split.fit_date)
        values = dated_values(calls, pipeline.store, split.fit_date) if report.column else np.array([])
    written = int(np.isfinite(values).sum())
    return replace(report, column_on=None, current_view=None, rows_written=written), values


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
