"""SQL as PostgreSQL spells it."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, cast

import sqlalchemy as sa

from calibration_pipeline.names import HASHED, LONGEST_NAME
from calibration_pipeline.warehouse.dialect.interface import Expressions
from calibration_pipeline.warehouse.dialect.relations import Column
from calibration_pipeline.warehouse.dialect.statements import (
    Expression,
    Select,
)

_SECONDS_A_DAY = 86_400
_LARGEST_INDEX = 2**31 - 2


class PostgresExpressions(Expressions):
    def bytewise(self, text: Expression) -> Expression:
        return text.collate("C")

    def map_key(self, segment: Expression) -> Expression:
        return sa.cast(segment, sa.Text).collate("default")

    def indexable(self, name: Expression) -> Expression:
        return sa.func.coalesce(self.hashed_if_long(name), name).collate("default")

    def hashed_if_long(self, name: Expression) -> Expression | None:
        encoded = sa.func.convert_to(name, "UTF8")
        # No character takes over four bytes, so the first test spares most rows the conversion.
        is_long = (sa.func.octet_length(name) > LONGEST_NAME // 4) & (sa.func.octet_length(encoded) > LONGEST_NAME)
        return sa.case((is_long, sa.literal(HASHED, sa.Text).concat(sa.func.encode(sa.func.sha256(encoded), "hex"))))

    def sha256(self, text: Expression) -> Expression:
        return sa.func.sha256(sa.func.convert_to(text, "UTF8"))

    def unless_binary(self, column: Expression, text: Expression) -> Expression:
        return text

    def json_items(self, array: Expression) -> Select:
        return sa.select(sa.func.json_array_elements_text(sa.cast(array, sa.JSON)))

    def nearest_integer(self, number: Expression) -> Expression:
        return sa.cast(number, sa.BigInteger)

    def least(self, number: Expression, limit: float) -> Expression:
        return sa.func.least(number, limit, type_=sa.BigInteger)

    def greatest(self, number: Expression, limit: float) -> Expression:
        return sa.func.greatest(number, limit, type_=sa.Double)

    def differs(self, one: Expression, other: Expression) -> Expression:
        return one.bool_op("IS DISTINCT FROM")(other)

    def array(self, values: Sequence[float | None]) -> Expression:
        items = json.dumps(values)[1:-1]
        return sa.literal_column(f"('{{{items}}}'::float8[])")

    def array_item(self, array: Expression, index: Expression) -> Expression:
        return sa.type_coerce(array, sa.ARRAY(sa.Double))[index + 1]

    def unpacked(self, array: Expression) -> Expression:
        return sa.type_coerce(array, sa.ARRAY(sa.Double))[1:_LARGEST_INDEX]

    def count_up_to(self, rising: Expression | Sequence[float], number: Expression) -> Expression:
        array = self.array(rising) if isinstance(rising, Sequence) else rising
        return sa.func.width_bucket(number, array, type_=sa.Integer)

    def instant(self, column: Expression, about: Column, timezone: str, days_later: int) -> Expression:
        if about.kind == "zoned":
            return column
        if about.kind == "date":
            column = sa.cast(column + days_later, sa.TIMESTAMP)
        return sa.func.timezone(timezone, column)

    def unreadable_time(self, column: Expression, about: Column) -> Expression | None:
        return None

    def moment(self, when: datetime) -> Expression:
        return sa.cast(sa.literal(when.astimezone(UTC).isoformat(" ")), sa.TIMESTAMP(timezone=True))

    def as_datetime(self, instant: Any) -> datetime:
        return cast(datetime, instant)

    def unix_seconds(self, instant: Expression) -> Expression:
        return sa.func.date_part("epoch", instant)

    def days_since(self, timestamp: Expression) -> Expression:
        return self.unix_seconds(sa.func.now() - timestamp).op("/")(_SECONDS_A_DAY)

    def evaluated_first(self, select: Select) -> Select:
        return select.offset(0)  # the planner does not merge a subquery that has an OFFSET
