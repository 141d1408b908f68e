"""Intervals for a proportion."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betaincinv

from calibration_pipeline.stats.scales import Floats

Z95 = 1.959963984540054


def wilson(hits: ArrayLike, n: ArrayLike) -> tuple[Floats, Floats]:
    """The 95% score interval (Wilson 1927), for whole arrays at once, which SciPy's is not.

    >>> [round(float(end), 4) for end in wilson(81, 263)]
    [0.2553, 0.3662]
    """
    k = np.asarray(hits, float)
    total = np.asarray(n, float)
    centre = (k + Z95**2 / 2) / (total + Z95**2)
    half = Z95 * np.sqrt(k * (total - k) / total + Z95**2 / 4) / (total + Z95**2)
    return np.where(k == 0, 0.0, centre - half), np.where(k == total, 1.0, centre + half)


def exact(hits: ArrayLike, n: ArrayLike, alpha: float = 0.05) -> tuple[Floats, Floats]:
    """Clopper and Pearson's (1934) interval, which unlike Wilson's holds on a handful of events."""
    k = np.asarray(hits, float)
    misses = np.asarray(n, float) - k
    low = betaincinv(k, misses + 1, alpha / 2)
    high = betaincinv(k + 1, misses, 1 - alpha / 2)
    return np.where(k > 0, low, 0.0), np.where(misses > 0, high, 1.0)


def size_behind(rate: ArrayLike, ci95: ArrayLike) -> Floats:
    """The sample size at which each rate has this Wilson interval: with weights, the effective one."""
    rates = np.asarray(rate, float)
    ends = np.asarray(ci95, float)
    end = np.where(rates < 0.5, ends[:, 1], ends[:, 0])
    return np.asarray(Z95**2 * end * (1 - end) / (rates - end) ** 2)
