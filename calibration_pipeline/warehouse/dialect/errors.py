"""The kinds of database error that callers tell apart. Each dialect translates its driver's errors into these."""

from collections.abc import Iterable

from calibration_pipeline.errors import ConnectionLostError, DatabaseError


class RefusedError(DatabaseError):
    """The server understood the statement, and will not run it."""


class DeniedError(RefusedError):
    """The role lacks a privilege, or row-level security would hide rows from it."""


class BusyError(DatabaseError):
    """Another connection held a lock for longer than we would wait."""

    def __init__(self, message: str, pids: Iterable[int] = ()) -> None:
        super().__init__(message)
        self.pids = list(pids)
        """The server processes that are in the way, where they are known."""


class SlowError(BusyError):
    """A statement ran into its time limit."""


class DroppedError(BusyError, ConnectionLostError):
    """An open connection was closed, as it is when this process stands still with locks held. Worth another try."""


def lock_timed_out(database: str, cause: str) -> BusyError:
    return BusyError(f"gave up waiting for {database}: {cause}. Run again when it is less busy.")
