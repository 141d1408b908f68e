"""On a discrete scale, every value that the fill can write, as a small table that each batch joins.

A cell is one group, level, model and segment. The database works out each cell's values once, by the views' own
expression, so they are the same bit for bit.
"""

import math
from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.warehouse.history.serving import Dated
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.cells import group_codes, levels_of, series
from calibration_pipeline.warehouse.publish.curves import Label
from calibration_pipeline.warehouse.publish.inline import position
from calibration_pipeline.warehouse.publish.lookup import Call, dated_value
from calibration_pipeline.warehouse.source.roles import Expression


class Cells:
    def __init__(self, store: Store, call: Call, maps: Sequence[CalibrationMap]) -> None:
        self._call = call
        self._groups = group_codes(store)
        self._levels = levels_of(store)
        self._names = {column: _known_names(maps, column) for column in call.values}

    def __len__(self) -> int:
        return len(self._groups) * len(self._levels) * math.prod(len(names) + 1 for names in self._names.values())

    def join(
        self, store: Store, connection: sa.Connection, dates: Sequence[Dated]
    ) -> tuple[Expression, list[Expression]]:
        """The condition that gives each row of the source exactly one cell, and that cell's value for each date."""
        by_date = zip(*self._values(store, connection, dates), strict=True)
        # The first cell is for rows with an invalid label or pick.
        arrays = (store.db.dialect.expressions.array([None, *values]) for values in by_date)
        names = [f"_value_{k}" for k in range(len(dates))]
        table = _unnested("_cells", dict(zip(names, arrays, strict=True)))
        # `_number` counts from 1, so the cell with the index 0 has the number 2.
        return table.c["_number"] == sa.func.coalesce(self._index() + 2, 1), [table.c[name] for name in names]

    def _index(self) -> Expression:
        """Of the row's cell in `_values`, from 0."""
        call = self._call
        index: Expression = (call.group - self._groups[0]) * len(self._levels) + (call.label.units - self._levels[0])
        for column, names in self._names.items():
            if names:
                index = index * (len(names) + 1) + position(call.values[column], names)
        return index

    def _values(
        self, store: Store, connection: sa.Connection, dates: Sequence[Dated]
    ) -> Sequence[Sequence[float | None]]:
        group = series("_groups", self._groups)
        level = series("_levels", self._levels)
        cells = group.join(level, sa.true())
        order = [group.c.number, level.c.number]
        values = {}
        for k, (column, known) in enumerate(self._names.items()):
            # A name that is longer than every known one stands for all that are unknown.
            listed = sa.literal([max(known, key=len, default="") + "?", *known], sa.ARRAY(sa.Text))
            names = _unnested(f"_names_{k}", {"name": listed})
            cells = cells.join(names, sa.true())
            order.append(names.c["_number"])
            values[column] = names.c.name
        cell = Call(group.c.number, Label(level.c.number, None), values)
        query = sa.select(*(dated_value(store, connection, cell, dated) for dated in dates))
        return connection.execute(query.select_from(cells).order_by(*order)).all()


def _known_names(maps: Sequence[CalibrationMap], column: str) -> list[str]:
    names = set()
    for fitted in maps:
        if column in fitted.columns:
            names |= {value for name, value in fitted.parts if name == column}
            names |= {values[fitted.columns.index(column)] for values in fitted.combinations}
    return sorted(names)


def _unnested(name: str, arrays: Mapping[str, Expression]) -> sa.FromClause:
    """A column for each array, and each row's `_number` from 1."""
    return sa.func.unnest(*arrays.values()).table_valued(*arrays, with_ordinality="_number").render_derived(name)
