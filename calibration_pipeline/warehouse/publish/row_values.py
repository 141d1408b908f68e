"""How the fill's statements get at the values that a row should have."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from calibration_pipeline.warehouse.history.maps import load_map
from calibration_pipeline.warehouse.history.serving import Dated
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish import inline
from calibration_pipeline.warehouse.publish.lookup import Call
from calibration_pipeline.warehouse.publish.tabulated import Cells
from calibration_pipeline.warehouse.source.roles import Expression, SourceTable

# Every batch parses and hashes the table of values anew.
MOST_TABULATED = 10_000


@dataclass(frozen=True)
class RowValues:
    by_column: Mapping[str, Expression]
    where: Callable[[Expression], Expression]
    """Turns a condition on `by_column` into one that can stand in the WHERE of a statement on the source."""
    assignments: Mapping[Any, Expression]
    """For an UPDATE that has such a WHERE."""


def row_values(store: Store, connection: sa.Connection, source: SourceTable, columns: Mapping[str, Dated]) -> RowValues:
    call = Call.of(source)
    dates = list(columns.values())
    maps = [{group: load_map(store, connection, fit, group) for group, fit in d.fit_ids.items()} for d in dates]
    if source.scale.discrete:
        cells = Cells(store, call, [fitted for by_group in maps for fitted in by_group.values()])
        if len(cells) * len(dates) <= MOST_TABULATED:
            is_its_cell, values = cells.join(store, connection, dates)
            by_column = dict(zip(columns, values, strict=True))
            return RowValues(by_column, lambda condition: is_its_cell & condition, by_column)

    table = source.relation.table
    # OFFSET 0 stops the planner inlining this, so a row's group and segment are computed once for all columns.
    once, values = inline.values_of_row(store, connection, call, dates, maps, call.select().correlate(table).offset(0))

    def of_row(*selected: Expression) -> Expression:
        return sa.select(*selected).select_from(once).correlate(table).scalar_subquery()

    targets = sa.tuple_(*(sa.column(name) for name in columns))
    return RowValues(dict(zip(columns, values, strict=True)), of_row, {targets: of_row(*values)})
