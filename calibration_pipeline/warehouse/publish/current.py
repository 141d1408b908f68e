"""The query of `<name>_current`. It has joins where `lookup` has subqueries, since a scan can hash a joined table.

The values are the same, bit for bit.
"""

from functools import partial

import sqlalchemy as sa

from calibration_pipeline.names import LONGEST_NAME
from calibration_pipeline.stats.tallies import GROUPS
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.curves import Curve, Reading, read
from calibration_pipeline.warehouse.publish.lookup import (
    Call,
    adjusted,
    departing,
    fit_as_of,
    from_fit,
    is_map,
    part_keys,
    total,
    with_curve,
)
from calibration_pipeline.warehouse.source.roles import Expression
from calibration_pipeline.warehouse.source.selects import Select

# PostgreSQL orders the joins of only eight tables at a time. Beyond that, a query that joins the view to a few rows
# would scan all of it. So the view keeps to six tables, of which each of a map's columns takes one.
MOST_JOINED_COLUMNS = 3
MOST_CACHED_COLUMNS = 1
# A subquery can wait until after a LIMIT, but a join is made for every row. So the join must be much the cheaper.
LEAST_GAIN = 20


def select_current(store: Store, connection: sa.Connection, calls: sa.FromClause, call: Call) -> Select:
    current = _current_maps(store)
    tables: sa.FromClause = calls.outerjoin(current, current.c.group_code == call.group)
    joins_departures = bool(call.values) and _can_join_departures(store, connection, call)
    if not call.values:
        value = read(store, call.label, _curve_in(current))
    elif joins_departures:
        tables, value = _with_departures(store, tables, call, current)
    else:
        value = from_fit(store, call, current.c.fit_id)

    made_at = calls.c.made_at
    as_of = from_fit(store, call, fit_as_of(store, call, made_at))
    if store.db.postgres and not call.values:
        tables, as_of = _with_shared_as_of(store, tables, call, made_at)
    elif joins_departures and len(call.values) <= MOST_CACHED_COLUMNS:
        # The cache pays only if many rows share a fit and a name. The planner's statistics tell.
        joined, cached = _with_cached_as_of(store, tables, call, made_at)
        if _cost(store, connection, joined, cached) * LEAST_GAIN < _cost(store, connection, tables, as_of):
            tables, as_of = joined, cached
    return sa.select(
        calls.c.id,
        value.label("confidence_calibrated"),
        sa.case((call.label.units.is_not(None), current.c.fit_date)).label("fit_date"),
        as_of.label("confidence_calibrated_as_of"),
    ).select_from(tables)


def _current_maps(store: Store) -> sa.Subquery:
    """A row for each group, with its current fit and that fit's shared map."""
    current = store.tables.current_maps
    shared = store.tables.maps.alias("_group")
    of_group = store.tables.fit_groups.alias("_current_group")
    joined = current.outerjoin(shared, is_map(shared, current.c.fit_id, current.c.group_name, ""))
    tables, curve = with_curve(store, joined.outerjoin(of_group, _of_fit(of_group, current)), shared)
    arrays = (store.db.dialect.expressions.unpacked(array).label(name) for name, array in _arrays_of(curve).items())
    code = sa.case({name: code for code, name in enumerate(GROUPS)}, value=current.c.group_name).label("group_code")
    query = sa.select(code, current.c.group_name, current.c.fit_id, current.c.fit_date, of_group.c.segment_by, *arrays)
    # With DISTINCT ON the planner counts this as one table, and leaves it out of a query that does not read it.
    query = query.prefix_with("DISTINCT ON (group_code)", dialect="postgresql")
    return query.select_from(tables).where(store.owns(current)).subquery("_current")


def _can_join_departures(store: Store, connection: sa.Connection, call: Call) -> bool:
    if not store.db.postgres or len(call.values) > MOST_JOINED_COLUMNS:
        return False
    # An earlier version may have stored a long name as it is. A join would look only for its hash.
    maps = store.tables.maps
    is_long = sa.func.octet_length(sa.func.convert_to(maps.c.segment, "UTF8")) > LONGEST_NAME
    return connection.scalar(sa.select(maps.c.fit_id).where(store.owns(maps), is_long).limit(1)) is None


def _cost(store: Store, connection: sa.Connection, tables: sa.FromClause, value: Expression) -> float:
    """The planner's estimate for a scan."""
    scan = store.db.sql(sa.select(value).select_from(tables))
    (explained,) = connection.exec_driver_sql(f"EXPLAIN (FORMAT JSON) {scan}").scalar_one()
    return float(explained["Plan"]["Total Cost"])


def _with_departures(
    store: Store, tables: sa.FromClause, call: Call, current: sa.Subquery
) -> tuple[sa.FromClause, Expression]:
    """Join the current maps of the row's model and segments. Returns the tables and the row's value."""
    pointers = store.tables.current_maps.alias("_pointers")
    fit_ids = _array(sa.select(pointers.c.fit_id).where(pointers.c.source_id == store.id))

    def is_current(table: sa.FromClause) -> Expression:
        # The second condition repeats the first in a form that keeps a scan from hashing the rows of every fit.
        return _of_fit(table, current) & (table.c.fit_id == sa.any_(fit_ids))

    named = store.tables.maps.alias("_own")
    tables = tables.outerjoin(named, is_current(named) & _is_own(store, named, call, current))
    parts = []
    for number, key in enumerate(part_keys(store, call)):
        part = store.tables.map_parts.alias(f"_part_{number}")
        tables = tables.outerjoin(part, is_current(part) & (part.c.part == _if_any_differs(current, key)))
        parts.append(part)
    pivot = sa.func.coalesce(*(part.c.pivot for part in parts))
    shift = total([sa.func.coalesce(part.c.shift, 0) for part in parts])
    tilt = total([sa.func.coalesce(part.c.tilt, 0) for part in parts])
    own = partial(_own_value, store, current, named.c.knots, (pivot, shift, tilt))
    return tables, read(store, call.label, _curve_in(current), own)


def _with_shared_as_of(
    store: Store, tables: sa.FromClause, call: Call, moment: Expression
) -> tuple[sa.FromClause, Expression]:
    """Join the shared map of the row's day."""
    shared = store.tables.maps.alias("_as_of")
    tables = tables.outerjoin(shared, is_map(shared, _search_fit(store, call, moment), call.group_name, ""))
    tables, curve = with_curve(store, tables, shared)
    return tables, read(store, call.label, curve)


def _with_cached_as_of(
    store: Store, tables: sa.FromClause, call: Call, moment: Expression
) -> tuple[sa.FromClause, Expression]:
    """Join the fit of the row's day, and a lateral subquery that PostgreSQL runs once for each fit and name."""
    fit = store.tables.fit_groups.alias("_as_of_group")
    is_fit = (fit.c.fit_id == _search_fit(store, call, moment)) & (fit.c.group_name == call.group_name)

    def looked_up(array: Expression, source: sa.FromClause, where: Expression) -> Expression:
        query = sa.select(store.db.dialect.expressions.unpacked(array)).select_from(source).where(where)
        return query.correlate_except(source).scalar_subquery()

    maps = store.tables.maps.alias("_as_of_maps")
    with_details, curve = with_curve(store, maps, maps)
    is_shared = _of_fit(maps, fit) & (maps.c.segment == "")
    # `segment_by` is read again here. As part of the cache's key, a column of NULLs would put the planner off caching.
    keyed = store.tables.fit_groups.alias("_as_of_keyed")
    own_maps = keyed.join(maps, _of_fit(maps, keyed) & _is_own(store, maps, call, keyed))
    parts = store.tables.map_parts.alias("_as_of_parts")
    # An aggregate has one row, so the planner leaves it out of a query that does not read it.
    query = sa.select(
        *(looked_up(array, with_details, is_shared).label(name) for name, array in _arrays_of(curve).items()),
        looked_up(maps.c.knots, own_maps, _of_fit(keyed, fit)).label("own_knots"),
        sa.func.max(parts.c.pivot).label("pivot"),
        sa.func.sum(parts.c.shift).label("shift"),
        sa.func.sum(parts.c.tilt).label("tilt"),
    ).where(_of_fit(parts, fit), parts.c.part.in_(part_keys(store, call)))
    found = query.correlate_except(parts).lateral("_as_of")
    own = partial(_own_value, store, fit, found.c.own_knots, (found.c.pivot, found.c.shift, found.c.tilt))
    return tables.outerjoin(fit, is_fit).outerjoin(found, sa.true()), read(store, call.label, _curve_in(found), own)


def _search_fit(store: Store, call: Call, moment: Expression) -> Expression:
    """`fit_as_of`, by a search of the group's dates in an array."""
    serving = store.tables.serving

    def fit_of(group: str) -> Expression:
        dates = sa.select().where(store.owns(serving), serving.c.group_name == group)
        dates = dates.order_by(serving.c.starts_at, serving.c.fit_date)
        begun = store.db.dialect.expressions.count_up_to(_array(dates.add_columns(serving.c.starts_at)), moment)
        fit_id: Expression = sa.Grouping(_array(dates.add_columns(serving.c.fit_id)))[begun]
        return fit_id

    return sa.case({code: fit_of(group) for code, group in enumerate(GROUPS)}, value=call.group)


def _is_own(store: Store, maps: sa.FromClause, call: Call, fit: sa.FromClause) -> Expression:
    """Whether a map is stored under the row's combination."""
    key = store.db.dialect.expressions.indexable(call.key_in(fit.c.segment_by))
    # The empty key is the shared map's. Were the maps filtered for it, the planner could expect none, and not hash.
    return maps.c.segment == _if_any_differs(fit, sa.func.nullif(key, ""))


def _if_any_differs(fit: sa.FromClause, key: Expression) -> Expression:
    """A fit in which nothing differs is spared building and hashing the key."""
    return sa.case((fit.c.segment_by.is_not(None), key))


def _own_value(
    store: Store,
    fit: sa.FromClause,
    knots: Expression,
    adjustment: tuple[Expression, Expression, Expression],
    reading: Reading,
) -> Expression:
    """By the row's own knots, or else by the pivot, shift and tilt of its adjustment. Any of them may be NULL."""
    by_knots = sa.case((knots.is_not(None), reading.on(knots, None)))
    return departing(fit, reading.shared, by_knots, adjusted(store, reading, *adjustment))


def _arrays_of(curve: Curve) -> dict[str, Expression]:
    return {name: array for name, array in vars(curve).items() if array is not None}


def _curve_in(selected: sa.FromClause) -> Curve:
    """From a query that has `_arrays_of` a curve."""
    return Curve(selected.c.knots, selected.c.get("coordinates"), selected.c.get("log_odds"))


def _of_fit(table: sa.FromClause, fit: sa.FromClause) -> Expression:
    return (table.c.fit_id == fit.c.fit_id) & (table.c.group_name == fit.c.group_name)


def _array(query: Select) -> Expression:
    """PostgreSQL runs the query once for the whole statement, and only if a row needs it."""
    (column,) = query.selected_columns
    return sa.func.array(query.correlate(None).scalar_subquery(), type_=sa.ARRAY(column.type))
