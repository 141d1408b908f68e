"""Checks that there is enough to work with: rows_usable, source_fresh and min_n."""

from collections.abc import Mapping

import pandas as pd

from calibration_pipeline.checks.expectations import (
    ExpectColumnMaxToBeBetween,
    ExpectColumnPairValuesAToBeGreaterThanB,
    ExpectColumnSumToBeBetween,
    Outcome,
)
from calibration_pipeline.checks.verdicts import Judge
from calibration_pipeline.checks.words import calls, counted, listed, sentence
from calibration_pipeline.config import Checks, Window
from calibration_pipeline.results import Verdict
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.tallies import RECENT_DAYS, Sizes, Tallies

MALFORMED_ERROR = 0.05
MALFORMED_WARN = 0.005
EXCLUDED_WARN = 0.2
_REASONS = {
    "too_young": "too young to count",
    "unsettled": "not settled",
    "no_outcome": "without an outcome",
    "no_confidence": "without a confidence",
    "late": "made at or after kick-off",
    "zero_weight": "with a weight of 0",
    "bad_weight": "whose weight is missing, negative or not finite",
    "off_scale": "with a confidence off the scale {scale}",
    "unknown_pick": "with an unknown pick",
    "no_match": "without a match",
    "no_settlement_time": "without a settlement time",
}


def rows_usable(judge: Judge, tallies: Tallies, *, served: bool = False) -> Verdict:
    """The last few days are judged by themselves too, so that a new fault shows on its first day.

    Among `served` values, a missing one is no fault of the row: calls from before the first map have none. Nor is it
    a fault to be too young, to have a weight of 0, or to be passed over by a selective review.
    """
    unserved = tallies.reasons.get("no_confidence", 0) if served else 0
    by_design = unserved + tallies.reasons.get("too_young", 0) + tallies.reasons.get("zero_weight", 0)
    if tallies.review:
        by_design += tallies.review.unreviewed
    most_excluded = by_design + EXCLUDED_WARN * (tallies.read - by_design)
    recent = tallies.within("recent")
    reasons = pd.DataFrame(
        {
            "rows": {"": tallies.usable} | tallies.reasons,
            "recent_rows": {"": recent.usable} | recent.reasons,
        }
    )
    reasons = reasons.assign(
        usable=reasons.index == "", excluded=reasons.index != "", malformed=reasons.index.isin(tallies.malformed)
    )
    none_usable, malformed, malformed_lately, some_malformed, some_malformed_lately, many_excluded = judge.validate(
        "rows_usable",
        reasons.reset_index(names="reason"),
        ExpectColumnSumToBeBetween(column="rows", where="usable", min_value=1, severity="critical"),
        ExpectColumnSumToBeBetween(
            column="rows", where="malformed", max_value=MALFORMED_ERROR * tallies.settled, severity="critical"
        ),
        ExpectColumnSumToBeBetween(
            column="recent_rows", where="malformed", max_value=MALFORMED_ERROR * recent.settled, severity="critical"
        ),
        ExpectColumnSumToBeBetween(
            column="rows", where="malformed", max_value=MALFORMED_WARN * tallies.settled, severity="warning"
        ),
        ExpectColumnSumToBeBetween(
            column="recent_rows", where="malformed", max_value=MALFORMED_WARN * recent.settled, severity="warning"
        ),
        ExpectColumnSumToBeBetween(column="rows", where="excluded", max_value=most_excluded, severity="warning"),
    )
    excluded = tallies.read - tallies.usable
    why = _by_reason(tallies, tallies.reasons)
    overall = _malformed(tallies, "")
    lately = _malformed(recent, f" of the last {RECENT_DAYS} days" if recent.read < tallies.read else "")
    causes = {
        none_usable: f"None of the {tallies.read:,} rows can be used: {why}." if tallies.read else "There are no rows.",
        malformed: overall,
        malformed_lately: lately,
        **_probabilities_read_as_percent(judge, tallies),
        some_malformed: overall,
        some_malformed_lately: lately,
        many_excluded: f"{excluded:,} of {tallies.read:,} rows ({excluded / max(tallies.read, 1):.1%}) are "
        f"excluded: {why}.",
    }
    return judge.verdict(
        "rows_usable",
        None,
        causes,
        healthy=f"{tallies.usable:,} of {tallies.read:,} rows are usable.",
        table=[{"reason": name, "rows": n} for name, n in tallies.reasons.items() if n],
    )


def _by_reason(tallies: Tallies, reasons: Mapping[str, int]) -> str:
    most_first = sorted(reasons.items(), key=lambda reason: -reason[1])
    return listed([f"{n:,} {_REASONS[name].format(scale=tallies.scale.name)}" for name, n in most_first if n])


def _malformed(tallies: Tallies, when: str) -> str:
    n = tallies.excluded["malformed"]
    why = _by_reason(tallies, tallies.malformed)
    return f"{n:,} of {tallies.settled:,} settled rows{when} ({n / max(tallies.settled, 1):.1%}) are malformed: {why}."


def _probabilities_read_as_percent(judge: Judge, tallies: Tallies) -> dict[Outcome, str]:
    """Probabilities are on the percent scale too, so no row would be malformed. Only the hit rate gives them away."""
    if tallies.scale.name != "percent" or not tallies.groups:
        return {}
    counts = Counts.chain(tallies.counts(group) for group in tallies.groups)
    if counts.hit_rate <= 0.05:
        return {}
    (all_tiny,) = judge.validate(
        "rows_usable",
        pd.DataFrame({"stated": counts.position}),
        ExpectColumnMaxToBeBetween(column="stated", min_value=0.01, strict_min=True, severity="critical"),
    )
    return {
        all_tiny: f"The scale is percent, yet no confidence is over 1 and {counts.hit_rate:.0%} of the calls hit. "
        'These look like probabilities: set scale = "probability".'
    }


def source_fresh(judge: Judge, tallies: Tallies, window: Window) -> Verdict:
    none_in_holdout, none_lately = judge.validate(
        "source_fresh",
        tallies.settled_by_window(),
        ExpectColumnSumToBeBetween(column="n", where="holdout", min_value=1, severity="critical"),
        ExpectColumnSumToBeBetween(column="n", where="recent", min_value=1, severity="warning"),
    )
    days = counted(window.holdout_days, "day")
    in_holdout = tallies.within("holdout").settled
    if window.label_delay_days:
        mature = f"that became {counted(window.label_delay_days, 'day')} old"
        causes = {
            none_in_holdout: f"No call {mature} in the last {days} is settled, so no other check can run.",
            none_lately: f"No call {mature} in the last {RECENT_DAYS} days is settled.",
        }
        healthy = f"{tallies.within('recent').settled:,} calls {mature} in the last {RECENT_DAYS} days are settled."
        return judge.verdict("source_fresh", None, causes, healthy=healthy)
    lately = f"No call was settled in the last {RECENT_DAYS} days"
    causes = {
        none_in_holdout: f"No call was settled in the {days} before the fit date, so no other check can run.",
        none_lately: f"{lately}; {in_holdout:,} were in the last {window.holdout_days}.",
    }
    healthy = f"{tallies.within('recent').settled:,} calls were settled in the last {RECENT_DAYS} days."
    return judge.verdict("source_fresh", None, causes, healthy=healthy)


def min_n(judge: Judge, group: str, calls_in: Sizes, passing_days: Sizes | None, limits: Checks) -> Verdict:
    """`passing_days` are lengths of the windows that would hold enough, if there are any.

    `calls_in` has one call for each match, however many models called it, unless the dedupe is off.
    """
    windows = pd.DataFrame(
        {"window": ["train", "holdout"], "n": list(calls_in), "minimum": [limits.min_train_n, limits.min_holdout_n]}
    )
    (thin,) = judge.validate(
        "min_n", windows, ExpectColumnPairValuesAToBeGreaterThanB(column_A="n", column_B="minimum", severity="critical")
    )
    short = [f"{w.n:,} in the {w.window} window (it needs {w.minimum:,})" for w in thin.unexpected.itertuples()]
    remedy = "No windows would pass yet: the whole history has too few."
    if passing_days:
        remedy = f"train_days = {passing_days.train} and holdout_days = {passing_days.holdout} would pass."
    enough = f"{calls_in.train:,} to fit on and {calls_in.holdout:,} to score on"
    deduped = "after the dedupe by match"
    return judge.verdict(
        "min_n",
        group,
        {thin: f"Too few {calls(group)}: {listed(short)}, {deduped}. {remedy}"},
        healthy=sentence(f"{calls(group)}: {enough}, {deduped}."),
        table=[{"window": window, "n": n, "minimum": least} for window, n, least in windows.to_numpy().tolist()],
    )
