"""map_monotonic and holdout_skill."""

from types import SimpleNamespace

import numpy as np
import pytest

from calibration_pipeline.checks.fitted import holdout_skill, map_monotonic
from calibration_pipeline.config import Checks
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.scores import Difference

RISING = np.linspace(0.1, 0.9, 10)


def by_segment(scale, shared, own):
    combinations = {(name,): knots for name, knots in own.items()}
    return CalibrationMap(scale, shared, shared, shared, columns=("segment.league",), combinations=combinations)


def changed(knot, value):
    return np.where(np.arange(10) == knot, value, RISING)


@pytest.mark.parametrize("segment", ["", "north"])
@pytest.mark.parametrize(
    ("knot", "value", "said"),
    [(5, 0.2, "falls"), (9, 1, "claims certainty"), (0, 0, "claims certainty"), (0, np.nan, "has no value")],
)
def test_map_monotonic_shows_the_knot_at_fault(judge, segment, knot, value, said):
    maps = {"": RISING, "east": RISING, "north": RISING} | {segment: changed(knot, value)}
    verdict = map_monotonic(judge, "all", by_segment(judge.scale, maps.pop(""), maps))
    assert (verdict.severity, verdict.withholds, said in verdict.cause) == ("ERROR", True, True)
    assert (verdict.table[0]["map of"], verdict.table[0]["confidence"]) == (segment, knot + 1)


def test_level_stretches_and_the_step_from_one_map_to_the_next_are_no_fall(judge):
    flat = changed(1, 0.1)
    assert map_monotonic(judge, "all", by_segment(judge.scale, flat, {"a": flat, "b": flat})).passed


def score(loss=-0.01, p_worse=1, loss_to_label=-0.01):
    raw = Difference(loss_to_label, [loss_to_label - 0.001, loss_to_label + 0.001], 0.5)
    constant = Difference(loss, [loss - 0.001, loss + 0.001], p_worse)
    level = Difference(0, [-0.001, 0.001], 0.5)
    return SimpleNamespace(
        matches=1000,
        hit_rate=0.5,
        expected=0.5,
        log_loss=0.6,
        log_loss_raw=0.6,
        log_loss_constant=0.6,
        log_loss_versus_raw=level,
        log_loss_versus_constant=level,
        brier=0.2,
        brier_raw=0.2 - loss_to_label,
        brier_constant=0.2 - loss,
        versus_raw=raw,
        versus_constant=constant,
    )


@pytest.mark.parametrize(
    ("figures", "severity"),
    [
        ({}, None),
        ({"loss": 0.003, "p_worse": 0.009}, "ERROR"),
        ({"loss": 0.003, "p_worse": 0.011}, "WARN"),
        ({"loss": 0.002, "p_worse": 0.009}, "WARN"),
        ({"loss": 0.0004, "p_worse": 0.009}, None),
        ({"loss_to_label": 0.0009}, None),
        ({"loss_to_label": 0.0011}, "WARN"),
    ],
)
def test_holdout_skill(judge, figures, severity):
    assert holdout_skill(judge, "all", score(**figures), Checks()).severity == severity
