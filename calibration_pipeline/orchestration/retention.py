"""Keep the commands' own Dagster home from growing by every run's log. A user's DAGSTER_HOME is left alone."""

import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

import dagster as dg

KEPT_FOR = timedelta(days=90)
_OWN_HOME = (".calibration", "dagster")
# Dagster's default storage has a file for each run's events, and keeps those of assets and checks in index.db too.
_LOG_OF_A_RUN = "history/runs/????????-????-????-????-????????????.db"


def drop_old_logs(instance: dg.DagsterInstance) -> None:
    """Deleting the runs themselves would show their dates as missing, though the history has their fits."""
    if instance.is_ephemeral or Path(instance.root_directory).parts[-2:] != _OWN_HOME:
        return
    for log in Path(instance.root_directory).glob(_LOG_OF_A_RUN):
        with suppress(FileNotFoundError):  # another command is doing the same
            if log.stat().st_mtime < time.time() - KEPT_FOR.total_seconds():
                for part in log.parent.glob(f"{log.name}*"):
                    part.unlink()
