"""The code location of one source, as `calibrate ui` and workspace.yaml load it."""

import dagster as dg

from calibration_pipeline.orchestration import calibration_definitions
from calibration_pipeline.orchestration.build import find_settings
from calibration_pipeline.orchestration.executors import choose_executor

settings = find_settings()
# Assets that are materialized from the UI take the location's executor, which only its owner may choose.
defs = dg.Definitions.merge(
    calibration_definitions(settings), dg.Definitions(executor=choose_executor(settings.schedule))
)
