"""The sentences that the terminal and the HTML report share. An empty one has nothing to say."""

from collections.abc import Mapping, Sequence

from calibration_pipeline.checks import words
from calibration_pipeline.checks.words import counted, percent, score
from calibration_pipeline.config import describe_settings
from calibration_pipeline.report.text import span
from calibration_pipeline.results import (
    AuditReport,
    Direction,
    Fit,
    GroupFit,
    Moved,
    Report,
    RunReport,
    Verdict,
)
from calibration_pipeline.stats.audit import GroupAudit
from calibration_pipeline.stats.buckets import Level, number
from calibration_pipeline.stats.inversions import Inversion
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.stats.scores import Score

STATUS = {"pass": "PASS", "warn": "WARN", "fail": "ERROR"}
MOST_CHANGES = 5
MOST_NAMED = 20
DIRECTIONS: dict[Direction, str] = {
    "too_high": "too high",
    "too_low": "too low",
    "in_places": "in places",
    "inverted": "out of order",
}
_FURTHEST_FIRST = "first any that are surely off, by how far they surely are, then the rest by their bias"


def surest_inversions(audit: GroupAudit) -> dict[Level, Inversion]:
    """By the level that falls. A label that is upside down has dozens of pairs, too many to mark."""
    return {i.higher: i for i in sorted(audit.inversions, key=lambda i: (i.confirmed, -i.p_value))}


def title(report: Report) -> str:
    if isinstance(report, Fit):
        return f"Calibration of {report.source} for {report.fit_date}"
    if isinstance(report, AuditReport) and report.served:
        return f"Audit of the values served for {report.source}"
    return f"Confidence audit of {report.source}"


def group_title(name: str) -> str:
    return "All calls" if name == "all" else words.sentence(words.calls(name))


def failed_checks(report: Report) -> list[Verdict]:
    return sorted((c for c in report.checks if not c.passed), key=lambda c: c.severity != "ERROR")


def outcome(report: Report) -> str:
    """What the status rests on."""
    names = list(dict.fromkeys(check.name for check in failed_checks(report)))
    if names:
        return f"{counted(len(names), 'check')} did not pass: {words.listed(names, len(names))}."
    if report.conclusion and report.conclusion.tone == "good":
        return "Every check passed."
    if report.status == "warn":
        return "The confidence is off, though no check of the data failed."
    return f"No check of the data{' or the map' if isinstance(report, Fit) else ''} failed."


def alarming(report: Report) -> bool:
    """Whether the outcome must come before the conclusion, which would otherwise hide it."""
    if isinstance(report, Fit) and not report.published:
        return True
    return report.failed and not (report.conclusion and report.conclusion.tone == "off")


def action(report: Report) -> str:
    """The conclusion's, unless it would send the reader to values that were withheld."""
    if not report.conclusion:
        return ""
    if isinstance(report, Fit) and not report.published:
        return "Mend the failed checks first: this date has no calibrated values."
    return report.conclusion.action


def with_runbook(check: Verdict) -> str:
    """Its message, for a reader who has the command line."""
    return f"{check.message} See `calibrate runbook {check.name}`." if check.action else check.message


def hit_rates(audit: GroupAudit, scale: Scale) -> str:
    """The reliability table in a sentence. The summary already has the first and the last bucket."""
    rates = [f"{percent(b.hit_rate)} at {words.bucket_name(scale, b)}" for b in audit.buckets if not b.skipped]
    return f"Hit rates: {', '.join(rates)}." if len(rates) > 2 else ""


def scale(report: Report) -> str:
    its = report.label_scale
    if its.tiers:
        return f"Scale: tiers ({', '.join(its.tiers)}), which state an order and no probability."
    if not its.states_probability:
        return "Scale: score, which states an order and no probability."
    if its.name == "logprob":
        return "Scale: logprob, with confidence x read as the probability exp(x)."
    if its.name == "logit":
        return "Scale: logit, with confidence read as log-odds."
    if its.high == 1:
        return f"Scale: {its.name}."
    return f"Scale: {its.name}, with confidence k read as the probability k/{number(its.high)}."


def _rows(report: Report) -> str:
    counts = report.rows
    # "Malformed" is a total, and its parts say more.
    reasons = {name: n for name, n in (counts.excluded | counts.malformed).items() if n and name != "malformed"}
    causes = ", ".join(f"{name.replace('_', ' ')}: {n:,}" for name, n in reasons.items())
    said = f"Rows: {counts.read:,} read, {counts.used:,} used, {sum(reasons.values()):,} excluded"
    return f"{said} ({causes})." if causes else f"{said}."


def _dedupe(report: Report) -> str:
    rule = report.rows.dedupe
    removed = counted(report.rows.duplicates, "row")
    if rule == "none":
        return f"Dedupe: none; {removed} removed."
    if not (report.models or report.models_too_thin):
        return f"Dedupe: the {rule} call of each match; {removed} removed."
    return (
        f"Dedupe: each model's {rule} call of a match. Pooled figures draw one of these for each match, "
        f"which leaves out {removed}."
    )


def _columns(columns: Mapping[str, str]) -> str:
    roles = ", ".join(f"{role} = {name}" for role, name in columns.items())
    return f"Columns: {roles}." if roles else ""


def _windows(report: Report) -> str:
    if not (isinstance(report, Fit) and report.windows):
        return ""
    return "Windows: train {} to {}, holdout {} to {}.".format(*report.windows.train, *report.windows.holdout)


def basis(report: Report) -> list[str]:
    """What every figure rests on."""
    lines = [_rows(report), _dedupe(report), _windows(report), _columns(report.columns)]
    return list(filter(None, [*lines, describe_settings(report.settings_file)]))


def basis_in_brief(report: Report) -> str:
    """Enough to notice a wrong source, scale, column or settings file."""
    rows = report.rows
    parts = [
        f"{title(report)}.",
        f"Scale: {report.scale}.",
        _rows(report),
        f"Keeping one call per match left out {rows.duplicates:,}." if rows.duplicates else "",
        _columns({role: name for role, name in report.columns.items() if not name.startswith(role)}),
        describe_settings(report.settings_file),
    ]
    return " ".join(filter(None, parts))


def unscored(report: Fit) -> list[str]:
    return [band_and_score(group) for group in report.groups if not (group.band and group.holdout)]


def largest_change(report: Fit) -> str:
    moves = [(move, group.name) for group in report.groups for move in group.changes]
    if not moves:
        return ""
    move, group = max(moves, key=lambda each: each[0].size)
    (said,) = changes(group, [move])
    return f"{said} That is the largest of {len(moves):,} moves." if len(moves) > 1 else said


def band_and_score(group: GroupFit) -> str:
    calls = words.calls(group.name)
    holdout = group.holdout
    if not group.band:
        return f"No map could be fitted for {calls}: the train window has none."
    band = f"{words.sentence(words.the_map(group.name))} runs from {span(group.band)}"
    if not holdout:
        return f"{band}, but the holdout has no calls to score it on."
    briers = (holdout.brier, holdout.brier_raw, holdout.brier_constant)
    raw = "" if holdout.brier_raw is None else f"{score(holdout.brier_raw, *briers)} for the raw label and "
    return (
        f"{band}. Its holdout Brier is {score(holdout.brier, *briers)}, against {raw}"
        f"{score(holdout.brier_constant, *briers)} for a constant; lower is better."
    )


def fitted_on(group: GroupFit) -> str:
    sizes = f"Train: {counted(group.n_train, 'call')}. Holdout: {counted(group.n_holdout, 'call')}."
    if isinstance(group.holdout, Score) and group.holdout.n > group.n_holdout:
        # The sizes count a match once, and the scores beside them count every model's call.
        sizes = (
            f"Matches: {group.n_train:,} in the train window and {group.n_holdout:,} in the holdout, whose score is "
            f"over {counted(group.holdout.n, 'call')}."
        )
    own = [counted(n, noun) for noun, n in (("model", group.model_maps), ("segment", group.segment_maps)) if n]
    if not own:
        return sizes
    return f"{sizes} The band is the shared map's; there are maps of their own for {words.listed(own)}."


def changes(group: str, moves: Sequence[Moved]) -> list[str]:
    """What the map has followed, the largest move first."""
    sentences = []
    for move in sorted(moves, key=lambda move: -move.size)[:MOST_CHANGES]:
        calls = words.calls(group, move.segment, move.model)
        if move.kind == "new":
            sentences.append(
                f"{words.sentence(calls)} are new since {move.since}. They get {percent(move.after)} on average, "
                f"where the shared map gives {percent(move.before)}."
            )
        else:
            how = "gradually since" if move.kind == "gradual" else "since"
            its_map = "The map" if calls == words.calls("all") else f"For {calls} the map"
            # A change of slope hardly moves the mean, so a factor between the means would hide it.
            by_factor = words.near_an_end(move.before) and abs(move.after - move.before) > move.size / 4
            size = words.gap(move.before, move.after) if by_factor else words.points(move.size)
            sentences.append(
                f"{its_map} has moved by {size} {how} {move.since}, from "
                f"{percent(move.before)} to {percent(move.after)} on average."
            )
    if len(moves) > MOST_CHANGES:
        sentences.append(f"The JSON has {counted(len(moves) - MOST_CHANGES, 'smaller move')}.")
    return sentences


def replaced(group: GroupFit) -> str:
    scores = group.replaced
    if not scores:
        return ""
    return (
        f"The holdout's {counted(scores.n, 'replaced call')} hit {percent(scores.hit_rate)}, where the map said "
        f"{percent(scores.expected)}; their Brier is {score(scores.brier)}."
    )


def publishing(report: RunReport) -> str:
    passed = words.listed(["all calls" if name == "all" else words.calls(name) for name in report.published])
    withheld = words.listed([words.calls(g.name) for g in report.groups if g.name not in report.published])
    if not passed:
        return "Nothing was published."
    if not report.column_on:
        said = f"Fit to publish for {passed}. Nothing was written: --out FILE saves the rows with their probabilities."
    elif report.column:
        said = f"Published for {passed}: column {report.column} on {report.column_on}."
    else:
        said = f"Published for {passed}, with no dated column."
    if withheld:
        said += f" Withheld: {withheld}."
    if report.current_view:
        said += f" Applications read {report.current_view}."
    if not report.new_revision:
        said += f" The input is unchanged, so revision {report.revision} stands."
    return said


def thresholds(report: Report) -> list[str]:
    if not (isinstance(report, AuditReport) and report.target_accuracy):
        return []
    mixed = len(report.models) + report.models_too_thin > 1
    return [_threshold(group, target(report.target_accuracy), mixed=mixed) for group in report.groups]


def target(accuracy: float) -> str:
    return f"{accuracy * 100:.12g}%"


def _threshold(group: GroupAudit, goal: str, *, mixed: bool) -> str:
    """`mixed` says that the calls come from several models."""
    found = group.threshold
    calls = words.calls(group.name)
    parts = " and ".join(part for part, has in (("models", mixed), ("segments", len(group.segments) > 1)) if has)
    if not found:
        pooled = f", pooled over {parts}," if parts else ""
        return (
            f"There is no threshold from which {calls}{pooled} can be shown to reach {goal} accuracy, "
            "at 95% confidence."
        )
    said = (
        f"{words.sentence(calls)} at confidence {number(found.confidence)} or above reach {goal} accuracy, at 95% "
        f"confidence: they hit {percent(found.accuracy)} (n={found.n:,}) and cover "
        f"{percent(found.coverage)} of {calls}."
    )
    if parts:
        said += f" This holds for this mix of {parts} only."
    if found.fails_for:
        names = words.listed([words.quoted(model) for model in found.fails_for], MOST_NAMED)
        said += f" It fails for {'model' if len(found.fails_for) == 1 else 'models'} {names}."
    return said


def own_thresholds(report: AuditReport, shown: int, answered: int) -> str:
    which = f" These are {shown} of {answered:,}; the JSON has all." if shown < answered else ""
    return (
        f"Each by itself: the threshold from which its calls reach {target(report.target_accuracy or 0)} accuracy, at "
        f'95% confidence, or "none" if none can be shown to.{which}'
    )


def models(report: Report, shown: int) -> str:
    sentences = []
    if judged := len(report.models):
        states = report.label_scale.states_probability
        which = f"{shown} of {judged:,} models" if shown < judged else counted(judged, "model")
        order = _FURTHEST_FIRST if states else "the least accurate first"
        pooled = ", over all its groups" if len(report.audits) > 1 else ""
        sentences.append(f"{which}: {order}. Each is deduped on its own{pooled}.")
        if states:
            sentences.append("Bias is stated minus observed, in points.")
    if report.models_too_thin:
        thin = counted(report.models_too_thin, "model")
        sentences.append(f"Too thin to judge: {thin} with under {counted(report.min_model_n, 'call')}.")
    return " ".join(sentences)


def segments(audit: GroupAudit, shown: int, fewest: int) -> str:
    of_the_group = f"{counted(len(audit.segments), 'segment')} of {words.calls(audit.name)}"
    if not shown:
        return f"{of_the_group}, all with under {fewest} calls."
    order = "confirmed inversions first, then the least accurate" if audit.ece is None else _FURTHEST_FIRST
    thin = sum(segment.n < fewest for segment in audit.segments)
    which = f"{shown} of {of_the_group}" if shown < len(audit.segments) else of_the_group
    too_thin = f" Too thin to list: {thin:,} with under {fewest} calls." if thin else ""
    return f"{which}: {order}.{too_thin}"
