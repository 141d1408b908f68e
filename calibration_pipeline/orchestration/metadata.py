"""What the Dagster UI shows for each step and check. Numbers are plotted over the fit dates."""

import base64
import re
from collections.abc import Mapping, Sequence
from datetime import date

import dagster as dg

from calibration_pipeline.checks.verdicts import MOST_ROWS as MOST_IN_VERDICT
from calibration_pipeline.checks.words import GUIDES, calls, figure, listed, the_map
from calibration_pipeline.config import Settings
from calibration_pipeline.report import tabulate, wording
from calibration_pipeline.report.plots import reliability_svg
from calibration_pipeline.report.text import span
from calibration_pipeline.results import Conclusion, Fit, LabelAudit, Publication, TableRow, Verdict
from calibration_pipeline.stats.audit import GroupAudit
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.stats.tallies import Tallies
from calibration_pipeline.steps.analysis import MOST_LISTED, Counted, Maps, Scores, count_own_maps, knots_of
from calibration_pipeline.steps.versions import Serving, Withheld
from calibration_pipeline.tiers.results import SavedStudy, StudyResult
from calibration_pipeline.warehouse.history.fits import Recorded

Value = str | int | float | bool | dg.TableMetadataValue | dg.MarkdownMetadataValue
Metadata = dict[str, Value]
MOST_ROWS = 20
MOST_KNOTS = 21


def table(rows: Sequence[TableRow]) -> dg.TableMetadataValue:
    """Inline in the UI, which would show every digit of a float."""
    columns = list(dict.fromkeys(name for row in rows for name in row))

    def cell(value: str | int | float | bool | None) -> str | int | float | bool:
        if value is None:
            return ""
        return _rounded(value) if isinstance(value, float) else value

    records = [dg.TableRecord({name: cell(row.get(name)) for name in columns}) for row in rows]
    return dg.MetadataValue.table(records, dg.TableSchema([dg.TableColumn(name) for name in columns]))


def first_rows(title: str, rows: Sequence[TableRow], *, all_kept: bool = True) -> Metadata:
    """A table that is cut says so in its title. Unless `all_kept`, there may have been more rows than these."""
    if len(rows) > MOST_ROWS:
        title += f" ({MOST_ROWS} of {len(rows):,}{'' if all_kept else ' or more'})"
    return {title: table(rows[:MOST_ROWS])} if rows else {}


def as_text(sentences: str) -> str:
    """A result's description is Markdown on one tab and plain on another, so only what would be markup is escaped."""
    return re.sub(r"[\\*~]|<(?!\s)|(?<=\])\(|(?<![^\W_])_", r"\\\g<0>", sentences)


def diagram(groups: Sequence[GroupAudit], scale: Scale) -> Metadata:
    images = (base64.b64encode(reliability_svg(group, scale).encode()).decode() for group in groups)
    markdown = "\n\n".join(f"![Reliability diagram](data:image/svg+xml;base64,{image})" for image in images)
    return {"diagram": dg.MetadataValue.md(markdown)} if groups else {}


def check_result(asset: dg.AssetKey, verdicts: Sequence[Verdict], if_failed: Metadata) -> dg.AssetCheckResult:
    """One result for all groups, at the worst severity among them."""
    name = verdicts[0].name
    failed = [v for v in verdicts if not v.passed]
    errors = [v for v in failed if v.severity == "ERROR"]
    shown: Metadata = {}
    if rows := [{"group": v.group, **row} if v.group else row for v in verdicts for row in v.table]:
        full = any(len(v.table) == MOST_IN_VERDICT for v in verdicts)
        shown[f"details (a check keeps its first {MOST_IN_VERDICT} rows)" if full else "details"] = table(rows)
    if failed:
        shown |= {"what to do": f"{GUIDES[name].action}.", **if_failed}
    if len(verdicts) > 1:
        shown["groups"] = table([{"group": v.group, "verdict": v.severity or "pass"} for v in verdicts])
    return dg.AssetCheckResult(
        asset_key=asset,
        check_name=name,
        passed=not failed,
        severity=dg.AssetCheckSeverity.WARN if failed and not errors else dg.AssetCheckSeverity.ERROR,
        description=as_text(" ".join(v.message for v in errors or failed or verdicts)),
        metadata=shown,
    )


def not_judged(check: dg.AssetCheckKey, why: str) -> dg.AssetCheckResult:
    """No pass, and no fault of its own."""
    return dg.AssetCheckResult(
        asset_key=check.asset_key,
        check_name=check.name,
        passed=False,
        severity=dg.AssetCheckSeverity.WARN,
        description=as_text(f"Not judged, because {why}"),
    )


def not_judged_after(check: dg.AssetCheckKey, verdicts: Sequence[Verdict]) -> dg.AssetCheckResult:
    """The cause is a check of the whole source that failed."""
    causes = [v for v in verdicts if v.group is None and (v.withholds or v.severity == "ERROR")]
    if not causes:
        return not_judged(check, "there was nothing to judge.")
    return not_judged(check, f"{causes[-1].name} failed. {causes[-1].message}")


def settled_rows(counted: Counted, settings: Settings) -> Metadata:
    rows = counted.rows
    excluded = {f"excluded: {reason}": n for reason, n in rows.excluded.items()}
    return {"rows in": rows.read, "rows out": rows.used + rows.duplicates, **excluded, **settings_file(settings)}


def deduped_calls(counted: Counted) -> Metadata:
    rows = counted.rows
    return {
        **notes(counted.notes),
        "rows in": rows.used + rows.duplicates,
        "rows out": rows.used,
        "duplicates": rows.duplicates,
        "rule": rows.dedupe,
    }


def calls_by_arity(tallies: Tallies) -> Metadata:
    shown: Metadata = {"rows in": sum(map(sum, tallies.sizes().values()))}
    for group, sizes in tallies.sizes().items():
        shown |= _of_group(group, {"n train": sizes.train, "n holdout": sizes.holdout})
    return shown


def confidence_audit(audit: LabelAudit) -> Metadata:
    shown: Metadata = {**_concluded(audit.conclusion), "summary": " ".join(audit.summary), **notes(audit.notes)}
    for group in audit.groups:
        buckets: list[TableRow] = [
            {"level": b.name or b.level, "n": b.n, "hits": b.hits, "hit_rate": b.hit_rate, **_interval(b.ci95)}
            for b in group.buckets
        ]
        figures = {"bias": group.bias, "ece": group.ece, "brier": group.brier}
        shown |= _of_group(group.name, {**figures, "buckets": table(buckets)})
    if audit.models:
        models: list[TableRow] = [
            {
                "model": m.model,
                "n": m.n,
                "bias": m.bias,
                "stated": m.mean_confidence,
                "hit_rate": m.hit_rate,
                **_interval(m.ci95),
            }
            for m in audit.models
        ]
        shown |= first_rows("most overstated models", models)
    shown["models too thin to judge"] = audit.models_too_thin
    return shown


def calibration_map(maps: Maps, withheld: Sequence[Withheld]) -> Metadata:
    shown: Metadata = {}
    if withheld:
        shown["WITHHELD"] = " ".join(_why_withheld(each, maps.draft.fit_date) for each in withheld)
    for group, fitted in maps.by_group.items():
        is_withheld = any(each.group == group for each in withheld)
        low, high = fitted.band
        shown |= _of_group(group, {"band low": low, "band high": high})
        shown |= _of_group(group, _map(fitted, "withheld map" if is_withheld else "map"))
        shown |= _of_group(group, {"followed": " ".join(wording.changes(group, maps.changes[group])) or None})
    return shown


def _why_withheld(withheld: Withheld, fit_date: date) -> str:
    if withheld.instead is None:
        instead = "No earlier map is served in its place."
    elif withheld.instead.fit_date == fit_date:
        instead = "An earlier revision of that date is served instead."
    else:
        instead = f"The map of {withheld.instead.fit_date} is served instead."
    checks = listed([verdict.name for verdict in withheld.by])
    return f"On {fit_date} {the_map(withheld.group)} is withheld by {checks}. {instead}"


def _map(fitted: CalibrationMap, title: str) -> dict[str, Value | None]:
    every = knots_of(fitted)
    knots = tabulate.some_knots(every, MOST_KNOTS)
    labels = [knot.confidence for knot in knots] if fitted.scale.discrete else tabulate.knot_labels(knots)
    rows: list[TableRow] = [
        {"confidence": label, "probability": knot.probability, **_interval(knot.ci95)}
        for knot, label in zip(knots, labels, strict=True)
    ]
    if len(knots) < len(every):
        title += f" ({len(knots)} of {len(every):,} knots)"
    models, segments = count_own_maps(fitted)
    return {title: table(rows), "models with a map": models or None, "segments with a map": segments or None}


def being_served(serving: Serving) -> Metadata:
    fit = serving.newest
    shown: Metadata = {}
    if fit:
        published = listed([calls(group) for group in fit.published]) or "nothing"
        shown["newest fit"] = f"{fit.fit_date}, revision {fit.revision}. Published: {published}."
    shown["rollback"] = f"Held at {serving.held_at}." if serving.held_at else "None."
    if fit:
        shown |= {f"{group.name}: serving": "Nothing: no map has passed its checks." for group in fit.groups}
    for group in serving.groups:
        since = f", since {group.since:%Y-%m-%d %H:%M %Z}" if group.since else ""
        served = f"The map of {group.fit_date}, revision {group.revision}{since}."
        shown |= _of_group(group.name, {"serving": served, **_map(group.map, "map")})
    return shown


def holdout_score(scores: Scores) -> Metadata:
    shown: Metadata = {}
    for group, score in scores.by_group.items():
        briers = {"brier": score.brier, "brier_raw": score.brier_raw, "brier_constant": score.brier_constant}
        shown |= _of_group(group, {**briers, "skill": score.skill, "log_loss": score.log_loss})
        parts: list[TableRow] = [
            {
                "of": part.subject.value,
                "n": part.n,
                "hit_rate": part.hit_rate,
                "map": part.expected,
                "brier": part.brier,
                "log_loss": part.log_loss,
            }
            for part in sorted(score.parts, key=lambda part: -part.n)
        ]
        shown |= _of_group(group, {"drift": score.drift.shift if score.drift else None})
        shown |= _of_group(group, first_rows("by model and segment", parts, all_kept=len(parts) < MOST_LISTED))
    return shown | notes(scores.notes)


def calibrated_column(fit: Fit, recorded: Recorded, publication: Publication | None) -> Metadata:
    """A backfill's run has no publication."""
    shown: Metadata = {"published": ", ".join(fit.published), "revision": fit.revision, "new_revision": recorded.new}
    if publication is None:
        return shown | notes(fit.notes)
    places = {
        "column": publication.column,
        "column_on": publication.column_on,
        "current_view": publication.current_view,
    }
    shown |= {name: place for name, place in places.items() if place}
    return shown | {"rows_written": publication.rows_written} | notes([*fit.notes, *publication.notes])


def study_verdicts(study: StudyResult, settings: Settings) -> Metadata:
    shown: Metadata = {**_concluded(study.conclusion), "study": study.study, **vars(study.rows)}
    return shown | settings_file(settings) | notes([study.hint] if study.hint else [])


def routing_table(saved: SavedStudy | None) -> Metadata:
    """Every route, however many. A model that has its own follows its tier's."""
    if saved is None:
        return notes(["No study has been saved, so the table is empty."])
    by_model = any(tier.models for tier in saved.tiers)
    routes: list[TableRow] = [
        {
            "segment": tier.segment,
            "tier": tier.tier,
            **({"model": model} if by_model else {}),
            "route": judged.route,
            "probability": judged.probability,
            "n": judged.n,
            "accuracy": judged.accuracy,
            "verdict": judged.verdict,
            "provisional": judged.provisional,
        }
        for tier in saved.tiers
        for model, judged in [("(all)", tier), *((each.model, each) for each in tier.models)]
    ]
    return {"version": saved.version, "new_version": saved.new_version, "routes": table(routes)}


def _concluded(conclusion: Conclusion | None) -> Metadata:
    if conclusion is None:
        return {}
    return {"conclusion": " ".join([f"{conclusion.headline}.", *conclusion.worst]), "what to do": conclusion.action}


def settings_file(settings: Settings) -> Metadata:
    return {"settings file": settings.path or "none was found, so the defaults were used"}


def notes(sentences: Sequence[str]) -> Metadata:
    return {"note": " ".join(sentences)} if sentences else {}


def _of_group(group: str, figures: Mapping[str, Value | None]) -> Metadata:
    known = {f"{group}: {name}": value for name, value in figures.items() if value is not None}
    return {name: _rounded(value) if isinstance(value, float) else value for name, value in known.items()}


def _rounded(value: float, decimals: int = 4) -> float:
    """Near 0 or 1 it keeps two digits of the distance."""
    if 0.5 < value < 1:
        return round(1 - _rounded(1 - value, decimals), 15)
    return float(figure(value, decimals))


def _interval(ends: Sequence[float] | None) -> TableRow:
    def shown(end: float) -> str:
        return f"{end:.3f}" if end in (0, 1) or 0.01 <= end <= 0.99 else str(_rounded(end, 3))

    return {"95% interval": span(ends, shown) or "too few"}
