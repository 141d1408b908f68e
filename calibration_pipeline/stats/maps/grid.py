"""Where a map's knots lie, and what the priors take each knot to state.

A discrete scale has a knot for each level. On a continuous one the knots go where the calls are.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.special import expit, logit, ndtri

from calibration_pipeline.stats.cells import FIT_CELLS, SCORE_CELLS, STEPS, place, step_of
from calibration_pipeline.stats.evidence import Evidence, Mask
from calibration_pipeline.stats.maps.knots import DECIMALS, MOST_CALLS, log_odds_of, ranks
from calibration_pipeline.stats.scales import FURTHEST_LOG_ODDS, MAX_KNOTS, SMALLEST, Floats, Ints, Scale

KNOTS_IN_USE = 80
KNOTS_AT_BENDS = 16
# A value with this share of the calls gets a knot.
COMMON = 0.01
# Knots for labels that have had no calls, kept where no other knot is within LADDER_GAP in log-odds.
_HALF_LADDER = np.array([1e-9, 1e-6, 1e-4, 0.001, 0.01, 0.03, 0.1, 0.3])
LADDER = np.concatenate([_HALF_LADDER, [0.5], 1 - _HALF_LADDER])
LADDER_GAP = 0.7
# An exact 0 or 1 stands for a label this many times nearer to that end than any other, or than WELL_INSIDE.
NEARER = 4
WELL_INSIDE = 0.01
# Nearer to an end than WELL_INSIDE, a unit of log-odds counts for this share of the scale.
TAIL_LENGTH = 0.06
# Makes the normal quantile of a rank about as wide as its log-odds.
PROBIT_TO_LOGIT = 1.7


@dataclass(frozen=True, eq=False)
class Grid:
    """The knots for one fit's calls."""

    scale: Scale
    coordinates: Floats
    log_odds: Floats
    """What each knot states. For a label that states nothing, this comes from its rank."""
    place: Floats
    """Where each row lies: 2.25 is a quarter of the way from knot 2 to knot 3."""

    @classmethod
    def of(cls, evidence: Evidence) -> "Grid":
        scale = evidence.scale
        if scale.discrete:
            coordinates = scale.knots
            log_odds = _stated_by_levels(scale)
        else:
            coordinates, log_odds = _continuous_knots(evidence)
        return cls(scale, coordinates, log_odds, np.interp(evidence.coordinate, coordinates, range(len(coordinates))))

    def __len__(self) -> int:
        return len(self.coordinates)

    @cached_property
    def knot(self) -> Ints:
        """The nearest to each row."""
        return np.rint(self.place).astype(np.int16)

    @cached_property
    def line(self) -> Floats:
        """The stated probability, with its ends drawn out so that labels which crowd there still differ."""
        stated: Floats = expit(self.log_odds)
        if self.scale.discrete:
            return stated
        inside = -logit(WELL_INSIDE)
        return np.asarray(stated + TAIL_LENGTH * (self.log_odds - self.log_odds.clip(-inside, inside)))

    def along(self, n: Floats) -> Floats:
        """The `line` within 0 and 1, given the calls at each knot. Levels are evenly spaced."""
        if self.scale.discrete:
            return np.linspace(0, 1, len(self))
        low, high = np.interp([0.005, 0.995], ranks(n), self.line).tolist()
        low = min(low, max(high - 1, 0))
        return np.asarray(((self.line - low) / max(high - low, 1)).clip(0, 1))

    def counts(self, n: Floats, hits: Floats) -> tuple[Floats, Floats]:
        """The rows' calls and hits at each knot. A row between two is shared by the weights with which a map reads."""
        size = len(self)
        left = np.minimum(self.place.astype(int), max(size - 2, 0))
        right_share = (self.place - left).round(DECIMALS)

        def share(per_row: Floats) -> Floats:
            total = np.bincount(left, per_row * (1 - right_share), size).astype(float)
            total[1:] += np.bincount(left, per_row * right_share, size)[:-1]
            return total

        knot_n = share(n)
        kept = min(1, MOST_CALLS / knot_n.max())
        return knot_n * kept, share(hits) * kept

    def on_rows(self, probabilities: Floats) -> Floats:
        """The log-odds that a curve gives each row."""
        return np.interp(self.place, range(len(self)), log_odds_of(probabilities))


def order_of_rows(evidence: Evidence) -> Floats:
    """Each row's label between 0 and 1. On a continuous scale that is its rank, which tells crowded labels apart."""
    if evidence.scale.discrete or not len(evidence):
        return evidence.position
    cell, _, weight = _cells(evidence)
    return ranks(weight)[cell]


def _cells(evidence: Evidence) -> tuple[Ints, Ints, Floats]:
    """Each row's index among the cells that have calls, and their upper edges and weights."""
    cell, edge = pd.factorize(place(evidence.position, evidence.scale)[0], sort=True)
    return cell, edge, np.bincount(cell, evidence.group.weight).astype(float)


def _stated_by_levels(scale: Scale) -> Floats:
    knots = scale.knots
    if not scale.states_probability:
        return np.asarray(logit((np.arange(len(knots)) + 0.5) / len(knots)))
    # A label of 0 or 1 stands for the half step that rounds to it.
    margin = (knots[1] - knots[0]) / 4
    return np.asarray(logit(knots.clip(margin, 1 - margin)))


def _continuous_knots(evidence: Evidence) -> tuple[Floats, Floats]:
    """Their coordinates, and the log-odds that they state."""
    scale = evidence.scale
    labels, weight, common = _labels_in_use(evidence)
    if not scale.states_probability:
        return _knots_by_rank(scale, labels, weight, common)

    inner = np.abs(labels) < FURTHEST_LOG_ODDS - 1e-3
    lowest = labels[inner].min(initial=logit(WELL_INSIDE))
    highest = labels[inner].max(initial=-logit(WELL_INSIDE))
    reach = logit([expit(lowest) / NEARER, 1 - expit(-highest) / NEARER])
    knots = labels[inner][_spread_out(labels[inner], weight[inner], common[inner])]
    ladder = _nearest_labels(scale, LADDER)
    alone = np.abs(ladder[:, None] - knots).min(axis=1, initial=np.inf) > LADDER_GAP
    knots = np.union1d(knots, [*ladder[alone], *_nearest_labels(scale, np.array([0.0, 1.0]))])
    return knots, knots.clip(*reach)


def _knots_by_rank(scale: Scale, labels: Floats, weight: Floats, common: Mask) -> tuple[Floats, Floats]:
    log_odds = PROBIT_TO_LOGIT * ndtri(ranks(weight).clip(SMALLEST, 1 - SMALLEST))
    chosen = _spread_out(log_odds, weight, common)
    # A map is linear in the coordinate, which can be far from linear in the rank, as where scores pass 0 or 1.
    for _ in range(KNOTS_AT_BENDS):
        error = np.abs(np.interp(labels, labels[chosen], log_odds[chosen]) - log_odds)
        chosen = np.union1d(chosen, [error.argmax()])
    knots, first = np.unique(scale.coordinates([_round_score(scale, at) for at in labels[chosen]]), return_index=True)
    return knots, log_odds[chosen][first]


def _round_score(scale: Scale, coordinate: float) -> float:
    """The score at a coordinate, to the digits that its cell resolves."""
    score, beside = map(float, map(scale.label, scale.position_at(coordinate + np.array([0, 1 / SCORE_CELLS]))))
    return round(score, 1 - math.floor(math.log10(max(beside - score, SMALLEST))))


def _labels_in_use(evidence: Evidence) -> tuple[Floats, Floats, Mask]:
    """A coordinate for each cell with calls, its weight, and whether it is one value that many calls share."""
    scale = evidence.scale
    cell, edge, weight = _cells(evidence)
    step = step_of(edge, scale, FIT_CELLS)

    def total_below(calls: Floats, position: Floats) -> tuple[Floats, Floats]:
        below = (edge[cell] - position * scale.units) / step[cell]
        return np.bincount(cell, calls).astype(float), np.bincount(cell, calls * below).astype(float)

    hits, hits_below = total_below(evidence.hits, evidence.hit_position)
    misses, misses_below = total_below(evidence.n - evidence.hits, evidence.miss_position)
    mean = edge - np.rint((hits_below + misses_below) / (hits + misses)) * step
    # Counts keep no single label, but hits and misses have the very same mean only if they share one.
    one_value = np.abs(hits_below * misses - misses_below * hits) < hits * misses * np.maximum(1, 1 / step)
    common = (weight >= COMMON * weight.sum()) & (one_value | (mean == edge))
    # An edge prints as a round label. The lowest cell's is its lower one, so that the knots span the calls.
    units = np.where(common | (not scale.states_probability), mean, edge)
    if units[0] > mean[0]:
        units[0] -= step[0] * STEPS
    labels, label = np.unique(_nearest_labels(scale, units / scale.units), return_inverse=True)
    return labels, np.bincount(label, weight).astype(float), np.bincount(label, common) > 0


def _nearest_labels(scale: Scale, positions: Floats) -> Floats:
    """The coordinates of the nearest labels that are on the scale."""
    if scale.whole:
        positions = np.rint(positions * scale.high) / scale.high
    if scale.proportional:
        positions = positions.clip(scale.low / scale.high)
    return scale.coordinate_at(positions)


def _spread_out(log_odds: Floats, weight: Floats, common: Mask) -> Ints:
    """Which labels become knots: at equal steps of a measure that is half their log-odds and half their rank."""
    if len(log_odds) <= MAX_KNOTS:
        return np.arange(len(log_odds))
    measure = (log_odds - log_odds[0]) / np.ptp(log_odds) + ranks(weight)
    steps = np.linspace(measure[0], measure[-1], KNOTS_IN_USE)
    nearest = np.rint(np.interp(steps, measure, range(len(measure)))).astype(np.int64)
    return np.union1d(nearest, np.flatnonzero(common))
