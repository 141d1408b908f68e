"""Worked inputs and outputs, by which a port tests itself: one for each branch of the formula that a map can take."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations, groupby, product

import numpy as np
from scipy.special import logit

from calibration_pipeline.stats.maps.calibration_map import MOST_LOG_ODDS, Adjustment, CalibrationMap
from calibration_pipeline.stats.scales import Scale

Label = int | float | str | None
Values = dict[str, str]
"""A call's model and segments, by the map's columns."""

UNSEEN = "(never seen)"
# A log-probability has no lowest label.
VERY_LOW_LOGPROB = -100


@dataclass(frozen=True)
class Example:
    shows: str
    confidence: Label
    values: Values
    probability: float | None


def examples(fitted: CalibrationMap) -> list[Example]:
    typical = _typical_label(fitted)
    inputs: list[tuple[str, Label, Values]] = [("the shared map", typical, {})]
    inputs += [(shows, label, {}) for shows, label in _edge_labels(fitted.scale)]
    inputs += _departures(fitted, typical)
    return [Example(shows, label, values, _probability(fitted, label, values)) for shows, label, values in inputs]


def _probability(fitted: CalibrationMap, label: Label, values: Values) -> float | None:
    coordinates = fitted.scale.coordinates([math.nan if label is None else label])
    keys = {column: np.array([value], object) for column, value in values.items()}
    (probability,) = fitted.for_calls(coordinates, keys, np.zeros(1, int)).tolist()
    return None if math.isnan(probability) else float(probability)


def _typical_label(fitted: CalibrationMap) -> Label:
    """Where the map rises most, and between two knots if the scale allows, so that a wrong interpolation shows."""
    scale = fitted.scale
    positions = fitted.positions
    if scale.discrete or len(positions) == 1:
        return scale.label(positions[len(positions) // 2])
    # Even knots begin at 0, also on a scale that does not.
    lowest = scale.low / scale.high if scale.proportional else 0
    between = np.maximum(0.63 * positions[:-1] + 0.37 * positions[1:], lowest)
    label = scale.label(between[np.diff(fitted.probabilities).argmax()])
    return round(float(label)) if scale.whole else label


def _ends(scale: Scale) -> tuple[Label, Label]:
    if scale.whole:
        return scale.label(scale.low / scale.high), scale.label(1)
    return scale.low if math.isfinite(scale.low) else VERY_LOW_LOGPROB, scale.high


def _edge_labels(scale: Scale) -> Iterator[tuple[str, Label]]:
    lowest, highest = _ends(scale)
    yield "the low end of the scale", lowest
    yield "the high end of the scale", highest
    yield "no label", None
    if scale.tiers:
        yield "a tier in another spelling", f" {scale.tiers[-1].upper()} "
        yield "off the scale", UNSEEN
        return
    yield "off the scale", 2 * scale.high + 1
    if scale.whole:
        yield "not a whole number", scale.low + 0.5
    if scale.bounds[1] > scale.high:
        yield "within the slack", (scale.high + scale.bounds[1]) / 2


def _departures(fitted: CalibrationMap, typical: Label) -> Iterator[tuple[str, Label, Values]]:
    def has_knots(values: Values) -> bool:
        return tuple(values.get(column, "") for column in fitted.columns) in fitted.combinations

    if not fitted.columns:
        return
    unseen = dict.fromkeys(fitted.columns, UNSEEN)
    yield "values that the map does not know", typical, unseen
    if fitted.combinations:
        yield "a combination", typical, dict(zip(fitted.columns, min(fitted.combinations), strict=True))

    usable = [part for part, adjustment in sorted(fitted.parts.items()) if any(adjustment)]
    by_column = [list(parts) for _, parts in groupby(usable, lambda part: part[0])]
    for count, shows in ((1, "one adjustment"), (2, "adjustments added up")):
        calls = (unseen | dict(parts) for some in combinations(by_column, count) for parts in product(*some))
        if adjusted := next((values for values in calls if not has_knots(values)), None):
            yield shows, typical, adjusted

    def extreme(size: Callable[[Adjustment], float]) -> Values:
        """In each column, the value whose adjustment is the greatest by this measure."""
        return dict(sorted(usable, key=lambda part: size(fitted.parts[part])))

    flattest = extreme(lambda each: -each.tilt)
    extremes = [flattest, extreme(lambda each: each.shift), extreme(lambda each: -each.shift)]
    extremes = [values for values in extremes if values and not has_knots(values)]
    if flattest in extremes and sum(fitted.parts[part].tilt for part in flattest.items()) < -1:
        yield "the slope stops at 0", typical, flattest
    at_ends = ((label, values) for values in extremes for label in _ends(fitted.scale))
    for label, values in at_ends:
        # A probability this close to 1 has few digits left for its log-odds.
        if abs(logit(_probability(fitted, label, values) or 0.5)) > MOST_LOG_ODDS - 0.01:
            yield "the log-odds stop at their limit", label, values
            break
