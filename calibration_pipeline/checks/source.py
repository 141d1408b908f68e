"""Checks that there is enough to work with: rows_usable, source_fresh and min_n."""

from collections.abc import Mapping

from calibration_pipeline.checks.evidence import Check, Evidence, Limit
from calibration_pipeline.checks.words import calls, listed, sentence
from calibration_pipeline.config import Settings
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.tallies import RECENT_DAYS, Tallies

_REASONS = {
    "unsettled": "not settled",
    "no_outcome": "without an outcome",
    "no_confidence": "without a confidence",
    "late": "made at or after kick-off",
    "off_scale": "with a confidence off the scale {scale}",
    "unknown_pick": "with an unknown pick",
    "no_match": "without a match",
    "no_settlement_time": "without a settlement time",
}


def rows_usable(tallies: Tallies) -> Check:
    recent, excluded = tallies.within("recent"), tallies.read - tallies.usable

    def causes(reasons: Mapping[str, int]) -> str:
        most_first = sorted(reasons.items(), key=lambda reason: -reason[1])
        return listed([f"{n:,} {_REASONS[name].format(scale=tallies.scale.name)}" for name, n in most_first if n])

    def malformed(part: Tallies, where: str) -> tuple[float, str]:
        n = part.excluded["malformed"]
        share = n / max(part.settled, 1)
        return (
            share,
            f"{n:,} of {part.settled:,} settled rows{where} ({share:.1%}) are malformed: {causes(part.malformed)}.",
        )

    facts = {
        "usable_rows": (
            tallies.usable,
            f"None of the {tallies.read:,} rows can be used: {causes(tallies.reasons)}."
            if tallies.read
            else "There are no rows.",
        ),
        "malformed_share": malformed(tallies, ""),
        "recent_malformed_share": malformed(recent, f" of the last {RECENT_DAYS} days" * (recent.read < tallies.read)),
        "hit_rate_under_1_percent": (
            hit_rate := _hit_rate_if_all_under_1_percent(tallies),
            f"The scale is {tallies.scale.name}, yet no confidence is over 1 and {hit_rate:.0%} of the calls hit. "
            'These look like probabilities: set scale = "probability".',
        ),
        "excluded_share": (
            excluded / max(tallies.read, 1),
            f"{excluded:,} of {tallies.read:,} rows ({excluded / max(tallies.read, 1):.1%}) are "
            f"excluded: {causes(tallies.reasons)}.",
        ),
    }
    limits = [
        Limit("usable_rows", "ERROR", at_least=1),
        Limit("malformed_share", "ERROR", at_most=0.05),
        Limit("recent_malformed_share", "ERROR", at_most=0.05),
        Limit("hit_rate_under_1_percent", "ERROR", at_most=0.05),
        Limit("malformed_share", "WARN", at_most=0.005),
        Limit("recent_malformed_share", "WARN", at_most=0.005),
        Limit("excluded_share", "WARN", at_most=0.2),
    ]
    evidence = Evidence(
        group=None,
        figures={name: figure for name, (figure, _) in facts.items()},
        sentences={name: said for name, (_, said) in facts.items()},
        healthy=f"{tallies.usable:,} of {tallies.read:,} rows are usable.",
        table=[{"reason": name, "rows": n} for name, n in tallies.reasons.items() if n],
    )
    return Check("rows_usable", limits, [evidence])


def _hit_rate_if_all_under_1_percent(tallies: Tallies) -> float:
    """Probabilities are on the percent scale too, so no row would be malformed."""
    if tallies.scale.name != "percent" or not tallies.groups:
        return 0
    calls = Counts.chain(tallies.counts(group) for group in tallies.groups)
    return calls.hit_rate if calls.position.max() <= 0.01 else 0


def source_fresh(tallies: Tallies, settings: Settings) -> Check:
    days, in_holdout, recent = (
        settings.window.holdout_days,
        tallies.within("holdout").settled,
        tallies.within("recent").settled,
    )
    evidence = Evidence(
        group=None,
        figures={"settled_in_holdout": in_holdout, "settled_recently": recent},
        sentences={
            "settled_in_holdout": (
                f"No call was settled in the {days} days before the fit date, so no other check can run."
            ),
            "settled_recently": (
                f"No call was settled in the last {RECENT_DAYS} days; {in_holdout:,} were in the last {days}."
            ),
        },
        healthy=f"{recent:,} calls were settled in the last {RECENT_DAYS} days.",
    )
    limits = [Limit("settled_in_holdout", "ERROR", at_least=1), Limit("settled_recently", "WARN", at_least=1)]
    return Check("source_fresh", limits, [evidence])


def min_n(sizes: Mapping[str, tuple[int, int]], wider: Mapping[str, list[int] | None], settings: Settings) -> Check:
    """`sizes` has each group's train and holdout calls; `wider`, for a thin group, the days that would pass."""
    least = {"train": settings.checks.min_train_n, "holdout": settings.checks.min_holdout_n}
    evidence = []
    for group, size in sizes.items():
        n, days = dict(zip(least, size, strict=True)), wider.get(group)
        short = [
            f"{n[part]:,} in the {part} window (it needs {least[part]:,})" for part in least if n[part] < least[part]
        ]
        remedy = (
            f"train_days = {days[0]} and holdout_days = {days[1]} would pass."
            if days
            else "No windows would pass yet: the whole history has too few."
        )
        evidence.append(
            Evidence(
                group=group,
                figures={f"n_{part}": n[part] for part in least},
                sentences={f"n_{part}": f"Too few {calls(group)}: {listed(short)}. {remedy}" for part in least},
                healthy=sentence(f"{calls(group)}: {n['train']:,} to fit on and {n['holdout']:,} to score on."),
                table=[{"window": part, "n": n[part], "minimum": least[part]} for part in least],
            )
        )
    return Check("min_n", [Limit(f"n_{part}", "ERROR", at_least=least[part]) for part in least], evidence)
