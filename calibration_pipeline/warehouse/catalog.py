"""What the database says about a user's table: its columns, their kinds, and its unique keys."""

import csv
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, Literal

import sqlalchemy as sa

from calibration_pipeline.errors import InputError
from calibration_pipeline.warehouse.database import Database, rows

Kind = Literal["boolean", "integer", "number", "text", "enum", "uuid", "date", "naive", "zoned", "other"]

_KIND_BY_TYPE: dict[str, Kind] = {
    **dict.fromkeys(("int2", "int4", "int8"), "integer"),
    **dict.fromkeys(("float4", "float8", "numeric"), "number"),
    "uuid": "uuid",
    "date": "date",
    "timestamp": "naive",
    "timestamptz": "zoned",
}
_KIND_BY_CATEGORY: dict[str, Kind] = {"B": "boolean", "S": "text", "E": "enum"}
_SQLITE_KINDS: dict[str, Kind] = {
    "BOOL": "boolean",
    "INT": "integer",
    **dict.fromkeys(("REAL", "FLOA", "DOUB", "NUM", "DEC"), "number"),
}

FAMILY = """
WITH RECURSIVE family (oid) AS (
    SELECT CAST(:oid AS oid) UNION SELECT inhrelid FROM pg_inherits JOIN family ON inhparent = family.oid
)
"""
_PAGES = f"{FAMILY} SELECT coalesce(pg_relation_size(oid), 0) / current_setting('block_size')::int FROM family"
_RELATION = """
SELECT c.oid, n.nspname, c.relkind FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE c.relname = :name AND c.relkind IN ('r', 'p', 'v', 'm', 'f')
  AND CASE WHEN :schema = '' THEN pg_table_is_visible(c.oid) ELSE n.nspname = :schema END
"""
_COLUMNS = """
SELECT a.attname, a.attnum, a.attnotnull, format_type(a.atttypid, a.atttypmod) AS declared,
       (WITH RECURSIVE domains AS (
            SELECT t.typname, t.typbasetype
            UNION SELECT b.typname, b.typbasetype FROM pg_type b JOIN domains d ON b.oid = d.typbasetype)
        SELECT typname FROM domains WHERE typbasetype = 0) AS base,
       t.typcategory, col_description(a.attrelid, a.attnum) AS comment,
       CASE WHEN a.attcollation != t.typcollation THEN a.attcollation::regcollation::text END AS collation,
       NOT EXISTS (SELECT FROM pg_collation WHERE oid = a.attcollation AND NOT collisdeterministic) AS deterministic
FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
WHERE a.attrelid = CAST(:oid AS oid) AND a.attnum > 0 AND NOT a.attisdropped ORDER BY a.attnum
"""
_UNIQUE_KEYS = """
SELECT array(SELECT attname::text FROM pg_attribute
             WHERE attrelid = indrelid AND attnum = ANY ((indkey::int2[])[0:indnkeyatts - 1]))
FROM pg_index
WHERE indrelid = CAST(:oid AS oid) AND indisunique AND indisvalid AND indpred IS NULL AND indexprs IS NULL
"""
_SQLITE_UNIQUE_KEYS = """
SELECT i.name, c.name FROM pragma_index_list(:name) i, pragma_index_info(i.name) c
WHERE i."unique" AND NOT i.partial
UNION ALL SELECT '', name FROM pragma_table_info(:name) WHERE pk
"""
_TABLES = """
SELECT CASE WHEN pg_table_is_visible(c.oid) THEN '' ELSE n.nspname || '.' END || c.relname
FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition
  AND n.nspname !~ '^pg_' AND n.nspname NOT IN ('information_schema', 'calibration') ORDER BY 1
"""
_SQLITE_TABLES = """
SELECT name FROM sqlite_master
WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'calibration_*' ORDER BY 1
"""


@dataclass(frozen=True)
class Column:
    name: str
    number: int
    kind: Kind
    declared: str
    not_null: bool
    comment: str | None = None
    collation: str | None = None
    """As SQL, if it is not the type's own."""
    base: str = ""
    """PostgreSQL's name for the type under any domains."""
    equal_by_bytes: bool = True
    """False under a collation that ignores case or accents."""


@dataclass(frozen=True, eq=False)
class Relation:
    """A table or view. `relkind` is PostgreSQL's letter for it; SQLite has no `schema` or `oid`."""

    schema: str | None
    name: str
    oid: int
    relkind: str
    columns: dict[str, Column]
    unique_keys: list[frozenset[str]]
    table: sa.FromClause

    def __str__(self) -> str:
        return f"{self.schema}.{self.name}" if self.schema else self.name

    def column(self, name: str, setting: str) -> Column:
        if name not in self.columns:
            raise InputError(
                f"{self} has no column {name!r} (source.{setting}).{_suggestion(name, [*self.columns])} "
                f"Its columns are {', '.join(self.columns)}."
            )
        return self.columns[name]

    def is_unique(self, names: tuple[str, ...]) -> bool:
        return any(key <= set(names) for key in self.unique_keys)


def split_name(dotted: str) -> list[str]:
    """The parts of a dotted name. Case is kept; double quotes protect a dot.

    >>> split_name('Sales."Q1.calls"')
    ['Sales', 'Q1.calls']
    """
    return next(csv.reader([" ".join(dotted.splitlines())], delimiter="."))


def require_relation(db: Database, connection: sa.Connection, dotted: str, setting: str) -> Relation:
    found = find_named(db, connection, dotted)
    if found is None:
        hint = _suggestion(dotted, table_names(db, connection))
        raise InputError(f"the table {dotted!r} (source.{setting}) does not exist in {db.name}.{hint}")
    return found


def find_named(db: Database, connection: sa.Connection, dotted: str) -> Relation | None:
    *schema, name = split_name(dotted)
    return find_relation(db, connection, ".".join(schema), name)


def find_relation(db: Database, connection: sa.Connection, schema: str | None, name: str) -> Relation | None:
    found = _in_postgres(connection, schema or "", name) if db.postgres else _in_sqlite(connection, name)
    if found is None:
        return None
    schema, oid, relkind, columns, keys = found
    table = sa.table(name, *(sa.column(column.name) for column in columns), schema=schema).alias(name)
    return Relation(schema, name, oid, relkind, {c.name: c for c in columns}, [*map(frozenset, keys)], table)


def page_counts(connection: sa.Connection, relation: Relation) -> list[int]:
    """The size of the table, and of each of its partitions."""
    return [pages for (pages,) in rows(connection, _PAGES, oid=relation.oid)]


def table_names(db: Database, connection: sa.Connection) -> list[str]:
    return [name for (name,) in rows(connection, _TABLES if db.postgres else _SQLITE_TABLES)]


_Found = tuple[str | None, int, str, list[Column], list[Any]] | None


def _in_postgres(connection: sa.Connection, schema: str, name: str) -> _Found:
    for oid, found_in, relkind in rows(connection, _RELATION, schema=schema, name=name):
        columns = [
            Column(
                c.attname,
                c.attnum,
                _KIND_BY_TYPE.get(c.base) or _KIND_BY_CATEGORY.get(c.typcategory, "other"),
                c.declared,
                c.attnotnull,
                c.comment,
                c.collation,
                c.base,
                c.deterministic,
            )
            for c in rows(connection, _COLUMNS, oid=oid)
        ]
        return found_in, oid, relkind, columns, [key for (key,) in rows(connection, _UNIQUE_KEYS, oid=oid)]
    return None


def _in_sqlite(connection: sa.Connection, name: str) -> _Found:
    query = "SELECT type FROM sqlite_master WHERE name = :name AND type IN ('table', 'view')"
    for (kind,) in rows(connection, query, name=name):
        columns = [
            Column(
                c.name,
                c.cid,
                next((kind for word, kind in _SQLITE_KINDS.items() if word in c.type.upper()), "text"),
                c.type,
                bool(c.notnull or (c.pk and c.type.upper() == "INTEGER")),
            )
            for c in rows(connection, "SELECT * FROM pragma_table_xinfo(:name)", name=name)
        ]
        keys: dict[str, list[str]] = {}
        for index, column in rows(connection, _SQLITE_UNIQUE_KEYS, name=name):
            keys.setdefault(index, []).append(column)
        return None, 0, "r" if kind == "table" else "v", columns, list(keys.values())
    return None


def _suggestion(name: str, known: list[str]) -> str:
    by_lower = {candidate.lower(): candidate for candidate in known}
    close = get_close_matches(name.lower(), by_lower, n=1, cutoff=0.7)
    return f" Did you mean {by_lower[close[0]]!r}?" if close else ""
