"""When two hit rates are far apart: in points, or in odds, as 0.1% and 0.5% are. For whole arrays at once."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from calibration_pipeline.stats.scales import SMALLEST, Floats

Bools = NDArray[np.bool_]

FEWEST_EVENTS = 10


def odds_ratio(rate: ArrayLike, other: ArrayLike) -> Floats:
    """The odds of `rate` over those of `other`. Finite even at 0 and 1."""
    a, b = (np.clip(np.asarray(each, float), SMALLEST, 1 - SMALLEST) for each in (rate, other))
    return np.asarray(a * (1 - b) / ((1 - a) * b))


def shifted(rate: ArrayLike, factor: ArrayLike) -> Floats:
    """The rate whose odds are `factor` times as high."""
    rate = np.asarray(rate, float)
    raised = rate * np.asarray(factor, float)
    return np.asarray(raised / (raised + (1 - rate)))


def enough_events(seen: ArrayLike, expected: ArrayLike, n: ArrayLike) -> Bools:
    """Whether `n` calls hold ten of the rarer outcome, at the rate that was seen or at the one expected."""
    rarer = np.maximum(*(np.minimum(rate, np.subtract(1, rate)) for rate in (seen, expected)))
    return np.asarray(np.round(rarer * np.asarray(n), 9) >= FEWEST_EVENTS)


def large_in_odds(
    seen: ArrayLike, expected: ArrayLike, interval: tuple[ArrayLike, ArrayLike], n: ArrayLike, *, odds_gap: float
) -> Bools:
    """Whether the `interval` of the rate `seen` lies wholly beyond `odds_gap` from `expected`, on enough events.

    With weights, `n` is the effective sample size.

    >>> large_in_odds([0.005, 0.005], 0.001, ([0.003, 0.0012], [0.008, 0.02]), 4000, odds_gap=1.5).tolist()
    [True, False]
    """
    low, high = interval
    beyond = (odds_ratio(low, expected) > odds_gap) | (odds_ratio(expected, high) > odds_gap)
    return np.asarray(beyond & enough_events(seen, expected, n))
