"""Whether the server, the role and the table allow publishing."""

from calibration_pipeline.checks.words import listed
from calibration_pipeline.config import (
    URL_VARIABLE,
    Target,
)
from calibration_pipeline.setup import readiness
from calibration_pipeline.setup.doctor.diagnosis import Diagnosis
from calibration_pipeline.setup.drafting import TABLE_CAUTION
from calibration_pipeline.warehouse import replication
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.dialect.statements import quoted
from calibration_pipeline.warehouse.history.migrate import VERSIONS, require_ready_subscribers
from calibration_pipeline.warehouse.publish.hazards import USE_THE_VIEW, write_hazards
from calibration_pipeline.warehouse.publish.slots import MARK
from calibration_pipeline.warehouse.publish.views import SPARE_PREFIX
from calibration_pipeline.warehouse.source.roles import SourceTable

OLDEST = 15
NEWEST = 18


def server(db: Database) -> Diagnosis:
    with db.transaction(read_only=True) as connection:
        if not db.postgres:
            return Diagnosis("pass", f"SQLite, {db.name}.")
        found = readiness.server(connection)
    said = f"PostgreSQL {found.major} at {db.name}, as {found.role}."
    if found.standby:
        return Diagnosis("fail", f"{said} It is a read-only standby.", f"Set {URL_VARIABLE} to the primary.")
    if OLDEST <= found.major <= NEWEST:
        return Diagnosis("pass", said)
    return Diagnosis("fail" if found.major < OLDEST else "warn", said, f"Use PostgreSQL {OLDEST} to {NEWEST}.")


def privileges(source: SourceTable, target: Target) -> Diagnosis:
    with source.db.transaction(read_only=True) as connection:
        missing = readiness.missing_privileges(connection, source, target)
    if missing:
        return Diagnosis("fail", f"The role is not ready: {'; '.join(missing)}.", " ".join(missing.values()))
    return Diagnosis("pass", f'The role has what target = "{target}" needs.')


def publications(source: SourceTable) -> Diagnosis:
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


def replicas(source: SourceTable) -> Diagnosis:
    with source.db.transaction(read_only=True) as connection:
        cautions = replication.replica_cautions(connection)
    if cautions:
        return Diagnosis("warn", " ".join(cautions), USE_THE_VIEW)
    return Diagnosis("pass", "No standby is connected, and there is no logical slot.")


def row_security(source: SourceTable) -> Diagnosis:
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


def hazards(source: SourceTable) -> Diagnosis:
    with source.db.transaction(read_only=True) as connection:
        certain = write_hazards(connection, source)
        likely = readiness.isolation_hazards(connection, source)
    if certain or likely:
        said = f"{source.relation} is not safe to write to: {'; '.join(certain + likely)}. {TABLE_CAUTION}"
        return Diagnosis("fail" if certain else "warn", said, USE_THE_VIEW)
    return Diagnosis("pass", f"None found. {TABLE_CAUTION}")


def column_slots(source: SourceTable) -> Diagnosis:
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


def transactions(source: SourceTable) -> Diagnosis:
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
