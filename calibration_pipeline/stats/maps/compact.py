"""Reduce fitted deviations to what a map stores: two numbers for a value, and knots only where those fall short."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.special import expit, logit

from calibration_pipeline.stats.evidence import Evidence, Mask
from calibration_pipeline.stats.maps.calibration_map import Adjustment, CalibrationMap
from calibration_pipeline.stats.maps.grid import Grid
from calibration_pipeline.stats.maps.knots import DECIMALS, gap, rising
from calibration_pipeline.stats.maps.laplace import log_likelihood
from calibration_pipeline.stats.scales import Floats, Scale

# A `gap` that is not worth storing. With many members it is larger.
NEGLIGIBLE = 0.002
FEW_MEMBERS = 100
# Calls spread like the group's, which say where a member's unseen labels would fall.
IMAGINED_CALLS = 30
# The log-likelihood, beyond the logarithm of the number of members, that one must gain by rising on its own.
LEAST_GAIN = 2.0


def with_deviations(
    shared: CalibrationMap, curve: Floats, deviations: Sequence[Floats], evidence: Evidence, grid: Grid
) -> CalibrationMap:
    """The shared map, extended by deviations from the log-odds `curve`, one array for each of `evidence.parts`."""
    scale = grid.scale
    if not deviations:
        return shared
    size = len(curve)
    usual = np.bincount(grid.knot, evidence.group.weight, size).astype(float)
    usual /= usual.sum()
    tables = [part.table(part.weight, grid.knot, size) for part in evidence.parts]
    pivot = round(float(usual @ logit(shared.probabilities)), DECIMALS)

    def differ(deviation: Floats, n: Floats, weight: Floats) -> Mask:
        far = gap(expit(curve + deviation), expit(curve), weight, scale) > _negligible(len(n))
        return far | _in_a_dip(curve, usual, n, weight, scale)

    parts: dict[tuple[str, str], Adjustment] = {}
    for part, deviation, n in zip(evidence.single_columns, deviations, tables, strict=False):
        weight = n + IMAGINED_CALLS * usual
        own = np.flatnonzero(differ(deviation[:-1], n, weight))
        if own.size:
            target = rising(expit(curve + deviation[own]), weight[own], scale)
            fitted = _adjustments(target, logit(shared.probabilities) - pivot, pivot, weight[own])
            parts |= {(part.column, part.values[k]): Adjustment(*pair) for k, pair in zip(own, fitted, strict=True)}
    additive = replace(shared, columns=tuple(evidence.keys), pivot=pivot, parts=parts)

    # With one key column, its values are the combinations.
    whole = evidence.parts[-1]
    key = np.flatnonzero(whole.of_key < len(whole.values))
    n = tables[-1][whole.of_key[key]]
    total = np.sum([each[part.of_key[key]] for part, each in zip(evidence.parts, deviations, strict=True)], axis=0)
    weight = n + IMAGINED_CALLS * usual
    differs = n.any(axis=1) & differ(total, n, weight)
    combinations = {}
    if differs.any():
        keys = {column: values[key[differs]] for column, values in evidence.keys.items()}
        target = rising(expit(curve + total[differs]), weight[differs], scale)
        needed = gap(target, additive.knots_of(keys), weight[differs], scale) > _negligible(len(n))
        names = zip(*(values[needed] for values in keys.values()), strict=True)
        combinations = dict(zip(names, target[needed], strict=True))
    if not parts and not combinations:
        return shared
    return replace(additive, combinations=combinations)


def _in_a_dip(curve: Floats, usual: Floats, n: Floats, weight: Floats, scale: Scale) -> Mask:
    """The members whose calls lie where making the shared curve rise does it most harm.

    A model that has a range of scores to itself cannot deviate from the curve there, since it alone draws it. If it
    hits less than another does at lower scores, the rising map would still give it the other's rate.
    """
    least = LEAST_GAIN + np.log(max(len(n), 1))
    hits = n * expit(curve)
    as_shared = log_likelihood(logit(rising(expit(curve), usual * n.sum(), scale)), n, hits)
    harmed: Mask = log_likelihood(curve, n, hits) - as_shared > least
    if harmed.any():
        own = rising(np.broadcast_to(expit(curve), n[harmed].shape), weight[harmed], scale)
        harmed[harmed] = log_likelihood(logit(own), n[harmed], hits[harmed]) - as_shared[harmed] > least
    return harmed


def _negligible(members: int) -> float:
    return NEGLIGIBLE * float(np.sqrt(max(members / FEW_MEMBERS, 1)))


def _adjustments(target: Floats, centred: Floats, pivot: float, n: Floats) -> list[list[float]]:
    """The shift and tilt that come closest to each row of `target`, by weighted least squares in log-odds."""
    weight = n * target * (1 - target)
    weight /= weight.sum(axis=1, keepdims=True)
    rest = logit(target) - pivot - centred
    mean = weight @ centred
    spread = centred - mean[:, None]
    # The small ridge leaves a flat shared map untilted, and so keeps every tilt moderate.
    tilt = ((weight * spread * rest).sum(axis=1) / ((weight * spread**2).sum(axis=1) + 1e-3)).clip(-1)
    shift = (weight * rest).sum(axis=1) - tilt * mean
    # Binary fractions add up exactly, so a database gives the same sum in whatever order it reads them.
    pairs: list[list[float]] = (np.rint(np.column_stack([shift, tilt]) * 2**24) / 2**24).tolist()
    return pairs
