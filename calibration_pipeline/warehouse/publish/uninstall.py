"""Remove what the pipeline made for one source, and nothing else. Nothing is dropped with its dependents."""

from collections.abc import Iterable
from dataclasses import dataclass

import sqlalchemy as sa

from calibration_pipeline.errors import InputError
from calibration_pipeline.warehouse.catalog import FAMILY, Relation, find_named, find_relation
from calibration_pipeline.warehouse.database import SCHEMA, Lock, advisory_lock, rows, set_local
from calibration_pipeline.warehouse.history.migrate import SCHEMA_COMMENT, VERSION_TABLE
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.dependents import sqlite_mentions
from calibration_pipeline.warehouse.publish.lease import Lease
from calibration_pipeline.warehouse.publish.slots import owned_slots
from calibration_pipeline.warehouse.publish.waiting import BRIEFLY, lock_out_everyone, lock_out_vacuum
from calibration_pipeline.warehouse.replication import publications_of_our_tables

_SCHEMA_IS_OURS_AND_EMPTY = """
SELECT FROM pg_namespace n WHERE nspname = :schema AND obj_description(n.oid, 'pg_namespace') = :comment
AND NOT EXISTS (SELECT FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass
                AND refobjid = n.oid AND deptype = 'n')
"""
# Dropping a column would take these along without a word.
_BUILT_ON = f"""{FAMILY}
SELECT pg_describe_object(d.classid, d.objid, d.objsubid) FROM pg_depend d JOIN family ON d.refobjid = family.oid
JOIN pg_attribute a ON a.attrelid = d.refobjid AND a.attnum = d.refobjsubid
WHERE d.refclassid = 'pg_class'::regclass AND a.attname = ANY (:names)
"""


@dataclass(frozen=True)
class Footprint:
    relation: Relation | None
    columns: list[str]
    views: list[tuple[str, str]]
    """Kind and name, in the order in which they can be dropped."""
    fits: int
    last_source: bool

    def describe(self, store: Store) -> list[str]:
        return [
            *(f"the column {name} of {self.relation}" for name in self.columns),
            *(f"the {kind.lower()} {store.shown(name.removeprefix(store.name))}" for kind, name in self.views),
            f"the whole history of {store.name} (fits stored: {self.fits:,})",
            *["the pipeline's own tables, since no other source uses them"] * self.last_source,
        ]


def footprint(store: Store, connection: sa.Connection) -> Footprint:
    relation, tables = find_named(store.db, connection, store.settings.source.table), store.tables
    views = sorted(((view.kind, view.name) for view in store.rows(connection, tables.views)), reverse=True)
    fits = connection.execute(sa.select(sa.func.count()).where(store.owns(tables.fits))).scalar_one()
    others = connection.scalar(sa.select(tables.sources.c.id).where(tables.sources.c.id != store.id))
    columns = list(owned_slots(store, connection, relation)) if relation else []
    return Footprint(relation, columns, views, fits, last_source=others is None)


def uninstall(store: Store) -> None:
    """All or nothing."""

    def on_postgres(lease: Lease) -> None:
        def attempt() -> None:
            with lease.transaction() as connection:
                _remove(store, connection)

        store.db.patiently(attempt, f"other transactions to release their locks on {store.name} and its views")

    if store.db.postgres:
        Lease(store).hold(on_postgres, urgent=True)
    else:
        with store.db.transaction() as connection:
            _remove(store, connection)


def _remove(store: Store, connection: sa.Connection) -> None:
    """What can take long comes first, before any lock that the application would wait for."""
    advisory_lock(connection, Lock.SCHEMA)
    store.lock(connection)
    db, tables, made = store.db, store.tables, footprint(store, connection)
    # An older format lacks some of the tables.
    present = [
        table for table in tables.metadata.sorted_tables if find_relation(db, connection, table.schema, table.name)
    ]
    versions = db.quote(*db.own(VERSION_TABLE))
    if not db.postgres:
        names = [*made.columns, *(db.own(name)[1] for _, name in made.views)]
        names += [table.name for table in present if made.last_source]
        _refuse_if(what for _, what in sqlite_mentions(store, connection, names))
    # A subscriber hears of no DROP. Rows left there would clash with those of a later install, and stop it.
    if not made.last_source or publications_of_our_tables(connection):
        for table in present:
            key = table.c["id" if table is tables.sources else "source_id"]
            connection.execute(sa.delete(table).where(key == store.id))
    if made.last_source:
        connection.exec_driver_sql(f"DELETE FROM {versions}")
    relation = made.relation if made.columns else None
    if db.postgres:
        if relation:
            lock_out_vacuum(db, connection, relation)
        set_local(connection, **BRIEFLY)
    for kind, name in made.views:
        connection.exec_driver_sql(f"DROP {kind} IF EXISTS {db.quote(*db.own(name))}")
    if relation:
        if db.postgres:
            lock_out_everyone(db, connection, relation)
            _refuse_if(what for (what,) in rows(connection, _BUILT_ON, oid=relation.oid, names=made.columns))
        for name in made.columns:
            connection.exec_driver_sql(f"ALTER TABLE {db.quote(relation.schema, relation.name)} DROP COLUMN {name}")
    if not made.last_source:
        return
    tables.metadata.drop_all(connection, present, checkfirst=False)
    connection.exec_driver_sql(f"DROP TABLE {versions}")
    if db.postgres and rows(connection, _SCHEMA_IS_OURS_AND_EMPTY, schema=SCHEMA, comment=SCHEMA_COMMENT):
        connection.exec_driver_sql(f"DROP SCHEMA {SCHEMA}")


def _refuse_if(dependents: Iterable[str]) -> None:
    if listed := ", ".join(sorted(set(dependents))):
        raise InputError(f"nothing was removed, because these depend on what the pipeline made: {listed}")
