"""`confidence_calibrated_as_of`: a row's value by the map of the day on which its call was made."""

from dataclasses import replace
from functools import partial

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import aggregate_order_by

from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.cells import by_group, levels_of, series
from calibration_pipeline.warehouse.publish.curves import Label, read
from calibration_pipeline.warehouse.publish.joins import (
    array_of,
    arrays_of,
    can_join_departures,
    curve_in,
    is_own,
    of_fit,
    own_value,
)
from calibration_pipeline.warehouse.publish.lookup import (
    Call,
    fit_as_of,
    from_fit,
    is_map,
    part_keys,
    with_curve,
)
from calibration_pipeline.warehouse.source.roles import Expression
from calibration_pipeline.warehouse.source.selects import Select

# A subquery can wait until after a LIMIT, but a join is made for every row. So the join must be much the cheaper.
LEAST_GAIN = 20


def with_as_of(
    store: Store, connection: sa.Connection, tables: sa.FromClause, call: Call, moment: Expression, *, may_cache: bool
) -> tuple[sa.FromClause, Expression]:
    """The tables with any that the value is read from, and the value."""
    if store.db.postgres and not call.values:
        if store.settings.scale.discrete:
            return tables, _from_all_knots(store, call, moment)
        return _with_shared_as_of(store, tables, call, moment)
    looked_up = from_fit(store, call, fit_as_of(store, call, moment))
    if may_cache and len(call.values) == 1 and can_join_departures(store, connection, call):
        # The cache pays only if many rows share a fit and a name. The planner's statistics tell.
        joined, cached = _with_cached_as_of(store, tables, call, moment)
        if _cost(store, connection, joined, cached) * LEAST_GAIN < _cost(store, connection, tables, looked_up):
            return joined, cached
    return tables, looked_up


def _cost(store: Store, connection: sa.Connection, tables: sa.FromClause, value: Expression) -> float:
    """The planner's estimate for a scan."""
    scan = store.db.sql(sa.select(value).select_from(tables))
    (explained,) = connection.exec_driver_sql(f"EXPLAIN (FORMAT JSON) {scan}").scalar_one()
    return float(explained["Plan"]["Total Cost"])


def _from_all_knots(store: Store, call: Call, moment: Expression) -> Expression:
    """From an array with a row of shared knots for each date. Unlike a join, this can wait until after a LIMIT."""
    maps = store.tables.maps
    serving = store.tables.serving
    level = call.label.units - (levels_of(store)[0] - 1)

    def of_group(group: str) -> Expression:
        dates = _dates(store, group).where(is_map(maps, serving.c.fit_id, group, ""))
        knots = sa.Grouping(array_of(dates.add_columns(maps.c.knots)))
        knot: Expression = knots[_dates_begun(store, group, moment)][level]
        return knot

    return by_group(store, call, of_group)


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

    # Each mention of the row in the subquery adds to the cache's key, so it has only these. `segment_by` is read
    # again, since as part of that key a column of NULLs would put the planner off caching.
    keyed = store.tables.fit_groups.alias("_as_of_keyed")
    ((column, name),) = call.values.items()
    query = sa.select(keyed.c.fit_id, keyed.c.group_name, keyed.c.segment_by, name.label("name"))
    key = query.where(of_fit(keyed, fit)).correlate_except(keyed).offset(0).subquery("_as_of_key")
    found = _map_of(store, replace(call, values={column: key.c.name}), key)
    tables = tables.outerjoin(fit, is_fit)
    with_map = key.join(found, sa.true())

    def value(label: Label, of_group: sa.FromClause, pieces: sa.FromClause) -> Expression:
        adjustment = (pieces.c.pivot, pieces.c.shift, pieces.c.tilt)
        return read(store, label, curve_in(pieces), partial(own_value, store, of_group, pieces.c.own_knots, adjustment))

    # An aggregate has one row, so the planner leaves it out of a query that does not read it.
    if not store.settings.scale.discrete:
        pieces = sa.select(*(sa.func.max(piece).label(piece.name) for piece in found.c))
        cached = pieces.select_from(with_map).lateral("_as_of")
        return tables.outerjoin(cached, sa.true()), value(call.label, fit, cached)
    levels = series("_as_of_levels", levels_of(store))
    knots = sa.func.array_agg(aggregate_order_by(value(Label(levels.c.number, None), key, found), levels.c.number))
    cached = sa.select(knots.label("knots")).select_from(with_map.join(levels, sa.true())).lateral("_as_of")
    return tables.outerjoin(cached, sa.true()), read(store, call.label, curve_in(cached))


def _map_of(store: Store, call: Call, fit: sa.FromClause) -> sa.FromClause:
    """One row with the fit's shared curve, and the knots and the adjustment that it has for the call's name."""

    def looked_up(array: Expression, source: sa.FromClause, where: Expression) -> Expression:
        query = sa.select(store.db.dialect.expressions.unpacked(array)).select_from(source).where(where)
        return query.correlate_except(source).scalar_subquery()

    maps = store.tables.maps.alias("_as_of_maps")
    with_details, curve = with_curve(store, maps, maps)
    is_shared = of_fit(maps, fit) & (maps.c.segment == "")
    parts = store.tables.map_parts.alias("_as_of_parts")
    query = sa.select(
        *(looked_up(array, with_details, is_shared).label(name) for name, array in arrays_of(curve).items()),
        looked_up(maps.c.knots, maps, of_fit(maps, fit) & is_own(store, maps, call, fit)).label("own_knots"),
        sa.func.max(parts.c.pivot).label("pivot"),
        sa.func.sum(parts.c.shift).label("shift"),
        sa.func.sum(parts.c.tilt).label("tilt"),
    ).where(of_fit(parts, fit), parts.c.part.in_(part_keys(store, call)))
    return query.correlate_except(parts).offset(0).lateral("_as_of_map")


def _search_fit(store: Store, call: Call, moment: Expression) -> Expression:
    """`fit_as_of`, by a search of the group's dates in an array."""

    def fit_of(group: str) -> Expression:
        fit_ids = array_of(_dates(store, group).add_columns(store.tables.serving.c.fit_id))
        fit_id: Expression = sa.Grouping(fit_ids)[_dates_begun(store, group, moment)]
        return fit_id

    return by_group(store, call, fit_of)


def _dates_begun(store: Store, group: str, moment: Expression) -> Expression:
    starts = array_of(_dates(store, group).add_columns(store.tables.serving.c.starts_at))
    return store.db.dialect.expressions.count_up_to(starts, moment)


def _dates(store: Store, group: str) -> Select:
    """The group's published dates in order, with no column yet."""
    serving = store.tables.serving
    dates = sa.select().where(store.owns(serving), serving.c.group_name == group)
    return dates.order_by(serving.c.starts_at, serving.c.fit_date)
