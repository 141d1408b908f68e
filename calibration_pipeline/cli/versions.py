"""`calibrate history`, `export`, `pin`, `unpin`, `rollback`, `repair` and `uninstall`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from calibration_pipeline.cli import options as o
from calibration_pipeline.errors import InputError

if TYPE_CHECKING:
    from calibration_pipeline.warehouse.history.store import Store


def history(context: typer.Context, as_json: o.Json = False, config: o.Config = None) -> None:
    """Every stored fit, and which are served, pinned or have a column."""
    from calibration_pipeline.report import terminal

    settings = o.settings_from(context)
    with o.connect(settings) as db:
        from calibration_pipeline.steps.versions import describe_history

        o.finish(describe_history(db, settings), as_json, terminal.show_history)


def export(
    context: typer.Context,
    fit_date: Annotated[
        date | None, o.date_option("--date", "That fit date's maps, in place of those served now.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True,  # accepted, as by the other commands
    config: o.Config = None,
) -> None:
    """Print the served maps as JSON, with worked examples, for use in another language."""
    settings = o.settings_from(context)
    with o.connect(settings) as db:
        from calibration_pipeline.export.document import export_maps

        o.finish(export_maps(db, settings, fit_date), as_json, print)


def pin(context: typer.Context, fit_date: o.FitDate, as_json: o.Json = False, config: o.Config = None) -> None:
    """Give a date a column, from its stored map, and keep it."""
    with _store(context) as store:
        from calibration_pipeline.steps.versions import set_pin

        _say(set_pin(store, fit_date, pinned=True), as_json)


def unpin(context: typer.Context, fit_date: o.FitDate, as_json: o.Json = False, config: o.Config = None) -> None:
    """Let a date's column retire. Its map stays in the history."""
    with _store(context) as store:
        from calibration_pipeline.steps.versions import set_pin

        _say(set_pin(store, fit_date, pinned=False), as_json)


def rollback(
    context: typer.Context,
    fit_date: o.MaybeFitDate = None,
    revision: Annotated[int | None, typer.Option(help="An earlier revision of that date.")] = None,
    release: Annotated[bool, typer.Option("--release", help="Serve the newest maps again.")] = False,
    as_json: o.Json = False,
    config: o.Config = None,
) -> None:
    """Make the _current view serve an earlier date, at once and until released."""
    if release == bool(fit_date) or (release and revision is not None):
        raise InputError("give either a date to roll back to, or --release")
    with _store(context) as store:
        from calibration_pipeline.steps.versions import roll_back

        _say(roll_back(store, fit_date, revision), as_json)


def repair(context: typer.Context, as_json: o.Json = False, config: o.Config = None) -> None:
    """Make the views and columns match the table, the settings and this version again. Fits nothing."""
    with _store(context) as store:
        from calibration_pipeline.setup.repair import repair

        _say(repair(store), as_json)


def uninstall(
    context: typer.Context,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask.")] = False,
    as_json: o.Json = False,
    config: o.Config = None,
) -> None:
    """List what the pipeline made for this source, ask, then remove it."""
    with _store(context) as store:
        from calibration_pipeline.warehouse.publish import uninstall

        with store.db.transaction(read_only=True) as connection:
            made = uninstall.footprint(store, connection).describe(store)
        typer.echo("\n  ".join(["This removes, for good:", *made]), err=as_json)
        if not (yes or _confirmed()):
            _say("Nothing was removed.", as_json)
        uninstall.uninstall(store)
        _say("Removed.", as_json)


def _confirmed() -> bool:
    try:
        return typer.confirm("Remove them?", err=True)
    except typer.Abort:  # its exit code, 1, means a failed check here
        raise InputError("no answer, so nothing was removed; --yes removes without asking") from None


@contextmanager
def _store(context: typer.Context) -> Iterator["Store"]:
    settings = o.settings_from(context)
    with o.connect(settings) as db:
        from calibration_pipeline.warehouse.history.store import existing_store

        yield existing_store(db, settings)


def _say(message: str, as_json: bool) -> NoReturn:
    from calibration_pipeline.results import Message

    o.finish(Message(message=message), as_json, lambda _: print(message))
