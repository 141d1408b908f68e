"""Dagster wiring. No other subpackage imports Dagster."""

from calibration_pipeline.orchestration.build import calibration_definitions

__all__ = ["calibration_definitions"]
