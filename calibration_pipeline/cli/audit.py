"""`calibrate audit`."""

from typing import Annotated

import typer

from calibration_pipeline.cli import options as o
from calibration_pipeline.cli.waiting import showing_progress
from calibration_pipeline.errors import InputError


def audit(
    context: typer.Context,
    file: o.File = None,
    html: o.Html = None,
    as_json: o.Json = False,
    target_accuracy: o.TargetAccuracy = None,
    served: Annotated[
        bool, typer.Option("--served", help="Audit the values that were served, in place of the label.")
    ] = False,
    min_bucket_n: Annotated[
        int | None, typer.Option(help="The fewest calls for which a bucket's rate is shown.")
    ] = None,
    min_model_n: Annotated[int | None, typer.Option(help="The fewest calls on which a model is judged.")] = None,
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
    """Does the confidence mean anything? A read-only audit of a file or the database."""
    from calibration_pipeline.report import terminal

    settings = o.settings_from(context)
    trend = []
    o.check_report(html, file)
    if file and served:
        raise InputError("--served reads the database's history. For a file, name its column with --confidence.")
    with showing_progress():
        if file:
            from calibration_pipeline.files.tables import read_table
            from calibration_pipeline.steps.from_file import audit_file

            report = audit_file(read_table(file, settings.file), file.name, settings, target_accuracy)
        else:
            with o.connect(settings) as db:
                from calibration_pipeline.steps import auditing, versions

                report = auditing.audit_table(db, settings, target_accuracy=target_accuracy, served=served)
                trend = versions.trend(db, settings) if html else []
    o.write_html(html, report, trend)
    o.finish(report, as_json, terminal.show_audit)
