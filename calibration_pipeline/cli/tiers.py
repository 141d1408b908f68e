"""`calibrate sample` and `calibrate study`."""

import os
from collections.abc import Collection, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from calibration_pipeline.cli import options as o
from calibration_pipeline.cli.home import dagster_home
from calibration_pipeline.errors import CalibrationError, InputError

if TYPE_CHECKING:
    from calibration_pipeline.config import Settings
    from calibration_pipeline.files.tables import Table
    from calibration_pipeline.tiers.results import SavedStudy
    from calibration_pipeline.tiers.sheets import Naming, Sheet

# A drawn sheet knows its scale. `study` accepts the option because users pass it to the other commands.
SheetScale = Annotated[str | None, typer.Option("--scale", hidden=True)]


def _of_the_sheet(flag: str, description: str) -> Any:
    return typer.Option(flag, help=description, rich_help_panel="For a sheet of your own")


def sample(
    context: typer.Context,
    out: Annotated[Path, typer.Option(metavar="SHEET", help="The new sheet: .xlsx, .csv or .tsv.")],
    file: o.File = None,
    size: Annotated[
        int | None, typer.Option(min=1, max=10**6, help="Rows per tier or bucket, and segment; else 60.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Another seed draws another sample.")] = None,
    top_up: Annotated[
        bool, typer.Option("--top-up", help="Add to the saved or --earlier study, where a tier is thin or provisional.")
    ] = False,
    earlier: Annotated[
        list[Path] | None, typer.Option(metavar="SHEET", help="A sheet whose rows are not drawn again; repeatable.")
    ] = None,
    show: Annotated[list[str] | None, typer.Option(help="A column for the reviewers; repeatable. Else all.")] = None,
    as_json: o.Json = False,
    config: o.Config = None,
    id_column: Annotated[str | None, typer.Option("--id", help="The column that identifies a row.")] = None,
    confidence: o.Confidence = None,
    outcome: o.Outcome = None,
    predicted: o.Predicted = None,
    actual: o.Actual = None,
    weight: o.Weight = None,
    model: o.Model = None,
    segment: Annotated[list[str] | None, typer.Option(help="Gives each of its values a sample of its own.")] = None,
    hit_values: o.HitValues = None,
    miss_values: o.MissValues = None,
    scale: o.Scale = None,
    encoding: o.Encoding = None,
    separator: o.Separator = None,
    decimal: o.Decimal = None,
    sheet: o.Sheet = None,
) -> None:
    """Draw a random sample of each tier or bucket, as a sheet for people to verify."""
    from calibration_pipeline.config import File
    from calibration_pipeline.files.tables import Table, read_table
    from calibration_pipeline.tiers import bucket_sampling, sampling
    from calibration_pipeline.tiers.bucket_sheets import drawn_ids
    from calibration_pipeline.tiers.next_steps import command
    from calibration_pipeline.tiers.report import show_sample
    from calibration_pipeline.tiers.sheet_writing import check_new_sheet
    from calibration_pipeline.tiers.sheets import Naming, read_sheet

    settings = o.settings_from(context).replace(source={"id": id_column}, tiers={"show": show or None})
    o.check_destination(out, file)
    check_new_sheet(out)
    # The file options describe FILE, not the sheets that came back from a spreadsheet program.
    came_back = [read_table(path, File()) for path in earlier or ()]
    with nullcontext(read_table(file, settings.file)) if file else o.connect(settings) as calls:
        if scale == "tiers" or (scale is None and bucket_sampling.holds_tiers(calls, settings)):
            settings.tiers.require_routes()
            sheets = tuple(read_sheet(table, settings, Naming()) for table in came_back)
            request = sampling.Request(size, seed, top_up, sheets)
            if isinstance(calls, Table):
                drawn = sampling.sample_file(calls, settings, request)
            else:
                drawn = sampling.sample_database(calls, settings, request)
            result = sampling.hand_out(drawn, out, settings, _drawn_with(context, file))
        elif top_up:
            raise InputError(
                "--top-up is for tiers. To add to a sample by bucket, name its sheet with --earlier alone."
            )
        else:
            skip = {key for table in came_back for key in drawn_ids(table)}
            by_bucket = bucket_sampling.sample_buckets(calls, settings, size, seed, skip)
            result = bucket_sampling.write_sample(by_bucket, out, settings)
    if top_up and not earlier:
        # Alone, a top-up would be judged without the saved verdicts.
        then = command("study", str(out), *_config(context), "--save")
    else:
        # Without --top-up, a sheet of tiers begins a new study. One by bucket always adds to the earlier sheets.
        together = earlier if top_up or result.scale else None
        then = command("study", *map(str, together or ()), str(out), *_config(context))
    o.finish(result, as_json, partial(show_sample, then=then))


def _config(context: typer.Context) -> list[str]:
    path = o.config_path(context)
    return ["--config", str(path)] if path else []


def _drawn_with(context: typer.Context, file: Path | None) -> list[str]:
    """What a top-up has to repeat."""
    options = _given(context, leave_out={"file", "out", "size", "seed", "top_up", "earlier", "as_json", "config"})
    return [str(file), *options] if file else options


def _given(context: typer.Context, leave_out: Collection[str]) -> list[str]:
    """The options of this command, as they would be typed."""
    words = []
    for option in context.command.params:
        value = context.params.get(option.name or "")
        if option.name not in leave_out and value is not None:
            for each in value if isinstance(value, list | tuple) else [value]:
                words += [option.opts[0], str(each)]
    return words


def study(
    context: typer.Context,
    paths: Annotated[list[Path], typer.Argument(metavar="SHEET...", help="A filled sheet, and any top-ups of it.")],
    save: Annotated[bool, typer.Option("--save", help="Store the verdicts and publish the routes.")] = False,
    target_accuracy: o.TargetAccuracy = None,
    html: o.Html = None,
    as_json: o.Json = False,
    config: o.Config = None,
    tier_column: Annotated[str | None, _of_the_sheet("--confidence", "The tier; else `confidence`.")] = None,
    verdict_column: Annotated[str | None, _of_the_sheet("--outcome", "The verdict; else `correct`.")] = None,
    segment_column: Annotated[str | None, _of_the_sheet("--segment", "Judge each of its values apart.")] = None,
    model_column: Annotated[str | None, _of_the_sheet("--model", "Who made the call.")] = None,
    right: Annotated[list[str] | None, _of_the_sheet("--hit-values", "Verdicts that mean correct.")] = None,
    wrong: Annotated[list[str] | None, _of_the_sheet("--miss-values", "Verdicts that mean wrong.")] = None,
    sheet_scale: SheetScale = None,
    encoding: o.Encoding = None,
    separator: o.Separator = None,
    decimal: o.Decimal = None,
    sheet: o.Sheet = None,
) -> None:
    """Judge a filled sheet: each tier's accuracy, verdict and route, or the audit of a numeric confidence."""
    from calibration_pipeline.config import URL_VARIABLE
    from calibration_pipeline.files.tables import read_table
    from calibration_pipeline.tiers.bucket_sheets import is_by_bucket
    from calibration_pipeline.tiers.next_steps import Invocation
    from calibration_pipeline.tiers.report import render_study, show_study
    from calibration_pipeline.tiers.sheets import Naming, read_sheet
    from calibration_pipeline.tiers.study import judge_sheets

    settings = o.settings_from(context)
    o.check_report(html, *paths)
    if html and html.suffix.lower() in (".csv", ".tsv", ".xlsx"):
        raise InputError(f"--html {html} is the name of a sheet; end it in .html")
    naming = Naming(
        tier_column, verdict_column, segment_column, model_column, o.split_at_commas(right), o.split_at_commas(wrong)
    )
    tables = [read_table(path, settings.file) for path in paths]
    if any(map(is_by_bucket, tables)):
        if save:
            raise InputError("--save publishes the routes of tiers, and this sheet is of a numeric confidence")
        _audit_sheets(tables, naming, settings, target_accuracy, html, as_json)
    if sheet_scale not in (None, "tiers"):
        raise InputError(
            f"a sheet of your own is studied as tiers, not on the scale {sheet_scale!r}. "
            "`calibrate audit` judges any scale."
        )
    if target_accuracy is not None:
        raise InputError("--target-accuracy is for a numeric confidence; tiers are judged by tiers.bounds")
    sheets = [read_sheet(table, settings, naming) for table in tables]
    called = Invocation(
        paths=list(map(str, paths)),
        options=_given(context, leave_out={"paths", "save", "html", "as_json", "config", "sheet_scale"}),
        config=_config(context),
        has_database=bool(os.environ.get(URL_VARIABLE, "").strip()),
    )
    report = judge_sheets(sheets, settings, called)
    if save:
        report = _save(sheets, settings, called.config)
    if html:
        html.write_text(render_study(report), encoding="utf-8")
    o.finish(report, as_json, show_study)


def _audit_sheets(
    tables: Sequence["Table"],
    naming: "Naming",
    settings: "Settings",
    target_accuracy: float | None,
    html: Path | None,
    as_json: bool,
) -> NoReturn:
    from calibration_pipeline.report.terminal import show_audit
    from calibration_pipeline.steps.from_file import audit_calls
    from calibration_pipeline.tiers.bucket_sheets import read_reviews, reviewed_calls

    calls, settings = reviewed_calls([read_reviews(table, naming) for table in tables], settings)
    report = audit_calls(calls, ", ".join(table.name for table in tables), settings, target_accuracy)
    o.write_html(html, report)
    o.finish(report, as_json, show_audit)


def _save(sheets: Sequence["Sheet"], settings: "Settings", config: Sequence[str]) -> "SavedStudy":
    from calibration_pipeline.steps.pipeline import Pipeline
    from calibration_pipeline.tiers.conclusion import conclude
    from calibration_pipeline.tiers.next_steps import after_saving
    from calibration_pipeline.tiers.routing import save_sheets
    from calibration_pipeline.tiers.study import about_sheets

    with o.connect(settings) as db:
        home = dagster_home()
        saved = save_sheets(db, settings, sheets)
        from calibration_pipeline.orchestration.launch import Launcher, open_instance

        try:
            with open_instance(home) as instance:
                in_force = Launcher(Pipeline(db, settings.replace(source={"scale": "tiers"})), instance).route()
        except CalibrationError as error:
            raise CalibrationError(f"the verdicts are saved, but the routing job failed: {error}") from None
    notes = []
    if all(sheet.study.key != saved.key for sheet in sheets):
        notes.append(
            f"Some of these verdicts were saved before, so all joined the study {saved.key}, which keeps its age. "
            "To start a new study, leave the saved rows out."
        )
    if saved.key != in_force.study:
        notes.append(f"The verdicts are saved, but the newer study {in_force.study}, shown here, stays in force.")
    if not settings.scale.tiers:
        notes.append('Set scale = "tiers" under [source] to get the daily check and the quarterly sample.')
    result = about_sheets(in_force, sheets)
    steps = after_saving(result.study, settings, sheets[0].drawn_with or (), config)
    return replace(result, conclusion=conclude(result, settings.tiers, steps), notes=[*result.notes, *notes])
