"""What PostgreSQL's catalogs say about whether a run can work, and the SQL that would put it right."""

import time
from dataclasses import dataclass

import sqlalchemy as sa

from calibration_pipeline.config import Target
from calibration_pipeline.warehouse.catalog import Relation
from calibration_pipeline.warehouse.database import SCHEMA, Database, Row, rows
from calibration_pipeline.warehouse.dialect.postgres import APPLICATION
from calibration_pipeline.warehouse.source.roles import SourceTable

MOST_COLUMNS = 1600

_READING = """
SELECT format('no USAGE on the schema %s', relnamespace::regnamespace),
       format('GRANT USAGE ON SCHEMA %s TO %I;', relnamespace::regnamespace, current_user)
FROM pg_class WHERE oid = CAST(:oid AS oid) AND NOT has_schema_privilege(relnamespace, 'USAGE')
UNION ALL
SELECT format('no SELECT on %s', oid::regclass), format('GRANT SELECT ON %s TO %I;', oid::regclass, current_user)
FROM pg_class WHERE oid = CAST(:oid AS oid) AND NOT has_any_column_privilege(oid, 'SELECT')
"""
_HISTORY = """
SELECT format('the schema %I does not exist and the role may not create it', name),
       format('CREATE SCHEMA %I AUTHORIZATION %I;', name, current_user)
FROM CAST(:schema AS text) name
WHERE to_regnamespace(name) IS NULL AND NOT has_database_privilege(current_database(), 'CREATE')
UNION ALL
SELECT format('no %s on the schema %I', privilege, nspname),
       format('GRANT %s ON SCHEMA %I TO %I;', privilege, nspname, current_user)
FROM pg_namespace, unnest(ARRAY['USAGE', 'CREATE']) privilege
WHERE nspname = :schema AND NOT has_schema_privilege(oid, privilege)
UNION ALL
SELECT DISTINCT format('the fit history belongs to %s', relowner::regrole),
       format('GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA %1$s TO %2$I; '
              'GRANT USAGE ON ALL SEQUENCES IN SCHEMA %1$s TO %2$I;', relnamespace::regnamespace, current_user)
FROM pg_class, unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) privilege
WHERE relnamespace = to_regnamespace(:schema) AND relkind = 'r' AND NOT has_table_privilege(oid, privilege)
UNION ALL
SELECT 'the role''s transactions are read-only',
       format('ALTER ROLE %I SET default_transaction_read_only = off;', current_user)
WHERE current_setting('default_transaction_read_only')::boolean
"""
_OWNING = """
SELECT format('target = "table" needs ownership of %s', oid::regclass),
       format('ALTER TABLE %1$s OWNER TO %2$I; GRANT ALL ON %1$s TO %3$s;', oid::regclass, current_user,
              relowner::regrole)
FROM pg_class WHERE oid = CAST(:oid AS oid) AND NOT pg_has_role(relowner, 'USAGE')
"""
_ISOLATION = """
WITH stored AS (
    SELECT setrole, upper(split_part(setting, '=', 2)) AS level FROM pg_db_role_setting, unnest(setconfig) setting
    WHERE starts_with(setting, 'default_transaction_isolation=')
      AND setdatabase IN (0, (SELECT oid FROM pg_database WHERE datname = current_database())))
SELECT CASE setrole WHEN 0 THEN 'the database' ELSE 'the role ' || setrole::regrole END, level FROM stored
WHERE level IN ('REPEATABLE READ', 'SERIALIZABLE') AND CASE setrole WHEN 0 THEN true ELSE
      has_any_column_privilege(setrole, CAST(:oid AS oid), 'UPDATE')
      OR has_table_privilege(setrole, CAST(:oid AS oid), 'DELETE') END
UNION
SELECT 'the server', upper(setting) FROM pg_settings
WHERE name = 'default_transaction_isolation' AND setting IN ('repeatable read', 'serializable')
  AND source IN ('configuration file', 'command line')
ORDER BY 1
"""
# Another role's xact_start is hidden from all but pg_read_all_stats.
_OPEN = """
SELECT a.pid, own.virtualxid, a.backend_xmin::text, extract(epoch FROM clock_timestamp() - a.xact_start) AS seconds
FROM pg_stat_activity a JOIN pg_locks own ON own.pid = a.pid AND own.locktype = 'virtualxid' AND own.granted
WHERE a.datname = current_database() AND a.usesysid IS NOT NULL AND a.application_name IS DISTINCT FROM :ours
  AND a.pid != pg_backend_pid() AND coalesce(extract(epoch FROM clock_timestamp() - a.xact_start) > :seconds, true)
  AND (a.backend_xmin IS NOT NULL OR a.pid IN (SELECT pid FROM pg_locks WHERE relation = CAST(:oid AS oid)))
ORDER BY 1
"""


@dataclass(frozen=True)
class Server:
    major: int
    role: str
    standby: bool


def server(connection: sa.Connection) -> Server:
    query = "SELECT current_setting('server_version_num')::int / 10000, current_user, pg_is_in_recovery()"
    return Server(*rows(connection, query)[0])


def missing_privileges(connection: sa.Connection, source: SourceTable, target: Target) -> dict[str, str]:
    """What the role lacks, each with the SQL that grants it."""
    missing = [row for relation in source.relations for row in rows(connection, _READING, oid=relation.oid)]
    missing += rows(connection, _HISTORY, schema=SCHEMA)
    if target == "table":
        missing += rows(connection, _OWNING, oid=source.relation.oid)
    return {row[0]: row[1] for row in missing}


def isolation_hazards(connection: sa.Connection, source: SourceTable) -> list[str]:
    """Signs that the table's writers keep a snapshot, in which a row that the fill has touched cannot be written."""
    if not source.db.postgres:
        return []
    found = rows(connection, _ISOLATION, oid=source.relation.oid)
    return [f"{who} defaults to {level}, at which the fill can make a write fail" for who, level in found]


def used_slots(connection: sa.Connection, relation: Relation) -> int:
    """Dropped columns included."""
    query = "SELECT relnatts FROM pg_class WHERE oid = CAST(:oid AS oid)"
    return int(rows(connection, query, oid=relation.oid)[0].relnatts)


def lingering(db: Database, relation: Relation) -> list[Row]:
    """Transactions with a snapshot, or a lock on the table, that have been open for over `wait_seconds`.

    One whose age is hidden (`seconds` is None) counts if it is still there a second later.
    """

    def look() -> list[Row]:
        with db.transaction(read_only=True) as connection:
            return rows(connection, _OPEN, oid=relation.oid, ours=APPLICATION, seconds=db.wait_seconds)

    first = look()
    if all(row.seconds is not None for row in first):
        return first
    time.sleep(1)
    return [row for row in look() if row[:3] in {earlier[:3] for earlier in first}]
