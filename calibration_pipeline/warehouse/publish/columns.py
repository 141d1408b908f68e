"""Dated columns on a PostgreSQL table: fill under a spare name, wait out old snapshots, then rename."""

from collections.abc import Callable, Sequence
from itertools import islice

import sqlalchemy as sa

from calibration_pipeline.errors import DatabaseError
from calibration_pipeline.warehouse.catalog import Relation, require_relation
from calibration_pipeline.warehouse.dialect.postgres import set_local
from calibration_pipeline.warehouse.publish.dependents import depended_on, keeping_grants, keeping_views, lock_views
from calibration_pipeline.warehouse.publish.fill import Fill
from calibration_pipeline.warehouse.publish.lease import Lease
from calibration_pipeline.warehouse.publish.slots import (
    Content,
    Plan,
    comment,
    free_names,
    owned_slots,
    plan_slots,
    save_slots,
)
from calibration_pipeline.warehouse.publish.waiting import (
    BRIEFLY,
    lock_out_everyone,
    lock_out_vacuum,
    wait_for_old_snapshots,
)
from calibration_pipeline.warehouse.source.roles import SourceTable


def sync_columns(lease: Lease) -> tuple[Plan, int]:
    """Returns the plan as it stands afterwards and the number of rows written."""
    store = lease.store
    with lease.transaction() as connection:
        relation = _reflect(lease, connection)
        plan = plan_slots(store, connection, relation)
    if len(plan.spares) < len(plan.new):
        missing = len(plan.new) - len(plan.spares)
        _alter(lease, relation, lambda connection: _add_spares(lease, connection, missing))
        return sync_columns(lease)
    filling = dict(zip(plan.spares, plan.new, strict=False))
    with lease.transaction() as connection:
        source = SourceTable(store.db, connection, store.settings)
        _require_unchanged(relation, source.relation, plan)
        columns = {name: content.dated for name, content in (filling | plan.kept).items()}
        fill = Fill(lease, connection, source, columns) if columns else None
    written = fill.run(filling) if fill else 0
    if filling:
        wait_for_old_snapshots(store.db)
    if filling or plan.retiring:
        revised = [content.dated.column for content in plan.new if content.dated.column in plan.slots]
        _alter(lease, relation, lambda connection: _rename(lease, connection, relation, plan, filling), revised)
        with lease.transaction() as connection:
            plan = plan_slots(store, connection, _reflect(lease, connection))
    return plan, written


def _alter(
    lease: Lease, relation: Relation, change: Callable[[sa.Connection], None], with_views_of: Sequence[str] = ()
) -> None:
    """Make a change under the table's exclusive lock, having first locked the views on the named columns."""

    def attempt() -> None:
        with lease.transaction() as connection:
            lock_out_vacuum(lease.db, connection, relation)
            set_local(connection, **BRIEFLY)
            for column in with_views_of:
                lock_views(connection, relation, column)
            lock_out_everyone(lease.db, connection, relation)
            change(connection)

    lease.db.retry_while_busy(attempt, f"other transactions to release their locks on {relation}")


def _add_spares(lease: Lease, connection: sa.Connection, count: int) -> None:
    store = lease.store
    relation = _reflect(lease, connection)
    slots = owned_slots(store, connection, relation)
    names = sorted(islice(free_names(relation.columns), count))
    table = lease.db.quote(relation.schema, relation.name)
    for name in names:
        connection.exec_driver_sql(
            f"ALTER TABLE {table} ADD {name} double precision; COMMENT ON COLUMN {table}.{name} IS '{comment(store)}'"
        )
    save_slots(store, connection, _reflect(lease, connection), slots | dict.fromkeys(names))


def _rename(lease: Lease, connection: sa.Connection, filled: Relation, plan: Plan, filling: dict[str, Content]) -> None:
    db = lease.db
    relation = _reflect(lease, connection)
    _require_unchanged(filled, relation, plan)
    slots = dict(plan.slots)
    spare_names = free_names(relation.columns)

    def rename(old: str, new: str, holds: Content | None) -> None:
        connection.exec_driver_sql(f"ALTER TABLE {db.quote(relation.schema, relation.name)} RENAME {old} TO {new}")
        del slots[old]
        slots[new] = holds

    retiring = plan.retiring
    for spare, content in filling.items():
        name = content.dated.column
        if name not in slots:
            rename(spare, name, content)
            continue
        superseded = next(free_names(relation.columns, f"{name}_old"))
        with keeping_grants(connection, relation, name), keeping_views(connection, relation, name):
            rename(name, superseded, slots[name])
            rename(spare, name, content)
        retiring[retiring.index(name)] = superseded
    # A user may have built on a column since the plan was made. The exclusive lock now keeps that from happening.
    in_use = depended_on(lease.store, connection, relation)
    for name in retiring:
        if name not in in_use:
            rename(name, next(spare_names), None)
    save_slots(lease.store, connection, _reflect(lease, connection), slots)


def _reflect(lease: Lease, connection: sa.Connection) -> Relation:
    return require_relation(lease.db, connection, lease.store.settings.source.table, "table")


def _require_unchanged(before: Relation, now: Relation, plan: Plan) -> None:
    if now.oid != before.oid or any(now.columns.get(name) != before.columns[name] for name in plan.slots):
        raise DatabaseError(f"{now} was replaced or altered while its column was being filled; run again")
