"""SQLite: connections, transactions and errors."""

import hashlib
import math
import sqlite3
import threading
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from datetime import UTC, datetime
from functools import partial

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite

from calibration_pipeline.config import Publish
from calibration_pipeline.errors import DatabaseError, first_line
from calibration_pipeline.warehouse.dialect.errors import (
    DroppedError,
    RefusedError,
    lock_timed_out,
)
from calibration_pipeline.warehouse.dialect.interface import Dialect
from calibration_pipeline.warehouse.dialect.relations import Relation
from calibration_pipeline.warehouse.dialect.sqlite_catalog import SQLiteCatalog
from calibration_pipeline.warehouse.dialect.sqlite_expressions import SQLiteExpressions
from calibration_pipeline.warehouse.dialect.statements import (
    JSON_OPTIONS,
    SCHEMA,
)
from calibration_pipeline.warehouse.dialect.urls import sqlite_url


class SQLite(Dialect):
    catalog = SQLiteCatalog()
    expressions = SQLiteExpressions()
    default_schema = None
    enforces_types = False
    replaces_views = False

    def open(self, url: str, limits: Publish) -> tuple[str, sa.Engine]:
        parsed = sqlite_url(url)
        # The driver would not begin a transaction before DDL, so `begin` does it instead.
        options = {"isolation_level": None, "timeout": limits.wait_seconds, "check_same_thread": False}
        pool = sa.QueuePool if parsed.database else sa.StaticPool
        engine = sa.create_engine(parsed, connect_args=options, poolclass=pool, **JSON_OPTIONS)
        sa.event.listen(engine, "connect", _prepare)
        return parsed.database or "in memory", engine

    def begin(self, connection: sa.Connection, read_only: bool, wait_seconds: float, settings: dict[str, str]) -> None:
        connection.exec_driver_sql("BEGIN" if read_only else "BEGIN IMMEDIATE")

    def translate_error(self, error: sa.exc.DBAPIError, database: str) -> DatabaseError:
        cause = first_line(error.orig)
        if error.connection_invalidated:
            return DroppedError(f"cannot reach the database {database}: {cause}")
        # The low byte of an extended code is the primary one. An error raised by the driver itself has no code.
        if getattr(error.orig, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
            return lock_timed_out(database, cause)
        return RefusedError(f"the database {database} refused: {cause}")

    def cancelled_by(self, event: threading.Event, connection: sa.Connection) -> AbstractContextManager[None]:
        return nullcontext()  # a scan of SQLite starts no threads

    def advisory_lock(self, connection: sa.Connection, kind: int, key: int, shared: bool) -> None:
        """Nothing to do: SQLite has one writer at a time."""

    def now(self, connection: sa.Connection) -> datetime:
        return datetime.now(UTC)

    def own(self, name: str) -> tuple[str | None, str]:
        return None, f"{SCHEMA}_{name}"  # SQLite has no schemas

    def create_schema(self, connection: sa.Connection) -> None:
        """Nothing to do: a prefix stands in for the schema."""

    def indexable(self, name: str) -> str:
        return name  # SQLite indexes any length

    def upsert(self, table: sa.Table, columns: Iterable[str]) -> sa.Insert:
        insert = sqlite.insert(table)
        update = {name: insert.excluded[name] for name in columns}
        return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=update)

    def view_definition(self, connection: sa.Connection, name: str, query: str, existing: Relation | None) -> str:
        return f"CREATE VIEW {name} AS {query}"


def _prepare(connection: sqlite3.Connection, _record: object) -> None:
    # Sorting is most of a scan, and this lets it use other cores.
    connection.execute("PRAGMA threads = 2")
    connection.create_function("sha256", 1, lambda text: hashlib.sha256(str(text).encode()).digest())
    # Continuous scales and maps by model need these, and SQLite can be built without them.
    try:
        connection.execute("SELECT ln(1), exp(0)").close()
    except sqlite3.OperationalError:
        for name, function in {"ln": math.log, "exp": math.exp, "sinh": math.sinh, "asinh": math.asinh}.items():
            connection.create_function(name, 1, partial(_unless_null, function), deterministic=True)


def _unless_null(function: Callable[[float], float], number: float | None) -> float | None:
    return None if number is None else function(number)
