"""Remove what the pipeline made for one source, and nothing else. Nothing is dropped with its dependents."""

from collections.abc import Iterable
from dataclasses import dataclass

import sqlalchemy as sa

from calibration_pipeline.errors import InputError
from calibration_pipeline.warehouse.catalog import Relation, find_named, find_relation
from calibration_pipeline.warehouse.database import SCHEMA, Lock, advisory_lock, rows
from calibration_pipeline.warehouse.dialect.postgres import SCHEMA_COMMENT, set_local
from calibration_pipeline.warehouse.dialect.postgres_catalog import FAMILY
from calibration_pipeline.warehouse.dialect.sqlite_catalog import mentions
from calibration_pipeline.warehouse.history.migrate import VERSION_TABLE
from calibration_pipeline.warehouse.history.store import Store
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
        lines = [
            *(f"the column {name} of {self.relation}" for name in self.columns),
            *(f"the {kind.lower()} {store.shown(name.removeprefix(store.name))}" for kind, name in self.views),
            f"the whole history of {store.name} (fits stored: {self.fits:,})",
        ]
        if self.last_source:
            lines.append("the pipeline's own tables, since no other source uses them")
        return lines


def footprint(store: Store, connection: sa.Connection) -> Footprint:
    relation = find_named(store.db, connection, store.settings.source.table)
    tables = store.tables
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
                _remove_from_postgres(store, connection)

        store.db.retry_while_busy(attempt, f"other transactions to release their locks on {store.name} and its views")

    if store.db.postgres:
        Lease(store).hold(on_postgres, urgent=True)
    else:
        with store.db.transaction() as connection:
            _remove_from_sqlite(store, connection)


def _remove_from_postgres(store: Store, connection: sa.Connection) -> None:
    """What can take long comes first, before any lock that the application would wait for."""
    db = store.db
    advisory_lock(connection, Lock.SCHEMA)
    store.lock(connection)
    made = footprint(store, connection)
    tables = _present_tables(store, connection)
    # A subscriber hears of no DROP. Rows left there would clash with those of a later install, and stop it.
    if not made.last_source or publications_of_our_tables(connection):
        _delete_history(store, connection, tables)
    if made.last_source:
        connection.exec_driver_sql(f"DELETE FROM {db.quote(*db.own(VERSION_TABLE))}")
    relation = made.relation if made.columns else None
    if relation:
        lock_out_vacuum(db, connection, relation)
    set_local(connection, **BRIEFLY)
    _drop_views(store, connection, made)
    if relation:
        lock_out_everyone(db, connection, relation)
        _refuse_if(what for (what,) in rows(connection, _BUILT_ON, oid=relation.oid, names=made.columns))
        _drop_columns(store, connection, relation, made.columns)
    if made.last_source:
        _drop_tables(store, connection, tables)
        if rows(connection, _SCHEMA_IS_OURS_AND_EMPTY, schema=SCHEMA, comment=SCHEMA_COMMENT):
            connection.exec_driver_sql(f"DROP SCHEMA {SCHEMA}")


def _remove_from_sqlite(store: Store, connection: sa.Connection) -> None:
    store.lock(connection)
    made = footprint(store, connection)
    tables = _present_tables(store, connection)
    # SQLite would drop a view or table that a user's view reads, and leave that view broken.
    names = [*made.columns, *(store.db.own(name)[1] for _, name in made.views)]
    if made.last_source:
        names += [table.name for table in tables]
    own_views = sa.select(store.tables.views.c.name)
    _refuse_if(what for _, what in mentions(connection, names, store.settings.source.table, own_views))
    _drop_views(store, connection, made)
    if made.relation:
        _drop_columns(store, connection, made.relation, made.columns)
    if made.last_source:
        _drop_tables(store, connection, tables)
    else:
        _delete_history(store, connection, tables)


def _present_tables(store: Store, connection: sa.Connection) -> list[sa.Table]:
    """A history in an older format lacks some of the tables."""
    tables = store.tables.metadata.sorted_tables
    return [table for table in tables if find_relation(store.db, connection, table.schema, table.name)]


def _delete_history(store: Store, connection: sa.Connection, tables: list[sa.Table]) -> None:
    for table in tables:
        key = table.c["id" if table is store.tables.sources else "source_id"]
        connection.execute(sa.delete(table).where(key == store.id))


def _drop_views(store: Store, connection: sa.Connection, made: Footprint) -> None:
    for kind, name in made.views:
        connection.exec_driver_sql(f"DROP {kind} IF EXISTS {store.db.quote(*store.db.own(name))}")


def _drop_columns(store: Store, connection: sa.Connection, relation: Relation, names: list[str]) -> None:
    for name in names:
        connection.exec_driver_sql(f"ALTER TABLE {store.db.quote(relation.schema, relation.name)} DROP COLUMN {name}")


def _drop_tables(store: Store, connection: sa.Connection, tables: list[sa.Table]) -> None:
    store.tables.metadata.drop_all(connection, tables, checkfirst=False)
    connection.exec_driver_sql(f"DROP TABLE {store.db.quote(*store.db.own(VERSION_TABLE))}")


def _refuse_if(dependents: Iterable[str]) -> None:
    if listed := ", ".join(sorted(set(dependents))):
        raise InputError(f"nothing was removed, because these depend on what the pipeline made: {listed}")
