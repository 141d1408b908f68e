"""DuckDB under SQLAlchemy, as far as selects need it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any, cast

import duckdb
import pyarrow as pa
import sqlalchemy as sa
from sqlalchemy.engine.default import DefaultDialect
from sqlalchemy.sql.compiler import SQLCompiler

_CONFIG: dict[str, Any] = {
    # It downloads nothing, and reads only the table that it is given.
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "enable_external_access": False,
    "python_enable_replacements": False,
    # It would otherwise spill the user's rows into the current folder.
    "temp_directory": "",
    "integer_division": True,
    # Without this, Ctrl-C may have to wait until the query ends.
    "scheduler_process_partial": True,
    # Hand memory back after each query: the rest of a run needs it.
    "allocator_flush_threshold": "1MB",
    "allocator_bulk_deallocation_flush_threshold": "1MB",
}


def engine_on(name: str, table: pa.Table) -> sa.Engine:
    """A database in memory that reads the table in place."""
    driver = _Driver(dbapi=cast(Any, duckdb))
    # Only the connection holds the table, so closing it frees the table at once.
    connection: Any = Connection(name, table)
    pool = sa.StaticPool(lambda: connection, dialect=driver)
    return sa.Engine(pool, driver, sa.URL.create(driver.name))


class _Compiler(SQLCompiler):
    def render_literal_value(self, value: Any, type_: sa.types.TypeEngine[Any]) -> str:
        # Without an exponent it would be a DECIMAL, which can overflow, and does not always give the same double.
        return f"{value:.17e}" if isinstance(value, float) else super().render_literal_value(value, type_)


class _Driver(DefaultDialect):
    name = "duckdb"
    statement_compiler = _Compiler
    supports_native_boolean = True
    supports_statement_cache = False


class Connection:
    """DuckDB's own cursors are other connections, which do not see the table."""

    def __init__(self, name: str, table: pa.Table) -> None:
        self._connection = duckdb.connect(config=_CONFIG)
        self._connection.execute("SET enable_progress_bar = false")  # it is on in a notebook
        self._connection.register(name, table)

    def cursor(self) -> "_Cursor":
        return _Cursor(self._connection)

    def read(self, query: str) -> pa.Table:
        with _interruptible():
            return self._connection.sql(query).to_arrow_table()

    def commit(self) -> None:
        """Nothing is ever written."""

    rollback = commit

    def close(self) -> None:
        self._connection.close()


class _Cursor:
    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._connection = connection

    def execute(self, query: str, parameters: Sequence[object] = ()) -> None:
        with _interruptible():
            result = self._connection.sql(query, params=parameters or None)
            self.description = result.description
            self._rows = iter(result.fetchall())

    def fetchone(self) -> Sequence[object] | None:
        return next(self._rows, None)

    def fetchmany(self, size: int | None = None) -> list[Sequence[object]]:
        return list(islice(self._rows, size))

    fetchall = fetchmany

    def close(self) -> None:
        """It holds nothing of the database's."""


@contextmanager
def _interruptible() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        # DuckDB raises this in place of whatever a signal's handler raised.
        if str(error) == "Query interrupted":
            raise KeyboardInterrupt from None
        raise
