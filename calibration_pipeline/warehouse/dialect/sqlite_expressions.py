"""SQL as SQLite spells it. Times are Unix seconds, and arrays are JSON."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from calibration_pipeline.warehouse.dialect.interface import Expressions
from calibration_pipeline.warehouse.dialect.relations import NUMBERS, Column
from calibration_pipeline.warehouse.dialect.statements import (
    Expression,
    Select,
)

_UNIX_EPOCH_JULIAN_DAY = 2440587.5


class SQLiteExpressions(Expressions):
    def bytewise(self, text: Expression) -> Expression:
        return text

    def map_key(self, segment: Expression) -> Expression:
        return segment

    def indexable(self, name: Expression) -> Expression:
        return name

    def hashed_if_long(self, name: Expression) -> Expression | None:
        return None

    def sha256(self, text: Expression) -> Expression:
        return sa.func.sha256(text)  # a Python function, which each connection is given

    def unless_binary(self, column: Expression, text: Expression) -> Expression:
        return sa.case((sa.func.typeof(column) != "blob", text))

    def json_items(self, array: Expression) -> Select:
        return sa.select(sa.func.json_each(array).table_valued("value").c.value)

    def nearest_integer(self, number: Expression) -> Expression:
        return sa.cast(sa.func.round(number), sa.BigInteger)  # the cast alone would truncate

    def least(self, number: Expression, limit: float) -> Expression:
        return sa.func.min(number, limit, type_=sa.BigInteger)

    def greatest(self, number: Expression, limit: float) -> Expression:
        return sa.func.max(number, limit, type_=sa.Double)

    def differs(self, one: Expression, other: Expression) -> Expression:
        # SQLAlchemy's own is_distinct_from leaves values unrendered on SQLite.
        return one.bool_op("IS NOT")(other)

    def array(self, values: Sequence[float | None]) -> Expression:
        return sa.literal_column(f"'{json.dumps(values)}'")

    def array_item(self, array: Expression, index: Expression) -> Expression:
        path = sa.literal("$[").concat(sa.cast(index, sa.Text)).concat("]")
        return sa.func.json_extract(array, path, type_=sa.Double)

    def unpacked(self, array: Expression) -> Expression:
        return array

    def count_up_to(self, rising: Expression | Sequence[float], number: Expression) -> Expression:
        if isinstance(rising, Sequence):
            # Far quicker than parsing JSON for each row.
            return sa.case(*((number < item, count) for count, item in enumerate(rising)), else_=len(rising))
        items = sa.func.json_each(rising).table_valued("key", "value", name="_items")
        above = sa.select(items.c.key).where(items.c.value > number).limit(1).correlate_except(items)
        return sa.func.coalesce(above.scalar_subquery(), sa.func.json_array_length(rising), type_=sa.Integer)

    def instant(self, column: Expression, about: Column, timezone: str, days_later: int) -> Expression:
        if about.kind in NUMBERS:
            return column
        epoch = _UNIX_EPOCH_JULIAN_DAY
        if about.declared.upper() == "DATE":
            epoch -= days_later
        return sa.func.round((sa.func.julianday(column) - epoch) * 86400, 3)

    def unreadable_time(self, column: Expression, about: Column) -> Expression | None:
        if about.kind in NUMBERS:
            return sa.func.typeof(column) == "text"
        return (column != "") & ((sa.func.typeof(column) != "text") | sa.func.julianday(column).is_(None))

    def moment(self, when: datetime) -> Expression:
        return sa.literal(int(when.timestamp()))

    def as_datetime(self, instant: Any) -> datetime:
        return datetime.fromtimestamp(instant, UTC)

    def unix_seconds(self, instant: Expression) -> Expression:
        return instant

    def days_since(self, timestamp: Expression) -> Expression:
        return sa.func.julianday("now") - sa.func.julianday(timestamp)

    def evaluated_first(self, select: Select) -> Select:
        return select
