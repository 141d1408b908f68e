"""A bounded, read-only look at tables that no settings describe yet."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from calibration_pipeline.warehouse.catalog import Relation
from calibration_pipeline.warehouse.database import Database, rows
from calibration_pipeline.warehouse.dialect.statements import quoted
from calibration_pipeline.warehouse.history.migrate import VERSION_TABLE
from calibration_pipeline.warehouse.history.tables import tables
from calibration_pipeline.warehouse.source.roles import SourceTable
from calibration_pipeline.warehouse.source.selects import evidence, joined_tables

SAMPLE_ROWS = 10_000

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


def outline(db: Database, connection: sa.Connection) -> dict[str, list[str]]:
    """The column names of each of the user's tables and views."""
    found = defaultdict(list)
    for schema, table, column in db.dialect.catalog.all_columns(connection):
        found[dotted(schema, table)].append(column)
    ours = _own_names(db, connection, found.keys())
    return {name: columns for name, columns in found.items() if name not in ours}


def _own_names(db: Database, connection: sa.Connection, listed: Collection[str]) -> set[str]:
    """On SQLite our tables and views stand among the user's, whose names may have the same prefix."""
    version_table = dotted(*db.own(VERSION_TABLE))
    if version_table not in listed:
        return set()
    own = tables(db.dialect)
    views = {dotted(*db.own(name)) for name in connection.scalars(sa.select(own.views.c.name))}
    return {version_table, *own.metadata.tables, *views}


def foreign_keys(db: Database, connection: sa.Connection, relation: Relation) -> list[Link]:
    pairs = defaultdict(list)
    for key, schema, table, ours, theirs in db.dialect.catalog.foreign_key_columns(connection, relation):
        pairs[key, dotted(schema, table)].append((ours, theirs))
    return [Link(tuple(a for a, _ in both), table, tuple(b for _, b in both)) for (_, table), both in pairs.items()]


def thinning(db: Database, connection: sa.Connection, relation: Relation, about: int) -> str:
    """A condition that keeps `about` so many rows from all over a table; "" for a small table or a view."""
    if relation.relkind in "vf":
        return ""
    return db.dialect.catalog.sampling_condition(connection, relation, about)


def sample(db: Database, connection: sa.Connection, relation: Relation) -> dict[str, list[Any]]:
    """Each plain column's values that are not null, in a sample of the rows. Long text is cut short."""
    columns: dict[str, sa.ColumnElement[Any]] = {}
    for name, about in relation.columns.items():
        value = relation.table.c[name]
        if about.kind in ("text", "enum"):
            text = sa.func.substr(sa.cast(value, sa.Text), 1, 100)
            columns[name] = db.dialect.expressions.unless_binary(value, text)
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


@dataclass(frozen=True)
class Outcomes:
    """Of misses and of hits: how many there are, and how many of those have a settlement time."""

    n: tuple[int, int]
    dated: tuple[int, int]

    @property
    def rarer_share(self) -> float:
        return min(self.n) / max(sum(self.n), 1)

    @property
    def only_one_is_dated(self) -> bool:
        fewer, more = sorted(dated / n if n else 1 for dated, n in zip(self.dated, self.n, strict=True))
        return min(self.n) > 0 and fewer < 0.1 and more > 0.5


def outcomes(connection: sa.Connection, source: SourceTable) -> Outcomes:
    when = source.settled_at()
    calls = sa.select(source.hit().label("hit"), (sa.null() if when is None else when).label("at"))
    flat = calls.select_from(joined_tables(source)).where(*evidence(source)).subquery()
    query = sa.select(flat.c.hit, sa.func.count(), sa.func.count(flat.c.at)).group_by(flat.c.hit)
    found = {hit: (n, dated) for hit, n, dated in connection.exec_driver_sql(source.db.sql(query))}
    return Outcomes(*zip(found.get(0, (0, 0)), found.get(1, (0, 0)), strict=True))


def last_settled(connection: sa.Connection, source: SourceTable) -> datetime | None:
    """When the newest call with an outcome was settled. None if there is none, or no time to tell by."""
    when = source.settled_at()
    db = source.db
    if when is None:
        return None
    past = when.between(source.moment(datetime.fromtimestamp(0, UTC)), source.moment(db.now(connection)))
    query = sa.select(sa.func.max(when)).select_from(joined_tables(source))
    last = connection.exec_driver_sql(db.sql(query.where(past, source.hit().is_not(None), *evidence(source)))).scalar()
    return None if last is None else source.expressions.as_datetime(last)
