"""Make the columns and views match the history. Runs, pins and crash recovery are all this one call."""

from dataclasses import dataclass
from datetime import date

import sqlalchemy as sa

from calibration_pipeline.config import Settings
from calibration_pipeline.warehouse.columns import sync_columns
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.hazards import require_publishable
from calibration_pipeline.warehouse.history import require_same_scale
from calibration_pipeline.warehouse.lease import Lease
from calibration_pipeline.warehouse.registry import Store
from calibration_pipeline.warehouse.serving import Dated
from calibration_pipeline.warehouse.slots import Plan
from calibration_pipeline.warehouse.source import SourceTable
from calibration_pipeline.warehouse.sqlite_columns import sync_sqlite_columns
from calibration_pipeline.warehouse.views import CURRENT, DATED, plan_dated_view, sync_views
from calibration_pipeline.warehouse.waiting import BRIEFLY, wait_for_old_snapshots


@dataclass(frozen=True)
class Synced:
    relation: str
    """The table or view that has the dated columns."""
    current_view: str
    dates: list[date]
    blocked: list[date]
    """Dates whose column's name a user's own column has."""
    rows_written: int
    notes: list[str]


def publishable_source(db: Database, settings: Settings, store: Store | None) -> SourceTable:
    """Raises what would stop publishing. `store` is None before the source's first run."""
    with db.transaction(read_only=True) as connection:
        source = SourceTable(db, connection, settings)
        require_publishable(connection, source)
        if store:
            require_same_scale(store, connection)
    return source


def sync(store: Store, *, urgent: bool = True) -> Synced:
    """Idempotent. A sync that is not `urgent` (a backfill's) waits for any other and yields to it."""
    db, on_table = store.db, store.settings.publish.target == "table"
    source = publishable_source(db, store.settings, store)

    def result(in_view: list[Dated] | None, columns: tuple[Plan, int] | None) -> Synced:
        if columns is None:
            return Synced(store.shown(DATED), store.shown(CURRENT), [d.fit_date for d in in_view or ()], [], 0, [])
        plan, written = columns
        return Synced(str(source.relation), store.shown(CURRENT), plan.dates, plan.blocked, written, _notes(plan))

    def on_postgres(lease: Lease) -> Synced:
        def views() -> list[Dated] | None:
            with lease.transaction() as connection:
                dates = plan_dated_view(store, connection)
            if dates and source.segment is not None:
                wait_for_old_snapshots(db)  # segments' maps are rows, which such a snapshot cannot see
            with lease.transaction(lock_timeout=BRIEFLY["lock_timeout"]) as connection:
                sync_views(store, connection, source, dates)
            return dates

        in_view = db.patiently(views, f"other transactions to release their locks on {source.relation} or its views")
        return result(in_view, sync_columns(lease) if on_table else None)

    def on_sqlite(connection: sa.Connection) -> Synced:
        in_view = plan_dated_view(store, connection)
        sync_views(store, connection, source, in_view)
        return result(in_view, sync_sqlite_columns(store, connection) if on_table else None)

    if db.postgres:
        return Lease(store).hold(on_postgres, urgent=urgent)
    with db.transaction() as connection:
        return on_sqlite(connection)


def _notes(plan: Plan) -> list[str]:
    return [
        *(f"{day} has no column: the table has a column of its own with that date's name." for day in plan.blocked),
        *(
            f"{name} holds a superseded revision. It stays until the index, view, policy or grant on it "
            f"is dropped or rebuilt on {held.dated.column}."
            for name, held in plan.kept.items()
            if name != held.dated.column
        ),
    ]
