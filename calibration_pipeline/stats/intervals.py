"""Intervals for a proportion."""

import numpy as np
from numpy.typing import ArrayLike

from calibration_pipeline.stats.scales import Floats

Z95 = 1.959963984540054


def wilson(hits: ArrayLike, n: ArrayLike) -> tuple[Floats, Floats]:
    """The 95% score interval (Wilson 1927), for whole arrays at once, which SciPy's is not.

    >>> [round(float(end), 4) for end in wilson(81, 263)]
    [0.2553, 0.3662]
    """
    k, total = np.asarray(hits, float), np.asarray(n, float)
    centre = (k + Z95**2 / 2) / (total + Z95**2)
    half = Z95 * np.sqrt(k * (total - k) / total + Z95**2 / 4) / (total + Z95**2)
    return np.where(k == 0, 0.0, centre - half), np.where(k == total, 1.0, centre + half)
