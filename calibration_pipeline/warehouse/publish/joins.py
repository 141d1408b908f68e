"""The stored maps as joins, where `lookup` has subqueries, since a scan can hash a joined table.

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
    is_map,
    part_keys,
    total,
    with_curve,
)
from calibration_pipeline.warehouse.source.roles import Expression, SourceTable
from calibration_pipeline.warehouse.source.selects import Select

# PostgreSQL orders the joins of only eight tables at a time. Beyond that, a query that joins the view to a few rows
# would scan all of it. So the view keeps to six tables, of which each of a map's columns takes one,
# and so does the join table.
MOST_JOINED_COLUMNS = 3


def joins_matches(source: SourceTable) -> bool:
    """Whether the views read a model or segment by a join to the join table, and not by a subquery for each row."""
    names = source.map_columns.values()
    if not source.db.postgres or source.joined is None or len(names) >= MOST_JOINED_COLUMNS:
        return False
    return any(map(source.is_joined, names)) and source.joined.is_unique(source.names.join_key)


def current_maps(store: Store) -> sa.Subquery:
    """A row for each group, with its current fit and that fit's shared map."""
    current = store.tables.current_maps
    shared = store.tables.maps.alias("_group")
    of_group = store.tables.fit_groups.alias("_current_group")
    joined = current.outerjoin(shared, is_map(shared, current.c.fit_id, current.c.group_name, ""))
    tables, curve = with_curve(store, joined.outerjoin(of_group, of_fit(of_group, current)), shared)
    arrays = (store.db.dialect.expressions.unpacked(array).label(name) for name, array in arrays_of(curve).items())
    code = sa.case({name: code for code, name in enumerate(GROUPS)}, value=current.c.group_name).label("group_code")
    query = sa.select(code, current.c.group_name, current.c.fit_id, current.c.fit_date, of_group.c.segment_by, *arrays)
    # With DISTINCT ON the planner counts this as one table, and leaves it out of a query that does not read it.
    query = query.prefix_with("DISTINCT ON (group_code)", dialect="postgresql")
    return query.select_from(tables).where(store.owns(current)).subquery("_current")


def can_join_departures(store: Store, connection: sa.Connection, call: Call) -> bool:
    if not store.db.postgres or len(call.values) > MOST_JOINED_COLUMNS:
        return False
    # An earlier version may have stored a long name as it is. A join would look only for its hash.
    maps = store.tables.maps
    is_long = sa.func.octet_length(sa.func.convert_to(maps.c.segment, "UTF8")) > LONGEST_NAME
    return connection.scalar(sa.select(maps.c.fit_id).where(store.owns(maps), is_long).limit(1)) is None


def with_departures(
    store: Store, tables: sa.FromClause, call: Call, current: sa.Subquery
) -> tuple[sa.FromClause, Expression]:
    """Join the current maps of the row's model and segments. Returns the tables and the row's value."""
    pointers = store.tables.current_maps.alias("_pointers")
    fit_ids = array_of(sa.select(pointers.c.fit_id).where(pointers.c.source_id == store.id))

    def is_current(table: sa.FromClause) -> Expression:
        # The second condition repeats the first in a form that keeps a scan from hashing the rows of every fit.
        return of_fit(table, current) & (table.c.fit_id == sa.any_(fit_ids))

    named = store.tables.maps.alias("_own")
    tables = tables.outerjoin(named, is_current(named) & is_own(store, named, call, current))
    parts = []
    for number, key in enumerate(part_keys(store, call)):
        part = store.tables.map_parts.alias(f"_part_{number}")
        tables = tables.outerjoin(part, is_current(part) & (part.c.part == _if_any_differs(current, key)))
        parts.append(part)
    pivot = sa.func.coalesce(*(part.c.pivot for part in parts))
    shift = total([sa.func.coalesce(part.c.shift, 0) for part in parts])
    tilt = total([sa.func.coalesce(part.c.tilt, 0) for part in parts])
    own = partial(own_value, store, current, named.c.knots, (pivot, shift, tilt))
    return tables, read(store, call.label, curve_in(current), own)


def is_own(store: Store, maps: sa.FromClause, call: Call, fit: sa.FromClause) -> Expression:
    """Whether a map is stored under the row's combination."""
    key = store.db.dialect.expressions.indexable(call.key_in(fit.c.segment_by))
    # The empty key is the shared map's. Were the maps filtered for it, the planner could expect none, and not hash.
    return maps.c.segment == _if_any_differs(fit, sa.func.nullif(key, ""))


def _if_any_differs(fit: sa.FromClause, key: Expression) -> Expression:
    """A fit in which nothing differs is spared building and hashing the key."""
    return sa.case((fit.c.segment_by.is_not(None), key))


def own_value(
    store: Store,
    fit: sa.FromClause,
    knots: Expression,
    adjustment: tuple[Expression, Expression, Expression],
    reading: Reading,
) -> Expression:
    """By the row's own knots, or else by the pivot, shift and tilt of its adjustment. Any of them may be NULL."""
    by_knots = sa.case((knots.is_not(None), reading.on(knots, None)))
    return departing(fit, reading.shared, by_knots, adjusted(store, reading, *adjustment))


def arrays_of(curve: Curve) -> dict[str, Expression]:
    return {name: array for name, array in vars(curve).items() if array is not None}


def curve_in(selected: sa.FromClause) -> Curve:
    """From a query that has the `arrays_of` a curve."""
    return Curve(selected.c.knots, selected.c.get("coordinates"), selected.c.get("log_odds"))


def of_fit(table: sa.FromClause, fit: sa.FromClause) -> Expression:
    return (table.c.fit_id == fit.c.fit_id) & (table.c.group_name == fit.c.group_name)


def array_of(query: Select) -> Expression:
    """PostgreSQL runs the query once for the whole statement, and only if a row needs it."""
    (column,) = query.selected_columns
    kind = sa.ARRAY(column.type.item_type, dimensions=2) if isinstance(column.type, sa.ARRAY) else sa.ARRAY(column.type)
    return sa.func.array(query.correlate(None).scalar_subquery(), type_=kind)
