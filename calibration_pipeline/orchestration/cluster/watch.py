"""Run a step again when its worker dies.

Left alone, dagster-celery polls for ever for a result that a killed worker will never store. Celery's own
remedy, late acknowledgement, redelivers after a fixed time, and so also repeats any step that is merely slow.
Asking the workers who holds the step tells the two apart.
"""

import time
from collections.abc import Callable
from typing import Any

from celery.exceptions import TaskRevokedError, WorkerLostError

from calibration_pipeline.errors import CalibrationError

ASK_EVERY_SECONDS = 10
MISSES = 3
"""How many times in a row no worker must claim a step before it counts as lost."""
ATTEMPTS = 3


class WatchedStep:
    """Stands in for the AsyncResult that dagster-celery's loop polls: `ready`, `get` and `revoke`."""

    def __init__(self, app: Any, queue: str, name: str, submit: Callable[[], Any], warn: Callable[[str], None]) -> None:
        self._app = app
        self._queue = queue
        self._name = name
        self._submit = submit
        self._warn = warn
        self._attempts = 0
        self._cancelled = False
        self._error: Exception | None = None
        self._start()

    def ready(self) -> bool:
        if self._result.ready():
            # A worker that outlives the process running the step, as after an out-of-memory kill, says so.
            if not isinstance(self._result.result, WorkerLostError):
                return True
        elif not self._abandoned():
            return False
        if self._cancelled:
            self._error = TaskRevokedError()
        elif self._attempts == ATTEMPTS:
            self._error = CalibrationError(
                f"{self._name} lost its worker {ATTEMPTS} times. See whether the workers ran out of memory."
            )
        else:
            self._warn(f"{self._name} lost its worker. Running it again: attempt {self._attempts + 1} of {ATTEMPTS}.")
            self._result.revoke()
            self._start()
        return self._error is not None

    def get(self) -> Any:
        if self._error:
            raise self._error
        return self._result.get()

    def revoke(self) -> None:
        self._cancelled = True
        self._result.revoke()

    def _start(self) -> None:
        self._result = self._submit()
        self._asked_at = time.monotonic()
        self._misses = 0
        self._attempts += 1

    def _abandoned(self) -> bool:
        if time.monotonic() - self._asked_at >= ASK_EVERY_SECONDS:
            self._asked_at = time.monotonic()
            self._misses = 0 if self._may_be_queued() or self._held() else self._misses + 1
        return self._misses >= MISSES

    def _may_be_queued(self) -> bool:
        if self._cancelled or self._result.state != "PENDING":
            return False
        with self._app.connection_for_read() as connection:
            return bool(connection.default_channel.queue_declare(self._queue).message_count)

    def _held(self) -> bool:
        answers = self._app.control.inspect(timeout=2).query_task(self._result.id) or {}
        return any(self._result.id in tasks for tasks in answers.values())
