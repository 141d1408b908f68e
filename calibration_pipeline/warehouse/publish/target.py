"""Whether a source's dated columns are stored on its table or computed by a view."""

import sqlalchemy as sa

from calibration_pipeline.config import Settings, Target
from calibration_pipeline.errors import InputError
from calibration_pipeline.warehouse.catalog import find_named
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.definer import Definer
from calibration_pipeline.warehouse.publish.slots import owned_slots
from calibration_pipeline.warehouse.publish.views import DATED


def choose_target(connection: sa.Connection, settings: Settings, store: Store | None) -> Target:
    """The one in the settings; else the one that the source has; else the view, which can harm nothing."""
    if settings.publish.target:
        return settings.publish.target
    if store is None:
        return "view"
    definer = Definer(store, connection)
    relation = find_named(store.db, connection, settings.source.table)
    on_table = bool(relation and owned_slots(store, connection, relation))
    on_view = definer.made(DATED) and definer.find(DATED) is not None
    if not (on_table or on_view):
        # The table was swapped for a copy without our columns, or the view was dropped. The history remembers.
        on_table = bool(store.rows(connection, store.tables.slots))
        on_view = definer.made(DATED)
    if on_table and on_view:
        raise InputError(
            f"{settings.source.table} has had dated columns both on the table and in {store.shown(DATED)}. "
            'Say where new ones go: set target = "table" or target = "view" under [publish].'
        )
    return "table" if on_table else "view"
