"""Checks of the fitted map: map_monotonic and holdout_skill."""

import numpy as np
import pandas as pd

from calibration_pipeline.checks import words
from calibration_pipeline.checks.expectations import (
    ExpectColumnPairValuesAToBeGreaterThanB,
    ExpectColumnValuesToBeBetween,
    ExpectColumnValuesToBeIncreasing,
    ExpectColumnValuesToNotBeNull,
)
from calibration_pipeline.checks.verdicts import Judge, not_judged
from calibration_pipeline.results import TableRow, Verdict
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.scores import BrierScore

SURE = 0.01
MOST_LOSS = 0.002
MOST_KNOTS = 20
NO_SCORE = "a score needs calls in both windows"


def map_monotonic(judge: Judge, group: str, fitted: CalibrationMap | None) -> Verdict:
    if fitted is None:
        return not_judged("map_monotonic", group, "there are no train calls to fit a map on")
    # A sum of adjustments cannot fall, so each is checked alone.
    keys = fitted.own_keys()
    names = ["", *(" / ".join(filter(None, key)) for key in zip(*keys.values(), strict=True))]
    values = np.vstack([fitted.probabilities, fitted.knots_of(keys)]) if keys else fitted.probabilities[None]
    which, knot = np.indices(values.shape).reshape(2, -1)
    knots = pd.DataFrame(
        {
            "probability": values.ravel(),
            "previous": np.roll(values.ravel(), 1),
            "shared": which == 0,
            "follows_a_knot": (which > 0) & (knot > 0),
        }
    )
    falls, own_falls, certain, missing = judge.validate(
        "map_monotonic",
        knots,
        ExpectColumnValuesToBeIncreasing(column="probability", where="shared", severity="critical"),
        # The same for the other maps, all at once: there may be thousands.
        ExpectColumnPairValuesAToBeGreaterThanB(
            column_A="probability", column_B="previous", where="follows_a_knot", severity="critical"
        ),
        ExpectColumnValuesToBeBetween(
            column="probability", min_value=0, max_value=1, strict_min=True, strict_max=True, severity="critical"
        ),
        ExpectColumnValuesToNotBeNull(column="probability", severity="critical"),
    )
    faults = {falls: "falls", own_falls: "falls", certain: "claims certainty", missing: "has no value"}
    table: list[TableRow] = [
        {
            "map of": names[which[row]],
            "confidence": fitted.scale.label(fitted.positions[knot[row]]),
            "probability": str(values.flat[row]),
        }
        for row in sorted({row for outcome in faults for row in outcome.unexpected.index})[:MOST_KNOTS]
    ]
    how = words.listed(list(dict.fromkeys(fault for outcome, fault in faults.items() if outcome.failed)))
    where = words.listed(list(dict.fromkeys(str(row["confidence"]) for row in table)))
    subject = words.sentence(words.the_map(group))
    likewise = ", like those of its models and segments," if keys else ""
    return judge.verdict(
        "map_monotonic",
        group,
        dict.fromkeys(faults, f"{subject} {how} at confidence {where}."),
        healthy=f"{subject}{likewise} never falls, and stays within {values.min():.3f} to {values.max():.3f}.",
        table=table,
    )


def holdout_skill(judge: Judge, group: str, score: BrierScore | None) -> Verdict:
    if score is None:
        return not_judged("holdout_skill", group, NO_SCORE)
    constant = score.versus_constant
    sure = constant.p_worse < SURE
    rivals = [("constant", score.brier_constant, constant)]
    if score.versus_raw and score.brier_raw is not None:
        rivals.append(("raw label", score.brier_raw, score.versus_raw))
    losses = pd.DataFrame(
        {
            "loss": difference.value,
            "least_loss": difference.ci95[0],
            "constant": name == "constant",
            "surely_beaten_by_constant": name == "constant" and sure,
            "label": name != "constant",
        }
        for name, _, difference in rivals
    )
    beaten, behind, behind_label = judge.validate(
        "holdout_skill",
        losses,
        ExpectColumnValuesToBeBetween(
            column="loss", where="surely_beaten_by_constant", max_value=MOST_LOSS, severity="critical"
        ),
        ExpectColumnValuesToBeBetween(column="loss", where="constant", max_value=0, severity="warning"),
        ExpectColumnValuesToBeBetween(column="least_loss", where="label", max_value=0, severity="warning"),
    )
    ours = f"On the holdout, {words.the_map(group)} has a Brier score of {score.brier:.4f}"
    than_constant = (
        f"{ours}, {constant.value:.4f} worse than a constant forecast's {score.brier_constant:.4f}; "
        f"this {'is unlikely to' if sure else 'may'} be noise."
    )
    causes = {beaten: than_constant, behind: than_constant}
    if score.versus_raw:
        causes[behind_label] = (
            f"{ours}, {score.versus_raw.value:.4f} worse than the raw label's {score.brier_raw:.4f}, "
            "which is beyond noise."
        )
    return judge.verdict(
        "holdout_skill",
        group,
        causes,
        healthy=f"{ours}, against {words.listed([f'{brier:.4f} for the {name}' for name, brier, _ in rivals])}.",
        table=[
            {
                "against": name,
                "Brier": f"{brier:.4f}",
                "map minus it": f"{difference.value:+.4f}",
                "95% interval": "{:+.4f} to {:+.4f}".format(*difference.ci95),
            }
            for name, brier, difference in rivals
        ],
    )
