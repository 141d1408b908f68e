"""Checks of a tier study, and of whether it still speaks for the rows that it routes."""

from collections.abc import Mapping
from dataclasses import replace

import pandas as pd

from calibration_pipeline.checks import words
from calibration_pipeline.checks.expectations import (
    ExpectColumnMaxToBeBetween,
    ExpectColumnPairValuesAToBeGreaterThanB,
    ExpectColumnValuesToBeBetween,
    ExpectColumnValuesToNotBeInSet,
    ExpectTableRowCountToBeBetween,
)
from calibration_pipeline.checks.order import Pair, monotonic, pairs_of
from calibration_pipeline.checks.verdicts import MOST_ROWS, Judge, not_judged
from calibration_pipeline.config import Checks, Tiers
from calibration_pipeline.results import Verdict
from calibration_pipeline.stats.buckets import Bucket
from calibration_pipeline.stats.inversions import find_inversions
from calibration_pipeline.tiers.judging import Judgement
from calibration_pipeline.tiers.results import TierResult
from calibration_pipeline.tiers.reviews import Stratum

Judged = Mapping[Stratum, TierResult]


def stratum_name(segment: str | None, tier: str) -> str:
    return f"{tier} in segment {words.quoted(segment)}" if segment else tier


def tier_min_n(judge: Judge, judged: Judged, tiers: Tiers, action: str) -> Verdict:
    """`action` is the way to more verdicts that is open to this study."""
    strata = list(judged)
    all_thin, some_thin = judge.validate(
        "tier_min_n",
        pd.DataFrame({"n": [judgement.n for judgement in judged.values()]}, dtype=int),
        ExpectColumnMaxToBeBetween(column="n", min_value=tiers.min_n, severity="critical"),
        ExpectColumnValuesToBeBetween(column="n", min_value=tiers.min_n, severity="warning"),
    )
    thin = {strata[row]: judged[strata[row]].n for row in some_thin.unexpected.index}
    names = words.listed([f"{stratum_name(*stratum)} (n={n})" for stratum, n in thin.items()])
    verdict = judge.verdict(
        "tier_min_n",
        None,
        {
            all_thin: f"No tier has {tiers.min_n} verified rows{f': {names}' if thin else ''}.",
            some_thin: f"Under {tiers.min_n} rows are verified for {names}; such rows go to {tiers.routes[0]}.",
        },
        healthy=f"Every tier in the study has {tiers.min_n} or more verified rows.",
        table=[{"segment": segment, "tier": tier, "n": n} for (segment, tier), n in list(thin.items())[:MOST_ROWS]],
    )
    return verdict if verdict.passed else replace(verdict, action=action)


def tier_monotonic(judge: Judge, judged: Judged, tiers: Tiers, limits: Checks) -> Verdict:
    segments: dict[str, list[Bucket]] = {}
    for (segment, tier), j in sorted(judged.items(), key=lambda item: tiers.names.index(item[0][1])):
        if j.verdict != "insufficient_sample":
            position = (tiers.names.index(tier) + 1) / len(tiers.names)
            bucket = Bucket(tier, position, j.n, j.hits, None, j.accuracy, j.ci95, skipped=False)
            segments.setdefault(segment, []).append(bucket)
    if all(len(buckets) < 2 for buckets in segments.values()):
        return not_judged("tier_monotonic", "all", f"no two tiers of one segment have {tiers.min_n} verdicts")
    inversions = find_inversions(list(segments.values()), gap=limits.inversion_gap, alpha=limits.alpha)
    pairs = [
        pair
        for (segment, buckets), found in zip(segments.items(), inversions, strict=True)
        for pair in pairs_of(segment, buckets, found)
    ]
    return monotonic(
        judge,
        "tier_monotonic",
        None,
        pairs,
        limits.inversion_gap,
        describe=_describe,
        tabulate=lambda pair: {"inversion": _describe(pair), "confirmed": pair.confirmed},
        healthy=f"No tier is more than {words.points(limits.inversion_gap)} less accurate than the one below it.",
        merge_overlapping=False,
    )


def _describe(pair: Pair) -> str:
    return (
        f"Tier {stratum_name(pair.segment, str(pair.higher.level))} is right {pair.higher.hit_rate:.1%} of the time "
        f"(n={pair.higher.n:,}), {words.points(pair.drop)} below tier {pair.lower.level} (n={pair.lower.n:,})"
    )


def tier_accuracy(judge: Judge, judged: Judged, tiers: Tiers) -> Verdict:
    enough: list[tuple[str, Judgement, float]] = []
    for stratum, tier in judged.items():
        name = stratum_name(*stratum)
        if tier.verdict != "insufficient_sample":
            enough.append((name, tier, tier.expected[0]))
        # A model is named only where its tier's pooled accuracy would hide it.
        enough += [
            (f"{name} of model {words.quoted(model.model)}", model, tier.expected[0])
            for model in tier.models
            if tier.verdict != "overconfident"
            and (tier.surely_short(model) or (model.n >= tiers.min_n and model.hits / model.n < tier.expected[0]))
        ]
    if not enough:
        return not_judged("tier_accuracy", "all", f"no tier has {tiers.min_n} verdicts")
    (short,) = judge.validate(
        "tier_accuracy",
        pd.DataFrame({"accuracy": j.accuracy, "claimed": float(claimed)} for _, j, claimed in enough),
        ExpectColumnPairValuesAToBeGreaterThanB(column_A="accuracy", column_B="claimed", severity="warning"),
    )
    over = [
        f"{name} ({words.percent(j.accuracy)}, n={j.n:,}, goes to {j.route})"
        for name, j, _ in (enough[row] for row in short.unexpected.index)
    ]
    return judge.verdict(
        "tier_accuracy",
        None,
        {short: f"Less accurate than its label claims: {words.listed(over)}."},
        healthy="No tier that could be judged is less accurate than its label claims.",
    )


def study_fresh(judge: Judge, age_days: float | None, tiers: Tiers) -> Verdict:
    """`age_days` is that of the study in force; None if there is none."""
    none_saved, expired = judge.validate(
        "study_fresh",
        pd.DataFrame({"age_days": [] if age_days is None else [age_days]}, dtype=float),
        ExpectTableRowCountToBeBetween(min_value=1, severity="critical"),
        ExpectColumnValuesToBeBetween(column="age_days", max_value=tiers.max_age_days, severity="critical"),
    )
    age = words.counted(int(age_days or 0), "day")
    said = f"The study in force was saved {age} ago; a study serves for {tiers.max_age_days}."
    return judge.verdict("study_fresh", None, {none_saved: "No study has been saved.", expired: said}, healthy=said)


def study_coverage(judge: Judge, rows: pd.DataFrame, tiers: Tiers) -> Verdict:
    """`rows` counts the table's rows, `n`, by `segment`, `tier` and `model`, with the `reason` for their route."""
    of_models, of_strata, of_no_tier = judge.validate(
        "study_coverage",
        rows,
        ExpectColumnValuesToNotBeInSet(column="reason", value_set=["model_not_studied"], severity="critical"),
        ExpectColumnValuesToNotBeInSet(column="reason", value_set=["not_studied"], severity="warning"),
        ExpectColumnValuesToNotBeInSet(column="reason", value_set=["unknown_tier"], severity="warning"),
    )
    models = of_models.unexpected.groupby("model")["n"].sum().reset_index().to_numpy().tolist()
    strata = of_strata.unexpected.groupby(["segment", "tier"])["n"].sum().reset_index().to_numpy().tolist()
    model_names = words.listed([f"{words.quoted(model)} ({words.counted(n, 'row')})" for model, n in models])
    strata_names = words.listed([f"{stratum_name(s, tier)} ({words.counted(n, 'row')})" for s, tier, n in strata])
    unknown = words.counted(of_no_tier.unexpected["n"].sum(), "row")
    noun = "models" if len(models) > 1 else "model"
    return judge.verdict(
        "study_coverage",
        None,
        {
            of_models: f"In their tier, the study verified too few rows of the {noun} {model_names}.",
            of_strata: f"The study does not cover {strata_names}; such rows go to {tiers.routes[0]}.",
            of_no_tier: f"The label of {unknown} is no tier; such rows go to {tiers.routes[0]}.",
        },
        healthy="The study covers every model, segment and tier in the table.",
        table=[{"model": model, "rows": n} for model, n in models[:MOST_ROWS]],
    )
