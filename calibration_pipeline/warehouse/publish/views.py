"""The views that applications read: `<name>_current` and, with target = "view", `<name>_dated`."""

from datetime import date

import sqlalchemy as sa

from calibration_pipeline.config import Target
from calibration_pipeline.warehouse.catalog import Relation
from calibration_pipeline.warehouse.database import BusyError
from calibration_pipeline.warehouse.history import serving
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.current import select_current
from calibration_pipeline.warehouse.publish.definer import Columns, Definer
from calibration_pipeline.warehouse.publish.dependents import depended_on
from calibration_pipeline.warehouse.publish.joins import joins_matches
from calibration_pipeline.warehouse.publish.lookup import Call, dated_value, made_at
from calibration_pipeline.warehouse.source.roles import SourceTable

CURRENT = "_current"
DATED = "_dated"
CALLS = "_calls"
SPARE_PREFIX = "calibration_spare_"


def plan_dated_view(store: Store, connection: sa.Connection, target: Target) -> list[serving.Dated] | None:
    """What the dated view should have columns for. None if the source has no such view."""
    definer = Definer(store, connection)
    view = definer.find(DATED)
    if target != "view" and not (view and definer.made(DATED)):
        return None
    definer.require_ours(DATED)
    return serving.served_on(store, connection, serving.kept_dates(store, connection) | _used_dates(definer, view))


def sync_views(store: Store, connection: sa.Connection, source: SourceTable, dates: list[serving.Dated] | None) -> None:
    with Definer(store, connection) as definer:
        definer.require_ours(CURRENT)
        calls = definer.rows_of(source, CALLS, call_columns(source))
        call = Call.of(source).read(calls)
        definer.view(CURRENT, select_current(store, connection, source, calls, call))
        if dates is not None:
            _sync_dated(definer, calls, call, dates)


def call_columns(source: SourceTable) -> Columns:
    """What the views read of each row."""
    call = Call.of(source, joined=joins_matches(source))
    types = {
        "group_code": "integer",
        "units": "integer" if source.scale.discrete else "bigint",
        "coordinate": "double precision",
    }
    columns = {name: (value, types.get(name, "text")) for name, value in call.columns().items()}
    return columns | {"made_at": (sa.cast(made_at(source), sa.Double), "double precision")}


def _used_dates(definer: Definer, view: Relation | None) -> set[date]:
    in_use = depended_on(definer.store, definer.connection, view) if view else set()
    return {serving.date_of(name) for name in in_use if name.startswith(serving.COLUMN_PREFIX)}


def _sync_dated(definer: Definer, calls: sa.FromClause, call: Call, dates: list[serving.Dated]) -> None:
    """A PostgreSQL view cannot lose a column, so a retired one is renamed and used again."""
    store = definer.store
    connection = definer.connection
    db = definer.db
    values = {dated.column: dated_value(store, connection, call, dated) for dated in dates}
    view = definer.find(DATED)
    names: list[str] = []
    if view and db.dialect.replaces_views:
        in_use = depended_on(store, connection, view)
        renamed = set()
        if _used_dates(definer, view) - {dated.fit_date for dated in dates}:
            raise BusyError("a column came into use just now")
        missing = [name for name in values if name not in view.columns]
        for number, name in enumerate([*view.columns][1:], 1):
            new = name
            if name not in values and name not in in_use:
                new = missing.pop(0) if missing else f"{SPARE_PREFIX}{number}"
            if new != name:
                quoted = db.quote(view.schema, view.name)
                connection.exec_driver_sql(f"ALTER VIEW {quoted} RENAME {db.quote(name)} TO {db.quote(new)}")
                renamed.add(new)
            names.append(new)
        # A user may have built on a column since the first look. The rename's lock now keeps that from happening.
        if renamed & depended_on(store, connection, view):
            raise BusyError("a column came into use just now")
    nothing = sa.cast(sa.null(), sa.Double)
    columns = (values.get(name, nothing).label(name) for name in dict.fromkeys([*names, *values]))
    definer.view(DATED, sa.select(calls.c.id, *columns))
