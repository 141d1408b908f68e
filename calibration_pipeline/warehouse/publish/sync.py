"""Make the columns and views match the history. Runs, pins and crash recovery are all this one call."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from calibration_pipeline import progress
from calibration_pipeline.config import Settings, Target
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.history.fits import require_same_scale
from calibration_pipeline.warehouse.history.maps import has_coordinates
from calibration_pipeline.warehouse.history.migrate import require_ready_subscribers
from calibration_pipeline.warehouse.history.serving import Dated
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.columns import sync_columns
from calibration_pipeline.warehouse.publish.definer import Definer
from calibration_pipeline.warehouse.publish.hazards import USE_THE_VIEW, require_id, require_writable
from calibration_pipeline.warehouse.publish.lease import Lease
from calibration_pipeline.warehouse.publish.lookup import looks_up
from calibration_pipeline.warehouse.publish.readers import require_readers_keep_access
from calibration_pipeline.warehouse.publish.slots import Plan
from calibration_pipeline.warehouse.publish.sqlite_columns import sync_sqlite_columns
from calibration_pipeline.warehouse.publish.target import choose_target
from calibration_pipeline.warehouse.publish.views import CURRENT, DATED, plan_dated_view, sync_views
from calibration_pipeline.warehouse.publish.waiting import BRIEFLY, wait_for_old_snapshots
from calibration_pipeline.warehouse.replication import replica_cautions
from calibration_pipeline.warehouse.source.roles import SourceTable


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


def require_publishable(db: Database, settings: Settings, store: Store | None) -> tuple[SourceTable, Target]:
    """Raises what would stop publishing. `store` is None before the source's first run."""
    with db.transaction(read_only=True) as connection:
        source = SourceTable(db, connection, settings)
        require_ready_subscribers(db, connection, settings.publish)
        target = choose_target(connection, settings, store)
        if target == "table":
            require_writable(connection, source)
        require_id(connection, source)
        if store:
            require_same_scale(store, connection)
            require_readers_keep_access(store, connection, source)
    return source, target


def sync(store: Store, *, urgent: bool = True) -> Synced:
    """Idempotent. A sync that is not `urgent` (a backfill's) waits for any other and yields to it."""
    progress.doing("Publishing")
    db = store.db
    source, target = require_publishable(db, store.settings, store)

    def on_view(dates: list[Dated] | None) -> Synced:
        notes = []
        if not store.settings.publish.target:
            notes.append(
                f"The dated columns are in the view {store.shown(DATED)}, and {source.relation} is not written to. "
                'To have them stored on the table, set target = "table" under [publish].'
            )
        return Synced(store.shown(DATED), store.shown(CURRENT), [d.fit_date for d in dates or ()], [], 0, notes)

    def on_table(plan: Plan, written: int, cautions: Sequence[str] = ()) -> Synced:
        notes = _notes(plan)
        if cautions:
            notes.append(" ".join([*cautions, USE_THE_VIEW]))
        return Synced(str(source.relation), store.shown(CURRENT), plan.dates, plan.blocked, written, notes)

    def on_postgres(lease: Lease) -> Synced:
        def views() -> list[Dated] | None:
            with lease.transaction() as connection:
                dates = plan_dated_view(store, connection, target)
                from_tables = looks_up(store, connection, dates or ())
            if from_tables:
                # A snapshot that is older than the fit would not find its models' and segments' maps.
                wait_for_old_snapshots(db)
            with lease.transaction(lock_timeout=BRIEFLY["lock_timeout"]) as connection:
                sync_views(store, connection, source, dates)
            return dates

        in_view = db.retry_while_busy(
            views, f"other transactions to release their locks on {source.relation} or its views"
        )
        if target == "view":
            return on_view(in_view)
        with db.transaction(read_only=True) as connection:
            cautions = replica_cautions(connection)
        return on_table(*sync_columns(lease), cautions)

    if db.postgres:
        return Lease(store).hold(on_postgres, urgent=urgent)
    with db.transaction() as connection:
        in_view = plan_dated_view(store, connection, target)
        sync_views(store, connection, source, in_view)
        return on_view(in_view) if target == "view" else on_table(*sync_sqlite_columns(store, connection))


def prepare_views(store: Store) -> None:
    """Call before a fit is recorded. Views of an earlier version would read its coordinates as even knots."""
    if store.settings.scale.discrete:
        return
    with store.db.transaction(read_only=True) as connection:
        may_be_older = Definer(store, connection).made(CURRENT) and not has_coordinates(store, connection)
    if may_be_older:
        sync(store, urgent=False)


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
