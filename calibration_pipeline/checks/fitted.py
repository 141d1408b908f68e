"""Checks of the fitted map: map_monotonic and holdout_skill."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import rel_entr

from calibration_pipeline.checks import words
from calibration_pipeline.checks.expectations import (
    ExpectColumnPairValuesAToBeGreaterThanB,
    ExpectColumnValuesToBeBetween,
    ExpectColumnValuesToBeIncreasing,
    ExpectColumnValuesToNotBeNull,
)
from calibration_pipeline.checks.verdicts import Judge, not_judged
from calibration_pipeline.config import Checks
from calibration_pipeline.results import TableRow, Verdict
from calibration_pipeline.stats.gaps import enough_events, shifted
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.scores import Difference, Score

# The p-value under which a map is surely worse.
SURE = 0.01
# A Brier score that is surely this much worse than a constant's is an ERROR.
MOST_LOSS = 0.002
# Any fit adds noise, so a map may lose this much to a label that needs no map.
TRIVIAL_LOSS = 0.001
MOST_KNOTS = 20
NO_SCORE = "a score needs calls in both windows"


def map_monotonic(judge: Judge, group: str, fitted: CalibrationMap | None) -> Verdict:
    if fitted is None:
        return not_judged("map_monotonic", group, "there are no train calls to fit a map on")
    # Each model's and segment's map is checked alone: if none of them falls, no combination of them does.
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
    lowest, highest = (words.percent(np.nan_to_num(end)) for end in (values.min(), values.max()))
    likewise = ", like those of its models and segments," if keys else ""
    return judge.verdict(
        "map_monotonic",
        group,
        dict.fromkeys(faults, f"{subject} {how} at confidence {where}."),
        healthy=f"{subject}{likewise} never falls, and stays within {lowest} to {highest}.",
        table=table,
    )


@dataclass(frozen=True)
class _Comparison:
    """The map against one other forecast, by one score."""

    measure: str
    rival: str
    ours: float
    theirs: float
    loss: Difference

    @property
    def sure(self) -> bool:
        return self.loss.p_worse < SURE

    def lost(self, group: str) -> str:
        if self.rival == "constant":
            whose = "a constant forecast's"
            noise = f"; this {'is unlikely to' if self.sure else 'may'} be noise"
        else:
            whose = "the raw label's"
            noise = ", which is beyond noise"
        return (
            f"On the holdout, {words.the_map(group)} has a {self.measure} of {words.score(self.ours, self.theirs)}, "
            f"{words.score(self.loss.value)} worse than {whose} {words.score(self.theirs, self.ours)}{noise}."
        )

    def row(self) -> TableRow:
        value, low, high = (
            f"{'-' if x < -words.NEGLIGIBLE else '+'}{words.score(abs(x))}" for x in (self.loss.value, *self.loss.ci95)
        )
        return {
            "against": self.rival,
            self.measure.removesuffix(" score"): words.score(self.theirs, self.ours),
            "map minus it": value,
            "95% interval": f"{low} to {high}",
        }


def holdout_skill(judge: Judge, group: str, score: Score | None, limits: Checks) -> Verdict:
    """The Brier score shows a loss in points. One in odds, as near an end, shows in the log loss."""
    if score is None:
        return not_judged("holdout_skill", group, NO_SCORE)
    brier = [_Comparison("Brier score", "constant", score.brier, score.brier_constant, score.versus_constant)]
    log = [_Comparison("log loss", "constant", score.log_loss, score.log_loss_constant, score.log_loss_versus_constant)]
    if score.versus_raw and score.brier_raw is not None:
        brier.append(_Comparison("Brier score", "raw label", score.brier, score.brier_raw, score.versus_raw))
    if score.log_loss_versus_raw and score.log_loss_raw is not None:
        log.append(_Comparison("log loss", "raw label", score.log_loss, score.log_loss_raw, score.log_loss_versus_raw))
    enough = bool(enough_events(score.hit_rate, score.expected, score.matches))
    comparisons = [*brier, *log] if enough else brier
    losses = pd.DataFrame(
        {
            "loss": each.loss.value,
            "least_loss": each.loss.ci95[0],
            "surely_beaten_in_brier": each in brier and each.rival == "constant" and each.sure,
            "surely_beaten_in_log_loss": each in log and each.rival == "constant" and each.sure,
            "behind_in_brier": each in brier and (each.rival == "constant" or each.loss.ci95[0] > 0),
            "behind_in_log_loss": each in log and each.loss.ci95[0] > 0,
        }
        for each in comparisons
    )
    in_odds = _cost_of_odds(score, limits.odds_gap)
    at_most = ExpectColumnValuesToBeBetween
    outcomes = judge.validate(
        "holdout_skill",
        losses,
        at_most(column="loss", where="surely_beaten_in_brier", max_value=MOST_LOSS, severity="critical"),
        at_most(column="least_loss", where="surely_beaten_in_log_loss", max_value=in_odds, severity="critical"),
        at_most(column="loss", where="behind_in_brier", max_value=TRIVIAL_LOSS, severity="warning"),
        at_most(column="loss", where="behind_in_log_loss", max_value=in_odds, severity="warning"),
    )
    # Where both scores fail alike, the Brier score speaks for both.
    causes = {}
    shown = brier
    for by_brier, by_log_loss in (outcomes[2:], outcomes[:2]):
        told = by_brier if by_brier.failed else by_log_loss
        causes[told] = " ".join(comparisons[row].lost(group) for row in told.unexpected.index)
        if told.failed:
            shown = brier if told is by_brier else log
    figures = [score.brier, *(each.theirs for each in brier)]
    ours = words.score(score.brier, *figures)
    theirs = words.listed([f"{words.score(each.theirs, *figures)} for the {each.rival}" for each in brier])
    return judge.verdict(
        "holdout_skill",
        group,
        causes,
        healthy=f"On the holdout, {words.the_map(group)} has a Brier score of {ours}, against {theirs}.",
        table=[each.row() for each in shown],
    )


def _cost_of_odds(score: Score, odds_gap: float) -> float:
    """The least that it adds to the log loss to be off by `odds_gap` on every call, at the holdout's hit rate."""
    rate = max(min(each, 1 - each) for each in (score.hit_rate, score.expected))
    off = shifted(rate, 1 / odds_gap)
    return float(rel_entr(rate, off) + rel_entr(1 - rate, 1 - off))
