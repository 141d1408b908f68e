"""PostgreSQL: connections, transactions and errors."""

import re
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, cast

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql

from calibration_pipeline.config import Publish
from calibration_pipeline.errors import ConnectionLostError, DatabaseError, first_line
from calibration_pipeline.names import stored_name
from calibration_pipeline.warehouse.dialect.errors import (
    DeniedError,
    DroppedError,
    RefusedError,
    SlowError,
    lock_timed_out,
)
from calibration_pipeline.warehouse.dialect.interface import Dialect
from calibration_pipeline.warehouse.dialect.postgres_catalog import PostgresCatalog
from calibration_pipeline.warehouse.dialect.postgres_expressions import PostgresExpressions
from calibration_pipeline.warehouse.dialect.relations import Relation
from calibration_pipeline.warehouse.dialect.statements import (
    JSON_OPTIONS,
    SCHEMA,
    rows,
)
from calibration_pipeline.warehouse.dialect.urls import libpq_parameters

if TYPE_CHECKING:
    import pyarrow as pa

APPLICATION = "calibration-pipeline"
SCHEMA_COMMENT = "Made by calibration-pipeline."

# lock_not_available, deadlock_detected, and a row that moved to another partition while we waited for it
_BUSY = ("55P03", "40P01", "40001")
_CANCELLED = "57014"
_DENIED = "42501"
DEPENDENTS_EXIST = "2BP01"
# connection exceptions, shutdowns, too many connections, idle in transaction
_LOST = ("08", "57P01", "57P02", "57P03", "53300", "25P03")
_TEMPORARY_REFUSAL = re.compile("starting up|shutting down|recovery|too many|not yet accepting|terminating|slots")

_OPTIONS = "SELECT 'WITH (' || array_to_string(reloptions, ', ') || ')' FROM pg_class WHERE oid = CAST(:oid AS oid)"


class Postgres(Dialect):
    catalog = PostgresCatalog()
    expressions = PostgresExpressions()
    default_schema = "public"
    enforces_types = True
    replaces_views = True

    def open(self, url: str, limits: Publish) -> tuple[str, sa.Engine]:
        # Imported here so that auditing a file never loads psycopg.
        from calibration_pipeline.warehouse.dialect.postgres_connection import WatchedConnection

        parameters = libpq_parameters(url)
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
            **JSON_OPTIONS,
        )

        @sa.event.listens_for(engine, "do_connect")
        def connect(_dialect: Any, _record: Any, arguments: Any, options: Any) -> WatchedConnection:
            connection = WatchedConnection.connect(*arguments, **options)
            # Longer than lock_timeout, so that a wait for a lock is reported as that and not as a silent server.
            connection.timeout_seconds = max(limits.statement_seconds, limits.wait_seconds + 1)
            return connection

        return f"{parameters.get('host') or 'localhost'}/{parameters.get('dbname', '')}", engine

    def begin(self, connection: sa.Connection, read_only: bool, wait_seconds: float, settings: dict[str, str]) -> None:
        defaults = {
            "lock_timeout": f"{wait_seconds * 1000:.0f}ms",
            "idle_in_transaction_session_timeout": "300s" if read_only else "30s",
            "jit": "off",
            "extra_float_digits": "3",
        }
        if _notices_closed_sockets(connection):
            defaults["client_connection_check_interval"] = "1s"
        if read_only:
            defaults["transaction_read_only"] = "on"
        set_local(connection, **defaults | settings)

    def translate_error(self, error: sa.exc.DBAPIError, database: str) -> DatabaseError:
        from calibration_pipeline.warehouse.dialect.postgres_connection import NoAnswerError

        diagnostic = getattr(error.orig, "diag", None)
        state = getattr(error.orig, "sqlstate", None) or ""
        cause = getattr(diagnostic, "message_primary", None) or first_line(error.orig)
        if isinstance(error.orig, NoAnswerError):
            return DatabaseError(
                f"gave up on the database {database}: {cause}, so the statement was cancelled. If the server is "
                "healthy and the source is very large, raise statement_seconds under [publish]."
            )
        if state == _CANCELLED:
            return SlowError(f"the database {database} stopped a statement: {cause}")
        # The server's reason for closing a connection does not always arrive.
        if error.connection_invalidated:
            return DroppedError(f"cannot reach the database {database}: {cause}")
        if state in _BUSY:
            return lock_timed_out(database, cause)
        failed_to_connect = not state and isinstance(error, sa.exc.OperationalError)
        if state.startswith(_LOST) or (failed_to_connect and not _is_lasting_refusal(cause)):
            return ConnectionLostError(f"cannot reach the database {database}: {cause}")
        if state == DEPENDENTS_EXIST:
            dependents = getattr(diagnostic, "message_detail", None) or ""
            cause += f" ({'; '.join(dependents.splitlines())})"
        kind = DeniedError if state == _DENIED else RefusedError
        return kind(f"the database {database} refused: {cause}")

    def cancelled_by(self, event: threading.Event, connection: sa.Connection) -> AbstractContextManager[None]:
        return _cancelled_by(event, connection)

    def read_typed(
        self, connection: sa.Connection, query: str, types: "Mapping[str, pa.DataType]"
    ) -> "Iterator[pa.Table]":
        """Many rows to a value, as text for Arrow to parse. Making a Python object of each cell takes far longer."""
        from pyarrow import BufferReader, csv

        with connection.exec_driver_sql(f"SELECT * FROM ({query}) AS _rows LIMIT 0") as empty:
            names = list(empty.keys())
        # A row's text is CSV in parentheses, with backslashes doubled too.
        lines = f"SELECT _rows::text AS line, row_number() OVER () / 20000 AS batch FROM ({query}) AS _rows"
        batches = f"SELECT string_agg(left(substr(line, 2), -1), chr(10)) FROM ({lines}) AS _lines GROUP BY batch"
        for text in connection.exec_driver_sql(batches).scalars():
            yield csv.read_csv(
                BufferReader(text.encode()),
                csv.ReadOptions(column_names=names, use_threads=False, block_size=2**30),
                csv.ParseOptions(escape_char="\\", newlines_in_values=True),
                csv.ConvertOptions(column_types=dict(types), null_values=[""], true_values=["t"], false_values=["f"]),
            )

    def advisory_lock(self, connection: sa.Connection, kind: int, key: int, shared: bool) -> None:
        function = "pg_advisory_xact_lock_shared" if shared else "pg_advisory_xact_lock"
        connection.exec_driver_sql(f"SELECT {function}({kind:d}, {key:d})")

    def now(self, connection: sa.Connection) -> datetime:
        now: datetime = connection.execute(sa.select(sa.func.clock_timestamp())).scalar_one()
        return now.astimezone(UTC)

    def own(self, name: str) -> tuple[str | None, str]:
        return SCHEMA, name

    def create_schema(self, connection: sa.Connection) -> None:
        # IF NOT EXISTS would ask for the CREATE privilege even where an administrator has made the schema.
        if not sa.inspect(connection).has_schema(SCHEMA):
            connection.exec_driver_sql(f"CREATE SCHEMA {SCHEMA}; COMMENT ON SCHEMA {SCHEMA} IS '{SCHEMA_COMMENT}'")

    def indexable(self, name: str) -> str:
        return stored_name(name)

    def upsert(self, table: sa.Table, columns: Iterable[str]) -> sa.Insert:
        insert = postgresql.insert(table)
        update = {name: insert.excluded[name] for name in columns}
        upsert = insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=update)
        # Without RETURNING psycopg sends the rows as a pipeline, after which the server's idle limit is not armed.
        return upsert.returning(*table.primary_key)

    def view_definition(self, connection: sa.Connection, name: str, query: str, existing: Relation | None) -> str:
        # Replacing a view clears the options, such as security_barrier, that are not repeated.
        options = rows(connection, _OPTIONS, oid=existing.oid)[0][0] if existing else None
        return f"CREATE OR REPLACE VIEW {name} {options or ''} AS {query}"


def set_local(connection: sa.Connection, **settings: str) -> None:
    calls = ", ".join(["set_config(%s, %s, true)"] * len(settings))
    connection.exec_driver_sql(f"SELECT {calls}", tuple(part for setting in settings.items() for part in setting))


def _notices_closed_sockets(connection: sa.Connection) -> bool:
    """Whether the server can end a killed client's statement. One on Windows cannot, and refuses the setting."""
    if "notices" not in connection.info:
        version = connection.exec_driver_sql("SELECT version()").scalar_one()
        connection.info["notices"] = not re.search("(?i)windows|visual c|msvc|mingw|cygwin", version)
    return bool(connection.info["notices"])


def _is_lasting_refusal(message: str) -> bool:
    """Whether a retry would be refused too. libpq gives no SQLSTATE for a failed connect, so only the text can tell."""
    if "no password" in message:
        return True
    return "FATAL" in message and not _TEMPORARY_REFUSAL.search(message)


@contextmanager
def _cancelled_by(event: threading.Event, connection: sa.Connection) -> Iterator[None]:
    driver = cast(Any, connection.connection.driver_connection)
    driver.cancelled = event
    try:
        yield
    finally:
        driver.cancelled = None
