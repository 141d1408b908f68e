"""`calibrate demo` and `calibrate ui`."""

import os
import shutil
import signal
import socket
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from calibration_pipeline.cli import options as o
from calibration_pipeline.cli.home import LOCAL, dagster_home, prepare_home
from calibration_pipeline.cli.run import run_date
from calibration_pipeline.cli.waiting import showing_progress
from calibration_pipeline.errors import InputError

if TYPE_CHECKING:
    from calibration_pipeline.config import Settings
    from calibration_pipeline.results import RunReport

DEMO = LOCAL / "demo"
_DATABASE = DEMO / "synthetic.db"
_SETTINGS = DEMO / "calibration.toml"


def demo(as_json: o.Json = False, html: o.Html = None) -> None:
    """Build a synthetic SQLite database, run the pipeline on it and show the result."""
    from calibration_pipeline.report import terminal

    o.check_report(html)
    with showing_progress():
        report = _build_and_run()
    o.write_html(html, report)
    o.finish(report, as_json, terminal.show_run, failure=0)


def _build_and_run() -> "RunReport":
    from calibration_pipeline.config import Window, load_settings
    from calibration_pipeline.setup.demo import UPDATE_AGE_DAYS, UPDATED, synthetic_tables
    from calibration_pipeline.steps.pipeline import Pipeline
    from calibration_pipeline.warehouse.database import Database
    from calibration_pipeline.warehouse.source.sqlite_frames import load_frame

    shutil.rmtree(DEMO, ignore_errors=True)
    home = prepare_home(DEMO / "dagster")
    today = Window().today()
    # With no earlier fit dates, the UI has no missing partitions to show, and the schedule none to catch up on.
    _SETTINGS.write_text(f'[publish]\ntarget = "table"\n\n[schedule]\nfirst_fit_date = {today}\n')
    _DATABASE.touch()
    settings = load_settings(_SETTINGS)
    with Database(f"sqlite:///{_DATABASE}") as db:
        for name, frame in synthetic_tables(today).items():
            load_frame(db, name, frame)
        report = run_date(Pipeline(db, settings), today, home)
    note = (
        f"These calls are synthetic ({_DATABASE}), with the hit rates of a published audit, whose label fails "
        f"a check. The models differ, and {UPDATED} got worse {UPDATE_AGE_DAYS} days ago. "
        "`calibrate ui --demo` shows this run in Dagster."
    )
    return replace(report, source="ai_predictions (synthetic)", notes=[note, *report.notes])


def ui(
    context: typer.Context,
    demo: Annotated[bool, typer.Option("--demo", help="Show the demo's synthetic data and runs.")] = False,
    port: Annotated[int, typer.Option(min=1, max=65535)] = 3000,
    config: o.Config = None,
) -> None:
    """The Dagster UI and daemon on 127.0.0.1. The schedule and the alerts run while it does."""
    from calibration_pipeline.config import (
        CONFIG_VARIABLE,
        UI_VARIABLE,
        URL_VARIABLE,
        WEBHOOK_VARIABLE,
        database_url,
        describe_settings,
        load_settings,
        settings_path,
    )

    environment = dict(os.environ)
    path = _SETTINGS if demo else settings_path(o.config_path(context))
    if demo:
        if not _DATABASE.exists():
            _build_and_run()
        environment.pop(WEBHOOK_VARIABLE, None)
        environment |= {
            URL_VARIABLE: f"sqlite:///{_DATABASE.resolve()}",
            "DAGSTER_HOME": str((DEMO / "dagster").resolve()),
        }
    else:
        o.settings_from(context)  # wrong settings get one message here, and would get a traceback in Dagster
        environment |= {URL_VARIABLE: database_url(), "DAGSTER_HOME": str(dagster_home())}
    _require_free(port)
    address = f"http://127.0.0.1:{port}"
    pages = _pages_to_open(load_settings(path), Path(environment["DAGSTER_HOME"]), address)
    if path:
        environment[CONFIG_VARIABLE] = str(Path(path).resolve())
    environment[UI_VARIABLE] = address
    environment.setdefault("PYTHONWARNINGS", "ignore:Function `dev_command` is superseded")
    typer.echo(describe_settings(environment.get(CONFIG_VARIABLE)), err=True)
    typer.echo(f"Starting the Dagster UI at {address} (Ctrl-C stops it)", err=True)
    for what, page in pages.items():
        typer.echo(f"{what}: {page}", err=True)
    arguments = [
        "dev",
        "--module-name",
        "calibration_pipeline.definitions",
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
    ]
    # Dagster stops by interrupting itself, and a shell starts background commands with that signal ignored.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.execve(sys.executable, [sys.executable, "-m", "dagster", *arguments, "--log-level", "warning"], environment)


def _pages_to_open(settings: "Settings", home: Path, address: str) -> dict[str, str]:
    """This also names a damaged record of runs, on which Dagster itself would end with a traceback."""
    from calibration_pipeline.orchestration.deployment import Deployment
    from calibration_pipeline.orchestration.launch import open_instance, pages_to_open

    with open_instance(home) as instance:
        return pages_to_open(Deployment(settings.replace(schedule={"ui_url": address})), instance)


def _require_free(port: int) -> None:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError as error:
        raise InputError(
            f"cannot serve on port {port}: {os.strerror(error.errno or 0)}. Give another --port."
        ) from None
