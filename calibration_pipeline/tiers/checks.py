"""Checks of a tier study, and of whether it still speaks for the rows that it routes."""

from collections.abc import Mapping

from calibration_pipeline.checks import words
from calibration_pipeline.checks.evidence import Check, Evidence, Finding, Limit
from calibration_pipeline.checks.label import INVERSION_LIMITS, MOST_ROWS
from calibration_pipeline.config import Checks, Tiers
from calibration_pipeline.stats.buckets import Bucket
from calibration_pipeline.stats.inversions import Inversion, find_inversions
from calibration_pipeline.tiers.judging import Judgement
from calibration_pipeline.tiers.reviews import Stratum

Judged = Mapping[Stratum, Judgement]


def stratum_name(segment: str | None, tier: str) -> str:
    return tier + f" in segment {segment!r}" * bool(segment)


def tier_min_n(judged: Judged, tiers: Tiers) -> Check:
    thin = {stratum: j for stratum, j in judged.items() if j.verdict == "insufficient_sample"}
    names = words.listed([f"{stratum_name(*stratum)} (n={j.n})" for stratum, j in thin.items()])
    evidence = Evidence(
        group=None,
        figures={"judged": len(judged) - len(thin), "thin": len(thin)},
        sentences={
            "judged": f"No tier has {tiers.min_n} verified rows{f': {names}' if thin else ''}.",
            "thin": f"Under {tiers.min_n} rows are verified for {names}; such rows go to {tiers.routes[0]}.",
        },
        healthy=f"Every tier in the study has {tiers.min_n} or more verified rows.",
        table=[{"segment": segment, "tier": tier, "n": j.n} for (segment, tier), j in thin.items()][:MOST_ROWS],
    )
    return Check("tier_min_n", [Limit("judged", "ERROR", at_least=1), Limit("thin", "WARN", at_most=0)], [evidence])


def tier_monotonic(judged: Judged, tiers: Tiers, checks: Checks) -> Check:
    segments: dict[str, list[Bucket]] = {}
    for (segment, tier), j in sorted(judged.items(), key=lambda item: tiers.names.index(item[0][1])):
        if j.verdict != "insufficient_sample":
            position = (tiers.names.index(tier) + 1) / len(tiers.names)
            bucket = Bucket(tier, position, j.n, j.hits, None, j.accuracy, j.ci95, skipped=False)
            segments.setdefault(segment, []).append(bucket)
    if all(len(buckets) < 2 for buckets in segments.values()):
        return Check(
            "tier_monotonic", INVERSION_LIMITS, [], {"all": f"no two tiers of one segment have {tiers.min_n} verdicts"}
        )
    inversions = find_inversions(list(segments.values()), gap=checks.inversion_gap, alpha=checks.alpha)
    found = [(segment, i) for segment, own in zip(segments, inversions, strict=True) for i in own]
    findings = [
        Finding(
            f"{_describe(segment, i)}; this is unlikely to be noise.",
            (i.lower.level, i.higher.level),
            (i.lower.position, i.higher.position),
            segment,
        )
        for segment, i in found
        if i.confirmed
    ]
    evidence = Evidence(
        group=None,
        figures={"confirmed_inversions": len(findings), "inversions": len(found)},
        sentences={"inversions": " ".join(f"{_describe(*each)}; this may be noise." for each in found[:3])},
        healthy=f"No tier is more than {words.points(checks.inversion_gap)} less accurate than the one below it.",
        table=[{"inversion": _describe(segment, i), "confirmed": i.confirmed} for segment, i in found[:MOST_ROWS]],
        findings=findings,
    )
    return Check("tier_monotonic", INVERSION_LIMITS, [evidence])


def tier_accuracy(judged: Judged, tiers: Tiers) -> Check:
    limits = [Limit("overconfident", "WARN", at_most=0)]
    if all(j.verdict == "insufficient_sample" for j in judged.values()):
        return Check("tier_accuracy", limits, [], {"all": f"no tier has {tiers.min_n} verdicts"})
    over = [
        f"{stratum_name(*stratum)} ({j.accuracy:.1%}, n={j.n:,}, goes to {j.route})"
        for stratum, j in judged.items()
        if j.verdict == "overconfident"
    ]
    evidence = Evidence(
        group=None,
        figures={"overconfident": len(over)},
        sentences={"overconfident": f"Less accurate than its label claims: {words.listed(over)}."},
        healthy="No tier that could be judged is less accurate than its label claims.",
    )
    return Check("tier_accuracy", limits, [evidence])


def study_fresh(age_days: float | None, tiers: Tiers) -> Check:
    limits = [Limit("studies", "ERROR", at_least=1), Limit("age_days", "ERROR", at_most=tiers.max_age_days)]
    said = f"The study in force was saved {int(age_days or 0):,} days ago; a study serves for {tiers.max_age_days}."
    evidence = Evidence(
        group=None,
        figures={"studies": age_days is not None, "age_days": age_days or 0},
        sentences={"studies": "No study has been saved.", "age_days": said},
        healthy=said,
    )
    return Check("study_fresh", limits, [evidence])


def study_coverage(models: Mapping[str, int], strata: Mapping[Stratum, int], unknown: int, tiers: Tiers) -> Check:
    """Each argument counts rows that the study says nothing about."""
    of_models = words.listed([f"{model!r} ({_rows(n)})" for model, n in models.items()])
    of_strata = words.listed([f"{stratum_name(*stratum)} ({_rows(n)})" for stratum, n in strata.items()])
    evidence = Evidence(
        group=None,
        figures={"models": len(models), "strata": len(strata), "unknown_tier": unknown},
        sentences={
            "models": (
                f"In their tier, the study verified too few rows of the model{'s' * (len(models) > 1)} {of_models}."
            ),
            "strata": f"The study does not cover {of_strata}; such rows go to {tiers.routes[0]}.",
            "unknown_tier": f"The label of {_rows(unknown)} is no tier; such rows go to {tiers.routes[0]}.",
        },
        healthy="The study covers every model, segment and tier in the table.",
        table=[{"model": model, "rows": n} for model, n in models.items()][:MOST_ROWS],
    )
    limits = [Limit("models", "ERROR", at_most=0), *(Limit(x, "WARN", at_most=0) for x in ("strata", "unknown_tier"))]
    return Check("study_coverage", limits, [evidence])


def _describe(segment: str, inversion: Inversion) -> str:
    lower, higher = inversion.lower, inversion.higher
    return (
        f"Tier {stratum_name(segment, str(higher.level))} is right {higher.hit_rate:.1%} of the time "
        f"(n={higher.n:,}), {words.points(inversion.drop)} below tier {lower.level} (n={lower.n:,})"
    )


def _rows(n: int) -> str:
    return f"{n:,} row{'s' * (n != 1)}"
