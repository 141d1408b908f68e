"""DuckDB, which counts a file's calls where they lie in memory. It only reads, and holds no history.

It builds on SQLite's dialect, since a frame is like a table there: no schema, no other user, and times in Unix seconds.
"""

from collections.abc import Iterator, Mapping
from typing import cast

import duckdb
import pyarrow as pa
import sqlalchemy as sa

from calibration_pipeline.config import Publish
from calibration_pipeline.warehouse.dialect.duckdb_driver import Connection, engine_on
from calibration_pipeline.warehouse.dialect.relations import Column, Kind, Relation
from calibration_pipeline.warehouse.dialect.sqlite import SQLite
from calibration_pipeline.warehouse.dialect.sqlite_catalog import SQLiteCatalog
from calibration_pipeline.warehouse.dialect.sqlite_expressions import SQLiteExpressions
from calibration_pipeline.warehouse.dialect.statements import Expression, Select

_KINDS: dict[pa.DataType, Kind] = {pa.bool_(): "boolean", pa.int64(): "integer", pa.float64(): "number"}


class DuckDBExpressions(SQLiteExpressions):
    def json_items(self, array: Expression) -> Select:
        return sa.select(sa.func.unnest(sa.func.from_json(array, '["VARCHAR"]')))

    def nearest_integer(self, number: Expression) -> Expression:
        return sa.cast(number, sa.BigInteger)

    def least(self, number: Expression, limit: float) -> Expression:
        return sa.func.least(number, limit, type_=sa.BigInteger)

    def greatest(self, number: Expression, limit: float) -> Expression:
        return sa.func.greatest(number, limit, type_=sa.Double)

    def unreadable_time(self, column: Expression, about: Column) -> Expression | None:
        return None


class _OneTable(SQLiteCatalog):
    def __init__(self, name: str, schema: pa.Schema) -> None:
        columns = [
            Column(field.name, number, _KINDS.get(field.type, "text"), str(field.type), not_null=False)
            for number, field in enumerate(schema)
        ]
        self._relation = Relation.of(None, name, 0, "r", columns, [schema.names[:1]])

    def find_relation(self, connection: sa.Connection, schema: str | None, name: str) -> Relation | None:
        return self._relation if name == self._relation.name else None


class DuckDB(SQLite):
    """The database of one table, whose first column is unique."""

    expressions = DuckDBExpressions()

    def __init__(self, name: str, table: pa.Table) -> None:
        self.catalog = _OneTable(name, table.schema)
        self._engine = engine_on(name, table)

    def open(self, url: str, limits: Publish) -> tuple[str, sa.Engine]:
        return "in memory", self._engine

    def begin(self, connection: sa.Connection, read_only: bool, wait_seconds: float, settings: dict[str, str]) -> None:
        """Nothing to do: the table never changes."""

    def read_typed(self, connection: sa.Connection, query: str, types: Mapping[str, pa.DataType]) -> Iterator[pa.Table]:
        try:
            found = cast(Connection, connection.connection.dbapi_connection).read(query)
        except duckdb.Error as error:
            raise sa.exc.DBAPIError(query, None, error) from None
        yield found.cast(pa.schema({name: types[name] for name in found.column_names}))
