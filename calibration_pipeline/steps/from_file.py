"""A file or a frame as the source."""

from dataclasses import replace
from typing import TypeVar

import pandas as pd

from calibration_pipeline.config import Settings
from calibration_pipeline.files.calls import Calls, read_calls
from calibration_pipeline.files.tables import Table
from calibration_pipeline.results import AuditReport, Report
from calibration_pipeline.steps.auditing import audit_table
from calibration_pipeline.warehouse.source.in_memory import embedded

R = TypeVar("R", bound=Report)


def audit_file(table: Table, name: str, settings: Settings, target_accuracy: float | None = None) -> AuditReport:
    return audit_calls(read_calls(table, settings), name, settings, target_accuracy)


def audit_calls(calls: Calls, name: str, settings: Settings, target_accuracy: float | None = None) -> AuditReport:
    with embedded(numbered(calls.frame), settings) as (db, own):
        return about_file(audit_table(db, own, target_accuracy=target_accuracy, by_row_order=True), name, calls)


def numbered(frame: pd.DataFrame) -> pd.DataFrame:
    """With row numbers as ids."""
    return frame.set_axis(pd.RangeIndex(1, len(frame) + 1, name="id")).reset_index()


def about_file(report: R, name: str, calls: Calls, *notes: str) -> R:
    return replace(report, source=name, columns=calls.columns, notes=[*report.notes, *notes, *calls.notes])
