"""Hit rates by bucket: the reliability table."""

from dataclasses import dataclass

import numpy as np

from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.intervals import wilson
from calibration_pipeline.stats.scales import Floats, Scale

Level = int | float | str


@dataclass(frozen=True)
class Bucket:
    level: Level
    """The level itself, or the upper edge of a tenth of the scale."""
    position: float
    n: int
    hits: int
    mean_confidence: float | None
    hit_rate: float | None
    ci95: list[float] | None
    skipped: bool
    """Too thin to claim a rate."""


def bucket_table(counts: Counts, edges: Floats, scale: Scale, min_n: int) -> list[Bucket]:
    """Pool the cells that share an entry in `edges`."""
    edge, index = np.unique(edges, return_inverse=True)
    n, hits, stated = (np.bincount(index, w) for w in (counts.n, counts.hits, counts.n * counts.position))
    columns = (edge, n, hits, stated, *wilson(hits, n))
    return [
        Bucket(
            level=scale.label(position),
            position=position,
            n=int(calls),
            hits=int(hit),
            mean_confidence=total / calls if scale.states_probability else None,
            hit_rate=hit / calls if calls >= min_n else None,
            ci95=[low, high] if calls >= min_n else None,
            skipped=calls < min_n,
        )
        for position, calls, hit, total, low, high in zip(*(c.tolist() for c in columns), strict=True)
    ]
