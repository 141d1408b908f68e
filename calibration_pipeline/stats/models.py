"""Figures per model.

They come from a frame indexed by model, with `n`, `hits`, `stated` (the sum of positions) and
`loss` (the sum of the label's squared errors).
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from calibration_pipeline.stats.intervals import Z95, wilson
from calibration_pipeline.stats.scales import Scale


@dataclass(frozen=True, kw_only=True)
class ModelAudit:
    """Figures that need a stated probability are None for tiers."""

    model: str
    n: int
    hit_rate: float
    ci95: list[float]
    mean_confidence: float | None
    bias: float | None
    bias_ci95: list[float] | None
    brier: float | None


def rank_models(sums: pd.DataFrame, scale: Scale, min_n: int) -> list[ModelAudit]:
    """Models with enough calls, the most overstated first; for tiers, the least accurate first."""
    judged = sums[sums["n"] >= min_n].sort_index()
    n, hits, stated, loss = judged[["n", "hits", "stated", "loss"]].to_numpy(float).T
    bias = (stated - hits) / n
    brier = loss / n
    margin = Z95 * np.sqrt(np.maximum(brier - bias**2, 0) / np.maximum(n - 1, 1))
    intervals = np.column_stack(wilson(hits, n)).tolist()
    names = judged.index.tolist()
    states = scale.states_probability
    return [
        ModelAudit(
            model=names[k],
            n=int(n[k]),
            hit_rate=float(hits[k] / n[k]),
            ci95=intervals[k],
            mean_confidence=float(stated[k] / n[k]) if states else None,
            bias=float(bias[k]) if states else None,
            bias_ci95=[float(bias[k] - margin[k]), float(bias[k] + margin[k])] if states else None,
            brier=float(brier[k]) if states else None,
        )
        for k in np.argsort(-bias if states else hits / n, kind="stable")
    ]
