"""How publishing waits for the application, so that the application never waits long for it."""

import sqlalchemy as sa

from calibration_pipeline.warehouse.catalog import Relation
from calibration_pipeline.warehouse.database import BusyError, Database, rows
from calibration_pipeline.warehouse.dialect.postgres import APPLICATION, set_local

# While DDL waits for its lock, everyone queues behind it. The last limit frees the lock if this process freezes.
BRIEFLY = {"lock_timeout": "200ms", "statement_timeout": "500ms", "idle_in_transaction_session_timeout": "500ms"}

_SNAPSHOTS = """
SELECT a.pid, l.virtualxid, a.backend_xmin::text FROM pg_stat_activity a
JOIN pg_locks l ON l.pid = a.pid AND l.locktype = 'virtualxid' AND l.mode = 'ExclusiveLock'
WHERE a.datname = current_database() AND a.backend_xmin IS NOT NULL AND a.usesysid IS NOT NULL
  AND a.application_name IS DISTINCT FROM :ours AND a.pid != pg_backend_pid()
"""


def lock_out_vacuum(db: Database, connection: sa.Connection, relation: Relation) -> None:
    """The step before `lock_out_everyone`. It stops no reader or writer, so it can wait until autovacuum yields."""
    ((yields_after,),) = rows(connection, "SELECT setting::int FROM pg_settings WHERE name = 'deadlock_timeout'")
    set_local(connection, lock_timeout=f"{yields_after + 2000}ms")
    connection.exec_driver_sql(f"LOCK TABLE {db.quote(relation.schema, relation.name)} IN SHARE UPDATE EXCLUSIVE MODE")


def lock_out_everyone(db: Database, connection: sa.Connection, relation: Relation) -> None:
    """Lock any views before calling this. Readers lock a view and then its table, and the other order deadlocks."""
    set_local(connection, **BRIEFLY)
    connection.exec_driver_sql(f"LOCK TABLE {db.quote(relation.schema, relation.name)} IN ACCESS EXCLUSIVE MODE")


def wait_for_old_snapshots(db: Database) -> None:
    """A REPEATABLE READ transaction sees a new column at once, but not the values written since it began."""

    def snapshots() -> set[tuple[int, str, str]]:
        with db.transaction(read_only=True) as connection:
            return {tuple(row) for row in rows(connection, _SNAPSHOTS, ours=APPLICATION)}

    def attempt() -> None:
        if not old:
            return
        if left := old & snapshots():
            raise BusyError("snapshots are open", sorted(pid for pid, _, _ in left))

    old = snapshots()
    db.retry_while_busy(attempt, "transactions that began before the new column was full to end")
