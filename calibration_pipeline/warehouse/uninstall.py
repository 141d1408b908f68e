"""Remove what the pipeline made for one source, and nothing else. Nothing is dropped with its dependents."""

from dataclasses import dataclass

import sqlalchemy as sa

from calibration_pipeline.errors import InputError
from calibration_pipeline.warehouse.catalog import Relation, find_named
from calibration_pipeline.warehouse.columns import BRIEFLY, alter
from calibration_pipeline.warehouse.database import SCHEMA, Lock, advisory_lock, rows
from calibration_pipeline.warehouse.lease import Lease
from calibration_pipeline.warehouse.migrate import SCHEMA_COMMENT, VERSION_TABLE
from calibration_pipeline.warehouse.registry import Store
from calibration_pipeline.warehouse.slots import owned_slots

_SCHEMA_IS_OURS_AND_EMPTY = """
SELECT FROM pg_namespace n WHERE nspname = :schema AND obj_description(n.oid, 'pg_namespace') = :comment
AND NOT EXISTS (SELECT FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass
                AND refobjid = n.oid AND deptype = 'n')
"""
# Dropping a column would take these along without a word.
_BUILT_ON = """
SELECT pg_describe_object(d.classid, d.objid, d.objsubid) FROM pg_depend d
WHERE d.refclassid = 'pg_class'::regclass AND d.refobjid = CAST(:oid AS oid) AND d.refobjsubid = ANY (:numbers)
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
        def without_columns() -> None:
            with lease.transaction(lock_timeout=BRIEFLY["lock_timeout"]) as connection:
                _remove(store, connection)

        with lease.transaction() as connection:
            made = footprint(store, connection)
        if made.relation and made.columns:
            alter(lease, made.relation, lambda connection: _remove(store, connection))
        else:
            store.db.patiently(without_columns, f"readers to release their locks on the views of {store.name}")

    if store.db.postgres:
        Lease(store).hold(on_postgres, urgent=True)
    else:
        with store.db.transaction() as connection:
            _remove(store, connection)


def _remove(store: Store, connection: sa.Connection) -> None:
    advisory_lock(connection, Lock.SCHEMA)
    db, tables, made = store.db, store.tables, footprint(store, connection)
    for kind, name in made.views:
        connection.exec_driver_sql(f"DROP {kind} IF EXISTS {db.quote(*db.own(name))}")
    if relation := made.relation:
        numbers = [relation.columns[name].number for name in made.columns]
        if db.postgres and (built := rows(connection, _BUILT_ON, oid=relation.oid, numbers=numbers)):
            listed = ", ".join(sorted({what for (what,) in built}))
            raise InputError(f"nothing was removed, because these depend on the pipeline's columns: {listed}")
        for name in made.columns:
            connection.exec_driver_sql(f"ALTER TABLE {db.quote(relation.schema, relation.name)} DROP COLUMN {name}")
    if not made.last_source:
        for table in tables.metadata.tables.values():
            connection.execute(
                sa.delete(table).where(table.c["id" if table is tables.sources else "source_id"] == store.id)
            )
        return
    tables.metadata.drop_all(connection, checkfirst=False)
    connection.exec_driver_sql(f"DROP TABLE {db.quote(*db.own(VERSION_TABLE))}")
    if db.postgres and rows(connection, _SCHEMA_IS_OURS_AND_EMPTY, schema=SCHEMA, comment=SCHEMA_COMMENT):
        connection.exec_driver_sql(f"DROP SCHEMA {SCHEMA}")
