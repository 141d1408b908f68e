"""How well a label's stated probabilities match what happened."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
from scipy.optimize import isotonic_regression

from calibration_pipeline.stats.buckets import Bucket, bucket_table
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.inversions import Inversion, find_inversions
from calibration_pipeline.stats.scales import Floats, Scale

CROWDED_SHARE = 0.25
COMMON_SHARE = 0.05


@dataclass(frozen=True)
class Audit:
    """One group's or segment's figures. Those that need a stated probability are None for tiers."""

    name: str
    counts: Counts
    scale: Scale
    min_n: int
    buckets: list[Bucket]
    inversions: list[Inversion]

    def summary(self) -> dict[str, Any]:
        counts, rate = self.counts, self.counts.hit_rate
        uncertainty = rate * (1 - rate)
        stated = counts.mean(counts.position)
        brier = counts.squared_error(counts.position, 1.0) / counts.total
        best = counts.squared_error(isotonic_fit(counts)) / counts.total
        of_the_label = {
            "mean_confidence": stated,
            "bias": stated - rate,
            "ece": sum(abs((b.mean_confidence or 0) * b.n - b.hits) for b in self.buckets) / counts.total,
            "brier": brier,
            # Brier = MCB - DSC + UNC (Dimitriadis, Gneiting and Jordan 2021).
            "mcb": max(brier - best, 0.0),
        }
        return {
            "name": self.name,
            "n": counts.total,
            "hit_rate": rate,
            **(of_the_label if self.scale.states_probability else dict.fromkeys(of_the_label)),
            "brier_constant": uncertainty,
            "dsc": max(uncertainty - best, 0.0),
            "unc": uncertainty,
            "buckets": [dict(vars(bucket)) for bucket in self.buckets],
            "inversions": [
                {
                    "from": i.lower.level,
                    "to": i.higher.level,
                    "drop": i.drop,
                    "p_value": i.p_value,
                    "confirmed": i.confirmed,
                }
                for i in self.inversions
            ],
        }

    def to_dict(self) -> dict[str, Any]:
        return self.summary() | {"tail": self._tail()}

    def _tail(self) -> dict[str, Any] | None:
        """The top two buckets of the scale, pooled: where readers trust the label most."""
        scale, edges = self.scale, self.scale.buckets(self.counts.position)
        top_two = np.unique(scale.buckets(scale.knots))[-2:]
        tail = self.counts[edges >= top_two[0]]
        if not tail.total:
            return None
        (pooled,) = bucket_table(tail, np.ones(len(tail.n)), scale, self.min_n)
        top, values = self.counts[edges == 1], []
        if not scale.bucket_per_level and top.total >= CROWDED_SHARE * self.counts.total:
            common = top[top.n >= max(COMMON_SHARE * top.total, 2)]
            values = bucket_table(common, common.position, scale, self.min_n)
        figures = {key: value for key, value in asdict(pooled).items() if key not in ("level", "position")}
        return {
            "levels": [scale.label(edge) for edge in top_two],
            **figures,
            "values": [*map(asdict, values)],
        }


def audit_family(family: Mapping[str, Counts], scale: Scale, *, min_n: int, gap: float, alpha: float) -> list[Audit]:
    """Audit each member, correcting the tests of inversions across all of them."""
    tables = [bucket_table(counts, scale.buckets(counts.position), scale, min_n) for counts in family.values()]
    inversions = find_inversions(tables, gap=gap, alpha=alpha)
    return [
        Audit(name, counts, scale, min_n, buckets, found)
        for (name, counts), buckets, found in zip(family.items(), tables, inversions, strict=True)
    ]


def isotonic_fit(counts: Counts) -> Floats:
    """The best non-decreasing hit rate for each cell, in sample. Tied labels share a cell."""
    return np.asarray(isotonic_regression(counts.hits / counts.n, weights=counts.n).x, float)
