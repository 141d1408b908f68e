"""Audit a confidence label and turn it into an honest probability."""

from typing import TYPE_CHECKING, Any

from calibration_pipeline.errors import CalibrationError

if TYPE_CHECKING:
    from calibration_pipeline.api import AuditResult, CalibrationMap, audit, fit, load_map
    from calibration_pipeline.estimator import Calibrator as Calibrator

# Without Calibrator, so that `import *` works without its extra.
__all__ = ["AuditResult", "CalibrationError", "CalibrationMap", "audit", "fit", "load_map"]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `calibrate --help` does not wait for pandas.
    if name in __all__:
        from calibration_pipeline import api

        return getattr(api, name)
    if name == "Calibrator":
        from calibration_pipeline import estimator

        return estimator.Calibrator
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
