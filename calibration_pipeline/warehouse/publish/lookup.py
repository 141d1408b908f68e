"""A stored map as SQL. One expression serves the columns and the views; `stats.maps` is its twin in Python."""

from dataclasses import dataclass

import sqlalchemy as sa

from calibration_pipeline.digests import digest
from calibration_pipeline.stats.tallies import GROUPS
from calibration_pipeline.warehouse.database import Row
from calibration_pipeline.warehouse.history.serving import Dated
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.source.roles import Expression, SourceTable
from calibration_pipeline.warehouse.source.selects import Select


@dataclass(frozen=True)
class Call:
    """What a map needs of a row: its group's code, its label in the scale's units, and its segment."""

    group: Expression
    units: Expression
    segment: Expression | None

    @classmethod
    def of(cls, source: SourceTable) -> "Call":
        segment = source.segment
        if segment is not None:
            segment = source.expressions.map_key(source.from_own_row(segment, source.names.segment))
        return cls(source.group, source.units, segment)

    def select(self) -> Select:
        return sa.select(*(role.label(name) for name, role in vars(self).items() if role is not None))

    @classmethod
    def read(cls, selected: sa.FromClause) -> "Call":
        """From the columns that `select` gives."""
        return cls(selected.c.group, selected.c.units, selected.c.get("segment"))

    @property
    def group_name(self) -> Expression:
        return sa.case(dict(enumerate(GROUPS)), value=self.group)


def probability(store: Store, knots: Expression, units: Expression) -> Expression:
    """NULL where the label is."""
    scale = store.settings.scale
    expressions = store.db.dialect.expressions

    def knot(index: Expression) -> Expression:
        return expressions.array_item(knots, index)

    if scale.discrete:
        return knot(units - scale.low)
    last = len(scale.knots) - 1
    step = scale.units // last
    below = expressions.least(units.op("/")(step), last - 1)
    along = sa.cast(units - below * step, sa.Double).op("/", precedence=100)(step)
    return knot(below) + (knot(below + 1) - knot(below)) * along


def from_fit(store: Store, call: Call, fit_id: Expression) -> Expression:
    """The probability by the row's segment's map in that fit, or else by the group's."""
    by_group = _looked_up(store, call, fit_id, call.group_name, None)
    if call.segment is None:
        return by_group
    return sa.func.coalesce(*by_segment(store, call, fit_id, call.group_name), by_group)


def by_segment(store: Store, call: Call, fit_id: Expression | int, group: Expression | str) -> list[Expression]:
    """The probability by the map that is stored under the segment's name, and by one stored under its hash."""
    assert call.segment is not None
    by_name = _looked_up(store, call, fit_id, group, call.segment)
    hashed = store.db.dialect.expressions.hashed_if_long(call.segment)
    if hashed is None:
        return [by_name]
    return [by_name, sa.case((hashed.is_not(None), _looked_up(store, call, fit_id, group, hashed)))]


def _looked_up(
    store: Store, call: Call, fit_id: Expression | int, group: Expression | str, segment: Expression | None
) -> Expression:
    maps = store.tables.maps.alias("_maps")
    # A group's own map is stored with an empty segment.
    name = "" if segment is None else segment
    segment_by = "" if segment is None else store.settings.source.segment
    return (
        sa.select(probability(store, maps.c.knots, call.units))
        .where(maps.c.fit_id == fit_id, maps.c.group_name == group, maps.c.segment == name)
        .where(maps.c.segment_by == segment_by)
        .correlate_except(maps)
        .scalar_subquery()
    )


def dated_value(store: Store, connection: sa.Connection, call: Call, dated: Dated) -> Expression:
    """A dated column's value. The groups' knots are written into it; segments' are looked up."""
    maps = store.tables.maps
    by_group = {}
    for group in _stored_groups(store, connection, dated):
        own = sa.select(maps.c.knots).filter_by(fit_id=group.fit_id, group_name=group.group_name, segment="")
        knots = store.db.dialect.expressions.array(connection.execute(own).scalar_one())
        value = probability(store, knots, call.units)
        if group.segment_by == store.settings.source.segment:
            value = sa.func.coalesce(*by_segment(store, call, group.fit_id, group.group_name), value)
        by_group[GROUPS.index(group.group_name)] = value
    return sa.case(by_group, value=call.group)


def differs(source: SourceTable, column: str, value: Expression) -> Expression:
    return source.expressions.differs(source.relation.table.c[column], value)


def dated_digest(store: Store, connection: sa.Connection, dated: Dated) -> str:
    """Equal for two revisions that give every row the same value."""
    names = store.settings.source
    maps = [(g.group_name, g.digest, g.segment_by == names.segment) for g in _stored_groups(store, connection, dated)]
    return digest([maps, names.confidence, names.pick, names.single_picks, names.two_way_picks])


def _stored_groups(store: Store, connection: sa.Connection, dated: Dated) -> list[Row]:
    groups = store.tables.fit_groups
    found = store.rows(connection, groups, groups.c.fit_id.in_(dated.fit_ids.values()))
    return sorted((g for g in found if dated.fit_ids.get(g.group_name) == g.fit_id), key=lambda g: g.group_name)
