"""`calibrate sample` and `calibrate study`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from calibration_pipeline.cli import options as o
from calibration_pipeline.cli.home import dagster_home
from calibration_pipeline.errors import CalibrationError, InputError

if TYPE_CHECKING:
    from calibration_pipeline.config import Settings
    from calibration_pipeline.tiers.results import SavedStudy
    from calibration_pipeline.tiers.sheets import Sheet

# These two commands always mean tiers. They accept `--scale tiers` because users pass it to the other commands.
OnlyTiers = Annotated[str, typer.Option("--scale", hidden=True)]


def _of_the_sheet(flag: str, description: str) -> Any:
    return typer.Option(flag, help=description, rich_help_panel="For a sheet of your own")


def sample(
    context: typer.Context,
    out: Annotated[Path, typer.Option(metavar="SHEET", help="The new sheet: .xlsx, .csv or .tsv.")],
    file: o.File = None,
    size: Annotated[int | None, typer.Option(min=1, max=10**6, help="Rows per tier and segment; else 60.")] = None,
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
    model: o.Model = None,
    segment: Annotated[list[str] | None, typer.Option(help="Gives each of its values a sample of every tier.")] = None,
    hit_values: o.HitValues = None,
    miss_values: o.MissValues = None,
    only_tiers: OnlyTiers = "tiers",
    encoding: o.Encoding = None,
    separator: o.Separator = None,
    sheet: o.Sheet = None,
) -> None:
    """Draw a random sample of each tier, as a sheet for people to verify."""
    from calibration_pipeline.config import File
    from calibration_pipeline.files.tables import read_table
    from calibration_pipeline.tiers import sampling
    from calibration_pipeline.tiers.report import show_sample
    from calibration_pipeline.tiers.sheets import Naming, check_new_sheet, read_sheet

    settings = _settings(context, only_tiers).replace(source={"id": id_column}, tiers={"show": show or None})
    o.check_destination(out, file)
    check_new_sheet(out)
    # The file options describe FILE, not the sheets that came back from a spreadsheet program.
    for_sheets = settings.model_copy(update={"file": File()})
    sheets = tuple(read_sheet(path, for_sheets, Naming()) for path in earlier or ())
    request = sampling.Request(size, seed, top_up, sheets)
    if file:
        drawn = sampling.sample_file(read_table(file, settings.file), settings, request)
    else:
        with o.connect(settings) as db:
            drawn = sampling.sample_database(db, settings, request)
    o.finish(sampling.hand_out(drawn, out, settings), as_json, show_sample)


def study(
    context: typer.Context,
    paths: Annotated[list[Path], typer.Argument(metavar="SHEET...", help="A filled sheet, and any top-ups of it.")],
    save: Annotated[bool, typer.Option("--save", help="Store the verdicts and publish the routes.")] = False,
    html: o.Html = None,
    as_json: o.Json = False,
    config: o.Config = None,
    tier_column: Annotated[str | None, _of_the_sheet("--confidence", "The tier; else `confidence`.")] = None,
    verdict_column: Annotated[str | None, _of_the_sheet("--outcome", "The verdict; else `correct`.")] = None,
    segment_column: Annotated[str | None, _of_the_sheet("--segment", "Judge each of its values apart.")] = None,
    model_column: Annotated[str | None, _of_the_sheet("--model", "Who made the call.")] = None,
    right: Annotated[list[str] | None, _of_the_sheet("--hit-values", "Verdicts that mean correct.")] = None,
    wrong: Annotated[list[str] | None, _of_the_sheet("--miss-values", "Verdicts that mean wrong.")] = None,
    only_tiers: OnlyTiers = "tiers",
    encoding: o.Encoding = None,
    separator: o.Separator = None,
    decimal: o.Decimal = None,
    sheet: o.Sheet = None,
) -> None:
    """Judge a filled sheet: each tier's accuracy, verdict and route."""
    from calibration_pipeline.tiers.report import render_study, show_study
    from calibration_pipeline.tiers.sheets import Naming, read_sheet
    from calibration_pipeline.tiers.study import judge_sheets

    settings = _settings(context, only_tiers)
    o.check_report(html, *paths)
    if html and html.suffix.lower() in (".csv", ".tsv", ".xlsx"):
        raise InputError(f"--html {html} is the name of a sheet; end it in .html")
    naming = Naming(tier_column, verdict_column, segment_column, model_column, _split(right), _split(wrong))
    sheets = [read_sheet(path, settings, naming) for path in paths]
    report = judge_sheets(sheets, settings)
    if save:
        report = _save(sheets, settings)
    if html:
        html.write_text(render_study(report), encoding="utf-8")
    o.finish(report, as_json, show_study)


def _split(options: list[str] | None) -> list[str]:
    return [word for given in options or () for word in given.split(",")]


def _settings(context: typer.Context, scale: str) -> "Settings":
    if scale != "tiers":
        raise InputError(f"a study is of tiers, not of the scale {scale!r}. `calibrate audit` judges any scale.")
    return o.settings_from(context)


def _save(sheets: Sequence["Sheet"], settings: "Settings") -> "SavedStudy":
    from calibration_pipeline.steps.pipeline import Pipeline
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
    return replace(result, notes=[*result.notes, *notes])
