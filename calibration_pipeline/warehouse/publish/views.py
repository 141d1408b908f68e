"""The views that applications read: `<name>_current` and, with target = "view", `<name>_dated`."""

from datetime import date

import sqlalchemy as sa

from calibration_pipeline.config import Target
from calibration_pipeline.warehouse.catalog import Relation
from calibration_pipeline.warehouse.database import BusyError
from calibration_pipeline.warehouse.history import serving
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.curves import Reading, read
from calibration_pipeline.warehouse.publish.definer import Columns, Definer
from calibration_pipeline.warehouse.publish.dependents import depended_on
from calibration_pipeline.warehouse.publish.lookup import (
    Call,
    by_combination,
    by_parts,
    dated_value,
    departing,
    fit_as_of,
    from_fit,
    is_map,
    made_at,
    with_curve,
)
from calibration_pipeline.warehouse.source.roles import Expression, SourceTable
from calibration_pipeline.warehouse.source.selects import Select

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
        definer.view(CURRENT, _current(store, calls, call))
        if dates is not None:
            _sync_dated(definer, calls, call, dates)


def call_columns(source: SourceTable) -> Columns:
    """What the views read of each row."""
    call = Call.of(source)
    types = {
        "group_code": "integer",
        "units": "integer" if source.scale.discrete else "bigint",
        "coordinate": "double precision",
    }
    columns = {name: (value, types.get(name, "text")) for name, value in call.columns().items()}
    return columns | {"made_at": (sa.cast(made_at(source), sa.Double), "double precision")}


def _current(store: Store, calls: sa.FromClause, call: Call) -> Select:
    current = store.tables.current_maps
    tables = calls.outerjoin(current, store.owns(current) & (current.c.group_name == call.group_name))

    fit = (current.c.fit_id, current.c.group_name)
    # Joins where `from_fit` has subqueries: they are quicker for a reader of many rows.
    shared = store.tables.maps.alias("_group")
    tables, curve = with_curve(store, tables.outerjoin(shared, is_map(shared, *fit, "")), shared)
    if call.values:
        of_group = store.tables.fit_groups.alias("_current_group")
        named = store.tables.maps.alias("_own")
        key = call.key_in(of_group.c.segment_by)
        tables = tables.outerjoin(of_group, (of_group.c.fit_id == fit[0]) & (of_group.c.group_name == fit[1]))
        tables = tables.outerjoin(named, is_map(named, *fit, key) & (named.c.segment != ""))

        def own(reading: Reading) -> Expression:
            _, *by_hash = by_combination(store, reading, *fit, key)
            by_name = reading.on(named.c.knots, None)
            return departing(of_group, reading.shared, by_name, *by_hash, by_parts(store, call, reading, *fit))

        value = read(store, call.label, curve, own)
    else:
        value = read(store, call.label, curve)
    return sa.select(
        calls.c.id,
        value.label("confidence_calibrated"),
        sa.case((call.label.units.is_not(None), current.c.fit_date)).label("fit_date"),
        from_fit(store, call, fit_as_of(store, call, calls.c.made_at)).label("confidence_calibrated_as_of"),
    ).select_from(tables)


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
