"""Figures per model."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.intervals import Z95, wilson
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.stats.threshold import NOT_ASKED, Answer


@dataclass(frozen=True, kw_only=True)
class ModelAudit:
    """Figures that need a stated probability are None for tiers and bare scores."""

    model: str
    n: int
    hit_rate: float
    ci95: list[float]
    mean_confidence: float | None
    bias: float | None
    bias_ci95: list[float] | None
    brier: float | None
    threshold: Answer = NOT_ASKED


def rank_models(names: Sequence[str], each: Counts, scale: Scale, min_n: int) -> list[ModelAudit]:
    """Models with enough calls, the most overstated first; with no stated probability, the least accurate first.

    `each` has all of a model's calls as one cell.
    """
    rate = each.rates
    size = each.effective_n
    bias = each.position - rate
    brier = each.squared_errors(each.position, 1.0) / each.weight
    margin = Z95 * np.sqrt(np.maximum(brier - bias**2, 0) / np.maximum(size - 1, 1))
    intervals = np.column_stack(wilson(each.weight_hits * (size / each.weight), size)).tolist()
    states = scale.states_probability
    return [
        ModelAudit(
            model=names[k],
            n=int(each.n[k]),
            hit_rate=float(rate[k]),
            ci95=intervals[k],
            mean_confidence=float(each.position[k]) if states else None,
            bias=float(bias[k]) if states else None,
            bias_ci95=[float(bias[k] - margin[k]), float(bias[k] + margin[k])] if states else None,
            brier=float(brier[k]) if states else None,
        )
        for k in np.argsort(-bias if states else rate, kind="stable")
        if each.n[k] >= min_n
    ]
