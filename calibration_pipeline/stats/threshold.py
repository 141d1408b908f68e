"""From which confidence upward are calls accurate enough?"""

import math
from dataclasses import dataclass

import numpy as np
from scipy.special import betainc

from calibration_pipeline.stats.buckets import Level
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.scales import Scale

ALPHA = 0.05
MOST_CANDIDATES = 40


@dataclass(frozen=True)
class Threshold:
    confidence: Level
    """Calls at this confidence or above meet the target, taken together."""
    n: int
    accuracy: float
    coverage: float


def find_threshold(counts: Counts, scale: Scale, target: float) -> Threshold | None:
    """The lowest threshold whose accuracy reaches `target` with 95% confidence, or None.

    Trying every threshold at 5% would break the guarantee. The candidates, chosen without a look at the
    outcomes, share the 5% from the top down, and one that holds hands its part on (Wiens 2003).
    """
    n, hits = np.cumsum(counts.n[::-1]), np.cumsum(counts.hits[::-1])
    candidates = np.flatnonzero(n >= math.log(ALPHA) / math.log(target))
    if len(candidates) > MOST_CANDIDATES:
        candidates = np.unique(np.searchsorted(n, np.linspace(n[candidates[0]], n[-1], MOST_CANDIDATES)))
    found, alpha = None, 0.0
    for k in candidates:
        alpha += ALPHA / len(candidates)
        if hits[k] and betainc(hits[k], n[k] - hits[k] + 1, target) <= alpha:
            level = scale.label(counts.position[-1 - k])
            found = Threshold(level, int(n[k]), float(hits[k] / n[k]), int(n[k]) / counts.total)
        else:
            alpha = 0.0
    return found
