"""Run tags: how a run is told what it belongs to, and how it tells sensors and commands what it did."""

import dagster as dg

from calibration_pipeline.warehouse.history.fits import Recorded

PARTITION = "dagster/partition"
UI_BACKFILL = "dagster/backfill"
BACKFILL = "calibration/backfill"
"""On a run of `calibrate backfill`; its value is the key of the scan that all of them share."""
CATCH_UP = "calibration/catch_up"
FIT = "calibration/fit"
"""The id of the fit that a run recorded or found."""
NEW_REVISION = "calibration/new_revision"
"""Whether that fit, or a routing run's version, is new."""
FINISHED = "calibration/finished"
"""On a run that did all its work."""
ROUTED = "calibration/routed"
"""On a run that left the study in force, with its verdicts, in the history."""


def in_backfill(run: dg.DagsterRun) -> bool:
    """Such a run only records its fit, because the backfill publishes all of them at once."""
    return BACKFILL in run.tags or UI_BACKFILL in run.tags


def scan_key(run: dg.DagsterRun) -> str:
    """A re-execution inherits its tags, but must count afresh."""
    if run.parent_run_id:
        return run.run_id
    return run.tags.get(BACKFILL) or run.tags.get(UI_BACKFILL) or run.run_id


def recorded_by(run: dg.DagsterRun) -> Recorded | None:
    return Recorded(int(run.tags[FIT]), new=run.tags[NEW_REVISION] == "True") if FIT in run.tags else None
