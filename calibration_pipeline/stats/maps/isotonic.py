"""The curve of `method = "isotonic"`: familiar, but it needs more calls than the default."""

import numpy as np
from scipy.optimize import isotonic_regression

from calibration_pipeline.stats.intervals import wilson
from calibration_pipeline.stats.maps.knots import rising
from calibration_pipeline.stats.scales import Floats, Scale

# Calls at the overall hit rate that join each step of an isotonic fit.
IMAGINED_CALLS = 2


def isotonic_curve(n: Floats, hits: Floats, scale: Scale) -> tuple[Floats, Floats, Floats]:
    """Isotonic regression with each step shrunk a little, and the Wilson interval of that step's calls."""
    seen = np.flatnonzero(n)
    steps = isotonic_regression(hits[seen] / n[seen], weights=n[seen])
    overall = (hits.sum() + 0.5) / (n.sum() + 1)
    calls, step_hits = steps.weights, np.add.reduceat(hits[seen], steps.blocks[:-1])
    shrunk = rising((step_hits + IMAGINED_CALLS * overall) / (calls + IMAGINED_CALLS), calls, scale)
    lower, upper = wilson(np.minimum(step_hits, calls), calls)

    def spread(per_step: Floats, left: float | None = None, right: float | None = None) -> Floats:
        return np.interp(np.arange(len(n)), seen, np.repeat(per_step, np.diff(steps.blocks)), left, right)

    # Beyond the labels seen, the order is all that bounds the probability.
    return spread(shrunk), spread(lower, left=0), spread(upper, right=1)
