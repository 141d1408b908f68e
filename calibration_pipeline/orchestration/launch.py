"""Run the daily job in this process, for the command line."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

import dagster as dg
import sqlalchemy as sa
import yaml
from dagster._core.instance.ref import InstanceRef
from dagster._core.storage.noop_compute_log_manager import NoOpComputeLogManager
from filelock import FileLock

from calibration_pipeline.errors import CalibrationError, InputError
from calibration_pipeline.orchestration import deployment as tags
from calibration_pipeline.orchestration.build import build_definitions
from calibration_pipeline.orchestration.deployment import Deployment
from calibration_pipeline.orchestration.internals.event_log import PooledEventLog
from calibration_pipeline.orchestration.interrupts import passing_on_interrupts
from calibration_pipeline.orchestration.sensors import crash_reason
from calibration_pipeline.steps.auditing import Report
from calibration_pipeline.steps.pipeline import Pipeline

QUIET = {"loggers": {"console": {"config": {"log_level": logging.getLevelName(logging.CRITICAL)}}}}


@contextmanager
def open_instance(home: Path | None) -> Iterator[dg.DagsterInstance]:
    """With no home, one that remembers nothing."""
    if home is None:
        with dg.DagsterInstance.ephemeral(settings={"telemetry": {"enabled": False}}) as instance:
            yield instance
        return
    try:
        with _opened(home) as instance:
            yield instance
    # Trouble with the user's database has become a CalibrationError by now, so these are from Dagster's storage.
    except (sa.exc.DBAPIError, sqlite3.Error, OSError) as error:
        raise InputError(
            f"Dagster cannot keep its record of runs in {home}: {str(getattr(error, 'orig', error)).splitlines()[0]}. "
            "If the disk is full, make room. If the record is damaged, move it away: it holds no fit."
        ) from None


def _opened(home: Path) -> dg.DagsterInstance:
    # Two first runs at once would both create Dagster's tables.
    with FileLock(home / ".opening"):
        try:
            instance = _stored_instance(home)
            instance.get_run_ids(limit=1)
            instance.get_asset_keys(limit=1)
        except (yaml.YAMLError, dg.DagsterError) as error:
            raise InputError(f"Dagster cannot use {home / 'dagster.yaml'}: {' '.join(str(error).split())}") from None
    return instance


def _stored_instance(home: Path) -> dg.DagsterInstance:
    configured = yaml.safe_load((home / "dagster.yaml").read_bytes()) or ()
    if any(str(key).endswith("storage") for key in configured):
        return dg.DagsterInstance.from_config(str(home))
    config = {"base_dir": str(home / "history" / "runs")}
    ours = {
        "event_log_storage": {"module": PooledEventLog.__module__, "class": PooledEventLog.__name__, "config": config},
        # The steps print nothing here, and capturing the console starts four processes for each run.
        "compute_logs": {"module": NoOpComputeLogManager.__module__, "class": NoOpComputeLogManager.__name__},
    }
    overrides = {key: value for key, value in ours.items() if key not in configured}
    return dg.DagsterInstance.from_ref(InstanceRef.from_dir(str(home), overrides=overrides))


class Launcher:
    def __init__(self, pipeline: Pipeline, instance: dg.DagsterInstance, first_date: date) -> None:
        self._pipeline, self._instance, settings = pipeline, instance, pipeline.settings
        self._job = build_definitions(settings, first_date).resolve_job_def(Deployment(settings).name(tags.DAILY_JOB))

    def run(self, fit_date: date, key: str, *, in_backfill: bool = False) -> Report:
        """The report of a date counted under `key`. A failed check is a result; a crash is raised."""
        self._pipeline.last_report = None
        with passing_on_interrupts():
            result = self._job.execute_in_process(
                run_config=QUIET,
                instance=self._instance,
                partition_key=str(fit_date),
                tags={tags.SCAN: key} | ({tags.BACKFILL: key} if in_backfill else {}),
                resources={"pipeline": self._pipeline},
                raise_on_error=False,
            )
        if self._pipeline.last_report is None:
            raise CalibrationError(crash_reason(self._instance, result.dagster_run) or "the run was interrupted")
        return self._pipeline.last_report
