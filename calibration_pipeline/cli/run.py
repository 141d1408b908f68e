"""`calibrate run` and `calibrate backfill`."""

from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from calibration_pipeline.cli import options as o
from calibration_pipeline.cli.home import dagster_home
from calibration_pipeline.cli.waiting import showing_progress
from calibration_pipeline.errors import CalibrationError, InputError

if TYPE_CHECKING:
    from calibration_pipeline.config import Settings
    from calibration_pipeline.results import RunReport
    from calibration_pipeline.steps.pipeline import Pipeline


def run(
    context: typer.Context,
    file: o.File = None,
    fit_date: Annotated[
        date | None, o.date_option("--date", "The fit date: today, or the day after a file's last.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="Write the file's rows here, with the dated column added.")] = None,
    html: o.Html = None,
    as_json: o.Json = False,
    train_days: Annotated[int | None, typer.Option(help="The length of the train window.")] = None,
    holdout_days: Annotated[int | None, typer.Option(help="The length of the holdout.")] = None,
    label_delay_days: o.LabelDelayDays = None,
    config: o.Config = None,
    confidence: o.Confidence = None,
    outcome: o.Outcome = None,
    predicted: o.Predicted = None,
    actual: o.Actual = None,
    weight: o.Weight = None,
    match: o.Match = None,
    pick: o.Pick = None,
    model: o.Model = None,
    time: o.Time = None,
    segment: o.Segment = None,
    scale: o.Scale = None,
    dedupe: o.Dedupe = None,
    hit_values: o.HitValues = None,
    miss_values: o.MissValues = None,
    encoding: o.Encoding = None,
    separator: o.Separator = None,
    decimal: o.Decimal = None,
    date_order: o.DateOrder = None,
    sheet: o.Sheet = None,
) -> None:
    """One fit date through Dagster: audit, fit, score, check and publish."""
    from calibration_pipeline.report import terminal

    settings = o.settings_from(context)
    trend = []
    o.check_report(html, file, out)
    if file:
        from calibration_pipeline.steps.file_run import run_file

        with showing_progress():
            report = run_file(file, settings, fit_date, out, lambda pipeline, day: run_date(pipeline, day, None))
    elif out:
        raise InputError("--out goes with a FILE; a run on the database writes its column there")
    else:
        fit_date = _allowed(fit_date or settings.window.today(), settings)
        with showing_progress(), o.connect(settings) as db:
            from calibration_pipeline.steps import pipeline, versions

            report = run_date(pipeline.Pipeline(db, settings), fit_date, dagster_home())
            trend = versions.trend(db, settings) if html else []
    o.write_html(html, report, trend)
    o.finish(report, as_json, terminal.show_run)


def run_date(pipeline: "Pipeline", fit_date: date, home: Path | None) -> "RunReport":
    # Connect once first: inside Dagster, a wrong address would be retried for a minute.
    with pipeline.db.transaction(read_only=True):
        pass
    from calibration_pipeline.orchestration.launch import Launcher, open_instance

    with open_instance(home) as instance:
        return pipeline.report(Launcher(pipeline, instance, fit_date).fit(fit_date))


def backfill(
    context: typer.Context,
    first: Annotated[date, o.date_option("--from", "The first fit date.")],
    last: Annotated[date, o.date_option("--to", "The last fit date, included.")],
    as_json: o.Json = False,
    config: o.Config = None,
) -> None:
    """Every fit date of a range, from one scan and with one write. Run it again to resume."""
    from calibration_pipeline.report import terminal

    settings = o.settings_from(context)
    if _allowed(first, settings) > _allowed(last, settings):
        raise InputError(f"--from {first} is after --to {last}")
    dates = [first + timedelta(k) for k in range((last - first).days + 1)]
    with o.connect(settings) as db:
        from calibration_pipeline.orchestration.launch import Launcher, open_instance
        from calibration_pipeline.steps import alerts, pipeline

        daily = pipeline.Pipeline(db, settings)
        with (
            open_instance(dagster_home()) as instance,
            showing_progress(len(dates)) as advance,
        ):
            report = Launcher(daily, instance, first).backfill(dates, advance)
    try:
        alerts.post(daily.store.name, report.text)
    except CalibrationError as error:
        report = replace(report, notes=[*report.notes, f"The summary was not posted: {error}."])
    o.finish(report, as_json, terminal.show_backfill)


def _allowed(fit_date: date, settings: "Settings") -> date:
    if fit_date > settings.window.today():
        raise InputError(
            f"the fit date {fit_date} is in the future: it is {settings.window.today()} in {settings.window.timezone}"
        )
    return fit_date
