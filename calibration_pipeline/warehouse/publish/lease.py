"""One writer per source at a time, without a session lock and without waiting for a dead process.

The writer holds a token. Each of its transactions checks the token under a shared lock, and taking the
token over needs that lock exclusively, so a writer that has lost it can change nothing more. That makes it
safe to take at any moment: the new holder does all the work that the history calls for.
"""

import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

import sqlalchemy as sa

from calibration_pipeline.errors import DatabaseError
from calibration_pipeline.warehouse.database import Lock, advisory_lock
from calibration_pipeline.warehouse.history.store import Store

RENEW_SECONDS = 1
ABANDONED_SECONDS = 6

T = TypeVar("T")


class _TakenOverError(Exception):
    pass


class Lease:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.db = store.db
        self._token = uuid.uuid4().hex
        self._table = store.tables.leases
        self._ours = store.owns(self._table) & (self._table.c.token == self._token)

    @contextmanager
    def transaction(self, **settings: str) -> Iterator[sa.Connection]:
        with self.db.transaction(read_only=False, **settings) as connection:
            advisory_lock(connection, Lock.SYNC, self.store.id, shared=True)
            if not connection.scalar(sa.select(self._table.c.token).where(self._ours)):
                raise _TakenOverError
            yield connection

    def renew(self) -> None:
        """This commit is synchronous, so it also flushes the fill's earlier asynchronous commits to disk."""
        with self.db.transaction(synchronous_commit="on") as connection:
            connection.execute(sa.update(self._table).where(self._ours).values(renewed_at=sa.func.now()))

    def hold(self, work: Callable[["Lease"], T], *, urgent: bool) -> T:
        """Do the work under the lease. Urgent work takes it at once; other work waits its turn."""
        while True:
            while not self._take(urgent):
                time.sleep(0.2)
            with suppress(_TakenOverError), self._renewing():
                return work(self)
            urgent = False

    def _take(self, urgent: bool) -> bool:
        with self.db.transaction() as connection:
            age = sa.func.date_part("epoch", sa.func.clock_timestamp() - self._table.c.renewed_at)
            held = (self._table.c.token.is_not(None), age < ABANDONED_SECONDS)
            if not urgent and self.store.rows(connection, self._table, *held):
                return False
            advisory_lock(connection, Lock.SYNC, self.store.id)
            self.store.lock(connection)  # an uninstall may have held the lease before us
            self.store.put(connection, self._table, {"token": self._token, "renewed_at": self.db.now(connection)})
            return True

    @contextmanager
    def _renewing(self) -> Iterator[None]:
        done = threading.Event()

        def renew_until_done() -> None:
            while not done.wait(RENEW_SECONDS):
                with suppress(DatabaseError):
                    self.renew()

        renewing = threading.Thread(target=renew_until_done, daemon=True)
        renewing.start()
        try:
            yield
        finally:
            done.set()
            renewing.join()
            with suppress(DatabaseError), self.db.transaction() as connection:
                connection.execute(sa.update(self._table).where(self._ours).values(token=None, renewed_at=None))
