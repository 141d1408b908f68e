"""Models' and segments' maps written into the fill's UPDATE, which sets every kept column of every row.

Looking them up costs two index searches for each column. Here a row's names are turned into positions once, and each
column reads constant arrays at those positions. The values are the same, bit for bit.
"""

import json
from collections.abc import Mapping, Sequence
from functools import partial

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import JSONB

from calibration_pipeline.names import SEPARATOR
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.tallies import GROUPS
from calibration_pipeline.warehouse.history.serving import Dated
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.curves import Curve, Reading, read
from calibration_pipeline.warehouse.publish.lookup import Call, adjusted, dated_value, total
from calibration_pipeline.warehouse.source.roles import Expression
from calibration_pipeline.warehouse.source.selects import Select

# Every batch parses the arrays anew. With more numbers than this, that would take much of its time.
MOST_NUMBERS = 30_000
# Up to this many names, comparing each in turn is quicker than a search in JSON.
MOST_COMPARED = 16

Names = Mapping[tuple[str, ...], Sequence[str]]
"""For some of the maps' columns, the keys that any map knows. A key's position counts from 1; 0 is any other."""


def values_of_row(
    store: Store,
    connection: sa.Connection,
    call: Call,
    dates: Sequence[Dated],
    maps: Sequence[Mapping[str, CalibrationMap]],
    row: Select,
) -> tuple[sa.Subquery, list[Expression]]:
    """A subquery of `row`, which has the call's columns, and each date's value in terms of it."""
    every_map = [fitted for by_group in maps for fitted in by_group.values()]
    names = _names(call, every_map)
    if sum(_size(fitted, names) for fitted in every_map) > MOST_NUMBERS:
        once = row.subquery("_call")
        return once, [dated_value(store, connection, call.read(once), d) for d in dates]

    labels = {columns: f"position_{k}" for k, columns in enumerate(names)}
    once = row.add_columns(*(position(call.key(c), names[c]).label(labels[c]) for c in names)).subquery("_call")
    positions = {columns: once.c[label] for columns, label in labels.items()}
    of_row = call.read(once)

    def value(fitted: CalibrationMap) -> Expression:
        own = partial(_own_value, store, fitted, names, positions) if fitted.columns else None
        return read(store, of_row.label, Curve.constant(store, fitted), own)

    values = ({GROUPS.index(group): value(fitted) for group, fitted in by_group.items()} for by_group in maps)
    return once, [sa.case(by_group, value=of_row.group) for by_group in values]


def _names(call: Call, maps: Sequence[CalibrationMap]) -> Names:
    names: dict[tuple[str, ...], set[str]] = {}
    for fitted in maps:
        for column, value in fitted.parts:
            names.setdefault((column,), set()).add(value)
        for values in fitted.combinations:
            names.setdefault(fitted.columns, set()).add(SEPARATOR.join(values))
    return {columns: sorted(keys) for columns, keys in names.items() if set(columns) <= set(call.values)}


def _size(fitted: CalibrationMap, names: Names) -> int:
    """How many numbers `_own_value` writes. A shift and a tilt each occur twice."""
    size = 4 * sum(len(names.get((column,), ())) for column in {column for column, _ in fitted.parts})
    if fitted.combinations:
        knots = len(fitted.combinations) * len(fitted.probabilities)
        uses = 1
        if not fitted.scale.discrete:
            uses = 3 if fitted.coordinates is None else 6
        size += (len(names.get(fitted.columns, ())) + knots) * uses
    return size


def position(key: Expression, keys: Sequence[str]) -> Expression:
    """Among the keys, from 1; or else 0."""
    if len(keys) <= MOST_COMPARED:
        return sa.case({name: k for k, name in enumerate(keys, 1)}, value=key, else_=0)
    positions = json.dumps({name: k for k, name in enumerate(keys, 1)}, ensure_ascii=False)
    found = sa.cast(sa.literal(positions, sa.Text), JSONB).op("->")(sa.Grouping(key))
    return sa.func.coalesce(sa.cast(found, sa.Integer), 0)


def _own_value(
    store: Store, fitted: CalibrationMap, names: Names, at: Mapping[tuple[str, ...], Expression], reading: Reading
) -> Expression:
    expressions = store.db.dialect.expressions
    own = []
    if fitted.combinations and fitted.columns in names:
        size = len(fitted.probabilities)
        knots = [knot for each in fitted.combinations.values() for knot in each.tolist()]
        starts = {SEPARATOR.join(values): k * size for k, values in enumerate(fitted.combinations)}
        # A key that this map lacks starts beyond the array, where every item is NULL.
        listed = ",".join(map(str, [len(knots), *(starts.get(key, len(knots)) for key in names[fitted.columns])]))
        start = expressions.array_item(sa.literal_column(f"('{{{listed}}}'::int[])"), at[fitted.columns])
        own.append(reading.on(expressions.array(knots), start))
    shifts = []
    tilts = []
    for column in sorted({column for column, _ in fitted.parts if (column,) in names}):
        pairs = [(0, 0), *(fitted.parts.get((column, value), (0, 0)) for value in names[column,])]
        shifts.append(expressions.array_item(expressions.array([shift for shift, _ in pairs]), at[column,]))
        tilts.append(expressions.array_item(expressions.array([tilt for _, tilt in pairs]), at[column,]))
    if shifts:
        pivot = sa.cast(sa.literal(str(fitted.pivot)), sa.Double)
        own.append(adjusted(store, reading, pivot, total(shifts), total(tilts)))
    return sa.func.coalesce(*own, reading.shared) if own else reading.shared
