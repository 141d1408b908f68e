"""Fit a map to counts. docs/method.md describes the method and how it measures up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from scipy.special import expit

from calibration_pipeline.stats.call_counts import MODEL
from calibration_pipeline.stats.evidence import Evidence, Mask, Partition, Subject
from calibration_pipeline.stats.intervals import Z95
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.maps.changes import Effect, find_changes
from calibration_pipeline.stats.maps.compact import with_deviations
from calibration_pipeline.stats.maps.grid import Grid
from calibration_pipeline.stats.maps.isotonic import isotonic_curve
from calibration_pipeline.stats.maps.knots import gap, gap_in_points, log_odds_of, rising
from calibration_pipeline.stats.maps.pooling import deviation_basis, pooled_deviations
from calibration_pipeline.stats.maps.smooth import smooth_curve
from calibration_pipeline.stats.scales import Floats

Method = Literal["smooth", "isotonic"]
Curves = tuple[Floats, Floats, Floats]
"""The probability at each knot, and the ends of its 95% interval."""

# A change is reported if it is this probable, and moves the map by this `gap`.
REPORTED_PROBABILITY = 0.9
REPORTED_SIZE = 0.02
MOST_REPORTED = 20
# A new model is reported once it has this many calls.
REPORTED_CALLS = 30
# Among this many members, one is left out of the shared curve if it has this many times the mean share of the calls
# and moves the curve by this much in log-odds, as long as enough matches remain.
MANY_THIN_MEMBERS = 30
BUSY = 4
LEAST_PULL = 0.004
LEAST_TYPICAL_MATCHES = 1_000


@dataclass(frozen=True)
class Change:
    """A move that the map has followed. For a new model, `before` is what the shared map would give."""

    subject: Subject
    kind: Literal["step", "gradual", "new"]
    before: float
    after: float
    """Mean probabilities, over the subject's labels."""
    size: float
    """The root-mean-square move, which also shows a change of slope."""
    since_age: int


def fit_calls(
    evidence: Evidence, *, method: Method = "smooth", follow_until: int | None = None
) -> tuple[CalibrationMap, list[Change]]:
    """The map by model and segment, from at least one call.

    Choose "isotonic" only where a familiar method matters more than accuracy: it needs more calls.
    With `follow_until`, all calls lie in earlier periods than that, and the map is the one for the day it begins.
    """
    grid = Grid.of(evidence)
    start = _Start.of(evidence, grid, np.ones(len(evidence), bool))
    typical = _typical_rows(evidence, grid, start.deviations)
    if not typical.all():
        start = _Start.of(evidence, grid, typical)
    n, hits, smooth, basis, offset, deviations = start
    # The curve before it is made to rise: a dip that every model shares is no difference between them.
    curve = log_odds_of(smooth[0])

    effects: list[Effect] = []
    if not evidence.periods.dated:
        follow_until = None
    if follow_until is not None:
        effects = find_changes(evidence, grid, offset + _on_rows(deviations, evidence, grid), follow_until)
        if evidence.parts and any(effect.found for effect in effects):
            # A model that called mostly after a change of the whole group has been credited with that change.
            moved = np.sum([effect.on_rows(evidence) for effect in effects], axis=0)
            deviations = pooled_deviations(evidence, grid, offset, moved, basis)
            effects = find_changes(evidence, grid, offset + _on_rows(deviations, evidence, grid), follow_until)

    curves = smooth if method == "smooth" else isotonic_curve(n, hits, grid.scale)
    for effect in effects:
        if effect.part.column:
            deviations[evidence.parts.index(effect.part)] += effect.curves()
        else:
            curve = curve + effect.curves()[0]
            curves = _moved(curves, effect)
    fitted = with_deviations(_shared_map(curves, n, grid), curve, deviations, evidence, grid)
    if follow_until is None:
        return fitted, []
    return fitted, [*_changes(evidence, fitted, effects), *_new_models(evidence, fitted)]


class _Start(NamedTuple):
    """The shared curve of some of the calls, and how all of them depart from it, before any change in time."""

    n: Floats
    hits: Floats
    smooth: Curves
    basis: Floats
    offset: Floats
    deviations: list[Floats]

    @classmethod
    def of(cls, evidence: Evidence, grid: Grid, shared: Mask) -> "_Start":
        # The others keep a trace of weight, so that their labels still count as in use.
        share = np.where(shared, 1, 1e-6) / evidence.dispersion
        n, hits = grid.counts(evidence.group.weight * share, evidence.group.hits * share)
        smooth = smooth_curve(n, hits, grid)
        basis = deviation_basis(log_odds_of(smooth[0]), n, grid)
        offset = grid.on_rows(smooth[0])
        return cls(n, hits, smooth, basis, offset, pooled_deviations(evidence, grid, offset, 0.0, basis))


def _typical_rows(evidence: Evidence, grid: Grid, deviations: Sequence[Floats]) -> Mask:
    """Thin members are shrunk toward the shared curve, so a few busy ones that differ must not pull it along."""
    typical = np.ones(len(evidence), bool)
    for part, deviation in zip(evidence.single_columns, deviations, strict=False):
        if len(part.values) < MANY_THIN_MEMBERS or not deviation.any():
            continue
        weight = evidence.group.weight
        share = part.total(weight) / weight.sum()
        size = np.sqrt(part.total(weight * deviation[part.member, grid.knot] ** 2) / (part.total(weight) + 1e-12))
        pulling = (share > BUSY / len(share)) & (share * size > LEAST_PULL)
        typical &= ~np.append(pulling, False)[part.member]
    if evidence.group.weight[typical].sum() < LEAST_TYPICAL_MATCHES:
        return np.ones(len(evidence), bool)
    return typical


def _on_rows(deviations: Sequence[Floats], evidence: Evidence, grid: Grid) -> Floats:
    total = np.zeros(len(evidence))
    for part, deviation in zip(evidence.parts, deviations, strict=True):
        if deviation.any():
            total += deviation[part.member, grid.knot]
    return total


def _shared_map(curves: Curves, n: Floats, grid: Grid) -> CalibrationMap:
    probabilities, lower, upper = (rising(curve, n, grid.scale) for curve in curves)
    used = np.flatnonzero(n)
    in_use = (int(used[0]), int(used[-1]))
    return CalibrationMap(
        grid.scale,
        probabilities,
        np.minimum(lower, probabilities),
        np.maximum(upper, probabilities),
        in_use,
        coordinates=None if grid.scale.discrete else grid.coordinates,
    )


def _moved(curves: Curves, effect: Effect) -> Curves:
    """The shared curve on the fit date, with the doubt about its move added to its interval."""
    centre, lower, upper = (log_odds_of(curve) + effect.curves()[0] for curve in curves)
    doubt = Z95 * np.sqrt(effect.level_variance[0])
    below = np.hypot(centre - lower, doubt)
    above = np.hypot(upper - centre, doubt)
    return expit(centre), expit(centre - below), expit(centre + above)


def _changes(evidence: Evidence, fitted: CalibrationMap, effects: Sequence[Effect]) -> Iterator[Change]:
    for effect in effects:
        for member in _busiest(effect.part, effect.probability > REPORTED_PROBABILITY):
            after, weight = _forecasts(evidence, fitted, effect.part, member)
            move = effect.shapes[member] @ (effect.path[member, -1] - effect.path[member, 0])
            before = expit(log_odds_of(after) - move[effect.knot[effect.part.member == member]])
            if gap(after, before, weight, evidence.scale) > REPORTED_SIZE:
                yield Change(
                    subject=effect.part.subject(member),
                    kind="gradual" if effect.gradual[member] else "step",
                    before=float(weight @ before),
                    after=float(weight @ after),
                    size=float(gap_in_points(after, before, weight)),
                    since_age=int(evidence.periods.edges[effect.since[member]]),
                )


def _new_models(evidence: Evidence, fitted: CalibrationMap) -> Iterator[Change]:
    """Models that first called in the holdout, and already have a map of their own."""
    if MODEL not in fitted.columns:
        return
    models = evidence.parts[0]
    first = (models.table(evidence.n, evidence.period, evidence.periods.count) > 0).argmax(axis=1)
    with_maps = set(fitted.values_with_maps(MODEL))
    has_map = np.array([name in with_maps for name in models.values], bool)
    is_new = (first >= evidence.periods.first_of_holdout) & has_map
    for member in _busiest(models, is_new & (models.total(evidence.n) >= REPORTED_CALLS)):
        after, weight = _forecasts(evidence, fitted, models, member)
        rows = models.member == member
        others = {column: values for column, values in evidence.keys.items() if column != MODEL}
        before = fitted.for_calls(evidence.coordinate[rows], others, evidence.key[rows])
        if gap(after, before, weight, evidence.scale) > REPORTED_SIZE:
            size = float(gap_in_points(after, before, weight))
            since_age = int(evidence.periods.edges[first[member]])
            yield Change(models.subject(member), "new", float(weight @ before), float(weight @ after), size, since_age)


def _busiest(part: Partition, chosen: Mask) -> list[int]:
    """As many of the chosen members as a report has room for."""
    members = np.flatnonzero(chosen)
    if len(members) > MOST_REPORTED:
        members = members[np.argsort(-part.total(part.weight)[members], kind="stable")[:MOST_REPORTED]]
    return [int(member) for member in members]


def _forecasts(evidence: Evidence, fitted: CalibrationMap, part: Partition, member: int) -> tuple[Floats, Floats]:
    """The map's value for each of a member's rows, and each row's share of its calls."""
    rows = part.member == member
    used, key = np.unique(evidence.key[rows], return_inverse=True)
    keys = {column: values[used] for column, values in evidence.keys.items()}
    return fitted.for_calls(evidence.coordinate[rows], keys, key), part.weight[rows] / part.weight[rows].sum()
