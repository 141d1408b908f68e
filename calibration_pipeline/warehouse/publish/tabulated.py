"""On a discrete scale, every value that the fill can write, as a small table that each batch joins.

A cell is one group, level, model and segment. The database works out each cell's values once, by the views' own
expression, so they are the same bit for bit.
"""

import json
import math
from collections.abc import Mapping, Sequence
from itertools import product

import sqlalchemy as sa

from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.tallies import GROUPS
from calibration_pipeline.warehouse.history.serving import Dated
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.inline import position
from calibration_pipeline.warehouse.publish.lookup import Call, dated_value
from calibration_pipeline.warehouse.source.roles import Expression, SourceTable


class Cells:
    def __init__(self, source: SourceTable, call: Call, maps: Sequence[CalibrationMap]) -> None:
        self._call = call
        self._groups = [GROUPS.index(group) for group in source.groups]
        self._levels = [int(source.scale.low) + k for k in range(len(source.scale.knots))]
        self._names = {column: _known_names(maps, column) for column in call.values}

    def __len__(self) -> int:
        return len(self._groups) * len(self._levels) * math.prod(len(names) + 1 for names in self._names.values())

    def join(
        self, store: Store, connection: sa.Connection, dates: Sequence[Dated]
    ) -> tuple[Expression, list[Expression]]:
        """The condition that gives each row of the source exactly one cell, and that cell's value for each date."""
        by_date = zip(*self._values(store, connection, dates), strict=True)
        # The first cell is for rows with an invalid label or pick.
        arrays = (_array([None, *values], "float8") for values in by_date)
        names = [f"_value_{k}" for k in range(len(dates))]
        table = _unnested("_cells", dict(zip(names, arrays, strict=True)))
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
        # A name that is longer than every known one stands for all that are unknown.
        names = ([max(known, key=len, default="") + "?", *known] for known in self._names.values())
        groups, levels, *texts = zip(*product(self._groups, self._levels, *names), strict=True)
        arrays = [_array(groups, "int"), _array(levels, "int")]
        arrays += [sa.cast(sa.literal(list(each), sa.ARRAY(sa.Text)), sa.ARRAY(sa.Text)) for each in texts]
        cells = _unnested("_cell", dict(zip(self._call.columns(), arrays, strict=True)))
        values = (dated_value(store, connection, self._call.read(cells), dated) for dated in dates)
        return connection.execute(sa.select(*values).select_from(cells).order_by(cells.c["_number"])).all()


def _known_names(maps: Sequence[CalibrationMap], column: str) -> list[str]:
    names = set()
    for fitted in maps:
        if column in fitted.columns:
            names |= {value for name, value in fitted.parts if name == column}
            names |= {values[fitted.columns.index(column)] for values in fitted.combinations}
    return sorted(names)


def _array(numbers: Sequence[float | None], kind: str) -> Expression:
    return sa.literal_column(f"'{{{json.dumps(numbers)[1:-1]}}}'::{kind}[]")


def _unnested(name: str, arrays: Mapping[str, Expression]) -> sa.FromClause:
    """A column for each array, and each row's `_number` from 1."""
    return sa.func.unnest(*arrays.values()).table_valued(*arrays, with_ordinality="_number").render_derived(name)
