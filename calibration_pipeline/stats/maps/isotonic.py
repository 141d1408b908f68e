"""The curve of `method = "isotonic"`: familiar, but it needs more calls than the default."""

import numpy as np
from scipy.optimize import isotonic_regression

from calibration_pipeline.stats.intervals import wilson
from calibration_pipeline.stats.maps.knots import rising
from calibration_pipeline.stats.scales import Floats, Scale

# Calls at the overall hit rate that join each step of an isotonic fit.
IMAGINED_CALLS = 2
# On a continuous scale they make an outcome at most this many times as likely as the step's own calls do.
MOST_PULL = 30
# There, an outcome that a step has never seen counts as this much of one.
UNSEEN = 0.25


def isotonic_curve(n: Floats, hits: Floats, scale: Scale) -> tuple[Floats, Floats, Floats]:
    """Isotonic regression with each step shrunk a little, and the Wilson interval of that step's calls."""
    seen = np.flatnonzero(n)
    steps = isotonic_regression(hits[seen] / n[seen], weights=n[seen])
    overall = (hits.sum() + 0.5) / (n.sum() + 1)
    calls = steps.weights
    step_hits = np.add.reduceat(hits[seen], steps.blocks[:-1])
    shrunk = rising(_shrunk(calls, step_hits, overall, scale), calls, scale)
    lower, upper = wilson(np.minimum(step_hits, calls), calls)

    def spread(per_step: Floats, left: float | None = None, right: float | None = None) -> Floats:
        return np.interp(np.arange(len(n)), seen, np.repeat(per_step, np.diff(steps.blocks)), left, right)

    # Beyond the labels seen, the order is all that bounds the probability.
    return spread(shrunk), spread(lower, left=0), spread(upper, right=1)


def _shrunk(calls: Floats, hits: Floats, overall: float, scale: Scale) -> Floats:
    if scale.discrete:
        return (hits + IMAGINED_CALLS * overall) / (calls + IMAGINED_CALLS)
    # One imagined hit would double the rate of a step with one in a million.
    own = (hits + 0.5) / (calls + 1)
    toward = np.clip(overall, 1 - MOST_PULL * (1 - own), MOST_PULL * own)
    least = UNSEEN / (calls + 1)
    return np.asarray(((hits + IMAGINED_CALLS * toward) / (calls + IMAGINED_CALLS)).clip(least, 1 - least))
