"""The binomial likelihood, for tests of whether two sets of calls share a rate."""

import numpy as np
from scipy.special import xlogy

from calibration_pipeline.stats.scales import Floats


def best_log_likelihood(events: Floats | float, n: Floats | float) -> Floats:
    """Of `events` among `n`, at their own rate and without the binomial coefficient.

    >>> best_log_likelihood(np.array([0, 1, 0]), np.array([5, 2, 0])).round(4).tolist()
    [0.0, -1.3863, 0.0]
    """
    # Sums of weights can leave either count a rounding error below 0.
    events = np.clip(events, 0, n)
    others = n - events
    return np.asarray(xlogy(events, events) + xlogy(others, others) - xlogy(n, n), float)
