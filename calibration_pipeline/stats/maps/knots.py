"""Counts moved onto a scale's knots, and curves on those knots made fit to publish."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import isotonic_regression

from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.scales import Floats, Scale

DECIMALS = 9
# Past this many calls at a knot the rate is known to five decimals, and more only costs precision.
MOST_CALLS = 1e10


def on_knots(parts: Sequence[Counts], scale: Scale) -> tuple[Floats, Floats]:
    """Calls and hits, a row per part and a column per knot.

    A cell between two knots is shared between them, by the weights with which a map reads them.
    """
    size = len(scale.knots)
    place = np.interp(np.concatenate([part.position for part in parts]), scale.knots, np.arange(size))
    left = np.minimum(place.astype(int), max(size - 2, 0))
    right_share = (place - left).round(DECIMALS)
    first = np.repeat(np.arange(len(parts)) * size, [len(part.n) for part in parts]) + left

    def share(per_cell: list[np.ndarray]) -> Floats:
        values, length = np.concatenate(per_cell), len(parts) * size
        total = np.bincount(first, values * (1 - right_share), length).astype(float)
        total[1:] += np.bincount(first, values * right_share, length)[:-1]
        return total.reshape(len(parts), size)

    n, hits = share([part.n for part in parts]), share([part.hits for part in parts])
    kept = min(1, MOST_CALLS / n.max())
    return n * kept, hits * kept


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
