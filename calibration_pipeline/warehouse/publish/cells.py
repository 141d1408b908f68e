"""The groups and levels that a source's calls can have, for working out their values ahead of the rows."""

from collections.abc import Callable

import sqlalchemy as sa

from calibration_pipeline.stats.tallies import GROUPS
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.lookup import Call
from calibration_pipeline.warehouse.source.roles import Expression


def group_codes(store: Store) -> range:
    """Indexes into GROUPS."""
    return range(2) if store.settings.source.pick else range(2, 3)


def levels_of(store: Store) -> range:
    """Of a discrete scale."""
    scale = store.settings.scale
    return range(int(scale.low), int(scale.high) + 1)


def by_group(store: Store, call: Call, value: Callable[[str], Expression]) -> Expression:
    return sa.case({code: value(GROUPS[code]) for code in group_codes(store)}, value=call.group)


def series(name: str, numbers: range) -> sa.FromClause:
    """A table with the column `number`."""
    rows = sa.func.generate_series(numbers[0], numbers[-1])
    return rows.table_valued(sa.column("number", sa.Integer)).render_derived(name)
