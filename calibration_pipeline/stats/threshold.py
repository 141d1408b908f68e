"""From which confidence upward are calls accurate enough?"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import ROUND_FLOOR, Context, Decimal
from typing import Annotated, Final, Literal, NamedTuple

import numpy as np
from pydantic import Field
from scipy.special import betainc

from calibration_pipeline.stats.buckets import Level
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.stats.weights import effective_size

ALPHA = 0.05
MOST_CANDIDATES = 40
# A label with more digits than the first is cut to the second, or to as few as select the same calls.
MOST_DIGITS = 10
FEW_DIGITS = 6
NOT_ASKED: Final = False


@dataclass(frozen=True)
class Threshold:
    confidence: Level
    """Calls at this confidence or above meet the target, taken together."""
    n: int
    accuracy: float
    coverage: float
    fails_for: Annotated[list[str], Field(exclude_if=lambda models: not models)] = field(default_factory=list)
    """The models whose own calls from there up surely fall short, the least accurate first."""


Answer = Annotated[Threshold | Literal[False] | None, Field(exclude_if=lambda it: it is NOT_ASKED)]
"""None if no threshold reaches the target accuracy."""


class Uncovered(NamedTuple):
    """Calls of a kind of which none has an outcome."""

    n: float = 0
    highest: float = -math.inf
    """Their highest label, as `Counts` has labels."""


def find_threshold(
    counts: Counts,
    scale: Scale,
    target: float,
    uncovered: Uncovered | None = None,
    models: Mapping[str, Counts] | None = None,
) -> Threshold | None:
    """The lowest threshold whose accuracy reaches `target` with 95% confidence, or None.

    Trying every threshold at 5% would break the guarantee. The candidates, chosen without a look at the
    outcomes, share the 5% from the top down, and one that holds hands its part on (Wiens 2003). With weights the
    exact test runs on the effective sample size (Korn and Graubard 1998).
    """
    uncovered = uncovered or Uncovered()
    sums = (counts.weight, counts.weight_hits, counts.if_hit, counts.if_miss)
    weight, hits, if_hit, if_miss = (np.cumsum(per_cell[::-1]) for per_cell in sums)
    n = np.cumsum(counts.n[::-1])
    size = effective_size(weight, if_hit, if_miss, target)
    candidates = np.flatnonzero(
        (size >= math.log(ALPHA) / math.log(target)) & (counts.lowest[::-1] > uncovered.highest)
    )
    if len(candidates) > MOST_CANDIDATES:
        evenly = np.linspace(weight[candidates[0]], weight[candidates[-1]], MOST_CANDIDATES)
        candidates = np.unique(np.searchsorted(weight, evenly))
    best = None
    alpha = 0.0
    for k in candidates:
        alpha += ALPHA / len(candidates)
        accuracy = min(hits[k] / weight[k], 1)
        if accuracy and betainc(accuracy * size[k], (1 - accuracy) * size[k] + 1, target) <= alpha:
            best = int(k)
        else:
            alpha = 0.0
    if best is None:
        return None
    cell = len(n) - 1 - best
    found = Threshold(
        confidence=_label(counts, cell, scale, uncovered),
        n=int(n[best]),
        accuracy=float(hits[best] / weight[best]),
        coverage=float(weight[best] / (weight[-1] + uncovered.n)),
    )
    return replace(found, fails_for=_falling_short(models or {}, counts.lowest[cell], target))


def _label(counts: Counts, cell: int, scale: Scale, uncovered: Uncovered) -> Level:
    """One that this cell's calls reach, and no call of a lower cell."""
    if scale.discrete:
        return scale.label(counts.position[cell])
    lowest = Decimal(repr(float(counts.lowest[cell])))
    below = max(counts.highest[cell - 1] if cell else -math.inf, uncovered.highest)
    least = FEW_DIGITS if len(lowest.as_tuple().digits) > MOST_DIGITS else MOST_DIGITS
    shortened = (float(Context(digits, ROUND_FLOOR).plus(lowest)) for digits in range(least, 18))
    label = next((each for each in shortened if each > below), float(lowest))
    return int(label) if label.is_integer() and scale.high > 1 else label


def _falling_short(models: Mapping[str, Counts], least_label: float, target: float) -> list[str]:
    accuracies = {}
    for model, counts in models.items():
        accepted = counts[counts.highest >= least_label]
        if accepted.total and accepted.hit_rate < target:
            size = accepted.whole.effective_n[0]
            hits = accepted.hit_rate * size
            if betainc(size - hits, hits + 1, 1 - target) <= ALPHA:
                accuracies[model] = accepted.hit_rate
    return sorted(accuracies, key=accuracies.__getitem__)
