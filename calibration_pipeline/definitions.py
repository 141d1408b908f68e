"""The code location of one source, as `calibrate ui` and workspace.yaml load it."""

import dagster as dg

from calibration_pipeline.orchestration import calibration_definitions
from calibration_pipeline.orchestration.alerts import stopped_definitions
from calibration_pipeline.orchestration.build import find_settings
from calibration_pipeline.orchestration.executors import choose_executor


def _definitions() -> dg.Definitions:
    """A location that failed to load would tell nobody, so a mistake in the settings is left to the sensor."""
    found = find_settings()
    if not found.usable:
        return stopped_definitions(found)
    # Assets that are materialized from the UI take the location's executor, which only its owner may choose.
    executor = choose_executor(found.settings.schedule)
    return dg.Definitions.merge(calibration_definitions(found.settings), dg.Definitions(executor=executor))


defs = _definitions()
