"""Which source is which. Several can share a database, each with a history and views of its own."""

import hashlib
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from calibration_pipeline.config import Settings
from calibration_pipeline.errors import DatabaseError, InputError
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.tallies import Tallies
from calibration_pipeline.warehouse.catalog import find_relation, split_name
from calibration_pipeline.warehouse.database import Database, Lock, Row, advisory_lock
from calibration_pipeline.warehouse.history.migrate import migrate, stored_version
from calibration_pipeline.warehouse.history.tables import Tables, tables

# PostgreSQL cuts names at 63 bytes, and "_current" is the longest suffix.
_NAME_BYTES = 55


@dataclass(frozen=True)
class Store:
    """One source's share of the pipeline's tables. Its views are called `name` plus a suffix."""

    db: Database
    settings: Settings
    id: int
    name: str
    served_maps: dict[str, dict[int, CalibrationMap]] = field(default_factory=dict, compare=False, repr=False)
    """What `ServedMaps` last read, by group and fit. A stored map never changes."""
    tallies: dict[str, Tallies] = field(default_factory=dict, compare=False, repr=False)
    """The counts of the draft that was last read, by its fingerprint. Every step of a run asks for them."""

    @property
    def tables(self) -> Tables:
        return tables(self.db.dialect)

    def shown(self, suffix: str) -> str:
        """A view's name as users write it."""
        return ".".join(filter(None, self.db.own(self.name + suffix)))

    def indexable(self, name: str) -> str:
        """A segment's or model's name as part of a key."""
        return self.db.dialect.indexable(name)

    def owns(self, table: sa.Table) -> sa.ColumnElement[bool]:
        return table.c.source_id == self.id

    def rows(self, connection: sa.Connection, table: sa.Table, *where: sa.ColumnElement[bool]) -> list[Row]:
        return list(connection.execute(sa.select(table).where(self.owns(table), *where).order_by(*table.primary_key)))

    def put(self, connection: sa.Connection, table: sa.Table, *values: dict[str, Any]) -> None:
        if values:
            self.db.upsert(connection, table, *({"source_id": self.id, **row} for row in values))

    def delete(self, connection: sa.Connection, table: sa.Table, *where: sa.ColumnElement[bool]) -> int:
        return connection.execute(sa.delete(table).where(self.owns(table), *where)).rowcount

    def lock(self, connection: sa.Connection) -> Row:
        """The source's own row, locked: changes to its history happen one at a time."""
        sources = self.tables.sources
        row = connection.execute(sa.select(sources).where(sources.c.id == self.id).with_for_update()).first()
        if row is None:
            raise DatabaseError(f"{self.name} was uninstalled while this command was running")
        return row


def find_store(db: Database, settings: Settings) -> Store | None:
    """For reading: it creates and migrates nothing. None if the source has no history yet."""
    with db.transaction(read_only=True) as connection:
        if not stored_version(db, connection):
            return None
        return _find(db, connection, settings, _names(db, connection, settings)[0])


def existing_store(db: Database, settings: Settings) -> Store:
    store = find_store(db, settings)
    if store is None:
        raise InputError(f"{settings.source.title} has no history in {db.name}: nothing has been run")
    return store


def open_store(db: Database, settings: Settings) -> Store:
    """For writing: the source's store in the newest format, made if this is its first run."""
    migrate(db, settings.publish)
    if store := find_store(db, settings):
        return store
    sources = tables(db.dialect).sources
    with db.transaction() as connection:
        advisory_lock(connection, Lock.SCHEMA)
        key, *names = _names(db, connection, settings)
        if store := _find(db, connection, settings, key):
            return store
        taken = set(connection.scalars(sa.select(sources.c.name)))
        name = next(name for name in names if name not in taken and len(name.encode()) <= _NAME_BYTES)
        new = sa.insert(sources).values(key=key, name=name).returning(sources.c.id)
        return Store(db, settings, connection.execute(new).scalar_one(), name)


def _find(db: Database, connection: sa.Connection, settings: Settings, key: str) -> Store | None:
    sources = tables(db.dialect).sources
    row = connection.execute(sa.select(sources).where(sources.c.key == key)).first()
    return Store(db, settings, row.id, row.name) if row else None


def _names(db: Database, connection: sa.Connection, settings: Settings) -> list[str]:
    """The source's key, then the names to try for its views."""
    *schema, table = split_name(settings.source.table)
    if relation := find_relation(db, connection, ".".join(schema), table):
        schema = [relation.schema] if relation.schema else []
    elif db.dialect.default_schema and not schema:
        schema = [db.dialect.default_schema]  # the history of a table that is gone can still be read and removed
    parts = [settings.source.name] if settings.source.name else [*schema, table]
    key = ".".join(parts)
    # The last name to try leaves 9 bytes for an underscore and the start of the key's hash.
    start = parts[-1].encode()[: _NAME_BYTES - 9].decode(errors="ignore")
    return [key, parts[-1], "_".join(parts), f"{start}_{hashlib.sha256(key.encode()).hexdigest()[:8]}"]
