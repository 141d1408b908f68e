"""Audit a confidence label and turn it into an honest probability."""

from typing import TYPE_CHECKING, Any

from calibration_pipeline.errors import CalibrationError

if TYPE_CHECKING:
    from calibration_pipeline.api import CalibrationMap, fit

__all__ = ["CalibrationError", "CalibrationMap", "fit"]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `calibrate --help` does not wait for pandas.
    if name in __all__:
        from calibration_pipeline import api

        return getattr(api, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
