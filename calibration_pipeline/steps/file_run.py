"""The whole pipeline on a file, which comes back with the dated column added."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from calibration_pipeline.config import Settings
from calibration_pipeline.files.calls import read_calls
from calibration_pipeline.files.output import check_output, write_with_column
from calibration_pipeline.files.tables import read_table
from calibration_pipeline.steps import from_file
from calibration_pipeline.steps.auditing import Report
from calibration_pipeline.steps.file_windows import split_file
from calibration_pipeline.steps.pipeline import Pipeline
from calibration_pipeline.warehouse.history.serving import column_name


def run_file(
    file: Path,
    settings: Settings,
    fit_date: date | None,
    out: Path | None,
    run: Callable[[Pipeline, date], Report],
) -> Report:
    table = read_table(file, settings.file)
    calls = read_calls(table, settings)
    split = split_file(calls.frame, settings, fit_date)
    if out:
        check_output(table, column_name(split.fit_date), out)
    notes = [split.note] if split.note else []
    with from_file.embedded(split.frame, split.settings) as (db, for_sqlite):
        report = run(Pipeline(db, for_sqlite, by_row_order=True), split.fit_date)
        report |= {"column_on": None, "current_view": None}
        if out and report["column"]:
            write_with_column(table, report["column"], from_file.column_values(db, report["column"]), out)
            report["column_on"] = str(out)
        elif out:
            notes.append(f"No map passed its checks, so {out} was not written.")
    if not split.by_day:
        report["windows"] = None
        for check in report["checks"]:
            if check["name"] == "source_fresh":
                check["message"] = (
                    f"The file has {'' if check['passed'] else 'no '}settled calls before {split.fit_date}."
                )
    return from_file.about_file(report, file.name, calls, *notes)
