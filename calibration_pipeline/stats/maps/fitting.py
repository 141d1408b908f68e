"""Fit a map to counts. docs/method.md describes the methods and how they measure up."""

from collections.abc import Mapping
from typing import Literal

import numpy as np
from scipy.optimize import isotonic_regression

from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.intervals import wilson
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.maps.knots import on_knots, rising
from calibration_pipeline.stats.maps.pooling import pooled_maps
from calibration_pipeline.stats.maps.smooth import smooth_curve
from calibration_pipeline.stats.scales import Floats, Scale

Method = Literal["smooth", "isotonic"]

# Calls at the overall hit rate that join each step of an isotonic fit.
IMAGINED_CALLS = 2


def fit_map(
    counts: Counts, scale: Scale, *, method: Method = "smooth", segments: Mapping[str, Counts] | None = None
) -> CalibrationMap:
    """A non-decreasing map, strictly inside (0, 1), from at least one call.

    Choose "isotonic" only where a familiar method matters more than accuracy: it needs more calls.
    """
    (n,), (hits,) = on_knots([counts], scale)
    curves = smooth_curve(n, hits, scale) if method == "smooth" else _isotonic_curve(n, hits)
    probabilities, lower, upper = (rising(curve, n) for curve in curves)
    return CalibrationMap(
        scale,
        probabilities,
        np.minimum(lower, probabilities),
        np.maximum(upper, probabilities),
        pooled_maps(segments, scale, n, hits) if segments else {},
    )


def _isotonic_curve(n: Floats, hits: Floats) -> tuple[Floats, Floats, Floats]:
    """Isotonic regression with each step shrunk a little, and the Wilson interval of that step's calls."""
    seen = np.flatnonzero(n)
    steps = isotonic_regression(hits[seen] / n[seen], weights=n[seen])
    overall = (hits.sum() + 0.5) / (n.sum() + 1)
    calls, step_hits = steps.weights, np.add.reduceat(hits[seen], steps.blocks[:-1])
    shrunk = rising((step_hits + IMAGINED_CALLS * overall) / (calls + IMAGINED_CALLS), calls)
    lower, upper = wilson(np.minimum(step_hits, calls), calls)

    def spread(per_step: Floats, left: float | None = None, right: float | None = None) -> Floats:
        return np.interp(np.arange(len(n)), seen, np.repeat(per_step, np.diff(steps.blocks)), left, right)

    # Beyond the labels seen, the order is all that bounds the probability.
    return spread(shrunk), spread(lower, left=0), spread(upper, right=1)
