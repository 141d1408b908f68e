"""`calibrate init`, `doctor` and `schema`."""

import json
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from calibration_pipeline.cli import options as o
from calibration_pipeline.cli.home import home_folder
from calibration_pipeline.errors import InputError

if TYPE_CHECKING:
    from calibration_pipeline.setup.doctor.diagnosis import Examination
    from calibration_pipeline.setup.drafting import Drafted

_COLOURS = {"pass": "green", "warn": "yellow", "fail": "red"}


def init(
    table: Annotated[str | None, typer.Option(help="The table of calls, if it cannot be told from the rest.")] = None,
    out: Annotated[Path, typer.Option(help="Where to write the settings.")] = Path("calibration.toml"),
    force: Annotated[bool, typer.Option("--force", help="Replace that file if it exists.")] = False,
    as_json: o.Json = False,
    confidence: Annotated[str | None, typer.Option(help="The confidence column, if its name does not tell.")] = None,
    outcome: Annotated[str | None, typer.Option(help="The outcome column, if its name does not tell.")] = None,
    predicted: Annotated[str | None, typer.Option(help="In place of an outcome: the column of predictions.")] = None,
    actual: Annotated[str | None, typer.Option(help="The column of truths that they are compared with.")] = None,
    weight: Annotated[str | None, typer.Option(help="The column of sampling weights. It is never guessed.")] = None,
    scale: Annotated[str | None, typer.Option(help=o.SCALES)] = None,
    target: Annotated[
        Literal["view", "table"] | None, typer.Option(help="Where dated columns go; a new source gets the view.")
    ] = None,
) -> None:
    """Draft the settings from a read-only look at the database."""
    from calibration_pipeline.config import Settings, parse_settings, settings_path

    o.check_destination(out)
    if out.exists() and not force:
        raise InputError(f"{out} exists. Pass --force to replace it, or --out to write elsewhere.")
    columns = {"confidence": confidence, "outcome": outcome, "predicted": predicted, "actual": actual, "weight": weight}
    given = {role: name for role, name in columns.items() if name}
    parse_settings({"source": given}, "options")
    defaults = Settings()
    with o.connect(defaults) as db:
        from calibration_pipeline.setup.drafting import propose, propose_for_studies

        o.check_destination(out, None if db.postgres else Path(db.name))
        studies = None
        if table and scale == "tiers" and not (outcome or predicted):
            studies = propose_for_studies(db, table, given, outcome)
        proposal = studies or propose(db, table, scale, given, target)
    with out.open("w" if force else "x", encoding="utf-8") as file:
        file.write(proposal.toml())
    config = "" if settings_path() == out else f" --config {shlex.quote(str(out))}"
    when = "" if proposal.fit_date == defaults.window.today() else f" --date {proposal.fit_date}"
    next_command = "sample --out sheet.xlsx" if studies else f"run{when}"
    report = proposal.report(str(out), [f"calibrate doctor{config}", f"calibrate {next_command}{config}"])
    o.finish(report, as_json, _show_proposal)


def doctor(
    context: typer.Context,
    test_alert: Annotated[
        bool, typer.Option("--test-alert", help="Also send an alert, to see that it arrives.")
    ] = False,
    as_json: o.Json = False,
    config: o.Config = None,
) -> None:
    """Test the settings, privileges and hazards, and name each fix. Changes nothing."""
    from calibration_pipeline.setup.doctor.examination import examine

    o.finish(examine(o.config_path(context), home_folder(), test_alert=test_alert), as_json, _show_results, failure=2)


def schema(
    since: Annotated[str | None, typer.Option(metavar="FORMAT", help="Only what was added after this format.")] = None,
) -> None:
    """Print the SQL that gives a logical subscriber the pipeline's tables, empty."""
    from calibration_pipeline.warehouse.history.migrate import subscriber_sql

    typer.echo(subscriber_sql(since))


def _show_proposal(report: "Drafted") -> None:
    for section, keys in report.settings.items():
        typer.secho(f"[{section}]", bold=True)
        for key, value in keys.items():
            setting = f"{key} = {json.dumps(value, ensure_ascii=False)}"
            typer.echo(f"  {setting:<36}  {typer.style(report.reasons[section][key], dim=True)}")
    for warning in report.warnings:
        typer.secho(warning, fg=_COLOURS["warn"])
    typer.echo("\nWrote {}. Check the guesses in it, then run `{}` and `{}`.".format(report.path, *report.next))


def _show_results(report: "Examination") -> None:
    for check in report.checks:
        status = typer.style(f"{check.status.upper():<8}", fg=_COLOURS.get(check.status))
        typer.echo(f"{status}{check.name:<14}{check.message}")
        if check.fix:
            typer.echo(f"{'fix: ':>22}{check.fix}")
    stopped = report.status == "fail"
    typer.echo("Fix the failures above." if stopped else "A run can work.", err=stopped)
