"""Checks of the fitted map: map_monotonic, holdout_skill and map_drift."""

from collections.abc import Mapping, Sequence

import numpy as np

from calibration_pipeline.checks import words
from calibration_pipeline.checks.evidence import Check, Evidence, Limit
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.models import Contribution
from calibration_pipeline.stats.scores import Difference, Score

SURE = 0.01
MOST_LOSS = 0.002
_NO_MAP = "there are no train calls to fit a map on"
_NO_SCORE = "a score needs calls in both windows"


def map_monotonic(maps: Mapping[str, CalibrationMap], groups: Sequence[str]) -> Check:
    evidence = []
    for group, fitted in maps.items():
        names, values = ["", *fitted.segments], np.array([fitted.probabilities, *fitted.segments.values()])
        falls, certain = np.diff(values, prepend=-np.inf) < 0, ~((values > 0) & (values < 1))
        table = [
            {
                "segment": names[row],
                "confidence": fitted.scale.label(fitted.scale.knots[knot]),
                "probability": str(values[row, knot]),
            }
            for row, knot in np.argwhere(falls | certain)[:20]
        ]
        where = words.listed(list(dict.fromkeys(str(row["confidence"]) for row in table)))
        faults = words.listed(["falls"] * int(falls.any()) + ["claims certainty"] * int(certain.any()))
        said = words.sentence(f"{words.the_map(group)} {faults} at confidence {where}.")
        evidence.append(
            Evidence(
                group=group,
                figures={"knots_that_fall": int(falls.sum()), "knots_not_inside_0_and_1": int(certain.sum())},
                sentences={"knots_that_fall": said, "knots_not_inside_0_and_1": said},
                healthy=words.sentence(
                    f"{words.the_map(group)}{', like those of its segments,' * bool(fitted.segments)} "
                    f"never falls, and stays within {values.min():.3f} to {values.max():.3f}."
                ),
                table=table,
            )
        )
    limits = [
        Limit("knots_that_fall", "ERROR", at_most=0),
        Limit("knots_not_inside_0_and_1", "ERROR", at_most=0),
    ]
    return Check("map_monotonic", limits, evidence, {group: _NO_MAP for group in groups if group not in maps})


def holdout_skill(scores: Mapping[str, Score], groups: Sequence[str]) -> Check:
    evidence = []
    for group, score in scores.items():
        constant, raw = score.versus_constant, score.versus_raw
        ours = f"On the holdout, {words.the_map(group)} has a Brier score of {score.brier:.4f}"
        sure = constant.p_worse < SURE
        than_constant = (
            f"{ours}, {constant.value:.4f} worse than a constant forecast's {score.brier_constant:.4f}; "
            f"this {'is unlikely to' if sure else 'may'} be noise."
        )
        sentences = {"sure_loss_to_constant": than_constant, "loss_to_constant": than_constant}
        table = [_comparison("constant", score.brier_constant, constant)]
        if raw and score.brier_raw is not None:
            sentences["least_loss_to_label"] = (
                f"{ours}, {raw.value:.4f} worse than the raw label's {score.brier_raw:.4f}, which is beyond noise."
            )
            table.append(_comparison("raw label", score.brier_raw, raw))
        others = [f"{row['Brier']} for the {row['against']}" for row in table]
        evidence.append(
            Evidence(
                group=group,
                figures={
                    "sure_loss_to_constant": constant.value if sure else 0,
                    "loss_to_constant": constant.value,
                    "least_loss_to_label": raw.ci95[0] if raw else 0,
                },
                sentences=sentences,
                healthy=f"{ours}, against {words.listed(others)}.",
                table=table,
            )
        )
    limits = [
        Limit("sure_loss_to_constant", "ERROR", at_most=MOST_LOSS),
        Limit("loss_to_constant", "WARN", at_most=0),
        Limit("least_loss_to_label", "WARN", at_most=0),
    ]
    return Check("holdout_skill", limits, evidence, {group: _NO_SCORE for group in groups if group not in scores})


def map_drift(
    scores: Mapping[str, Score],
    culprits: Mapping[str, Sequence[Contribution]],
    groups: Sequence[str],
    gap: float,
) -> Check:
    """`culprits` lacks a group if the data names no models."""
    evidence = []
    for group, score in scores.items():
        drift, models = score.drift, culprits.get(group)
        said = words.sentence(
            f"{words.calls(group)} in the holdout hit {drift.hit_rate:.1%}, {words.points(drift.shift)} "
            f"{'below' if drift.shift < 0 else 'above'} the map's {drift.expected:.1%}"
        )
        named = [f"{m.model} ({m.share_of_shift:.0%} of it; n={m.n:,})" for m in models or ()]
        who = f" The shift comes from {words.listed(named)}." if named else " No single model accounts for it."
        sure_shift = abs(drift.shift) if drift.p_value < SURE else 0
        evidence.append(
            Evidence(
                group=group,
                figures={"sure_shift": sure_shift},
                sentences={"sure_shift": f"{said}; this is unlikely to be noise.{who * (models is not None)}"},
                healthy=f"{said}, which is within {'the allowed gap' if abs(drift.shift) <= gap else 'noise'}.",
                table=[
                    {
                        "model": m.model,
                        "n": m.n,
                        "hit rate": f"{m.hit_rate:.1%}",
                        "map": f"{m.expected:.1%}",
                        "share of the shift": f"{m.share_of_shift:.0%}",
                    }
                    for m in (models if models and sure_shift > gap else ())
                ],
            )
        )
    limits = [Limit("sure_shift", "ERROR", at_most=gap)]
    return Check("map_drift", limits, evidence, {group: _NO_SCORE for group in groups if group not in scores})


def _comparison(name: str, brier: float, difference: Difference) -> dict[str, str]:
    low, high = difference.ci95
    return {
        "against": name,
        "Brier": f"{brier:.4f}",
        "map minus it": f"{difference.value:+.4f}",
        "95% interval": f"{low:+.4f} to {high:+.4f}",
    }
