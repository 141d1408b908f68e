"""Connections and transactions, and database errors as one readable message.

Nothing outlives a transaction (no session setting, session lock or prepared statement), so PgBouncer in
transaction mode works.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from enum import IntEnum, auto
from typing import Any, TypeVar

import sqlalchemy as sa
import tenacity

from calibration_pipeline.config import Publish
from calibration_pipeline.warehouse.dialect import POSTGRES, SQLITE, Dialect, dialect_named
from calibration_pipeline.warehouse.dialect.errors import BusyError, DeniedError, RefusedError, SlowError
from calibration_pipeline.warehouse.dialect.statements import SCHEMA, Row, rows
from calibration_pipeline.warehouse.dialect.urls import is_postgres

__all__ = [
    "SCHEMA",
    "BusyError",
    "Database",
    "DeniedError",
    "Lock",
    "RefusedError",
    "Row",
    "SlowError",
    "advisory_lock",
    "rows",
]

T = TypeVar("T")


class _GaveUpError(BusyError):
    """The time for waiting is used up, for any enclosing wait as well."""


class Database:
    def __init__(self, url: str, limits: Publish | None = None, *, dialect: Dialect | None = None) -> None:
        limits = limits or Publish()
        self.wait_seconds = limits.wait_seconds
        self.postgres = is_postgres(url)
        """Chooses a strategy that only PostgreSQL has. For anything that both can do, ask `dialect`."""
        self.dialect: Dialect = dialect or (POSTGRES if self.postgres else SQLITE)
        self.name, self.engine = self.dialect.open(url, limits)

    def __enter__(self) -> "Database":
        return self

    def __exit__(self, *_: object) -> None:
        self.engine.dispose()

    @contextmanager
    def transaction(self, *, read_only: bool = False, **settings: str) -> Iterator[sa.Connection]:
        """`settings` are PostgreSQL settings for this transaction alone."""
        try:
            with self.engine.begin() as connection:
                self.dialect.begin(connection, read_only, self.wait_seconds, settings)
                yield connection
        except sa.exc.DBAPIError as error:
            raise self.dialect.translate_error(error, self.name) from None

    def retry_while_busy(self, attempt: Callable[[], T], what: str) -> T:
        """Retry an attempt that raises `BusyError`, for up to `wait_seconds`. `what` names what it waits for."""
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(BusyError) & tenacity.retry_if_not_exception_type(_GaveUpError),
            wait=tenacity.wait_random_exponential(multiplier=0.05, max=1),
            stop=tenacity.stop_after_delay(self.wait_seconds),
        )
        pids: list[int] = []

        def attempt_and_note_blockers() -> T:
            nonlocal pids
            try:
                return attempt()
            except BusyError as error:
                # The last attempt may fail in a way that names nobody, such as a dropped connection.
                pids = error.pids or pids
                raise

        try:
            return retrying(attempt_and_note_blockers)
        except tenacity.RetryError:
            blockers = f" (pid {', '.join(map(str, pids))})" if pids else ""
            raise _GaveUpError(
                f"gave up after {self.wait_seconds:g} s waiting for {what}{blockers}. No published value was harmed, "
                "and the next run will finish the work; publish.wait_seconds sets how long to wait.",
                pids,
            ) from None

    def sql(self, statement: sa.ClauseElement) -> str:
        """The statement with its values written in, as a view needs it; for `exec_driver_sql`."""
        return str(statement.compile(self.engine, compile_kwargs={"literal_binds": True}))

    def quote(self, *names: str | None) -> str:
        """A dotted identifier, for `exec_driver_sql`."""
        return ".".join(self.engine.dialect.identifier_preparer.quote_identifier(n) for n in names if n)

    def own(self, name: str) -> tuple[str | None, str]:
        return self.dialect.own(name)

    def upsert(self, connection: sa.Connection, table: sa.Table, *values: dict[str, Any]) -> None:
        connection.execute(self.dialect.upsert(table, values[0].keys()), values).close()

    def now(self, connection: sa.Connection) -> datetime:
        """The server's clock: the one that workers on different hosts agree on."""
        return self.dialect.now(connection)


class Lock(IntEnum):
    """The first half of our advisory lock keys; the second is a source's id."""

    SCHEMA = 0x63616C00
    SYNC = auto()
    SCAN = auto()


def advisory_lock(connection: sa.Connection, lock: Lock, source_id: int = 0, *, shared: bool = False) -> None:
    """Held until the transaction ends. SQLite has one writer at a time as it is."""
    dialect_named(connection.dialect.name).advisory_lock(connection, lock, source_id, shared)
