"""Curves on a map's knots: how they are compared, and made fit to publish."""

import numpy as np
from scipy.optimize import isotonic_regression
from scipy.special import expit, logit

from calibration_pipeline.stats.scales import SMALLEST, Floats, Scale

DECIMALS = 9
# Past this many calls at a knot the rate is known to five decimals, and more only costs precision.
MOST_CALLS = 1e10
# A gap in log-odds counts as it would in points at a probability of about 0.1 or 0.9.
POINTS_PER_LOG_ODDS = 0.1


def log_odds_of(probabilities: Floats) -> Floats:
    """Finite even for a probability of 0 or 1."""
    log_odds: Floats = logit(probabilities.clip(SMALLEST, 1 - SMALLEST))
    return log_odds


def ranks(n: Floats) -> Floats:
    """The share of calls below each knot, with half of its own."""
    below: Floats = (np.cumsum(n) - n / 2) / n.sum()
    return below


def rising(curves: Floats, n: Floats, scale: Scale) -> Floats:
    """The closest non-decreasing curve to each row, weighted by calls, rounded and strictly inside (0, 1)."""
    rows = np.array(curves, ndmin=2)
    # An unseen knot gives way to a seen one, but still needs a weight.
    weights = np.broadcast_to(n + 1 / rows.shape[1], rows.shape)
    for row in np.flatnonzero((np.diff(rows) < 0).any(axis=1)):
        rows[row] = isotonic_regression(rows[row], weights=weights[row]).x
    if scale.discrete:
        inside: Floats = rows.round(DECIMALS).clip(1e-9, 0.999999999)
    else:
        inside = expit(log_odds_of(rows).round(DECIMALS))
    return inside.reshape(curves.shape)


def gap_in_points(one: Floats, other: Floats, weight: Floats) -> Floats:
    """The root-mean-square gap along the last axis."""
    return np.asarray(np.sqrt((weight * (one - other) ** 2).sum(axis=-1) / weight.sum(axis=-1)))


def gap(one: Floats, other: Floats, weight: Floats, scale: Scale) -> Floats:
    """In points, or on a continuous scale in odds if that is more, so that 0.1% is far from 0.3%."""
    points = gap_in_points(one, other, weight)
    if scale.discrete:
        return points
    mean = ((one + other) / 2).clip(SMALLEST, 1 - SMALLEST)
    in_odds = gap_in_points(log_odds_of(one), log_odds_of(other), weight * mean * (1 - mean))
    return np.asarray(np.maximum(points, POINTS_PER_LOG_ODDS * in_odds))
