"""Connections and transactions, and database errors as one readable message.

Nothing outlives a transaction (no session setting, session lock or prepared statement), so PgBouncer in
transaction mode works.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from enum import IntEnum, auto
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa
import tenacity
from pydantic_core import from_json, to_json
from sqlalchemy.dialects import postgresql, sqlite

from calibration_pipeline.config import URL_VARIABLE
from calibration_pipeline.errors import ConnectionLostError, DatabaseError, InputError

SCHEMA = "calibration"
APPLICATION = "calibration-pipeline"
# lock_not_available, deadlock_detected, and a row that moved to another partition while we waited for it
_BUSY = ("55P03", "40P01", "40001")
_CANCELLED = "57014"
DEPENDENTS_EXIST = "2BP01"
# connection exceptions, shutdowns, too many connections, idle in transaction
_LOST = ("08", "57P01", "57P02", "57P03", "53300", "25P03")
_PASSING_REFUSAL = re.compile("starting up|shutting down|recovery|too many|not yet accepting|terminating|slots")
# Quicker than the json module on a report's many floats. ASCII suits any database encoding.
_JSON = {"json_serializer": lambda value: to_json(value, ensure_ascii=True).decode(), "json_deserializer": from_json}

T = TypeVar("T")
Row = sa.Row[*tuple[Any, ...]]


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
    def __init__(self, url: str, *, wait_seconds: float = 30) -> None:
        parsed = _parse(url)
        self.wait_seconds = wait_seconds
        self.postgres = parsed.get_backend_name() == "postgresql"
        self.name = (
            f"{parsed.host or 'localhost'}/{parsed.database or ''}" if self.postgres else parsed.database or "in memory"
        )
        if self.postgres:
            defaults = {"connect_timeout": "10", "application_name": APPLICATION}
            self.engine = sa.create_engine(
                parsed.set(query=defaults | dict(parsed.query)),
                connect_args={"prepare_threshold": None},
                isolation_level="READ COMMITTED",
                pool_pre_ping=True,
                pool_size=10,
                use_native_hstore=False,
                **_JSON,
            )
        else:
            # The driver would not begin a transaction before DDL, so `transaction` begins them itself.
            options = {"isolation_level": None, "timeout": wait_seconds, "check_same_thread": False}
            pool = sa.QueuePool if parsed.database else sa.StaticPool
            self.engine = sa.create_engine(parsed, connect_args=options, poolclass=pool, **_JSON)
            # Sorting is most of a scan, and this lets it use other cores.
            sa.event.listen(self.engine, "connect", lambda connection, _: connection.execute("PRAGMA threads = 2"))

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
        return DatabaseError(f"the database {self.name} refused: {cause}")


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


def _parse(url: str) -> sa.URL:
    # These messages never quote the URL: in a malformed one, any part may be the password.
    try:
        parsed = sa.make_url(url)
        int(str(parsed.query.get("port", 0)))
    except (sa.exc.ArgumentError, ValueError):
        raise InputError(f"{URL_VARIABLE} is not a URL like postgresql://user:password@host:5432/name") from None
    backend = parsed.get_backend_name()
    if backend in ("postgres", "postgresql"):
        if parsed.password and re.search(r"://[^:]*:[^@]*@.*@", url):
            raise InputError(f"{URL_VARIABLE} has an @ too many; write any but the one before the host as %40")
        return parsed.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise InputError(f"{URL_VARIABLE} must begin with postgresql://, postgres:// or sqlite://")
    if parsed.database and not Path(parsed.database).is_file():
        raise InputError(f"the SQLite database {parsed.database} does not exist")
    return parsed.set(drivername="sqlite")
