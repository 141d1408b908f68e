"""The tables of audit, run, backfill and history reports."""

import math
from collections.abc import Mapping, Sequence
from typing import TypeVar

from calibration_pipeline.checks import words
from calibration_pipeline.checks.words import percent, score
from calibration_pipeline.report import wording
from calibration_pipeline.report.table import Table
from calibration_pipeline.report.text import signed_points, signed_score, span
from calibration_pipeline.results import (
    AuditReport,
    BackfillReport,
    Departure,
    Fit,
    GroupFit,
    History,
    Knot,
    ListedFit,
    ListedGroup,
    Report,
)
from calibration_pipeline.stats.audit import Audit, GroupAudit, Tail
from calibration_pipeline.stats.buckets import Bucket, Level, number
from calibration_pipeline.stats.models import ModelAudit
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.stats.scores import Score
from calibration_pipeline.stats.threshold import NOT_ASKED, Threshold

T = TypeVar("T", bound=Audit | ModelAudit)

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
    values = []
    for value, short in zip(pooled.values, _short_labels([value.level for value in pooled.values]), strict=True):
        # Earlier versions stored, with no name, the mean of a narrow cell, which no row need have.
        whole = value.name and short == number(value.level)
        values.append(_rate(f"{'exactly' if whole else 'about'} {short}", value))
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
            "Brier": score(audit.brier, audit.unc),
            "MCB": score(audit.mcb),
            "DSC": score(audit.dsc),
            "UNC": score(audit.unc, audit.brier),
        }
        for audit in audits
        if not all(bucket.skipped for bucket in audit.buckets)
    ]
    return Table.of(records, "Group")


def holdout(group: GroupFit) -> Table:
    scores = group.holdout
    if not isinstance(scores, Score):
        return Table.of([])
    briers = (scores.brier, scores.brier_raw, scores.brier_constant)
    losses = (scores.log_loss, scores.log_loss_raw, scores.log_loss_constant)
    rows = [["Map", score(scores.brier, *briers), score(scores.log_loss, *losses), "", "", ""]]
    rivals = [
        ("Raw label", scores.brier_raw, scores.log_loss_raw, scores.versus_raw),
        ("Constant", scores.brier_constant, scores.log_loss_constant, scores.versus_constant),
    ]
    for name, brier, log_loss, difference in rivals:
        if difference:
            low, high = difference.ci95
            reading = "within noise"
            if high < 0 or low > 0:
                reading = "better" if high < 0 else "worse"
            rows.append(
                [
                    name,
                    score(brier, *briers),
                    score(log_loss, *losses),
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
            "Brier": score(part.brier, part.brier_raw),
            "Raw": score(part.brier_raw, part.brier),
            "Log loss": score(part.log_loss),
        }
        for part in parts[:most]
        if part.n >= FEWEST_SEGMENT_CALLS
    ]
    return Table.of(records, "Holdout of")


def some_knots(knots: Sequence[Knot], most: int) -> list[Knot]:
    """At even steps from the first to the last. A continuous map with too many drops its extrapolated ones first."""
    if len(knots) > most and isinstance(knots[1].confidence, float):
        in_use = [knot for knot in knots if not knot.extrapolated]
        knots = in_use if len(in_use) > 1 else knots
    step = max(math.ceil((len(knots) - 1) / (most - 1)), 1)
    return [*knots[:-1:step], *knots[-1:]]


def knot_labels(knots: Sequence[Knot]) -> list[str]:
    return _short_labels([knot.confidence for knot in knots])


def _short_labels(levels: Sequence[Level]) -> list[str]:
    """With four significant digits, or as many as tell them apart. Leading nines, as in 0.9999, do not count."""

    def shortened(label: Level, digits: int) -> str:
        if not isinstance(label, float):
            return str(label)
        spelled = f"{abs(label):.14e}".replace(".", "")
        nines = len(spelled) - len(spelled.lstrip("9"))
        return number(float(f"{label:.{digits + nines}g}"))

    attempts = [[shortened(level, digits) for level in levels] for digits in range(4, 16)]
    return max(attempts, key=lambda labels: len(set(labels)))


def map_values(every_knot: Sequence[Knot]) -> Table:
    knots = some_knots(every_knot, MOST_MAP_ROWS)
    records = [
        {
            "Confidence": label,
            "Probability": percent(k.probability),
            "95% interval": span(k.ci95),
            "Note": "extrapolated" if k.extrapolated else "",
        }
        for k, label in zip(knots, knot_labels(knots), strict=True)
    ]
    return Table.of(records, "Confidence", "Note")


def maps(report: Fit) -> Table:
    """For each group, the label beside its map. The scores are Brier scores on the holdout."""
    records = []
    for group in report.groups:
        scores = group.holdout
        briers = (scores.brier, scores.brier_raw, scores.brier_constant) if scores else (None, None, None)
        withheld = "" if group.name in report.published else " (withheld)"
        records.append(
            {
                "Calls": f"{group.name.replace('_', '-')}{withheld}",
                "Stated": percent(group.audit.mean_confidence),
                "Hit rate": percent(group.audit.hit_rate),
                "Map's range": span(group.band),
                "Holdout Brier": score(briers[0], *briers),
                "Label's": score(briers[1], *briers),
                "Constant's": score(briers[2], *briers),
            }
        )
    return Table.of(records, "Calls")


def furthest_off(report: Report, most: int) -> list[Table]:
    """Of models and of segments, where more are surely off than the one that the conclusion names."""
    if not report.conclusion:
        return []

    def table(noun: str, off: Sequence[Departure]) -> Table:
        header = f"{noun} ({len(off):,} off)"
        records = [
            {
                header: each.name,
                "Group": _where(each) if each.segment or len(report.audits) > 1 else "",
                "Calls": f"{each.n:,}",
                "Stated": percent(each.stated),
                "Hit rate": percent(each.hit_rate),
                "Bias": signed_points(None if each.stated is None else each.stated - each.hit_rate),
                "Off": wording.DIRECTIONS[each.direction],
            }
            for each in off[:most]
        ]
        return Table.of(records, header, "Group", "Off")

    both = {"Model": report.conclusion.models_off, "Segment": report.conclusion.segments_off}
    return [table(noun, off) for noun, off in both.items() if len(off) > 1]


def _where(off: Departure) -> str:
    """The calls on which it is off. Empty for a model that is off over all of its own."""
    return words.calls(off.group, off.segment) if off.group else ""


def _ranked(members: Mapping[str, T], off: Sequence[Departure]) -> list[tuple[T, str]]:
    """Those that are surely off, each with its direction, and then the rest."""
    directions = {each.name: wording.DIRECTIONS[each.direction] for each in off if each.name in members}
    rest = [member for name, member in members.items() if name not in directions]
    rest.sort(key=lambda member: member.hit_rate if member.bias is None else -abs(member.bias))
    return [*((members[name], direction) for name, direction in directions.items()), *((each, "") for each in rest)]


def models(report: Report, most: int) -> tuple[str, Table]:
    """The furthest off in either direction, with a caption."""
    off = report.conclusion.models_off if report.conclusion else []
    only_on = {each.name: f" on {_where(each)}" for each in off if each.group}
    records = [
        {
            "Model": str(model.model),
            "Off": direction + only_on.get(model.model, ""),
            "Calls": f"{model.n:,}",
            "Stated": percent(model.mean_confidence),
            "Hit rate": percent(model.hit_rate),
            "Bias": signed_points(model.bias),
            "95% interval": span(model.bias_ci95, signed_points) or span(model.ci95),
            "Brier": score(model.brier),
        }
        for model, direction in _ranked({model.model: model for model in report.models}, off)[:most]
    ]
    return wording.models(report, len(records)), Table.of(records, "Model", "Off")


def thresholds(report: Report, most: int) -> tuple[str, Table]:
    """Up to `most` models, and as many segments, each with its own answer. A pooled answer's failures come first."""
    if not (isinstance(report, AuditReport) and report.target_accuracy):
        return "", Table.of([])
    failing = {model for group in report.groups if group.threshold for model in group.threshold.fails_for}
    by_model = [
        (f"model {model.model}", model.threshold)
        for model in sorted(report.models, key=lambda model: (model.model not in failing, -model.n))
    ]
    of_group = {group.name: "" if group.name == "all" else f", {words.calls(group.name)}" for group in report.groups}
    by_segment = [
        (f"segment {segment.name or '(none)'}{of_group[group.name]}", segment.threshold)
        for group in report.groups
        for segment in sorted(group.segments, key=lambda segment: -segment.n)
    ]
    records = [_answer(name, found) for name, found in (*by_model[:most], *by_segment[:most]) if found is not NOT_ASKED]
    caption = wording.own_thresholds(report, len(records), len(by_model) + len(by_segment)) if records else ""
    return caption, Table.of(records, "Calls of")


def _answer(name: str, found: Threshold | None) -> dict[str, str]:
    return {
        "Calls of": name,
        "Threshold": number(found.confidence) if found else "none",
        "Calls": f"{found.n:,}" if found else "",
        "Hit rate": percent(found.accuracy if found else None),
        "Coverage": percent(found.coverage if found else None),
    }


def segments(report: Report, most: int) -> list[tuple[str, Table]]:
    """For each group that has segments, the furthest off, with a caption."""
    off = report.conclusion.segments_off if report.conclusion else []
    return [
        _segments(audit, [each for each in off if each.group == audit.name], report.label_scale, most)
        for audit in report.audits
        if audit.segments
    ]


def _segments(audit: GroupAudit, off: Sequence[Departure], scale: Scale, most: int) -> tuple[str, Table]:
    def inversions(segment: Audit) -> list[str]:
        confirmed = (i for i in segment.inversions if i.confirmed)
        return [" below ".join(words.level(scale, at, audit.buckets) for at in (i.higher, i.lower)) for i in confirmed]

    listed = {segment.name: segment for segment in audit.segments if segment.n >= FEWEST_SEGMENT_CALLS}
    records = [
        {
            "Segment": segment.name or "(none)",
            "Off": direction,
            "Calls": f"{segment.n:,}",
            "Stated": percent(segment.mean_confidence),
            "Hit rate": percent(segment.hit_rate),
            "Bias": signed_points(segment.bias),
            "ECE": percent(segment.ece),
            "Inversion": words.listed(inversions(segment), most=1),
        }
        for segment, direction in _ranked(listed, off)[:most]
    ]
    caption = wording.segments(audit, len(records), FEWEST_SEGMENT_CALLS)
    return caption, Table.of(records, "Segment", "Off", "Inversion")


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
