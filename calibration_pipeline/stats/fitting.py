"""Fit a map to counts."""

from collections.abc import Mapping
from typing import Literal

import numpy as np
from scipy.optimize import isotonic_regression

from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.intervals import wilson
from calibration_pipeline.stats.maps import CalibrationMap
from calibration_pipeline.stats.scales import Scale

Method = Literal["smooth", "isotonic"]


def fit_map(
    counts: Counts, scale: Scale, *, method: Method = "smooth", segments: Mapping[str, Counts] | None = None
) -> CalibrationMap:
    """A non-decreasing map, strictly inside (0, 1), from at least one call."""
    prior = (counts.hits.sum() + 1) / (counts.total + 2)
    added = 20 / len(counts.n)
    n = counts.n + added
    rate = isotonic_regression((counts.hits + added * prior) / n, weights=n).x
    ends = (rate, *wilson(rate * n, n))
    return CalibrationMap(scale, *(np.interp(scale.knots, counts.position, end).round(9) for end in ends))
