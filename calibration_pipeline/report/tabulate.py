"""The tables of audit, run, backfill and history reports."""

from collections.abc import Sequence

from calibration_pipeline.checks import words
from calibration_pipeline.checks.words import percent, score
from calibration_pipeline.report import wording
from calibration_pipeline.report.table import Table
from calibration_pipeline.report.text import signed_points, signed_score, span
from calibration_pipeline.results import (
    BackfillReport,
    GroupFit,
    History,
    ListedFit,
    ListedGroup,
    Report,
)
from calibration_pipeline.stats.audit import Audit, GroupAudit, Tail
from calibration_pipeline.stats.buckets import Bucket
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.stats.scores import Score

FEWEST_SEGMENT_CALLS = 30
MOST_MAP_ROWS = 11


def buckets(audit: GroupAudit, scale: Scale) -> Table:
    falls = wording.surest_inversions(audit)
    records = []
    for bucket in audit.buckets:
        fall = falls.get(bucket.level)
        note = f"below {words.level(scale, fall.lower, audit.buckets)}{'' if fall.confirmed else '?'}" if fall else ""
        records.append(_rate(words.bucket_name(scale, bucket), bucket) | {"Inversion": note})
    return Table.of(records, "Confidence", "Inversion")


def tail(audit: GroupAudit, scale: Scale) -> Table:
    pooled = audit.tail
    if not pooled:
        return Table.of([])
    name = pooled.name or words.listed([words.level(scale, level) for level in pooled.levels])
    # Earlier versions stored the mean of a narrow cell, which no row need have.
    values = [_rate(value.name or f"about {value.level}", value) for value in pooled.values]
    return Table.of([_rate(name, pooled), *values], "Confidence")


def _rate(name: str, bucket: Bucket | Tail) -> dict[str, str]:
    return {
        "Confidence": name,
        "Calls": f"{bucket.n:,}",
        "Stated": percent(bucket.mean_confidence),
        "Hit rate": "too thin" if bucket.skipped else percent(bucket.hit_rate),
        "95% interval": span(bucket.ci95),
    }


def label_figures(audits: Sequence[GroupAudit]) -> Table:
    """A group with no bucket large enough to judge claims no figure."""
    records = [
        {
            "Group": wording.group_title(audit.name),
            "Calls": f"{audit.n:,}",
            "Stated": percent(audit.mean_confidence),
            "Hit rate": percent(audit.hit_rate),
            "Bias": signed_points(audit.bias),
            "ECE": percent(audit.ece),
            "Brier": score(audit.brier),
            "MCB": score(audit.mcb),
            "DSC": score(audit.dsc),
            "UNC": score(audit.unc),
        }
        for audit in audits
        if not all(bucket.skipped for bucket in audit.buckets)
    ]
    return Table.of(records, "Group")


def holdout(group: GroupFit) -> Table:
    scores = group.holdout
    if not isinstance(scores, Score):
        return Table.of([])
    rows = [["Map", score(scores.brier), score(scores.log_loss), "", "", ""]]
    rivals = [
        ("Raw label", scores.brier_raw, scores.log_loss_raw, scores.versus_raw),
        ("Constant", scores.brier_constant, scores.log_loss_constant, scores.versus_constant),
    ]
    for name, brier, log_loss, difference in rivals:
        if difference:
            low, high = difference.ci95
            reading = "better" if high < 0 else "worse" if low > 0 else "within noise"
            rows.append(
                [
                    name,
                    score(brier),
                    score(log_loss),
                    signed_score(difference.value),
                    span((low, high), signed_score),
                    reading,
                ]
            )
    headers = ["Forecast", "Brier", "Log loss", "Map's Brier minus it", "95% interval", "The map is"]
    return Table(headers, rows, frozenset({"Forecast", "The map is"}))


def holdout_parts(group: GroupFit, most: int) -> Table:
    """The busiest models and segments."""
    parts = sorted(group.holdout.parts if isinstance(group.holdout, Score) else (), key=lambda part: -part.n)
    records = [
        {
            "Holdout of": f"{part.subject.column.rpartition('.')[2]} {part.subject.value}",
            "Calls": f"{part.n:,}",
            "Map": percent(part.expected),
            "Hit rate": percent(part.hit_rate),
            "Brier": score(part.brier),
            "Raw": score(part.brier_raw),
            "Log loss": score(part.log_loss),
        }
        for part in parts[:most]
        if part.n >= FEWEST_SEGMENT_CALLS
    ]
    return Table.of(records, "Holdout of")


def map_values(group: GroupFit) -> Table:
    knots = group.map
    step = max(-(-(len(knots) - 1) // (MOST_MAP_ROWS - 1)), 1)
    records = [
        {
            "Confidence": str(k.confidence),
            "Probability": percent(k.probability),
            "95% interval": span(k.ci95),
            "Note": "extrapolated" if k.extrapolated else "",
        }
        for k in [*knots[:-1:step], *knots[-1:]]
    ]
    return Table.of(records, "Confidence", "Note")


def models(report: Report, most: int) -> tuple[str, Table]:
    """The worst in the report's order, with a caption. Understating by much is as bad as overstating."""
    ranked = report.models
    worst = sorted(range(len(ranked)), key=lambda k: -abs(ranked[k].bias or 0))[:most]
    records = [
        {
            "Model": str(model.model),
            "Calls": f"{model.n:,}",
            "Stated": percent(model.mean_confidence),
            "Hit rate": percent(model.hit_rate),
            "Bias": signed_points(model.bias),
            "95% interval": span(model.bias_ci95, signed_points) or span(model.ci95),
            "Brier": score(model.brier),
        }
        for model in (ranked[k] for k in sorted(worst))
    ]
    return wording.models(report, len(records)), Table.of(records, "Model")


def segments(report: Report, most: int) -> list[tuple[str, Table]]:
    """For each group that has segments, those that matter most, with a caption."""
    return [_segments(audit, report.label_scale, most) for audit in report.audits if audit.segments]


def _segments(audit: GroupAudit, scale: Scale, most: int) -> tuple[str, Table]:
    def inversions(segment: Audit) -> list[str]:
        confirmed = (i for i in segment.inversions if i.confirmed)
        return [" below ".join(words.level(scale, at, audit.buckets) for at in (i.higher, i.lower)) for i in confirmed]

    # Weighted by size, or the noise of the smallest segments would lead.
    def harm(segment: Audit) -> tuple[bool, float]:
        error = 1 - segment.hit_rate if segment.ece is None else segment.ece
        return bool(inversions(segment)), segment.n * error

    listed = [segment for segment in audit.segments if segment.n >= FEWEST_SEGMENT_CALLS]
    records = [
        {
            "Segment": segment.name or "(none)",
            "Calls": f"{segment.n:,}",
            "Stated": percent(segment.mean_confidence),
            "Hit rate": percent(segment.hit_rate),
            "ECE": percent(segment.ece),
            "Inversion": words.listed(inversions(segment), most=1),
        }
        for segment in sorted(listed, key=harm, reverse=True)[:most]
    ]
    return wording.segments(audit, len(records), FEWEST_SEGMENT_CALLS), Table.of(records, "Segment", "Inversion")


def passed_checks(report: Report) -> Table:
    records = [{"Check": c.name, "Finding": c.message} for c in report.checks if c.passed]
    return Table.of(records, "Check", "Finding")


def backfill(report: BackfillReport) -> Table:
    records = [
        {
            "Fit date": str(each.fit_date),
            "Rev": str(each.revision),
            "Change": each.change,
            "Map moved": "" if each.largest_move is None else words.points(each.largest_move),
            "Status": wording.STATUS[each.status],
            "Published": ", ".join(each.published) or "nothing",
            "Late": f"{each.late:,}" if each.late else "",
        }
        for each in report.dates
    ]
    return Table.of(records, "Change", "Status", "Published")


def history(report: History) -> Table:
    records = []
    for fit in report.fits:
        head = {"Fit date": str(fit.fit_date), "Rev": str(fit.revision), "Status": wording.STATUS[fit.status]}
        if not fit.groups:
            records.append(head | {"Group": "", "Band": "", "Brier": "", "State": "withheld"})
        for group in fit.groups:
            state = _state(fit, group, pinned=fit.fit_date in report.pinned)
            figures = {"Group": group.name, "Band": span(group.band), "Brier": score(group.brier), "State": state}
            records.append(head | figures)
    return Table.of(records, "Status", "Group", "State")


def _state(fit: ListedFit, group: ListedGroup, *, pinned: bool) -> str:
    if not group.published:
        return "withheld"
    marks = {"current": group.current, "column": group.serving and fit.column, "pinned": pinned and group.serving}
    return ", ".join(mark for mark, holds in marks.items() if holds) or ("stored" if group.serving else "superseded")
