"""What the Dagster UI shows for each step and check. Numbers are plotted over the fit dates."""

import base64
from collections.abc import Mapping, Sequence
from typing import Any

import dagster as dg

from calibration_pipeline.checks.verdicts import Verdict
from calibration_pipeline.checks.words import GUIDES
from calibration_pipeline.config import Settings
from calibration_pipeline.report.plots import reliability_svg
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.steps.analysis import Part

Metadata = dict[str, Any]
MOST_ROWS = 20


def table(rows: Sequence[Mapping[str, Any]]) -> dg.TableMetadataValue:
    """Inline in the UI, which would show every digit of a float."""
    columns = list(dict.fromkeys(name for row in rows for name in row))

    def cell(value: Any) -> Any:
        return round(value, 4) if isinstance(value, float) else "" if value is None else value

    records = [dg.TableRecord({name: cell(row.get(name)) for name in columns}) for row in rows]
    return dg.MetadataValue.table(records, dg.TableSchema([dg.TableColumn(name) for name in columns]))


def diagrams(groups: Sequence[Mapping[str, Any]], scale: Scale) -> dg.MarkdownMetadataValue:
    images = (base64.b64encode(reliability_svg(group, scale).encode()).decode() for group in groups)
    return dg.MetadataValue.md("\n\n".join(f"![Reliability diagram](data:image/svg+xml;base64,{i})" for i in images))


def check_result(verdicts: Sequence[Verdict], extra: Metadata) -> dg.AssetCheckResult:
    """One result for all groups, at the worst severity among them."""
    name, failed = verdicts[0]["name"], [v for v in verdicts if not v["passed"]]
    errors = [v for v in failed if v["severity"] == "ERROR"]
    message = " ".join(v["message"] for v in errors or failed or verdicts)
    rows = [({"group": v["group"]} if v["group"] else {}) | row for v in verdicts for row in v["table"]]
    metadata: Metadata = {"details": table(rows)} if rows else {}
    if failed:
        metadata |= {"what to do": f'{GUIDES[name].action}. See "{name}" in docs/runbook.md.', **extra}
    if len(verdicts) > 1:
        metadata["groups"] = table([{"group": v["group"], "verdict": v["severity"] or "pass"} for v in verdicts])
    severity = dg.AssetCheckSeverity.WARN if failed and not errors else dg.AssetCheckSeverity.ERROR
    return dg.AssetCheckResult(
        check_name=name, passed=not failed, severity=severity, description=message, metadata=metadata
    )


def settled_rows(part: Part, scale: Scale) -> Metadata:
    rows = part["rows"]
    excluded = {f"excluded: {reason}": n for reason, n in rows["excluded"].items()}
    return {"rows in": rows["read"], "rows out": rows["used"] + rows["duplicates"], **excluded}


def deduped_calls(part: Part, scale: Scale) -> Metadata:
    rows = part["rows"]
    counts = {
        "rows in": rows["used"] + rows["duplicates"],
        "rows out": rows["used"],
        "duplicates": rows["duplicates"],
    }
    return notes(part["notes"]) | counts | {"rule": rows["dedupe"]}


def calls_by_arity(part: Part, scale: Scale) -> Metadata:
    sizes = part["sizes"].items()
    return {"rows in": sum(sum(n) for _, n in sizes)} | _by_group(
        {g: {"n train": t, "n holdout": h} for g, (t, h) in sizes}
    )


def confidence_audit(part: Part, scale: Scale) -> Metadata:
    groups = part["groups"]
    shown = {"summary": " ".join(part["summary"])} | notes(part["notes"])
    shown |= _by_group({g["name"]: {key: g[key] for key in ("bias", "ece", "brier")} for g in groups})
    for group in groups:
        shown[f"{group['name']}: buckets"] = table(
            [_flat(b, "level", "n", "hits", "hit_rate") for b in group["buckets"]]
        )
    if part["models"]:
        worst = part["models"][:MOST_ROWS]
        shown["most overstated models"] = table(
            [_flat(m, "model", "n", "bias", "mean_confidence", "hit_rate") for m in worst]
        )
    return (
        shown
        | {"models too thin to judge": part["models_too_thin"]}
        | ({"diagram": diagrams(groups, scale)} if groups else {})
    )


def calibration_map(part: Part, scale: Scale) -> Metadata:
    figures = {}
    for group, stored in part["maps"].items():
        fitted = CalibrationMap.from_dict(scale, stored)
        rows = fitted.to_rows()[:: 1 if scale.bucket_per_level else 5]
        figures[group] = dict(zip(("band low", "band high"), fitted.band, strict=True)) | {
            "map": table([_flat(row, "confidence", "probability") for row in rows]),
            "segments with a map": len(fitted.segments) or None,
        }
    return _by_group(figures)


def holdout_score(part: Part, scale: Scale) -> Metadata:
    return _by_group(
        {
            group: {key: score[key] for key in ("brier", "brier_raw", "brier_constant", "skill")}
            | {"drift": score["drift"]["shift"]}
            for group, score in part["scores"].items()
        }
    )


def calibrated_column(report: Part) -> Metadata:
    shown = {
        key: report.get(key)
        for key in ("column", "column_on", "current_view", "revision", "new_revision", "rows_written")
    }
    return (
        {"published": ", ".join(report["published"])}
        | {k: v for k, v in shown.items() if v is not None}
        | notes(report["notes"])
    )


def settings(chosen: Settings) -> Metadata:
    return {"settings file": chosen.path or "none was found, so the defaults were used"}


def notes(sentences: Sequence[str]) -> Metadata:
    return {"note": " ".join(sentences)} if sentences else {}


def _by_group(figures: Mapping[str, Mapping[str, Any]]) -> Metadata:
    return {f"{group}: {name}": v for group, named in figures.items() for name, v in named.items() if v is not None}


def _flat(row: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    interval = "{:.3f} to {:.3f}".format(*row["ci95"]) if row["ci95"] else "too few"
    return {key: row[key] for key in keys} | {"95% interval": interval}
