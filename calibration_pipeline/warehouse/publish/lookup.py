"""A stored map as SQL. One expression serves the columns and the views; `stats.maps` is its twin in Python."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from itertools import combinations
from operator import add

import sqlalchemy as sa
from sqlalchemy.sql.selectable import NamedFromClause

from calibration_pipeline.digests import digest
from calibration_pipeline.names import SEPARATOR
from calibration_pipeline.stats.call_counts import MODEL, segment_column
from calibration_pipeline.stats.maps.calibration_map import EVEN_UNITS, MOST_LOG_ODDS, CalibrationMap
from calibration_pipeline.stats.tallies import GROUPS
from calibration_pipeline.warehouse.database import Row
from calibration_pipeline.warehouse.history.maps import columns_of, keyed_by, load_map
from calibration_pipeline.warehouse.history.serving import Dated
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.curves import Curve, Label, Reading, log_odds_of, logistic, read
from calibration_pipeline.warehouse.source.labels import units_of
from calibration_pipeline.warehouse.source.roles import Expression, SourceTable, joined_by
from calibration_pipeline.warehouse.source.selects import Select


@dataclass(frozen=True)
class Call:
    """What a map needs of a row: its group's code, its label, and its model and segments."""

    group: Expression
    label: Label
    values: Mapping[str, Expression]
    """By the maps' names for the columns, in their order. Never NULL."""

    @classmethod
    def of(cls, source: SourceTable, *, joined: bool = False) -> "Call":
        """With `joined`, for a query that has the join table among its tables."""
        values = {}
        for column, name in source.map_columns.items():
            value = source.map_value(column)
            if not joined:
                value = source.from_own_row(value, name)
            values[column] = source.expressions.map_key(sa.func.coalesce(value, ""))
        units = source.units
        if not source.scale.discrete:
            units = sa.case((source.on_scale, units_of(source.number, source.scale, source.expressions, EVEN_UNITS)))
        return cls(source.group, Label(units, source.coordinate), values)

    def columns(self) -> dict[str, Expression]:
        values = {f"value_{k}": value for k, value in enumerate(self.values.values())}
        coordinate = {} if self.label.coordinate is None else {"coordinate": self.label.coordinate}
        return {"group_code": self.group, "units": self.label.units, **coordinate, **values}

    def select(self) -> Select:
        return sa.select(*(role.label(name) for name, role in self.columns().items()))

    def read(self, selected: sa.FromClause) -> "Call":
        """The same, from a query that has its `columns`."""
        values = {column: selected.c[f"value_{k}"] for k, column in enumerate(self.values)}
        return Call(selected.c.group_code, Label(selected.c.units, selected.c.get("coordinate")), values)

    def key(self, columns: Sequence[str]) -> Expression:
        """What its combination of these columns is stored under."""
        if len(columns) == 1:
            return self.values[columns[0]]
        return joined_by(SEPARATOR, [self.values[column] for column in columns])

    def key_in(self, segment_by: Expression) -> Expression:
        """`key` for a stored fit, which may date from before a column was added to the settings."""
        sizes = range(len(self.values), 0, -1)
        subsets = (subset for size in sizes for subset in combinations(self.values, size))
        return sa.case({keyed_by(subset): self.key(subset) for subset in subsets}, value=segment_by)

    @property
    def group_name(self) -> Expression:
        return sa.case(dict(enumerate(GROUPS)), value=self.group)


def made_at(source: SourceTable) -> Expression | None:
    """In Unix seconds."""
    if source.created_at is None:
        return None
    return source.expressions.unix_seconds(source.from_own_row(source.created_at, source.names.created_at))


def fit_as_of(store: Store, call: Call, moment: Expression) -> Expression:
    """The newest revision of the last fit date that had begun."""
    return _last_fit(store, store.tables.serving, "starts_at", call, moment)


def fit_served_at(store: Store, call: Call, moment: Expression) -> Expression:
    """The fit that `_current` really gave, rollbacks included; from before that was logged, `fit_as_of`."""
    return sa.func.coalesce(
        _last_fit(store, store.tables.served, "since", call, moment), fit_as_of(store, call, moment)
    )


def _last_fit(store: Store, table: sa.Table, start: str, call: Call, moment: Expression) -> Expression:
    query = sa.select(table.c.fit_id).where(
        store.owns(table), table.c.group_name == call.group_name, table.c[start] <= moment
    )
    return query.order_by(table.c[start].desc()).limit(1).correlate_except(table).scalar_subquery()


def from_fit(store: Store, call: Call, fit_id: Expression) -> Expression:
    """The row's probability by any stored fit."""
    shared = store.tables.maps.alias("_shared")
    of_group = store.tables.fit_groups.alias("_of_group")
    fit = (of_group.c.fit_id, of_group.c.group_name)

    def own(reading: Reading) -> Expression:
        by_knots = by_combination(store, reading, *fit, call.key_in(of_group.c.segment_by))
        return departing(of_group, reading.shared, *by_knots, by_parts(store, call, reading, *fit))

    tables, curve = with_curve(store, of_group.join(shared, is_map(shared, *fit, "")), shared)
    query = sa.select(read(store, call.label, curve, own if call.values else None)).select_from(tables)
    query = query.where(of_group.c.fit_id == fit_id, of_group.c.group_name == call.group_name)
    return query.correlate_except(tables).scalar_subquery()


def with_curve(store: Store, tables: sa.FromClause, shared: NamedFromClause) -> tuple[sa.FromClause, Curve]:
    """The curve of the `shared` map among the tables, and the tables with all that it is read from."""
    if store.settings.scale.discrete:
        return tables, Curve(shared.c.knots)
    details = store.tables.map_details.alias(f"{shared.name}_details")
    same_map = (details.c.fit_id == shared.c.fit_id) & (details.c.group_name == shared.c.group_name)
    return tables.outerjoin(details, same_map), Curve(shared.c.knots, details.c.coordinates, details.c.log_odds)


def departing(of_group: sa.FromClause, shared: Expression, *own: Expression) -> Expression:
    """The first of the row's `own` values that is stored. A fit in which nothing differs is spared the search."""
    return sa.func.coalesce(sa.case((of_group.c.segment_by.is_not(None), sa.func.coalesce(*own))), shared)


def is_map(maps: sa.FromClause, fit_id: Expression | int, group: Expression | str, key: Expression | str) -> Expression:
    """The shared map is stored under the empty key."""
    return sa.and_(maps.c.fit_id == fit_id, maps.c.group_name == group, maps.c.segment == key)


def by_combination(
    store: Store, reading: Reading, fit_id: Expression | int, group: Expression | str, key: Expression
) -> list[Expression]:
    """The probability by the knots that are stored under the key, and by those stored under its hash."""

    def looked_up(name: Expression) -> Expression:
        maps = store.tables.maps.alias("_maps")
        query = sa.select(reading.on(maps.c.knots, None))
        return (
            query.where(is_map(maps, fit_id, group, name), maps.c.segment != "")
            .correlate_except(maps)
            .scalar_subquery()
        )

    hashed = store.db.dialect.expressions.hashed_if_long(key)
    if hashed is None:
        return [looked_up(key)]
    return [looked_up(key), sa.case((hashed.is_not(None), looked_up(hashed)))]


def by_parts(
    store: Store, call: Call, reading: Reading, fit_id: Expression | int, group: Expression | str
) -> Expression:
    """The shared probability with the adjustments of the row's model and segments; NULL if they have none."""
    parts = store.tables.map_parts.alias("_parts")
    keys = part_keys(store, call)
    totals = (sa.func.sum(parts.c.shift), sa.func.sum(parts.c.tilt))
    value = adjusted(store, reading, sa.func.max(parts.c.pivot), *totals)
    query = sa.select(value).where(parts.c.fit_id == fit_id, parts.c.group_name == group, parts.c.part.in_(keys))
    return query.correlate_except(parts).scalar_subquery()


def part_keys(store: Store, call: Call) -> list[Expression]:
    """What the adjustments of the row's model and segments are stored under, in the order in which they add up."""
    return [
        store.db.dialect.expressions.indexable(sa.literal(column + SEPARATOR, sa.Text).concat(call.values[column]))
        for column in sorted(call.values)
    ]


def total(terms: Sequence[Expression]) -> Expression:
    """In a cast, since SQLAlchemy would merge a bare sum into the next, and change its rounding."""
    return sa.cast(reduce(add, terms), sa.Double)


def adjusted(store: Store, reading: Reading, pivot: Expression, shift: Expression, tilt: Expression) -> Expression:
    """The shared probability, shifted and tilted; NULL if it is neither."""
    expressions = store.db.dialect.expressions
    log_odds = pivot + shift + expressions.greatest(1 + tilt, 0) * (log_odds_of(reading.shared) - pivot)
    bounded = expressions.greatest(expressions.least(log_odds, int(MOST_LOG_ODDS)), -int(MOST_LOG_ODDS))
    departs = (shift != 0) | (tilt != 0)
    # PostgreSQL's LEAST and GREATEST pass over a NULL.
    return sa.case((departs if reading.guard is None else departs & reading.guard, logistic(bounded)))


def dated_value(store: Store, connection: sa.Connection, call: Call, dated: Dated) -> Expression:
    """A dated column's value. The shared knots are written into it; the rest is looked up, if the fit has any."""

    def own(fitted: CalibrationMap, fit: tuple[int, str], reading: Reading) -> Expression:
        values = []
        if fitted.combinations and set(fitted.columns) <= set(call.values):
            values += by_combination(store, reading, *fit, call.key(fitted.columns))
        if fitted.parts and call.values:
            values.append(by_parts(store, call, reading, *fit))
        return sa.func.coalesce(*values, reading.shared) if values else reading.shared

    by_group = {}
    for group in _stored_groups(store, connection, dated):
        fit = (group.fit_id, group.group_name)
        fitted = load_map(store, connection, *fit)
        departures = partial(own, fitted, fit) if fitted.columns else None
        by_group[GROUPS.index(group.group_name)] = read(store, call.label, Curve.constant(store, fitted), departures)
    return sa.case(by_group, value=call.group)


def looks_up(store: Store, connection: sa.Connection, dates: Sequence[Dated]) -> bool:
    """Whether any of these dates' values is read from the history's tables."""
    return any(group.segment_by for dated in dates for group in _stored_groups(store, connection, dated))


def differs(source: SourceTable, column: str, value: Expression) -> Expression:
    return source.expressions.differs(source.relation.table.c[column], value)


def dated_digest(store: Store, connection: sa.Connection, dated: Dated) -> str:
    """Equal for two revisions that give every row the same value."""
    names = store.settings.source

    def read_from(segment_by: str | None) -> bool | list[str]:
        columns = columns_of(segment_by)
        if MODEL in columns or len(columns) > 1:
            return [names.model, *(name for name in sorted(names.segment) if segment_column(name) in columns)]
        return any(segment_column(name) in columns for name in names.segment)

    maps = [(g.group_name, g.digest, read_from(g.segment_by)) for g in _stored_groups(store, connection, dated)]
    return digest([maps, names.confidence, names.pick, names.single_picks, names.two_way_picks])


def _stored_groups(store: Store, connection: sa.Connection, dated: Dated) -> list[Row]:
    groups = store.tables.fit_groups
    found = store.rows(connection, groups, groups.c.fit_id.in_(dated.fit_ids.values()))
    return sorted((g for g in found if dated.fit_ids.get(g.group_name) == g.fit_id), key=lambda g: g.group_name)
