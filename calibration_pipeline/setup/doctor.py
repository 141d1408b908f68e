"""Test whether a run can work, and name each fix. Changes nothing, and goes on after a failure where it can."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import yaml

from calibration_pipeline.checks.verdicts import Judge
from calibration_pipeline.checks.words import listed
from calibration_pipeline.config import (
    URL_VARIABLE,
    WEBHOOK_VARIABLE,
    Settings,
    Target,
    database_url,
    describe_settings,
    load_settings,
)
from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.results import Result, Status, worst
from calibration_pipeline.setup import readiness, view_health
from calibration_pipeline.setup.drafting import TABLE_CAUTION
from calibration_pipeline.setup.survey import quoted
from calibration_pipeline.steps import destinations
from calibration_pipeline.steps.analysis import count_verdicts
from calibration_pipeline.steps.arrivals import latest_arrivals
from calibration_pipeline.steps.counting import Counting
from calibration_pipeline.steps.delivery import deliver
from calibration_pipeline.tiers.strata import read_strata, tier_source
from calibration_pipeline.warehouse import replication
from calibration_pipeline.warehouse.database import Database, DeniedError
from calibration_pipeline.warehouse.history import fits
from calibration_pipeline.warehouse.history.migrate import VERSIONS, require_ready_subscribers, stored_version
from calibration_pipeline.warehouse.history.store import find_store
from calibration_pipeline.warehouse.publish.hazards import USE_THE_VIEW, require_id, write_hazards
from calibration_pipeline.warehouse.publish.slots import MARK
from calibration_pipeline.warehouse.publish.target import choose_target
from calibration_pipeline.warehouse.publish.views import SPARE_PREFIX
from calibration_pipeline.warehouse.source import selects
from calibration_pipeline.warehouse.source.roles import SourceTable

OLDEST = 15
NEWEST = 18
_SET_THE_WEBHOOK = (
    f"Set {WEBHOOK_VARIABLE} to the webhook's URL from Slack, Discord or Teams, or to one of Apprise's, "
    "such as pagerduty://... or mailtos://...; spaces separate several."
)
_TARGETS = {
    "table": "The dated columns are stored on the table.",
    "view": 'The dated columns are in a view, and nothing is written to the table; target = "table" stores them on it.',
}


@dataclass(frozen=True)
class Diagnosis:
    status: Literal["pass", "warn", "fail", "skipped"]
    message: str
    fix: str = ""
    name: str = ""


@dataclass(frozen=True, kw_only=True)
class Examination(Result):
    status: Status
    checks: list[Diagnosis]

    @property
    def failed(self) -> bool:
        return self.status == "fail"


def examine(config: Path | None, dagster_home: Path, *, test_alert: bool = False) -> Examination:
    """The status is "fail" if a run today would stop or publish none of its settled calls, or if a view is broken."""
    settings = None
    try:
        settings = load_settings(config)
        results = {"settings": Diagnosis("pass", describe_settings(settings.path))}
    except CalibrationError as error:
        results = {"settings": Diagnosis("fail", str(error), "Correct the file, or draft one with `calibrate init`.")}
    results |= _of_the_database(settings)
    results["acceptances"] = _acceptances(settings) if settings else Diagnosis("skipped", "Needs the settings.")
    results["webhook"] = _test_alert((settings or Settings()).source.title) if test_alert else _webhook()
    results["telemetry"] = _telemetry(dagster_home / "dagster.yaml")
    return Examination(
        status=worst(result.status for result in results.values()),
        checks=[replace(result, name=name) for name, result in results.items()],
    )


def _of_the_database(settings: Settings | None) -> Iterator[tuple[str, Diagnosis]]:
    try:
        with Database(database_url(), (settings or Settings()).publish) as db:
            yield "connection", _connection(db)
            if settings:
                yield from _of_the_source(db, settings)
            else:
                yield "source", Diagnosis("skipped", "Needs settings.")
    except CalibrationError as error:
        yield (
            "connection",
            Diagnosis("fail", str(error), f"Set {URL_VARIABLE} to a running database and a valid login."),
        )
        yield "source", Diagnosis("skipped", "Needs a connection.")


def _connection(db: Database) -> Diagnosis:
    with db.transaction(read_only=True) as connection:
        if not db.postgres:
            return Diagnosis("pass", f"SQLite, {db.name}.")
        server = readiness.server(connection)
    said = f"PostgreSQL {server.major} at {db.name}, as {server.role}."
    if server.standby:
        return Diagnosis("fail", f"{said} It is a read-only standby.", f"Set {URL_VARIABLE} to the primary.")
    if OLDEST <= server.major <= NEWEST:
        return Diagnosis("pass", said)
    return Diagnosis("fail" if server.major < OLDEST else "warn", said, f"Use PostgreSQL {OLDEST} to {NEWEST}.")


def _of_the_source(db: Database, settings: Settings) -> Iterator[tuple[str, Diagnosis]]:
    daily = settings.fits_daily
    try:
        with db.transaction(read_only=True) as connection:
            source = (SourceTable if daily else tier_source)(db, connection, settings)
        if daily:
            selects.extract(source)  # the roles that only counting needs have their types checked here
    except CalibrationError as error:
        fix = "Correct that key under [source], or see what `calibrate init` drafts."
        yield "source", Diagnosis("fail", str(error), fix)
        yield "views", _tried(lambda: _views(db, settings))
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
        "privileges": (lambda: _privileges(source, target), db.postgres),
        "publications": (lambda: _publications(source), db.postgres),
        "hazards": (lambda: _hazards(source), on_table),
        "replicas": (lambda: _replicas(source), db.postgres and on_table),
        "row_security": (lambda: _row_security(source), db.postgres),
        "column_slots": (lambda: _column_slots(source), db.postgres and on_table),
        "id": (lambda: _id(source), True),
        "history": (lambda: _history(source), daily),
        "views": (lambda: _views(db, settings), True),
        "late_outcomes": (lambda: _late_outcomes(source), daily),
        "windows": (lambda: _windows(source), daily),
        "tiers": (lambda: _tiers(source), not daily),
        "transactions": (lambda: _transactions(source), db.postgres and on_table),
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


def _privileges(source: SourceTable, target: Target) -> Diagnosis:
    with source.db.transaction(read_only=True) as connection:
        missing = readiness.missing_privileges(connection, source, target)
    if missing:
        return Diagnosis("fail", f"The role is not ready: {'; '.join(missing)}.", " ".join(missing.values()))
    return Diagnosis("pass", f'The role has what target = "{target}" needs.')


def _hazards(source: SourceTable) -> Diagnosis:
    with source.db.transaction(read_only=True) as connection:
        certain = write_hazards(connection, source)
        likely = readiness.isolation_hazards(connection, source)
    if certain or likely:
        said = f"{source.relation} is not safe to write to: {'; '.join(certain + likely)}. {TABLE_CAUTION}"
        return Diagnosis("fail" if certain else "warn", said, USE_THE_VIEW)
    return Diagnosis("pass", f"None found. {TABLE_CAUTION}")


def _replicas(source: SourceTable) -> Diagnosis:
    with source.db.transaction(read_only=True) as connection:
        cautions = replication.replica_cautions(connection)
    if cautions:
        return Diagnosis("warn", " ".join(cautions), USE_THE_VIEW)
    return Diagnosis("pass", "No standby is connected, and there is no logical slot.")


def _publications(source: SourceTable) -> Diagnosis:
    publish = source.settings.publish
    with source.db.transaction(read_only=True) as connection:
        require_ready_subscribers(source.db, connection, publish)
        names = listed(replication.publications_of_our_tables(connection))
    if not names:
        return Diagnosis("pass", "None would send the pipeline's own tables.")
    if publish.subscribers_ready == VERSIONS[-1]:
        return Diagnosis("pass", f"{names} sends the pipeline's own tables, and subscribers_ready accepts that.")
    return Diagnosis(
        "warn",
        f"{names} sends the pipeline's own tables. A subscriber that lacks them stops replicating everything.",
        f'Run what `calibrate schema` prints on any that does, then set subscribers_ready = "{VERSIONS[-1]}" '
        "under [publish].",
    )


def _views(db: Database, settings: Settings) -> Diagnosis:
    store = find_store(db, settings)
    if not store or not (made := view_health.made_views(store)):
        return Diagnosis("pass", "There are none yet.")
    if faults := [fault for suffix in made if (fault := view_health.fault_of(store, suffix))]:
        return Diagnosis(
            "fail", " ".join(faults), "Put any renamed column under [source], then run `calibrate repair`."
        )
    with db.transaction(read_only=True) as connection:
        if view_health.are_outdated(store, connection):
            said = "They were made for other settings or column types, or by another version."
            return Diagnosis("warn", said, "Run `calibrate repair`, or wait for the next run.")
    return Diagnosis(
        "pass", f"Readable, and in step with the table: {listed([store.shown(suffix) for suffix in made])}."
    )


def _row_security(source: SourceTable) -> Diagnosis:
    with source.db.transaction(read_only=True) as connection:
        filtered = source.filtered_by_policy(connection)
        role = readiness.server(connection).role
    if not filtered:
        return Diagnosis("pass", "No policy hides rows from this role.")
    said = f"Row-level security filters {listed([*map(str, filtered)])} for this role"
    if source.names.row_security:
        return Diagnosis("pass", f"{said}, and source.row_security accepts that.")
    fix = (
        f"ALTER ROLE {quoted(role)} BYPASSRLS; or, to count only the rows it sees, row_security = true under [source]."
    )
    return Diagnosis("fail", f"{said}.", fix)


def _column_slots(source: SourceTable) -> Diagnosis:
    relation = source.relation
    most = readiness.MOST_COLUMNS
    with source.db.transaction(read_only=True) as connection:
        used = readiness.used_slots(connection, relation)
    ours = [name for name, column in relation.columns.items() if (column.comment or "").startswith(MARK)]
    # One more than `keep` is needed, because the next date is filled before the oldest retires.
    free = most - used
    needed = max(source.settings.publish.keep + 1 - len(ours), 0)
    said = (
        f"{free:,} of {most:,} are free (dropped columns hold {used - len(relation.columns):,}); "
        f"publishing will take {needed} more."
    )
    if free >= needed:
        return Diagnosis("pass", said)
    room_for_one = free or any(name.startswith(SPARE_PREFIX) for name in ours)
    keep = free + len(ours) - 1
    return Diagnosis(
        "warn" if room_for_one else "fail", said, f"Set keep = {keep} under [publish]." if keep > 0 else USE_THE_VIEW
    )


def _id(source: SourceTable) -> Diagnosis:
    db = source.db
    relation = source.relation
    name = source.names.id
    with db.transaction(read_only=True) as connection:
        try:
            require_id(connection, source)
        except CalibrationError as error:
            return Diagnosis("fail", str(error), "Set id under [source] to a column that is unique and never null.")
    if relation.is_unique((name,)) or relation.relkind in "vf":
        return Diagnosis("pass", f"{name} is unique and never null.")
    # Neither SQLite nor a partitioned table can build an index concurrently, and SQLite needs a name for it.
    index = "CONCURRENTLY" if db.postgres and relation.relkind != "p" else quoted(f"{relation.name}_{name}_key")
    fix = f"CREATE UNIQUE INDEX {index} ON {quoted(relation.schema, relation.name)} ({quoted(name)});"
    return Diagnosis("warn", f"{name} is unique now, but with no unique index every run has to check.", fix)


def _history(source: SourceTable) -> Diagnosis:
    db = source.db
    with db.transaction(read_only=True) as connection:
        version = stored_version(db, connection)
    if not (store := find_store(db, source.settings)):
        return Diagnosis("pass", "There is none yet; the first run will start it.")
    with db.transaction(read_only=True) as connection:
        fits.require_same_scale(store, connection)
    if version != VERSIONS[-1]:
        return Diagnosis(
            "pass", f"It has the older format {version}; the next run, or `calibrate repair`, migrates it."
        )
    return Diagnosis("pass", "The stored fits agree with the scale in the settings.")


def _late_outcomes(source: SourceTable) -> Diagnosis:
    given = source.settings.window.label_delay_days
    if source.created_at is None:
        if given:
            fix = "Set created_at under [source], or remove label_delay_days."
            return Diagnosis("fail", "window.label_delay_days needs the time at which each call was made.", fix)
        return Diagnosis("pass", "They cannot be looked for without source.created_at.")
    arrivals = latest_arrivals(source)
    needed = arrivals.delay_days
    fix = f"Set label_delay_days = {needed} under [window]."
    if needed and given is None:
        return Diagnosis("fail", arrivals.finding, fix)
    # The need is an estimate, which moves a little from day to day.
    if needed and (given or 0) < 0.9 * needed:
        return Diagnosis("warn", f"window.label_delay_days = {given} seems too short. {arrivals.finding}", fix)
    if given:
        return Diagnosis("pass", f"A call counts once it is {given} days old, and nothing shows that to be too soon.")
    return Diagnosis("pass", "Neither hits nor misses are seen to be known sooner.")


def _windows(source: SourceTable) -> Diagnosis:
    settings = source.settings
    today = source.settings.window.today()
    draft = Counting(source.db, settings, [today]).draft(today)
    tallies = draft.tallies
    sizes = tallies.sizes()
    # On past data or in an off-season only source_fresh fails, which is no fault of the set-up.
    verdicts = count_verdicts(Judge(settings.scale, publishing=False), draft, settings)
    failed = [verdict for verdict in verdicts if not verdict.passed]
    if not failed:
        held = [f"{calls.train:,} and {calls.holdout:,} ({group})" for group, calls in sizes.items()]
        return Diagnosis("pass", f"Today's train and holdout windows hold enough usable calls: {listed(held)}.")
    withheld = {verdict.group for verdict in failed if verdict.severity == "ERROR"}
    return Diagnosis(
        "fail" if tallies.fresh and (None in withheld or withheld >= sizes.keys()) else "warn",
        " ".join(verdict.cause for verdict in failed),
        " ".join(dict.fromkeys(f"{verdict.action}." for verdict in failed)),
    )


def _tiers(source: SourceTable) -> Diagnosis:
    tiers = source.settings.tiers
    with read_strata(source.db, source.settings) as strata:
        strata.require_keys()
        strata.cells([], tiers.show)
        counts = strata.count()
    known = sum(row.n for row in counts if row.tier is not None)
    unknown = sum(row.n for row in counts if row.tier is None)
    said = f"Rows with one of the tiers {', '.join(tiers.names)}: {known:,} of {known + unknown:,}."
    if known and not unknown:
        return Diagnosis("pass", said)
    return Diagnosis("warn" if known else "fail", said, "Check source.confidence, source.where and tiers.names.")


def _transactions(source: SourceTable) -> Diagnosis:
    found = readiness.lingering(source.db, source.relation)
    if not found:
        return Diagnosis("pass", "None has been open long enough to hold up a new column.")
    ages = [f"pid {t.pid} ({'age hidden' if t.seconds is None else f'{t.seconds:,.0f} s'})" for t in found]
    ending = " ".join(f"SELECT pg_terminate_backend({t.pid});" for t in found[:5])
    return Diagnosis(
        "warn",
        f"A new column cannot get its name while these stay open: {listed(ages)}.",
        f"Let them finish, raise wait_seconds under [publish], or abort them: {ending}",
    )


def _acceptances(settings: Settings) -> Diagnosis:
    expired = [entry for entry in settings.accept if entry.until < settings.window.today()]
    if not expired:
        return Diagnosis("pass", "None has expired.")
    said = listed([f"{entry.check} ({entry.reason!r}) on {entry.until}" for entry in expired])
    return Diagnosis("warn", f"Expired: {said}.", "Delete each such [[accept]] entry, or give it a later `until`.")


def _webhook() -> Diagnosis:
    found = destinations.configured()
    if not found:
        return Diagnosis("warn", f"{WEBHOOK_VARIABLE} is not set, so no alert will be sent.", _SET_THE_WEBHOOK)
    for place, destination in enumerate(found, 1):
        if isinstance(destination, destinations.Unusable):
            said = f"No alert will be sent to URL {place} in {WEBHOOK_VARIABLE}: {destination.cause}."
            return Diagnosis("warn", said, _SET_THE_WEBHOOK)
    names = listed([destination.name for destination in found])
    return Diagnosis("pass", f"Alerts go to {names}. Nothing was sent; --test-alert sends one.")


def _test_alert(source: str) -> Diagnosis:
    detail = "`calibrate doctor --test-alert` sent this, and nothing is wrong. If it opened an incident, resolve it."
    deliveries = deliver(source, [destinations.Notice("Test alert", detail, kind="opens", incident="test")])
    if not deliveries:
        return replace(_webhook(), status="fail")
    said = [
        f"URL {place}, {each.destination.name}, " + ("took the test alert." if each.sent else f"failed: {each.cause}.")
        for place, each in enumerate(deliveries, 1)
    ]
    if all(each.sent for each in deliveries):
        return Diagnosis("pass", " ".join([*said, "See that it arrived."]))
    return Diagnosis("fail", " ".join(said), _SET_THE_WEBHOOK)


def _telemetry(path: Path) -> Diagnosis:
    if not os.path.lexists(path):
        return Diagnosis("pass", f"There is no {path} yet; the one that `calibrate` writes has telemetry off.")
    try:
        instance = yaml.safe_load(path.read_bytes())
    except (OSError, yaml.YAMLError):
        return Diagnosis(
            "fail", f"{path} cannot be read as YAML.", "Correct it, or delete it to have a new one written."
        )
    match instance:
        case {"telemetry": {"enabled": False}}:
            return Diagnosis("pass", f"It is off in {path}.")
    return Diagnosis("warn", f"{path} leaves Dagster's telemetry on.", "Put `telemetry: {enabled: false}` in it.")
