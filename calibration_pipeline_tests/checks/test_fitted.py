"""map_monotonic, holdout_skill and map_drift."""

import numpy as np
import pytest

from calibration_pipeline.checks.fitted import holdout_skill, map_drift, map_monotonic
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.scores import Difference, Drift, Score

RISING = np.linspace(0.1, 0.9, 10)


def changed(knot, value):
    return np.where(np.arange(10) == knot, value, RISING)


@pytest.mark.parametrize("segment", ["", "north"])
@pytest.mark.parametrize(
    ("knot", "value", "said"),
    [(5, 0.2, "falls"), (9, 1, "claims certainty"), (0, 0, "claims certainty"), (0, np.nan, "has no value")],
)
def test_map_monotonic_shows_the_knot_at_fault(judge, segment, knot, value, said):
    maps = {"": RISING, "east": RISING, "north": RISING} | {segment: changed(knot, value)}
    shared = maps.pop("")
    verdict = map_monotonic(judge, "all", CalibrationMap(judge.scale, shared, shared, shared, maps))
    assert (verdict.severity, verdict.withholds, said in verdict.cause) == ("ERROR", True, True)
    assert (verdict.table[0]["segment"], verdict.table[0]["confidence"]) == (segment, knot + 1)


def test_level_stretches_and_the_step_from_one_map_to_the_next_are_no_fall(judge):
    flat = changed(1, 0.1)
    assert map_monotonic(judge, "all", CalibrationMap(judge.scale, flat, flat, flat, {"a": flat, "b": flat})).passed


def score(loss=-0.01, p_worse=1, loss_to_label=-0.01, shift=0, p_shift=1):
    raw = Difference(loss_to_label, [loss_to_label - 0.001, loss_to_label + 0.001], 0.5)
    constant = Difference(loss, [loss - 0.001, loss + 0.001], p_worse)
    return Score(0.2, 0.2 - loss_to_label, 0.2 - loss, 0, raw, constant, Drift(0.5 + shift, 0.5, shift, p_shift))


@pytest.mark.parametrize(
    ("figures", "severity"),
    [
        ({}, None),
        ({"loss": 0.003, "p_worse": 0.009}, "ERROR"),
        ({"loss": 0.003, "p_worse": 0.011}, "WARN"),
        ({"loss": 0.002, "p_worse": 0.009}, "WARN"),
        ({"loss_to_label": 0.0009}, None),
        ({"loss_to_label": 0.0011}, "WARN"),
    ],
)
def test_holdout_skill(judge, figures, severity):
    assert holdout_skill(judge, "all", score(**figures)).severity == severity


@pytest.mark.parametrize(
    ("shift", "p", "severity"), [(0.06, 0.009, "ERROR"), (-0.06, 0.009, "ERROR"), (0.05, 0, None), (0.2, 0.011, None)]
)
def test_map_drift(judge, shift, p, severity):
    assert map_drift(judge, "all", score(shift=shift, p_shift=p), None, 0.05).severity == severity
