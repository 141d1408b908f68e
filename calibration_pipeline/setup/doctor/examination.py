"""Which tests apply, in which order. It goes on after a failure where it can."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from calibration_pipeline.checks.words import listed
from calibration_pipeline.config import (
    URL_VARIABLE,
    Settings,
    Target,
    database_url,
    describe_settings,
    load_settings,
)
from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.results import worst
from calibration_pipeline.setup.doctor import of_database, of_deployment, of_source
from calibration_pipeline.setup.doctor.diagnosis import Diagnosis, Examination
from calibration_pipeline.tiers.strata import tier_source
from calibration_pipeline.warehouse.database import Database, DeniedError
from calibration_pipeline.warehouse.history.store import find_store
from calibration_pipeline.warehouse.publish.target import choose_target
from calibration_pipeline.warehouse.source import selects
from calibration_pipeline.warehouse.source.roles import SourceTable

_TARGETS = {
    "table": "The dated columns are stored on the table.",
    "view": 'The dated columns are in a view, and nothing is written to the table; target = "table" stores them on it.',
}


def examine(config: Path | None, dagster_home: Path, *, test_alert: bool = False) -> Examination:
    """The status is "fail" if a run today would stop or publish none of its settled calls, or if a view is broken."""
    settings = None
    try:
        settings = load_settings(config)
        results = {"settings": Diagnosis("pass", describe_settings(settings.path))}
    except CalibrationError as error:
        results = {"settings": Diagnosis("fail", str(error), "Correct the file, or draft one with `calibrate init`.")}
    results |= _with_the_database(settings)
    results["acceptances"] = (
        of_deployment.acceptances(settings) if settings else Diagnosis("skipped", "Needs the settings.")
    )
    results["webhook"] = (
        of_deployment.send_test_alert((settings or Settings()).source.title) if test_alert else of_deployment.webhook()
    )
    results["telemetry"] = of_deployment.telemetry(dagster_home / "dagster.yaml")
    return Examination(
        status=worst(result.status for result in results.values()),
        checks=[replace(result, name=name) for name, result in results.items()],
    )


def _with_the_database(settings: Settings | None) -> Iterator[tuple[str, Diagnosis]]:
    try:
        with Database(database_url(), (settings or Settings()).publish) as db:
            yield "connection", of_database.server(db)
            if settings:
                yield from _with_the_source(db, settings)
            else:
                yield "source", Diagnosis("skipped", "Needs the settings.")
    except CalibrationError as error:
        yield (
            "connection",
            Diagnosis("fail", str(error), f"Set {URL_VARIABLE} to a running database and a valid login."),
        )
        yield "source", Diagnosis("skipped", "Needs a connection.")


def _with_the_source(db: Database, settings: Settings) -> Iterator[tuple[str, Diagnosis]]:
    daily = settings.fits_daily
    try:
        with db.transaction(read_only=True) as connection:
            source = (SourceTable if daily else tier_source)(db, connection, settings)
        if daily:
            selects.extract(source)  # the roles that only counting needs have their types checked here
    except CalibrationError as error:
        fix = "Correct that key under [source], or see what `calibrate init` drafts."
        yield "source", Diagnosis("fail", str(error), fix)
        yield "views", _tried(lambda: of_source.views(db, settings))
        return
    tables = listed([*map(str, source.relations)])
    yield "source", Diagnosis("pass", f"The columns of {tables} exist and have the right types.")
    target: Target = "view"  # studies never write to the table
    if daily:
        try:
            store = None if settings.publish.target else find_store(db, settings)
            with db.transaction(read_only=True) as connection:
                target = choose_target(connection, settings, store)
            yield "target", Diagnosis("pass", _TARGETS[target])
        except CalibrationError as error:
            yield "target", Diagnosis("fail", str(error))
    on_table = target == "table"
    tests: dict[str, tuple[Callable[[], Diagnosis], bool]] = {
        "privileges": (lambda: of_database.privileges(source, target), db.postgres),
        "publications": (lambda: of_database.publications(source), db.postgres),
        "hazards": (lambda: of_database.hazards(source), on_table),
        "replicas": (lambda: of_database.replicas(source), db.postgres and on_table),
        "row_security": (lambda: of_database.row_security(source), db.postgres),
        "column_slots": (lambda: of_database.column_slots(source), db.postgres and on_table),
        "id": (lambda: of_source.unique_id(source), True),
        "history": (lambda: of_source.history(source), daily),
        "views": (lambda: of_source.views(db, settings), True),
        "late_outcomes": (lambda: of_source.late_outcomes(source), daily),
        "windows": (lambda: of_source.windows(source), daily),
        "tiers": (lambda: of_source.tiers(source), not daily),
        "transactions": (lambda: of_database.transactions(source), db.postgres and on_table),
    }
    for name, (test, applies) in tests.items():
        if applies:
            yield name, _tried(test)


def _tried(test: Callable[[], Diagnosis]) -> Diagnosis:
    try:
        return test()
    except DeniedError as error:
        return Diagnosis("fail", str(error), "Grant what is missing; see privileges.")
    except CalibrationError as error:
        return Diagnosis("fail", str(error))
