"""What Dagster loads."""

from calibration_pipeline.config import load_settings
from calibration_pipeline.orchestration.build import build_definitions

defs = build_definitions(load_settings())
