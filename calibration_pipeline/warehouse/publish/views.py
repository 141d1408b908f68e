"""The views that applications read: `<name>_current` and, with target = "view", `<name>_dated`."""

from datetime import date

import sqlalchemy as sa

from calibration_pipeline.config import Target
from calibration_pipeline.warehouse.catalog import Relation
from calibration_pipeline.warehouse.database import BusyError
from calibration_pipeline.warehouse.history import serving
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.definer import Columns, Definer
from calibration_pipeline.warehouse.publish.dependents import depended_on
from calibration_pipeline.warehouse.publish.lookup import Call, by_segment, dated_value, from_fit, probability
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
        call = Call(calls.c.group_code, calls.c.units, None if source.segment is None else calls.c.segment)
        definer.view(CURRENT, _current(store, calls, call))
        if dates is not None:
            _sync_dated(definer, calls, call, dates)


def call_columns(source: SourceTable) -> Columns:
    """What the views read of each row."""
    call = Call.of(source)
    made_at = source.created_at
    if made_at is not None:
        made_at = source.from_own_row(made_at, source.names.created_at)
        made_at = source.expressions.unix_seconds(made_at)
    return {
        "group_code": (call.group, "integer"),
        "units": (call.units, "integer" if source.scale.discrete else "bigint"),
        "segment": (sa.cast(call.segment, sa.Text), "text"),
        "made_at": (sa.cast(made_at, sa.Double), "double precision"),
    }


def _current(store: Store, calls: sa.FromClause, call: Call) -> Select:
    current = store.tables.current_maps
    dates = store.tables.serving
    tables = calls.outerjoin(current, store.owns(current) & (current.c.group_name == call.group_name))

    def join_map(name: str, *conditions: tuple[str, Expression | str]) -> Expression:
        nonlocal tables
        maps = store.tables.maps.alias(name)
        of_fit = (maps.c.fit_id == current.c.fit_id, maps.c.group_name == current.c.group_name)
        tables = tables.outerjoin(maps, sa.and_(*of_fit, *(maps.c[key] == value for key, value in conditions)))
        return maps.c.knots

    value = probability(store, join_map("_group", ("segment", "")), call.units)
    if call.segment is not None:
        own = join_map("_segment", ("segment", call.segment), ("segment_by", store.settings.source.segment))
        _, *by_hash = by_segment(store, call, current.c.fit_id, current.c.group_name)
        value = sa.func.coalesce(probability(store, own, call.units), *by_hash, value)
    fit_when_made = (
        sa.select(dates.c.fit_id)
        .where(store.owns(dates), dates.c.group_name == call.group_name, dates.c.starts_at <= calls.c.made_at)
        .order_by(dates.c.starts_at.desc())
        .limit(1)
        .correlate_except(dates)
        .scalar_subquery()
    )
    return sa.select(
        calls.c.id,
        value.label("confidence_calibrated"),
        sa.case((call.units.is_not(None), current.c.fit_date)).label("fit_date"),
        from_fit(store, call, fit_when_made).label("confidence_calibrated_as_of"),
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
