"""Dagster's default event log, in the same files, for a process that writes many events.

The stock class builds an engine, compiles its statements and flushes to disk for each event, which is
most of the time that a small run takes.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from typing import Any

import sqlalchemy as sa
from dagster._core.storage.event_log.sqlite.sqlite_event_log import INDEX_SHARD_NAME, SqliteEventLogStorage
from dagster._core.storage.sqlite import SQLITE_BUSY_TIMEOUT_SECONDS


class PooledEventLog(SqliteEventLogStorage):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._engines: dict[str, sa.Engine] = {}
        self._has_table: dict[str, bool] = {}
        super().__init__(*arguments, **options)

    @classmethod
    def from_config_value(cls, inst_data: Any, config_value: Any) -> "PooledEventLog":
        return cls(inst_data=inst_data, **config_value)

    def has_table(self, table_name: str) -> bool:
        if table_name not in self._has_table:
            self._has_table[table_name] = super().has_table(table_name)
        return self._has_table[table_name]

    @contextmanager
    def _connect(self, shard: str) -> Iterator[sa.Connection]:
        with self._db_lock:
            if shard not in self._engines:
                self._close(but=INDEX_SHARD_NAME)
                engine = sa.create_engine(
                    self.conn_string_for_shard(shard), connect_args={"timeout": SQLITE_BUSY_TIMEOUT_SECONDS}
                )
                sa.event.listen(
                    engine, "connect", lambda connection, _: connection.execute("PRAGMA synchronous = NORMAL")
                )
                self._create_tables(engine)
                self._engines[shard] = engine
            with self._engines[shard].begin() as connection:
                yield connection

    def _create_tables(self, engine: sa.Engine) -> None:
        """Each run has a file of its own, which the stock class sets up with Alembic and a commit for each table."""
        with engine.connect() as connection:
            if not sa.inspect(connection).get_table_names():
                sqlite: Any = connection.connection.driver_connection
                # If another process is doing the same, the stock method waits for it.
                with suppress(sqlite3.OperationalError), sqlite:
                    sqlite.executescript(f"PRAGMA journal_mode = WAL; {self._script_of_new_log}")
                    return
        self._initdb(engine)

    @cached_property
    def _script_of_new_log(self) -> str:
        in_memory = sqlite3.connect(":memory:")
        with closing(in_memory):
            self._initdb(sa.create_engine("sqlite://", creator=lambda: in_memory))
            return "\n".join(in_memory.iterdump())

    def dispose(self) -> None:
        self._close(but=None)
        super().dispose()

    def _close(self, but: str | None) -> None:
        for shard in self._engines.keys() - {but}:
            self._engines.pop(shard).dispose()
