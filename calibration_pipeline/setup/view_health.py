"""Whether the pipeline's views still work. They read the source by name, so its owner can alter it under them."""

import sqlalchemy as sa

from calibration_pipeline.errors import DatabaseError
from calibration_pipeline.tiers.routed_view import ROUTED, TIERED, tier_columns
from calibration_pipeline.tiers.strata import tier_source
from calibration_pipeline.warehouse.catalog import find_named
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.definer import Definer
from calibration_pipeline.warehouse.publish.readers import require_readers_keep_access
from calibration_pipeline.warehouse.publish.views import CALLS, CURRENT, DATED, call_columns
from calibration_pipeline.warehouse.source.roles import SourceTable


def made_views(store: Store) -> list[str]:
    """The suffixes of the views that applications may be reading."""
    with store.db.transaction(read_only=True) as connection:
        definer = Definer(store, connection)
        made = [suffix for suffix in (CURRENT, DATED, ROUTED) if definer.made(suffix)]
        if DATED in made and store.settings.publish.target == "table" and not definer.find(DATED):
            made.remove(DATED)  # dropping it is how a source leaves that target for good
    return made


def fault_of(store: Store, suffix: str) -> str | None:
    """What a reader of the view meets, if it is not a quick answer."""
    db = store.db
    names = store.settings.source
    try:
        with db.transaction(read_only=True) as connection:
            connection.exec_driver_sql(f"SELECT * FROM {db.quote(*db.own(store.name + suffix))} LIMIT 1").all()
            view = Definer(store, connection).find(suffix)
            table = find_named(db, connection, names.table)
    except DatabaseError as error:
        return f"{store.shown(suffix)} cannot be read: {error}."
    # A view that is made anew each time, as on SQLite, has no type of its own for the id.
    if not (db.dialect.replaces_views and view and table and names.id in table.columns):
        return None
    ours = view.columns["id"]
    theirs = table.columns[names.id]
    if (ours.base, ours.collation) == (theirs.base, theirs.collation):
        return None
    return (
        f"{store.shown(suffix)} was made for an id of type {ours.declared}, which is now {theirs.declared}"
        f"{' ' + theirs.collation if theirs.collation else ''}: a read by id scans the table, or fails."
    )


def are_outdated(store: Store, connection: sa.Connection) -> bool:
    """Whether the settings and the source's types would now give other views. Raises if they'd lock out a reader."""
    definer = Definer(store, connection)
    if definer.made(CALLS):
        source = SourceTable(store.db, connection, store.settings)
        if definer.is_outdated(source, CALLS, call_columns(source)):
            require_readers_keep_access(store, connection, source)
            return True
    if definer.made(TIERED):
        source = tier_source(store.db, connection, store.settings)
        return definer.is_outdated(source, TIERED, tier_columns(source))
    return False
