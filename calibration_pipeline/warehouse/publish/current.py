"""The query of `<name>_current`, in the form that is quickest for the source's scale and maps."""

import sqlalchemy as sa

from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.as_of import with_as_of
from calibration_pipeline.warehouse.publish.cells import by_group, group_codes, levels_of, series
from calibration_pipeline.warehouse.publish.curves import Label, read
from calibration_pipeline.warehouse.publish.joins import (
    array_of,
    can_join_departures,
    current_maps,
    curve_in,
    joins_matches,
    with_departures,
)
from calibration_pipeline.warehouse.publish.lookup import Call, from_fit
from calibration_pipeline.warehouse.source.roles import Expression, SourceTable
from calibration_pipeline.warehouse.source.selects import Select

# Each statement works out this many values at most before it reads a row, also if it reads only one.
MOST_READY_VALUES = 700


def select_current(
    store: Store, connection: sa.Connection, source: SourceTable, calls: sa.FromClause, call: Call
) -> Select:
    is_ready = _suits_ready_values(store, connection, call)
    if is_ready:
        tables = calls
        value = _ready_value(store, connection, call)
        pointers = store.tables.current_maps
        dates = sa.select(pointers.c.fit_date).where(store.owns(pointers))
        fit_date = by_group(store, call, lambda group: dates.filter_by(group_name=group).scalar_subquery())
    else:
        tables, value, fit_date = _with_current(store, connection, calls, call)
    # The cached form of `_as_of` joins two more tables, and the view must keep to six: see MOST_JOINED_COLUMNS.
    may_cache = is_ready or not joins_matches(source)
    tables, as_of = with_as_of(store, connection, tables, call, calls.c.made_at, may_cache=may_cache)
    return sa.select(
        calls.c.id,
        value.label("confidence_calibrated"),
        sa.case((call.label.units.is_not(None), fit_date)).label("fit_date"),
        as_of.label("confidence_calibrated_as_of"),
    ).select_from(tables)


def _with_current(
    store: Store, connection: sa.Connection, calls: sa.FromClause, call: Call
) -> tuple[sa.FromClause, Expression, Expression]:
    """Join the current maps. Returns the tables, and a row's value and fit date."""
    current = current_maps(store)
    tables: sa.FromClause = calls.outerjoin(current, current.c.group_code == call.group)
    if not call.values:
        value = read(store, call.label, curve_in(current))
    elif can_join_departures(store, connection, call):
        tables, value = with_departures(store, tables, call, current)
    else:
        value = from_fit(store, call, current.c.fit_id)
    return tables, value, current.c.fit_date


def _suits_ready_values(store: Store, connection: sa.Connection, call: Call) -> bool:
    """Whether the array of `_ready_value` is small. After a rollback to more names it is slower, but still right."""
    if not store.db.postgres or not store.settings.scale.discrete or len(call.values) > 1:
        return False
    names = connection.execute(sa.select(sa.func.count()).select_from(_names(store))).scalar_one() if call.values else 0
    return (names + 1) * len(group_codes(store)) * len(levels_of(store)) <= MOST_READY_VALUES


def _ready_value(store: Store, connection: sa.Connection, call: Call) -> Expression:
    """From an array that the statement makes once, with a value for each name, group and level. It needs no join."""
    expressions = store.db.dialect.expressions
    codes = group_codes(store)
    levels = levels_of(store)
    group = series("_groups", codes)
    level = series("_levels", levels)
    cells: sa.FromClause = group.join(level, sa.true())
    order: list[Expression] = [group.c.number, level.c.number]
    index = call.group * len(levels) + call.label.units
    values = {}
    for column, value in call.values.items():
        names = _names(store)
        # The first name is NULL, and stands for all that have no map.
        listed = sa.union_all(sa.select(sa.null().label("name")), sa.select(names.c.name)).subquery("_listed")
        cells = cells.join(listed, sa.true())
        values[column] = listed.c.name
        order = [_longest_first(listed.c.name), listed.c.name, *order]
        keys = array_of(
            sa.select(expressions.indexable(names.c.name)).order_by(_longest_first(names.c.name), names.c.name)
        )
        position = sa.func.coalesce(sa.func.array_position(keys, expressions.indexable(value)), 0, type_=sa.Integer)
        index = position * (len(codes) * len(levels)) + index
    cell = Call(group.c.number, Label(level.c.number, None), values)
    tables, value, _ = _with_current(store, connection, cells, cell)
    ready = array_of(sa.select(value).select_from(tables).order_by(*order))
    return expressions.array_item(sa.Grouping(ready), index - (codes[0] * len(levels) + levels[0]))


def _names(store: Store) -> sa.Subquery:
    """Each `name` that a current map has an adjustment or knots for. A long one with knots is there as its hash."""
    pointers = store.tables.current_maps
    parts = store.tables.map_parts
    maps = store.tables.maps
    fit_ids = sa.any_(array_of(sa.select(pointers.c.fit_id).where(store.owns(pointers))))
    adjusted = sa.select(parts.c.value.label("name")).where(parts.c.fit_id == fit_ids)
    with_knots = sa.select(maps.c.segment).where(maps.c.fit_id == fit_ids, maps.c.segment != "")
    return sa.union(adjusted, with_knots).subquery("_names")


def _longest_first(name: Expression) -> Expression:
    """A long name can be listed both as it is and as its hash. Only the first finds its adjustment, so it leads."""
    return sa.func.octet_length(name).desc().nulls_first()
