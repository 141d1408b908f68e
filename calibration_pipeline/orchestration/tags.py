"""Run tags: how a run is told what it belongs to, and how it tells sensors and commands what it did."""

from collections.abc import Mapping

import dagster as dg

from calibration_pipeline.config import Settings
from calibration_pipeline.orchestration.deployment import Deployment
from calibration_pipeline.warehouse.history.fits import Recorded

PARTITION = "dagster/partition"
UI_BACKFILL = "dagster/backfill"
BACKFILL = "calibration/backfill"
"""On a run of `calibrate backfill`; its value is the key of the scan that all of them share."""
LAST_DATE = "calibration/backfill_to"
CATCH_UP = "calibration/catch_up"

# What a run did for a source. Use these with `write` and `read`.
FIT = "fit"
"""The id of the fit that a run recorded or found."""
NEW_REVISION = "new_revision"
"""Whether that fit, or a routing run's version, is new."""
FINISHED = "finished"
"""On a run that did all its work."""
ROUTED = "routed"
"""On a run that left the study in force, with its verdicts, in the history."""


def write(
    context: dg.AssetExecutionContext | dg.OpExecutionContext, settings: Settings, facts: Mapping[str, str]
) -> None:
    run = context.run
    signed = {_key(settings, name): value + _signature(run) for name, value in facts.items()}
    context.instance.add_run_tags(run.run_id, signed)


def read(run: dg.DagsterRun, settings: Settings, name: str) -> str | None:
    """What this run wrote for this source, if anything."""
    value = run.tags.get(_key(settings, name))
    if value is None or not value.endswith(_signature(run)):
        return None
    return value.removesuffix(_signature(run))


def _key(settings: Settings, name: str) -> str:
    """One run can hold the assets of several sources, so each source has tags of its own."""
    return f"calibration/{Deployment(settings).name(name)}"


def _signature(run: dg.DagsterRun) -> str:
    """A re-execution inherits its parent's tags, so it marks those that it wrote itself."""
    return f"-{run.run_id[:8]}" if run.parent_run_id else ""


def in_command_backfill(run: dg.DagsterRun) -> bool:
    """A re-execution inherits the tag, but the command is not waiting for it."""
    return BACKFILL in run.tags and not run.parent_run_id


def in_backfill(run: dg.DagsterRun) -> bool:
    """Such a run only records its fit, because the backfill publishes all of them at once."""
    return in_command_backfill(run) or UI_BACKFILL in run.tags


def scan_key(run: dg.DagsterRun) -> str:
    """A re-execution inherits its tags, but must count afresh."""
    if run.parent_run_id:
        return run.run_id
    return run.tags.get(BACKFILL) or run.tags.get(UI_BACKFILL) or run.run_id


def recorded_by(run: dg.DagsterRun, settings: Settings) -> Recorded | None:
    fit_id = read(run, settings, FIT)
    if fit_id is None:
        return None
    return Recorded(int(fit_id), new=read(run, settings, NEW_REVISION) == "True")
