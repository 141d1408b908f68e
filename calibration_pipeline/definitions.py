"""The code location of one source, as `calibrate ui` and workspace.yaml load it."""

import sys
from pathlib import Path

import dagster as dg

from calibration_pipeline.config import Settings, settings_path
from calibration_pipeline.orchestration import calibration_definitions
from calibration_pipeline.orchestration.alerts import stopped_definitions
from calibration_pipeline.orchestration.executors import choose_executor
from calibration_pipeline.steps.broken_settings import Salvaged, salvage


def _definitions() -> dg.Definitions:
    """A location that failed to load would tell nobody, so a mistake in the settings is left to the sensor."""
    # Dagster does not change into a location's working directory, but puts it first on the path while loading.
    path = settings_path(folder=Path(sys.path[0]))
    found = salvage(path) if path else Salvaged(Settings())
    if not found.usable:
        return stopped_definitions(found)
    # Assets that are materialized from the UI take the location's executor, which only its owner may choose.
    executor = choose_executor(found.settings.schedule)
    return dg.Definitions.merge(calibration_definitions(found.settings), dg.Definitions(executor=executor))


defs = _definitions()
