"""A PostgreSQL connection that never waits for ever, and leaves no statement running when it gives up."""

import threading
import time
from collections.abc import Generator
from contextlib import suppress
from typing import Any, TypeVar

import psycopg
from psycopg.pq import TransactionStatus

CANCEL_SECONDS = 5

T = TypeVar("T")


class NoAnswerError(psycopg.OperationalError):
    """The server said nothing for longer than the connection's `timeout_seconds`."""


class WatchedConnection(psycopg.Connection[Any]):
    """A stopped backend still acknowledges TCP keepalives and enforces no timeout, so the client keeps the time."""

    timeout_seconds: float = 30
    """Seconds to wait for each answer."""
    cancelled: threading.Event | None = None
    """Set from another thread, it ends the statement that is running."""

    def wait(self, gen: Generator[Any, Any, T], *arguments: Any, **options: Any) -> T:
        """psycopg passes every exchange with the server through this method."""
        try:
            return super().wait(self._watched(gen), *arguments, **options)
        except BaseException:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:
                with suppress(psycopg.Error):
                    self.cancel_safe(timeout=CANCEL_SECONDS)
                self.close()
            raise

    def _watched(self, exchange: Generator[Any, Any, T]) -> Generator[Any, Any, T]:
        """psycopg resumes the exchange when the socket is ready, and ten times a second while it is not."""
        heard_at = time.monotonic()
        try:
            waiting_for = next(exchange)
            while True:
                ready = yield waiting_for
                if ready:
                    heard_at = time.monotonic()
                elif time.monotonic() - heard_at > self.timeout_seconds:
                    raise NoAnswerError(f"no answer came for {self.timeout_seconds:g} s")
                elif self.cancelled and self.cancelled.is_set():
                    raise psycopg.OperationalError("the statement was cancelled")
                waiting_for = exchange.send(ready)
        except StopIteration as done:
            result: T = done.value
            return result
