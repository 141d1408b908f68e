"""Connections and transactions, and database errors as one readable message.

Nothing outlives a transaction (no session setting, session lock or prepared statement), so PgBouncer in
transaction mode works.
"""

import re
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from enum import IntEnum, auto
from typing import Any, TypeVar, cast

import sqlalchemy as sa
import tenacity
from pydantic_core import from_json, to_json
from sqlalchemy.dialects import postgresql, sqlite

from calibration_pipeline.config import Publish
from calibration_pipeline.errors import ConnectionLostError, DatabaseError
from calibration_pipeline.warehouse.urls import is_postgres, libpq_parameters, sqlite_url

SCHEMA = "calibration"
APPLICATION = "calibration-pipeline"
# lock_not_available, deadlock_detected, and a row that moved to another partition while we waited for it
_BUSY = ("55P03", "40P01", "40001")
_CANCELLED = "57014"
_DENIED = "42501"
DEPENDENTS_EXIST = "2BP01"
# connection exceptions, shutdowns, too many connections, idle in transaction
_LOST = ("08", "57P01", "57P02", "57P03", "53300", "25P03")
_PASSING_REFUSAL = re.compile("starting up|shutting down|recovery|too many|not yet accepting|terminating|slots")
# Quicker than the json module on a report's many floats. ASCII suits any database encoding.
_JSON = {"json_serializer": lambda value: to_json(value, ensure_ascii=True).decode(), "json_deserializer": from_json}

T = TypeVar("T")
Row = sa.Row[*tuple[Any, ...]]


class RefusedError(DatabaseError):
    """The server understood the statement, and will not run it."""


class DeniedError(RefusedError):
    """The role lacks a privilege, or row-level security would hide rows from it."""


class BusyError(DatabaseError):
    """Another connection held a lock for longer than we would wait."""

    def __init__(self, message: str, pids: Iterable[int] = ()) -> None:
        super().__init__(message)
        self.blockers = f" (pid {', '.join(map(str, pids))})" if pids else ""


class SlowError(BusyError):
    """A statement ran into its time limit."""


class _DroppedError(BusyError, ConnectionLostError):
    """An open connection was closed, as it is when this process stands still with locks held. Worth another try."""


class _GaveUpError(BusyError):
    """The time for waiting is used up, for any enclosing wait as well."""


class Database:
    def __init__(self, url: str, limits: Publish | None = None) -> None:
        limits = limits or Publish()
        self.wait_seconds = limits.wait_seconds
        self._statement_seconds = limits.statement_seconds
        self.postgres = is_postgres(url)
        if self.postgres:
            parameters = libpq_parameters(url)
            self.name = f"{parameters.get('host') or 'localhost'}/{parameters.get('dbname', '')}"
            self.engine = self._postgres_engine(parameters)
        else:
            parsed = sqlite_url(url)
            self.name = parsed.database or "in memory"
            self.engine = self._sqlite_engine(parsed)

    def _postgres_engine(self, parameters: dict[str, str]) -> sa.Engine:
        from calibration_pipeline.warehouse.connection import WatchedConnection

        defaults = {"connect_timeout": "10", "application_name": APPLICATION}
        # Without an encoding of its own, psycopg would give the text of a SQL_ASCII database as bytes.
        required = {"client_encoding": "utf8", "prepare_threshold": None}
        engine = sa.create_engine(
            "postgresql+psycopg://",
            connect_args=defaults | parameters | required,
            isolation_level="READ COMMITTED",
            pool_pre_ping=True,
            pool_size=10,
            use_native_hstore=False,
            **_JSON,
        )

        @sa.event.listens_for(engine, "do_connect")
        def connect(_dialect: Any, _record: Any, arguments: Any, options: Any) -> WatchedConnection:
            connection = WatchedConnection.connect(*arguments, **options)
            # A statement that waits for a lock ends by itself after wait_seconds, and says which lock it was.
            connection.patience = max(self._statement_seconds, self.wait_seconds + 1)
            return connection

        return engine

    def _sqlite_engine(self, url: sa.URL) -> sa.Engine:
        # The driver would not begin a transaction before DDL, so `transaction` begins them itself.
        options = {"isolation_level": None, "timeout": self.wait_seconds, "check_same_thread": False}
        pool = sa.QueuePool if url.database else sa.StaticPool
        engine = sa.create_engine(url, connect_args=options, poolclass=pool, **_JSON)
        # Sorting is most of a scan, and this lets it use other cores.
        sa.event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA threads = 2"))
        return engine

    def __enter__(self) -> "Database":
        return self

    def __exit__(self, *_: object) -> None:
        self.engine.dispose()

    @contextmanager
    def transaction(self, *, read_only: bool = False, **settings: str) -> Iterator[sa.Connection]:
        """`settings` are PostgreSQL settings for this transaction alone."""
        try:
            with self.engine.begin() as connection:
                if self.postgres:
                    defaults = {
                        "lock_timeout": f"{self.wait_seconds * 1000:.0f}ms",
                        "idle_in_transaction_session_timeout": "300s" if read_only else "30s",
                        "jit": "off",
                        "extra_float_digits": "3",
                    }
                    if _notices_closed_sockets(connection):
                        defaults["client_connection_check_interval"] = "1s"
                    only = {"transaction_read_only": "on"} if read_only else {}
                    set_local(connection, **defaults | only | settings)
                else:
                    connection.exec_driver_sql("BEGIN" if read_only else "BEGIN IMMEDIATE")
                yield connection
        except sa.exc.DBAPIError as error:
            raise self._explain(error) from None

    def patiently(self, attempt: Callable[[], T], what: str) -> T:
        """Repeat an attempt that gives way to other connections, for up to `wait_seconds`."""
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(BusyError) & tenacity.retry_if_not_exception_type(_GaveUpError),
            wait=tenacity.wait_random_exponential(multiplier=0.05, max=1),
            stop=tenacity.stop_after_delay(self.wait_seconds),
        )
        try:
            return retrying(attempt)
        except tenacity.RetryError as failure:
            blockers = getattr(failure.last_attempt.exception(), "blockers", "")
            raise _GaveUpError(
                f"gave up after {self.wait_seconds:g} s waiting for {what}{blockers}. No published value was harmed, "
                "and the next run will finish the work; publish.wait_seconds sets how long to wait."
            ) from None

    def sql(self, statement: sa.ClauseElement) -> str:
        """The statement with its values written in, as a view needs it; for `exec_driver_sql`."""
        return str(statement.compile(self.engine, compile_kwargs={"literal_binds": True}))

    def quote(self, *names: str | None) -> str:
        """A dotted identifier, for `exec_driver_sql`."""
        return ".".join(self.engine.dialect.identifier_preparer.quote_identifier(n) for n in names if n)

    def own(self, name: str) -> tuple[str | None, str]:
        return own_name(name, self.postgres)

    def upsert(self, connection: sa.Connection, table: sa.Table, *values: dict[str, Any]) -> None:
        insert = (postgresql.insert if self.postgres else sqlite.insert)(table)
        key = [column.name for column in table.primary_key]
        update = {name: insert.excluded[name] for name in values[0]}
        upsert = insert.on_conflict_do_update(index_elements=key, set_=update)
        # Without RETURNING psycopg sends the rows as a pipeline, after which the server's idle limit is not armed.
        connection.execute(upsert.returning(*table.primary_key) if self.postgres else upsert, values).close()

    def now(self, connection: sa.Connection) -> datetime:
        """The server's clock: the one that workers on different hosts agree on."""
        now = connection.scalar(sa.select(sa.func.clock_timestamp())) if self.postgres else None
        return (now or datetime.now(UTC)).astimezone(UTC)

    def _explain(self, error: sa.exc.DBAPIError) -> DatabaseError:
        diagnostic = getattr(error.orig, "diag", None)
        state = getattr(error.orig, "sqlstate", None) or ""
        cause = getattr(diagnostic, "message_primary", None) or str(error.orig).strip().splitlines()[0]
        if self.postgres and _went_unanswered(error):
            return DatabaseError(
                f"gave up on the database {self.name}: {cause}, so the statement was cancelled. If the server is "
                "healthy and the source is very large, raise statement_seconds under [publish]."
            )
        if state == _CANCELLED:
            return SlowError(f"the database {self.name} stopped a statement: {cause}")
        # The server's reason for closing a connection does not always arrive.
        if error.connection_invalidated:
            return _DroppedError(f"cannot reach the database {self.name}: {cause}")
        if state in _BUSY or cause == "database is locked":
            return BusyError(f"gave up waiting for {self.name}: {cause}. Run again when it is less busy.")
        unanswered = self.postgres and not state and isinstance(error, sa.exc.OperationalError)
        refused = ("FATAL" in cause and not _PASSING_REFUSAL.search(cause)) or "no password" in cause
        if state.startswith(_LOST) or (unanswered and not refused):
            return ConnectionLostError(f"cannot reach the database {self.name}: {cause}")
        if state == DEPENDENTS_EXIST:
            cause += f" ({'; '.join((getattr(diagnostic, 'message_detail', '') or '').splitlines())})"
        kind = DeniedError if state == _DENIED else RefusedError
        return kind(f"the database {self.name} refused: {cause}")


def _went_unanswered(error: sa.exc.DBAPIError) -> bool:
    from calibration_pipeline.warehouse.connection import NoAnswerError

    return isinstance(error.orig, NoAnswerError)


def _notices_closed_sockets(connection: sa.Connection) -> bool:
    """Whether the server can end a killed client's statement. One on Windows cannot, and refuses the setting."""
    if "notices" not in connection.info:
        version = connection.exec_driver_sql("SELECT version()").scalar_one()
        connection.info["notices"] = not re.search("(?i)windows|visual c|msvc|mingw|cygwin", version)
    return bool(connection.info["notices"])


@contextmanager
def cancelled_by(event: threading.Event, connection: sa.Connection) -> Iterator[None]:
    """For work in a thread, which no signal reaches: its statement ends when another thread sets the event."""
    if connection.dialect.name != "postgresql":
        yield
        return
    driver = cast(Any, connection.connection.driver_connection)
    driver.cancelled = event
    try:
        yield
    finally:
        driver.cancelled = None


def own_name(name: str, postgres: bool) -> tuple[str | None, str]:
    """The schema and name of one of the pipeline's objects. SQLite has no schemas."""
    return (SCHEMA, name) if postgres else (None, f"{SCHEMA}_{name}")


def set_local(connection: sa.Connection, **settings: str) -> None:
    calls = ", ".join(["set_config(%s, %s, true)"] * len(settings))
    connection.exec_driver_sql(f"SELECT {calls}", tuple(part for setting in settings.items() for part in setting))


class Lock(IntEnum):
    """The first half of our advisory lock keys; the second is a source's id."""

    SCHEMA = 0x63616C00
    SYNC = auto()
    SCAN = auto()


def advisory_lock(connection: sa.Connection, lock: Lock, source_id: int = 0, *, shared: bool = False) -> None:
    """Held until the transaction ends. SQLite has one writer at a time as it is."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock{'_shared' * shared}({lock:d}, {source_id:d})")


def rows(connection: sa.Connection, query: str, **values: Any) -> list[Row]:
    return list(connection.execute(sa.text(query), values))
