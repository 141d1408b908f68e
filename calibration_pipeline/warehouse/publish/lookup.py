"""A stored map as SQL. One expression serves the columns and the views; `stats.maps` is its twin in Python."""

import json
from dataclasses import dataclass

import sqlalchemy as sa

from calibration_pipeline.digests import digest
from calibration_pipeline.names import HASHED, LONGEST_NAME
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
            segment = source.from_own_row(segment, source.names.segment)
            # In any other collation than the maps' index has, every row would read every segment's map.
            segment = sa.cast(segment, sa.Text).collate("default") if source.db.postgres else segment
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


def hashed_if_long(name: Expression) -> Expression:
    """On PostgreSQL, what `names.stored_name` makes of a long name. NULL for any other."""
    encoded = sa.func.convert_to(name, "UTF8")
    # No character takes over four bytes, so the first test spares most rows the conversion.
    is_long = (sa.func.octet_length(name) > LONGEST_NAME // 4) & (sa.func.octet_length(encoded) > LONGEST_NAME)
    return sa.case((is_long, sa.literal(HASHED, sa.Text).concat(sa.func.encode(sa.func.sha256(encoded), "hex"))))


def probability(store: Store, knots: Expression, units: Expression) -> Expression:
    """NULL where the label is."""
    scale, postgres = store.settings.scale, store.db.postgres

    def knot(index: Expression) -> Expression:
        if postgres:
            return sa.type_coerce(knots, sa.ARRAY(sa.Double))[index + 1]
        return sa.func.json_extract(
            knots, sa.literal("$[").concat(sa.cast(index, sa.Text)).concat("]"), type_=sa.Double
        )

    if scale.discrete:
        return knot(units - scale.low)
    last = len(scale.knots) - 1
    step = scale.units // last
    below = (sa.func.least if postgres else sa.func.min)(units.op("/")(step), last - 1, type_=sa.BigInteger)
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
    if not store.db.postgres:
        return [by_name]
    hashed = hashed_if_long(call.segment)
    return [by_name, sa.case((hashed.is_not(None), _looked_up(store, call, fit_id, group, hashed)))]


def _looked_up(
    store: Store, call: Call, fit_id: Expression | int, group: Expression | str, segment: Expression | None
) -> Expression:
    maps = store.tables.maps.alias("_maps")
    name, segment_by = ("", "") if segment is None else (segment, store.settings.source.segment)
    return (
        sa.select(probability(store, maps.c.knots, call.units))
        .where(maps.c.fit_id == fit_id, maps.c.group_name == group, maps.c.segment == name)
        .where(maps.c.segment_by == segment_by)
        .correlate_except(maps)
        .scalar_subquery()
    )


def dated_value(store: Store, connection: sa.Connection, call: Call, dated: Dated) -> Expression:
    """A dated column's value. The groups' knots are written into it; segments' are looked up."""
    maps, by_group = store.tables.maps, {}
    for group in _stored_groups(store, connection, dated):
        own = sa.select(maps.c.knots).filter_by(fit_id=group.fit_id, group_name=group.group_name, segment="")
        listed = json.dumps(connection.scalar(own))
        knots = f"('{{{listed[1:-1]}}}'::float8[])" if store.db.postgres else f"'{listed}'"
        value = probability(store, sa.literal_column(knots), call.units)
        if group.segment_by == store.settings.source.segment:
            value = sa.func.coalesce(*by_segment(store, call, group.fit_id, group.group_name), value)
        by_group[GROUPS.index(group.group_name)] = value
    return sa.case(by_group, value=call.group)


def differs(source: SourceTable, column: str, value: Expression) -> Expression:
    # SQLAlchemy's own is_distinct_from leaves values unrendered on SQLite.
    return source.relation.table.c[column].bool_op("IS DISTINCT FROM" if source.db.postgres else "IS NOT")(value)


def dated_digest(store: Store, connection: sa.Connection, dated: Dated) -> str:
    """Equal for two revisions that give every row the same value."""
    names = store.settings.source
    maps = [(g.group_name, g.digest, g.segment_by == names.segment) for g in _stored_groups(store, connection, dated)]
    return digest([maps, names.confidence, names.pick, names.single_picks, names.two_way_picks])


def _stored_groups(store: Store, connection: sa.Connection, dated: Dated) -> list[Row]:
    groups = store.tables.fit_groups
    found = store.rows(connection, groups, groups.c.fit_id.in_(dated.fit_ids.values()))
    return sorted((g for g in found if dated.fit_ids.get(g.group_name) == g.fit_id), key=lambda g: g.group_name)
