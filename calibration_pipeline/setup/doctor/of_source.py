"""Whether the calls, the history and the views agree with the settings."""

from calibration_pipeline.checks.verdicts import Judge
from calibration_pipeline.checks.words import counted, listed
from calibration_pipeline.config import (
    Settings,
)
from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.setup import view_health
from calibration_pipeline.setup.doctor.diagnosis import Diagnosis
from calibration_pipeline.steps.analysis import count_verdicts
from calibration_pipeline.steps.arrivals import latest_arrivals
from calibration_pipeline.steps.counting import Counting
from calibration_pipeline.tiers.strata import read_strata
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.dialect.statements import quoted
from calibration_pipeline.warehouse.history import fits
from calibration_pipeline.warehouse.history.migrate import VERSIONS, stored_version
from calibration_pipeline.warehouse.history.store import find_store
from calibration_pipeline.warehouse.publish.hazards import require_id
from calibration_pipeline.warehouse.source.roles import SourceTable


def unique_id(source: SourceTable) -> Diagnosis:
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


def history(source: SourceTable) -> Diagnosis:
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


def views(db: Database, settings: Settings) -> Diagnosis:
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


def late_outcomes(source: SourceTable) -> Diagnosis:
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
        return Diagnosis(
            "pass", f"A call counts once it is {counted(given, 'day')} old, and nothing shows that to be too soon."
        )
    return Diagnosis("pass", "Neither hits nor misses are seen to be known sooner.")


def windows(source: SourceTable) -> Diagnosis:
    settings = source.settings
    today = settings.window.today()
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


def tiers(source: SourceTable) -> Diagnosis:
    names = source.settings.tiers.names
    with read_strata(source.db, source.settings) as strata:
        strata.require_keys()
        strata.cells([], source.settings.tiers.show)  # refuses a column that does not exist
        counts = strata.count()
    known = sum(row.n for row in counts if row.tier is not None)
    unknown = sum(row.n for row in counts if row.tier is None)
    said = f"Rows with one of the tiers {', '.join(names)}: {known:,} of {known + unknown:,}."
    if known and not unknown:
        return Diagnosis("pass", said)
    return Diagnosis("warn" if known else "fail", said, "Check source.confidence, source.where and tiers.names.")
