"""What all of one source's Dagster definitions share: its settings, names, partitions and run tags."""

import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from functools import cached_property

import dagster as dg

from calibration_pipeline.checks.verdicts import Verdict
from calibration_pipeline.checks.words import GUIDES
from calibration_pipeline.config import CheckName, Settings, database_url, describe_settings
from calibration_pipeline.errors import CalibrationError, ConnectionLostError
from calibration_pipeline.steps.pipeline import Pipeline
from calibration_pipeline.warehouse.database import Database

DAILY_JOB = "daily_calibration"
RETRIES, FIRST_WAIT_SECONDS = 3, 5

UI_BACKFILL = "dagster/backfill"
BACKFILL = "calibration/backfill"
"""On a run that only records its fit, because the backfill publishes all of them at once."""
CATCH_UP = "calibration/catch_up"
SCAN = "calibration/scan"
"""The key of counts made before the run began."""
FIT = "calibration/fit"
"""The id of the fit that a run recorded or found."""
PUBLISHED = "calibration/finished"
"""On a run that did all its work."""
NEW_REVISION = "calibration/new_revision"
FAILED_CHECKS = "failed checks"
"""In the metadata of a step's failure that is no crash."""


@dataclass(frozen=True)
class Deployment:
    settings: Settings
    also: date | None = None
    """A fit date that must have a partition, though it may be before the first or, for a file, after today."""

    def name(self, plain: str) -> str:
        return "_".join(self.key(plain).path)

    def key(self, asset: str) -> dg.AssetKey:
        """A named source has a prefix, so that several can share one Dagster instance."""
        prefix = re.sub(r"\W", "_", self.settings.source.name, flags=re.ASCII)
        return dg.AssetKey([prefix, asset] if prefix else asset)

    @cached_property
    def partitions(self) -> dg.DailyPartitionsDefinition:
        first, zone = self.settings.schedule.first_fit_date, self.settings.window.timezone
        ahead = max((self.also - self.settings.window.today()).days, 0) if self.also else 0
        return dg.DailyPartitionsDefinition(str(min(first, self.also or first)), timezone=zone, end_offset=1 + ahead)

    def described(self, text: str) -> str:
        """For the UI, where a settings file that was not found would otherwise go unnoticed."""
        return f"{text} {describe_settings(self.settings.path)}"

    def link(self, run_id: str) -> str:
        return f"{self.settings.schedule.ui_url.rstrip('/')}/runs/{run_id}"

    @contextmanager
    def connect(self) -> Iterator[Pipeline]:
        """The URL is read here and never put in Dagster's config, which the UI shows."""
        with Database(database_url(), self.settings.publish) as db:
            yield Pipeline(db, self.settings)


@contextmanager
def failing_clearly(context: dg.AssetExecutionContext | dg.OpExecutionContext) -> Iterator[None]:
    """Retry a lost connection; any other trouble ends the step with its message."""
    try:
        yield
    except CalibrationError as error:
        if isinstance(error, ConnectionLostError) and context.retry_number < RETRIES:
            raise dg.RetryRequested(RETRIES, seconds_to_wait=FIRST_WAIT_SECONDS * 3**context.retry_number) from error
        raise dg.Failure(str(error), allow_retries=False) from None


def fail_on_errors(verdicts: Iterable[Verdict], *closing: str) -> None:
    """Turn the run red with the checks' own sentences, which a blocking check would not show."""
    if errors := [verdict for verdict in verdicts if verdict["severity"] == "ERROR"]:
        said = "\n".join([*(f"{error['name']}: {error['message']}" for error in errors), *closing])
        raise dg.Failure(said, {FAILED_CHECKS: ", ".join(sorted({e["name"] for e in errors}))}, allow_retries=False)


def check_spec(
    name: CheckName, asset: dg.AssetKey, partitions: dg.DailyPartitionsDefinition | None = None
) -> dg.AssetCheckSpec:
    with warnings.catch_warnings(action="ignore", category=dg.PreviewWarning):
        return dg.AssetCheckSpec(name, asset=asset, description=GUIDES[name].purpose, partitions_def=partitions)
