"""The Python API: what `import calibration_pipeline as cp` offers."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from calibration_pipeline.config import parse_settings
from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.fitting import Method, fit_map
from calibration_pipeline.stats.maps import CalibrationMap, checked_positions
from calibration_pipeline.stats.scales import Scale

__all__ = ["CalibrationMap", "fit"]


def fit(
    confidence: ArrayLike,
    outcome: ArrayLike,
    *,
    scale: str = "1-10",
    method: Method = "smooth",
    counts: ArrayLike | None = None,
    segment: ArrayLike | None = None,
) -> CalibrationMap:
    """Fit a map from labels to probabilities.

    Every row is taken as an independent call: remove duplicates first, and judge the map on other rows
    than these. `counts` says how often each row occurs. With `segment`, each segment gets a map pooled
    toward the overall one.

    >>> low, high = fit([2, 2, 9, 9], [0, 1, 0, 1], counts=[300, 200, 100, 400]).predict([2, 9])
    >>> print(f"{low:.1f} {high:.1f}")
    0.4 0.8
    """
    parse_settings({"map": {"method": method}}, "fit")
    parsed = Scale.parse(scale)
    position = checked_positions(parsed, confidence)
    given = {"outcome": outcome, "counts": counts, "segment": segment}
    for name, values in given.items():
        if values is not None and (position.ndim != 1 or np.shape(values) != position.shape):
            raise InputError(f"confidence has shape {position.shape} but {name} has {np.shape(values)}")
    if np.isnan(position).any():
        raise InputError(f"confidence is missing at index {np.isnan(position).argmax()}")
    hit = _whole_numbers("outcome", outcome, 1, "0, 1 or a boolean")
    weight = np.ones_like(hit) if counts is None else _whole_numbers("counts", counts, 2**53, "a count")
    if not weight.any():
        raise InputError("there are no calls to fit")

    def count(rows: np.ndarray) -> Counts:
        rows = rows[weight[rows] > 0]
        return Counts.from_calls(position[rows], hit[rows], parsed, weight[rows])

    names = pd.Series([] if segment is None else np.asarray(segment, object), dtype="str")
    segments = {str(name): count(np.asarray(rows)) for name, rows in names.groupby(names).indices.items()}
    occupied = {name: calls for name, calls in segments.items() if name and calls.total}
    return fit_map(count(np.arange(len(hit))), parsed, method=method, segments=occupied)


def _whole_numbers(name: str, values: ArrayLike, most: int, expected: str) -> np.ndarray:
    given = np.asarray(values)
    numbers = np.asarray(pd.to_numeric(given, errors="coerce"), float)
    bad = ~((numbers >= 0) & (numbers <= most) & (numbers == np.rint(numbers)))
    if bad.any():
        raise InputError(f"{name} {given[bad].tolist()[0]!r} at index {bad.argmax()} is not {expected}")
    return numbers.astype(np.int64)
