"""Run a job in this process, for the command line. Its result is then read from the history."""

import logging
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

import dagster as dg
import sqlalchemy as sa
import yaml
from filelock import FileLock

from calibration_pipeline.checks.words import GUIDES
from calibration_pipeline.errors import CalibrationError, InputError, first_line
from calibration_pipeline.orchestration import served, tags
from calibration_pipeline.orchestration.alerts import SENSOR
from calibration_pipeline.orchestration.build import definitions_of
from calibration_pipeline.orchestration.deployment import DAILY_JOB, ROUTING_JOB, Deployment
from calibration_pipeline.orchestration.failures import crash_reason
from calibration_pipeline.orchestration.internals.instance import stored_instance
from calibration_pipeline.orchestration.internals.origins import in_location_of
from calibration_pipeline.orchestration.interrupts import passing_on_interrupts
from calibration_pipeline.orchestration.retention import drop_old_logs
from calibration_pipeline.orchestration.served import refresh_pages
from calibration_pipeline.results import BackfillReport
from calibration_pipeline.steps.backfill import backfill
from calibration_pipeline.steps.pipeline import Pipeline
from calibration_pipeline.tiers.results import SavedStudy
from calibration_pipeline.tiers.routing import last_served
from calibration_pipeline.warehouse.history.fits import Recorded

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
            drop_old_logs(instance)
            yield instance
    # Trouble with the user's database has become a CalibrationError by now, so these are from Dagster's storage.
    except (sa.exc.DBAPIError, sqlite3.Error, OSError) as error:
        raise InputError(
            f"Dagster cannot keep its record of runs in {home}: {first_line(getattr(error, 'orig', error))}. "
            "If the disk is full, make room. If the record is damaged, move it away: it holds no fit."
        ) from None


def _opened(home: Path) -> dg.DagsterInstance:
    # Two first runs at once would both create Dagster's tables.
    with FileLock(home / ".opening"):
        try:
            instance = stored_instance(home)
            instance.get_run_ids(limit=1)
            instance.get_asset_keys(limit=1)
        except (yaml.YAMLError, dg.DagsterError) as error:
            raise InputError(f"Dagster cannot use {home / 'dagster.yaml'}: {' '.join(str(error).split())}") from None
    return instance


class Launcher:
    """A failed check is a result; a crash is raised."""

    def __init__(self, pipeline: Pipeline, instance: dg.DagsterInstance, first_date: date | None = None) -> None:
        self._pipeline = pipeline
        self._instance = instance
        self._deployment = Deployment(pipeline.settings, also=first_date)
        self._definitions = definitions_of(self._deployment)

    def fit(self, fit_date: date, backfill_key: str = "", last: date | None = None) -> Recorded:
        of_backfill = {tags.BACKFILL: backfill_key, tags.LAST_DATE: str(last or fit_date)} if backfill_key else {}
        run = self._run(DAILY_JOB, str(fit_date), of_backfill)
        recorded = tags.recorded_by(run, self._pipeline.settings)
        assert recorded is not None
        return recorded

    def backfill(self, dates: Sequence[date], done: Callable[[], None]) -> BackfillReport:
        try:
            return backfill(self._pipeline, dates, partial(self.fit, last=max(dates)), done)
        finally:
            refresh_pages(self._instance, self._pipeline)

    def route(self) -> SavedStudy:
        run = self._run(ROUTING_JOB, None, {})
        is_new = tags.read(run, self._pipeline.settings, tags.NEW_REVISION) == "True"
        return replace(last_served(self._pipeline.store), new_version=is_new)

    def _run(self, job: str, partition: str | None, run_tags: Mapping[str, str]) -> dg.DagsterRun:
        name = self._deployment.name(job)
        sensor = self._deployment.name(SENSOR)
        with passing_on_interrupts(), in_location_of(self._instance, sensor, name):
            result = self._definitions.resolve_job_def(name).execute_in_process(
                run_config=QUIET,
                instance=self._instance,
                partition_key=partition,
                tags=run_tags,
                resources={self._deployment.database_key: self._pipeline},
                raise_on_error=False,
            )
        run = result.dagster_run
        if not tags.read(run, self._pipeline.settings, tags.FINISHED):
            raise CalibrationError(crash_reason(self._instance, run) or "the run was interrupted")
        return run


def pages_to_open(deployment: Deployment, instance: dg.DagsterInstance) -> dict[str, str]:
    """The address of each check whose latest result is an ERROR, and of what is being served."""
    pages = {}
    for step in definitions_of(deployment).assets or ():
        for key in step.check_keys if isinstance(step, dg.AssetsDefinition) else ():
            record = instance.get_latest_asset_check_evaluation_record(key)
            result = record.evaluation if record else None
            if result and not result.passed and result.severity == dg.AssetCheckSeverity.ERROR and key.name in GUIDES:
                pages[f"ERROR {key.name}"] = deployment.check_link(key.asset_key, key.name)
    if deployment.settings.fits_daily:
        pages["What is served"] = deployment.asset_link(deployment.key(served.ASSET))
    return pages
