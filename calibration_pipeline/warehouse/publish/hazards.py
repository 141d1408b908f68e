"""Reasons not to write to a user's table, found before touching it."""

import re

import sqlalchemy as sa

from calibration_pipeline.errors import InputError
from calibration_pipeline.warehouse.catalog import FAMILY, Relation
from calibration_pipeline.warehouse.database import rows
from calibration_pipeline.warehouse.history.serving import COLUMN_PREFIX
from calibration_pipeline.warehouse.publish.slots import MARK
from calibration_pipeline.warehouse.source.roles import SourceTable, require_unique

USE_THE_VIEW = 'Set target = "view" under [publish]: it gives the same columns and writes nothing to the table.'

_HAZARDS = f"""{FAMILY},
member AS (SELECT c.* FROM pg_class c JOIN family USING (oid))
SELECT format('%s is not an ordinary table', oid::regclass) FROM member WHERE relkind NOT IN ('r', 'p')
UNION
SELECT format('the role %s does not own %s', current_user, oid::regclass) FROM member
WHERE NOT pg_has_role(relowner, 'USAGE')
UNION
SELECT format('the UPDATE would fire the trigger %I', tgname) FROM pg_trigger t JOIN family ON tgrelid = family.oid
WHERE NOT tgisinternal AND tgenabled IN ('O', 'A') AND tgtype & 16 > 0
  AND (cardinality(tgattr::int2[]) = 0 OR EXISTS (
      SELECT FROM pg_attribute WHERE attrelid = tgrelid AND attnum = ANY (tgattr::int2[])
      AND (attname = ANY (:ours) OR attgenerated != '' AND EXISTS (
          SELECT FROM pg_trigger b WHERE b.tgrelid = t.tgrelid AND b.tgtype & 19 = 19))))
UNION
SELECT format('the UPDATE would fire the rule %I', rulename) FROM pg_rewrite JOIN family ON ev_class = family.oid
WHERE ev_type = '2' AND ev_enabled IN ('O', 'A')
UNION
SELECT format('it is in the publication %I, whose subscribers a new column would stall', pubname)
FROM pg_publication_tables p JOIN pg_namespace n ON n.nspname = p.schemaname
JOIN pg_class c ON c.relnamespace = n.oid AND c.relname = p.tablename
WHERE c.oid IN (SELECT oid FROM family UNION SELECT relid FROM pg_partition_ancestors(CAST(:oid AS oid)))
UNION
SELECT 'row-level security would hide some of its rows from the UPDATE' WHERE row_security_active(CAST(:oid AS oid))
UNION
SELECT format('the constraint %I is NOT VALID, so an old row could abort the UPDATE', conname)
FROM pg_constraint c JOIN family ON conrelid = family.oid WHERE contype IN ('c', 'n') AND NOT convalidated
  AND to_jsonb(c) ->> 'conenforced' IS DISTINCT FROM 'false'  -- a column since PostgreSQL 18
UNION
SELECT 'it is a partition, which cannot have columns of its own' FROM member
WHERE relispartition AND oid = CAST(:oid AS oid)
UNION
SELECT format('its rows are stored by %I, not in heap pages that the fill can walk', amname)
FROM member JOIN pg_am ON pg_am.oid = relam
WHERE relkind = 'r' AND amhandler != 'pg_catalog.heap_tableam_handler'::regproc
ORDER BY 1
"""
# The fill finds rows by ctid and xmin. A compressed chunk has neither, and in Citus they differ from node to node.
_OF_EXTENSIONS = {
    "timescaledb": """
SELECT 'it is a TimescaleDB hypertable with compression, whose compressed chunks the fill cannot walk'
FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
JOIN timescaledb_information.hypertables ON (hypertable_schema, hypertable_name) = (n.nspname, c.relname)
WHERE c.oid = CAST(:oid AS oid) AND compression_enabled
""",
    "citus": """
SELECT 'it is a Citus table, whose rows lie in shards that the fill cannot walk'
FROM pg_dist_partition WHERE logicalrelid = CAST(:oid AS oid)
""",
}
_SQLITE_TRIGGERS = "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND tbl_name = :name COLLATE NOCASE"
# Comments and quoted names are matched only so that a keyword inside them is not.
_SQLITE_EVENT = re.compile(
    r"""--[^\n]*|/\*.*?\*/|"[^"]*"|'[^']*'|`[^`]*`|\[[^]]*]"""
    r"|\b(?P<event>DELETE|INSERT|UPDATE)\b(?:\s+OF\b(?P<columns>.*?)\sON\b)?",
    re.IGNORECASE | re.DOTALL,
)


def write_hazards(connection: sa.Connection, source: SourceTable) -> list[str]:
    relation = source.relation
    if not source.db.postgres:
        if relation.relkind != "r":
            return [f"{relation} is not an ordinary table"]
        triggers = rows(connection, _SQLITE_TRIGGERS, name=relation.name)
        return [f"the UPDATE would fire the trigger {name}" for name, sql in triggers if _fires_on_sqlite(sql)]
    ours = [name for name, column in relation.columns.items() if (column.comment or "").startswith(MARK)]
    hazards = [why for (why,) in rows(connection, _HAZARDS, oid=relation.oid, ours=ours)]
    hazards += _extension_hazards(connection, relation)
    if (joined := source.joined) and source.is_joined(source.names.segment):
        if not joined.is_unique(source.names.join_key):
            hazards.append(f"{joined} has no unique index on join_key by which to find each row's segment")
        if rows(connection, "SELECT WHERE row_security_active(CAST(:oid AS oid))", oid=joined.oid):
            hazards.append(f"row-level security on {joined} would hide some rows' segments from the UPDATE")
    return hazards


def _fires_on_sqlite(trigger: str) -> bool:
    on = next(found for found in _SQLITE_EVENT.finditer(trigger) if found["event"])
    return on["event"].upper() == "UPDATE" and COLUMN_PREFIX in (on["columns"] or COLUMN_PREFIX).lower()


def _extension_hazards(connection: sa.Connection, relation: Relation) -> list[str]:
    installed = {name for (name,) in rows(connection, "SELECT extname FROM pg_extension")}
    queries = [query for extension, query in _OF_EXTENSIONS.items() if extension in installed]
    return [why for query in queries for (why,) in rows(connection, query, oid=relation.oid)]


def require_id(connection: sa.Connection, source: SourceTable) -> None:
    if source.id is None:
        raise InputError("publishing needs source.id, a unique column that is never null")
    require_unique(connection, source.relation, (source.names.id,), "source.id must be unique", never_null=True)


def require_writable(connection: sa.Connection, source: SourceTable) -> None:
    if hazards := write_hazards(connection, source):
        raise InputError(f"will not write to {source.relation}: {'; '.join(hazards)}. {USE_THE_VIEW}")
