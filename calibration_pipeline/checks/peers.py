"""Which models or segments are further off than the others. A label that is off for all alike has no worst."""

from collections.abc import Mapping

import numpy as np
from scipy.special import ndtri

from calibration_pipeline.stats.buckets import Edges
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.scales import Floats
from calibration_pipeline.stats.weights import effective_size


def further_off(family: Mapping[str, Counts], edges: Edges, alpha: float) -> set[str]:
    """Those whose gap between stated and observed surely goes beyond that of the others together.

    It is a two-sample z-test in each bucket and over all of them, with Bonferroni's correction.
    """
    if len(family) < 2:
        return set()
    cells = Counts.chain(family.values())
    member = np.repeat(np.arange(len(family)), [len(each.n) for each in family.values()])
    terms = (cells.weight, cells.weight_hits, cells.weight * cells.position, cells.if_hit, cells.if_miss)
    # By term, member and bucket. The last bucket holds all the calls.
    own = np.zeros((len(terms), len(family), len(edges.upper) + 1))
    bucket = edges.index(cells.position)
    for sums, term in zip(own, terms, strict=True):
        np.add.at(sums, (member, bucket), term)
    own[..., -1] = own.sum(axis=-1)
    together = own.sum(axis=1, keepdims=True)
    # A bucket that lacks the member's calls, or the others', gives NaN and so no finding.
    with np.errstate(divide="ignore", invalid="ignore"):
        rate = together[1] / together[0]
        gap, variance = _gap_and_variance(own, rate)
        others_gap, others_variance = _gap_and_variance(together - own, rate)
        z = np.sign(gap) * (gap - others_gap) / np.sqrt(variance + others_variance)
    tests = max(np.isfinite(z).sum(), 1)
    sure = np.isfinite(z) & (z > -ndtri(alpha / tests))
    return {name for name, of_member in zip(family, sure, strict=True) if of_member.any()}


def _gap_and_variance(sums: Floats, rate: Floats) -> tuple[Floats, Floats]:
    weight, hits, stated, if_hit, if_miss = sums
    return (stated - hits) / weight, rate * (1 - rate) / effective_size(weight, if_hit, if_miss, rate)
