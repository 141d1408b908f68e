"""Dated columns on a PostgreSQL table: fill under a spare name, wait out old snapshots, then rename."""

from collections.abc import Callable
from itertools import islice

import sqlalchemy as sa

from calibration_pipeline.errors import DatabaseError
from calibration_pipeline.warehouse.catalog import Relation, require_relation
from calibration_pipeline.warehouse.database import APPLICATION, BusyError, rows, set_local
from calibration_pipeline.warehouse.dependents import depended_on, keeping_grants, keeping_views
from calibration_pipeline.warehouse.fill import Fill
from calibration_pipeline.warehouse.lease import Lease
from calibration_pipeline.warehouse.lookup import Call, dated_value
from calibration_pipeline.warehouse.slots import Content, Plan, comment, free_names, plan_slots, save_slots
from calibration_pipeline.warehouse.source import SourceTable

# While DDL waits for its lock, everyone queues behind it.
BRIEFLY = {"lock_timeout": "200ms", "statement_timeout": "500ms"}

_SNAPSHOTS = """
SELECT a.pid, l.virtualxid, a.backend_xmin::text FROM pg_stat_activity a
JOIN pg_locks l ON l.pid = a.pid AND l.locktype = 'virtualxid' AND l.mode = 'ExclusiveLock'
WHERE a.datname = current_database() AND a.backend_xmin IS NOT NULL AND a.usesysid IS NOT NULL
  AND a.application_name IS DISTINCT FROM :ours AND a.pid != pg_backend_pid()
"""


def sync_columns(lease: Lease) -> tuple[Plan, int]:
    """Returns the plan that was carried out and the number of rows written."""
    store = lease.store
    with lease.transaction() as connection:
        relation = _reflect(lease, connection)
        plan = plan_slots(store, connection, relation)
    if len(plan.spares) < len(plan.new):
        alter(lease, relation, lambda connection: _add_spares(lease, connection))
        return sync_columns(lease)
    filling = dict(zip(plan.spares, plan.new, strict=False))
    with lease.transaction() as connection:
        source = SourceTable(store.db, connection, store.settings)
        _require_unchanged(relation, source.relation, plan)
        values = {
            name: dated_value(store, connection, Call.of(source), content.dated)
            for name, content in (filling | plan.kept).items()
        }
    written = Fill(lease, source, values).run(from_scratch=bool(filling)) if values else 0
    if filling:
        _wait_for_old_snapshots(lease)
    if filling or plan.retiring:
        alter(lease, relation, lambda connection: _rename(lease, connection, relation, plan, filling))
    return plan, written


def alter(lease: Lease, relation: Relation, change: Callable[[sa.Connection], None]) -> None:
    """Run DDL on the table without making the application wait long."""
    lock = f"LOCK TABLE {lease.db.quote(relation.schema, relation.name)} IN"

    def attempt() -> None:
        # This first lock stops no reader or writer, and a wait of over a second makes autovacuum yield.
        with lease.transaction(lock_timeout="3s") as connection:
            connection.exec_driver_sql(f"{lock} SHARE UPDATE EXCLUSIVE MODE")
            set_local(connection, **BRIEFLY)
            connection.exec_driver_sql(f"{lock} ACCESS EXCLUSIVE MODE")
            change(connection)

    lease.db.patiently(attempt, f"other transactions to release their locks on {relation}")


def _add_spares(lease: Lease, connection: sa.Connection) -> None:
    store, relation = lease.store, _reflect(lease, connection)
    plan = plan_slots(store, connection, relation)
    names = list(islice(free_names(relation.columns), max(len(plan.new) - len(plan.spares), 0)))
    table = lease.db.quote(relation.schema, relation.name)
    for name in names:
        connection.exec_driver_sql(
            f"ALTER TABLE {table} ADD {name} double precision; COMMENT ON COLUMN {table}.{name} IS '{comment(store)}'"
        )
    save_slots(store, connection, _reflect(lease, connection), plan.slots | dict.fromkeys(names))


def _wait_for_old_snapshots(lease: Lease) -> None:
    """A REPEATABLE READ snapshot from before the last batch would see a part-filled column under the new name."""

    def snapshots() -> set[tuple[int, str, str]]:
        with lease.transaction() as connection:
            return {tuple(row) for row in rows(connection, _SNAPSHOTS, ours=APPLICATION)}

    def attempt() -> None:
        if left := old and old & snapshots():
            raise BusyError("snapshots are open", sorted(pid for pid, _, _ in left))

    old = snapshots()
    lease.db.patiently(attempt, "transactions that began before the new column was full to end")


def _rename(lease: Lease, connection: sa.Connection, filled: Relation, plan: Plan, filling: dict[str, Content]) -> None:
    db, relation = lease.db, _reflect(lease, connection)
    _require_unchanged(filled, relation, plan)
    slots, spare_names = dict(plan.slots), free_names(relation.columns)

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
    # Asked again now that nothing can be built on a column any more.
    in_use = depended_on(db, connection, relation)
    for name in retiring:
        if name not in in_use:
            rename(name, next(spare_names), None)
    save_slots(lease.store, connection, _reflect(lease, connection), slots)


def _reflect(lease: Lease, connection: sa.Connection) -> Relation:
    return require_relation(lease.db, connection, lease.store.settings.source.table, "table")


def _require_unchanged(before: Relation, now: Relation, plan: Plan) -> None:
    if now.oid != before.oid or any(now.columns.get(name) != before.columns[name] for name in plan.slots):
        raise DatabaseError(f"{now} was replaced or altered while its column was being filled; run again")
