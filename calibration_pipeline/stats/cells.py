"""The cells in which a continuous scale is counted, so that memory does not grow with the rows.

The grid is fixed, so counts of any rows can be added up. A cell is known by its upper edge, in the scale's units.
Cells are (.5, .501], (.501, .502] ... in the middle, and ten times narrower with each power of ten toward an end:
(.0011, .0012], (.999991, .9999911]. Tenths and powers of ten are always edges.
"""

import numpy as np
import pandas as pd

from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.scales import FURTHEST_SCORE_COORDINATE, SMALLEST, UNITS, Floats, Ints, Scale

FIT_CELLS = 1_000
AUDIT_CELLS = 100_000
# A call's place within its cell is counted in this many steps.
STEPS = 10**6
# A score's cells are this many to a unit of its coordinate in a fit: about a thousandth of the score wide.
SCORE_CELLS = 512
FEW_CELLS = 20


def widths(scale: Scale, cells: int) -> list[tuple[int, int]]:
    """Pairs of a distance from the nearer end, falling to 0, and the width of the cells that lie at least that far."""
    if scale.discrete:
        return [(0, 1)]
    if not scale.states_probability:
        return [(0, UNITS // (2 * FURTHEST_SCORE_COORDINATE * SCORE_CELLS))]
    # Finer than a tenth of the distance only in an audit, where common values should have a cell to themselves.
    share = 10 if cells == FIT_CELLS else 100
    pairs = []
    width = UNITS // cells
    while width * share > 1_000:
        pairs.append((width * share, width))
        width //= 10
    return [*pairs, (0, width)]


def width_at(units: Ints, scale: Scale, cells: int) -> Ints:
    """The width of the cell that holds each of these, or that ends there."""
    distances, sizes = np.array(widths(scale, cells)[::-1]).T
    # A cell holds its upper edge and not its lower one.
    distance = np.minimum(units - 1, scale.units - units).clip(0)
    found: Ints = sizes[np.searchsorted(distances, distance, side="right") - 1]
    return found


def place(positions: Floats, scale: Scale, cells: int = FIT_CELLS) -> tuple[Ints, Ints]:
    """Each position's cell, and how many of the cell's STEPS it lies below the upper edge."""
    units = np.rint(positions * scale.units).astype(np.int64)
    width = width_at(units, scale, cells)
    below = -units % width
    return units + below, np.floor(below * (STEPS / width) + 0.5).astype(np.int64)


def step_of(cell: Ints, scale: Scale, cells: int) -> Floats:
    """One of each cell's STEPS, in the scale's units."""
    return width_at(cell, scale, cells) / STEPS


def require_resolved(scale: Scale, positions: Floats, lowest: Floats, highest: Floats, n: Ints | Floats) -> None:
    """Refuse scores that the cells cannot tell apart. The arrays describe sets of calls."""
    if scale.name == "logprob":
        beyond = highest < np.log(SMALLEST)
        if n[beyond].sum() > n.sum() / 2 and lowest[beyond].min() < highest[beyond].max():
            raise InputError(
                f"most log-probabilities are under {np.log(SMALLEST):.1f}, so they all state a probability of next "
                'to 0, as sums over many tokens do. If only their order matters, use the scale "score".'
            )
    if scale.name != "score" or not len(n):
        return
    calls = pd.DataFrame({"cell": place(positions, scale)[0], "lowest": lowest, "highest": highest, "n": n})
    cells = calls.groupby("cell").agg({"lowest": "min", "highest": "max", "n": "sum"})
    mixed = ~np.isclose(cells["lowest"], cells["highest"], rtol=1e-13, atol=0)
    if len(cells) < FEW_CELLS and cells["n"][mixed].sum() > max(cells["n"].sum() / 2, FEW_CELLS):
        raise InputError(
            f"the scores run from {lowest.min():.15g} to {highest.max():.15g}, but scores are told apart only to "
            "about a thousandth of their size. Subtract their offset or rescale them; only their order matters."
        )
