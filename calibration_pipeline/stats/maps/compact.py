"""Reduce fitted deviations to what a map stores: two numbers for a value, and knots only where those fall short."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.special import expit, logit

from calibration_pipeline.stats.evidence import Evidence
from calibration_pipeline.stats.maps.calibration_map import Adjustment, CalibrationMap
from calibration_pipeline.stats.maps.grid import Grid
from calibration_pipeline.stats.maps.knots import DECIMALS, gap, rising
from calibration_pipeline.stats.scales import Floats

# A `gap` that is not worth storing. With many members it is larger.
NEGLIGIBLE = 0.002
FEW_MEMBERS = 100
# Calls spread like the group's, which say where a member's unseen labels would fall.
IMAGINED_CALLS = 30


def with_deviations(
    shared: CalibrationMap, curve: Floats, deviations: Sequence[Floats], evidence: Evidence, grid: Grid
) -> CalibrationMap:
    """The shared map, extended by deviations from the log-odds `curve`, one array for each of `evidence.parts`."""
    if not any(deviation.any() for deviation in deviations):
        return shared
    scale = grid.scale
    size = len(curve)
    usual = np.bincount(grid.knot, evidence.group.weight, size).astype(float)
    usual /= usual.sum()
    tables = [part.table(part.weight, grid.knot, size) for part in evidence.parts]
    pivot = round(float(usual @ logit(shared.probabilities)), DECIMALS)

    parts: dict[tuple[str, str], Adjustment] = {}
    for part, deviation, n in zip(evidence.single_columns, deviations, tables, strict=False):
        weight = n + IMAGINED_CALLS * usual
        own = np.flatnonzero(gap(expit(curve + deviation[:-1]), expit(curve), weight, scale) > _negligible(len(n)))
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
    differs = n.any(axis=1) & (gap(expit(curve + total), expit(curve), weight, scale) > _negligible(len(n)))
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
