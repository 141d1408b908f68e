"""Counts moved onto a scale's knots, and curves on those knots made fit to publish."""

import numpy as np
from scipy.optimize import isotonic_regression
from scipy.special import logit

from calibration_pipeline.stats.scales import Floats, Scale

DECIMALS = 9
# Past this many calls at a knot the rate is known to five decimals, and more only costs precision.
MOST_CALLS = 1e10


def on_knots(position: Floats, n: Floats, hits: Floats, scale: Scale) -> tuple[Floats, Floats]:
    """Calls and hits at each knot.

    A cell between two knots is shared between them, by the weights with which a map reads them.
    """
    size = len(scale.knots)
    place = np.interp(position, scale.knots, np.arange(size))
    left = np.minimum(place.astype(int), max(size - 2, 0))
    right_share = (place - left).round(DECIMALS)

    def share(per_cell: Floats) -> Floats:
        total = np.bincount(left, per_cell * (1 - right_share), size).astype(float)
        total[1:] += np.bincount(left, per_cell * right_share, size)[:-1]
        return total

    knot_n = share(n)
    kept = min(1, MOST_CALLS / knot_n.max())
    return knot_n * kept, share(hits) * kept


def log_odds_of(probabilities: Floats) -> Floats:
    """Finite even for a probability of 0 or 1."""
    log_odds: Floats = logit(probabilities.clip(1e-9, 1 - 1e-9))
    return log_odds


def ranks(n: Floats) -> Floats:
    """The share of calls below each knot, with half of its own."""
    below: Floats = (np.cumsum(n) - n / 2) / n.sum()
    return below


def rising(curves: Floats, n: Floats) -> Floats:
    """The closest non-decreasing curve to each row, weighted by calls, rounded and strictly inside (0, 1)."""
    rows = np.atleast_2d(curves)
    # An unseen knot gives way to a seen one, but still needs a weight.
    weights = np.broadcast_to(n + 1 / rows.shape[1], rows.shape)
    # Lifting each row above the last lets one pass serve them all.
    lift = 2.0 * np.arange(len(rows))[:, None]
    fitted = isotonic_regression((rows + lift).ravel(), weights=weights.ravel()).x.reshape(rows.shape) - lift
    inside: Floats = fitted.round(DECIMALS).clip(1e-9, 0.999999999)
    return inside.reshape(curves.shape)
