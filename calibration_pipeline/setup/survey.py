"""A bounded, read-only look at tables that no settings describe yet."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from calibration_pipeline.warehouse.catalog import FAMILY, Relation, table_names
from calibration_pipeline.warehouse.database import SCHEMA, Database, rows
from calibration_pipeline.warehouse.source.roles import SourceTable
from calibration_pipeline.warehouse.source.selects import evidence, joined_tables

SAMPLE_ROWS = 10_000

_OUTLINE = """
SELECT CASE WHEN pg_table_is_visible(c.oid) THEN '' ELSE n.nspname END, c.relname, a.attname
FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace JOIN pg_attribute a ON a.attrelid = c.oid
WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition AND a.attnum > 0 AND NOT a.attisdropped
  AND n.nspname !~ '^pg_' AND n.nspname NOT IN ('information_schema', :ours) ORDER BY 1, 2, a.attnum
"""
_FOREIGN_KEYS = """
SELECT k.oid, CASE WHEN pg_table_is_visible(c.oid) THEN '' ELSE n.nspname END, c.relname, a.attname, b.attname
FROM pg_constraint k JOIN pg_class c ON c.oid = k.confrelid JOIN pg_namespace n ON n.oid = c.relnamespace,
     unnest(k.conkey, k.confkey) WITH ORDINALITY pair (ours, theirs, place), pg_attribute a, pg_attribute b
WHERE k.contype = 'f' AND k.conrelid = CAST(:oid AS oid) AND k.conparentid = 0
  AND (a.attrelid, a.attnum, b.attrelid, b.attnum) = (k.conrelid, pair.ours, k.confrelid, pair.theirs)
ORDER BY k.conname, pair.place
"""
_SQLITE_FOREIGN_KEYS = """
SELECT k.id, '', t.name, k."from", c.name
FROM pragma_foreign_key_list(:name) k JOIN sqlite_master t ON t.name = k."table" COLLATE NOCASE,
     pragma_table_info(t.name) c
WHERE coalesce(c.name = k."to" COLLATE NOCASE, c.pk = k.seq + 1) ORDER BY k.id, k.seq
"""
# A table that was never analysed has no density on record.
_ESTIMATE = f"""{FAMILY}
SELECT sum(pg_relation_size(oid) / current_setting('block_size')::int
           * CASE WHEN reltuples > 0 AND relpages > 0 THEN reltuples / relpages ELSE 50 END)
FROM pg_class JOIN family USING (oid)
"""
_ENUM_LABELS = """
SELECT enumlabel FROM pg_attribute JOIN pg_type t ON t.oid = atttypid
JOIN pg_enum ON enumtypid IN (t.oid, t.typbasetype)
WHERE attrelid = CAST(:oid AS oid) AND attname = :name ORDER BY enumsortorder
"""


@dataclass(frozen=True)
class Link:
    """Columns that point at a row of another table."""

    columns: tuple[str, ...]
    table: str
    key: tuple[str, ...]


def dotted(*names: str | None) -> str:
    """A name as the settings spell it, which `split_name` takes apart again.

    >>> dotted("Sales", "Q1.calls")
    'Sales."Q1.calls"'
    """
    return ".".join(quoted(name) if set(name) & set('."\r\n') else name for name in names if name)


def quoted(*names: str | None) -> str:
    """An identifier as a person would type it; `Database.quote` also escapes it for the driver."""
    return ".".join('"' + name.replace('"', '""') + '"' for name in names if name)


def outline(db: Database, connection: sa.Connection) -> dict[str, list[str]]:
    """The column names of every table and view."""
    found = defaultdict(list)
    if db.postgres:
        for schema, table, column in rows(connection, _OUTLINE, ours=SCHEMA):
            found[dotted(schema, table)].append(column)
        return dict(found)
    for table in table_names(db, connection):
        try:
            found[dotted(table)] = [
                c.name for c in rows(connection, "SELECT name FROM pragma_table_xinfo(:t)", t=table)
            ]
        except sa.exc.OperationalError:
            continue  # SQLite keeps a view whose table is gone
    return dict(found)


def foreign_keys(db: Database, connection: sa.Connection, relation: Relation) -> list[Link]:
    pairs = defaultdict(list)
    query = _FOREIGN_KEYS if db.postgres else _SQLITE_FOREIGN_KEYS
    for key, schema, table, ours, theirs in rows(connection, query, oid=relation.oid, name=relation.name):
        pairs[key, dotted(schema, table)].append((ours, theirs))
    return [Link(tuple(a for a, _ in both), table, tuple(b for _, b in both)) for (_, table), both in pairs.items()]


def thinning(db: Database, connection: sa.Connection, relation: Relation, about: int) -> str:
    """A condition that keeps `about` so many rows from all over a table; "" for a small table or a view."""
    if relation.relkind in "vf":
        return ""
    alias = quoted(relation.name)
    if db.postgres:
        size = rows(connection, _ESTIMATE, oid=relation.oid)[0][0]
        pages = f"{quoted(relation.schema, relation.name)} TABLESAMPLE SYSTEM ({100 * about / max(size, 1):g})"
        return f"{alias}.ctid = ANY (ARRAY(SELECT ctid FROM {pages} REPEATABLE (0)))" if size > about else ""
    if rows(connection, "SELECT 1 FROM pragma_table_list(:name) WHERE wr", name=relation.name):
        return ""
    size = connection.execute(sa.select(sa.func.count()).select_from(relation.table)).scalar_one()
    # Hashed, so that rows written in a cycle are not all caught at the same point of it.
    return f"({alias}.rowid % 1000003 * 618034) % 1000003 < {1000003 * about // size}" if size > about else ""


def sample(db: Database, connection: sa.Connection, relation: Relation) -> dict[str, list[Any]]:
    """Each plain column's values that are not null, in a sample of the rows. Long text is cut short."""
    columns: dict[str, sa.ColumnElement[Any]] = {}
    for name, about in relation.columns.items():
        value = relation.table.c[name]
        if about.kind in ("text", "enum"):
            text = sa.func.substr(sa.cast(value, sa.Text), 1, 100)
            # On SQLite any column can hold bytes, which the driver would fail to decode.
            columns[name] = text if db.postgres else sa.case((sa.func.typeof(value) != "blob", text))
        elif about.kind in ("boolean", "integer", "number"):
            columns[name] = value
    if not columns:
        return {}
    condition = thinning(db, connection, relation, SAMPLE_ROWS) or "1 = 1"
    query = sa.select(*columns.values()).where(sa.literal_column(f"({condition})")).limit(3 * SAMPLE_ROWS)
    found = connection.exec_driver_sql(db.sql(query)).all()
    return {name: [row[k] for row in found if row[k] is not None] for k, name in enumerate(columns)}


def enum_labels(connection: sa.Connection, relation: Relation, name: str) -> list[str]:
    if relation.columns[name].kind != "enum":
        return []
    return [label for (label,) in rows(connection, _ENUM_LABELS, oid=relation.oid, name=name)]


def last_settled(connection: sa.Connection, source: SourceTable) -> datetime | None:
    """When the newest call with an outcome was settled. None if there is none, or no time to tell by."""
    when, db = source.settled_at(), source.db
    if when is None:
        return None
    past = when.between(source.moment(datetime.fromtimestamp(0, UTC)), source.moment(db.now(connection)))
    query = sa.select(sa.func.max(when)).select_from(joined_tables(source))
    last = connection.exec_driver_sql(db.sql(query.where(past, source.hit().is_not(None), *evidence(source)))).scalar()
    return last if last is None or db.postgres else datetime.fromtimestamp(last, UTC)
