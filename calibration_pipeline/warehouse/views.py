"""The views that applications read: `<name>_current` and, with target = "view", `<name>_dated`."""

from datetime import date

import sqlalchemy as sa

from calibration_pipeline.warehouse import serving
from calibration_pipeline.warehouse.database import BusyError
from calibration_pipeline.warehouse.definer import Definer
from calibration_pipeline.warehouse.dependents import depended_on
from calibration_pipeline.warehouse.lookup import Call, dated_value, from_fit, probability
from calibration_pipeline.warehouse.registry import Store
from calibration_pipeline.warehouse.selects import Select
from calibration_pipeline.warehouse.source import Expression, SourceTable

CURRENT, DATED = "_current", "_dated"
SPARE_PREFIX = "calibration_spare_"


def sync_views(store: Store, connection: sa.Connection, source: SourceTable) -> list[date]:
    """Returns the dates that have a column in the dated view."""
    with Definer(store, connection) as definer:
        had_dated = definer.find(DATED) is not None
        calls = _calls(definer, source)
        call = Call(calls.c.group_code, calls.c.units, None if source.segment is None else calls.c.segment)
        definer.view(CURRENT, _current(store, calls, call))
        return _sync_dated(definer, calls, call) if had_dated or store.settings.publish.target == "view" else []


def _calls(definer: Definer, source: SourceTable) -> sa.FromClause:
    call, made_at = Call.of(source), source.created_at
    if made_at is not None:
        made_at = source.from_own_row(made_at, source.names.created_at)
        made_at = sa.func.date_part("epoch", made_at) if source.db.postgres else made_at
    columns = {
        "group_code": (call.group, "integer"),
        "units": (call.units, "integer" if source.scale.discrete else "bigint"),
        "segment": (sa.cast(call.segment, sa.Text), "text"),
        "made_at": (sa.cast(made_at, sa.Double), "double precision"),
    }
    return definer.rows_of(source, "_calls", columns)


def _current(store: Store, calls: sa.FromClause, call: Call) -> Select:
    current, dates = store.tables.current_maps, store.tables.serving
    tables = calls.outerjoin(current, store.owns(current) & (current.c.group_name == call.group_name))

    def join_map(name: str, *conditions: tuple[str, Expression | str]) -> Expression:
        nonlocal tables
        maps = store.tables.maps.alias(name)
        of_fit = (maps.c.fit_id == current.c.fit_id, maps.c.group_name == current.c.group_name)
        tables = tables.outerjoin(maps, sa.and_(*of_fit, *(maps.c[key] == value for key, value in conditions)))
        return maps.c.knots

    knots = join_map("_group", ("segment", ""))
    if call.segment is not None:
        own = join_map("_segment", ("segment", call.segment), ("segment_by", store.settings.source.segment))
        knots = sa.sql.expression.Grouping(sa.func.coalesce(own, knots))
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
        probability(store, knots, call.units).label("confidence_calibrated"),
        sa.case((call.units.is_not(None), current.c.fit_date)).label("fit_date"),
        from_fit(store, call, fit_when_made, call.group_name).label("confidence_calibrated_as_of"),
    ).select_from(tables)


def _sync_dated(definer: Definer, calls: sa.FromClause, call: Call) -> list[date]:
    """A view cannot lose a column, so a retired one is renamed and used again."""
    store, connection, db = definer.store, definer.connection, definer.db
    view = definer.find(DATED)
    existing = [name for name in view.columns if name != "id"] if view else []
    in_use = depended_on(db, connection, view) if view else set()
    used_dates = {serving.date_of(name) for name in in_use if name.startswith(serving.COLUMN_PREFIX)}
    dates = serving.served_on(store, connection, serving.kept_dates(store, connection) | used_dates)
    wanted = {dated.column: dated for dated in dates}
    missing = [name for name in wanted if name not in existing]
    names = []
    for number, name in enumerate(existing if db.postgres else [n for n in existing if n in wanted], 1):
        if name not in wanted and name not in in_use:
            new = missing.pop(0) if missing else f"{SPARE_PREFIX}{number}"
            if view and new != name:
                quoted = db.quote(view.schema, view.name)
                connection.exec_driver_sql(f"ALTER VIEW {quoted} RENAME {db.quote(name)} TO {db.quote(new)}")
                if new in depended_on(db, connection, view):
                    raise BusyError(f"{name} came into use just now")
            name = new
        names.append(name)
    nothing = sa.cast(sa.null(), sa.Double)
    values = (
        (dated_value(store, connection, call, wanted[name]) if name in wanted else nothing).label(name)
        for name in [*names, *missing]
    )
    definer.view(DATED, sa.select(calls.c.id, *values))
    return [dated.fit_date for dated in dates]
