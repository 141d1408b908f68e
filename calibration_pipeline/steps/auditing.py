"""The audit of a label, from counts. The daily run and the one-off audit share it."""

from dataclasses import asdict
from functools import partial
from typing import Any

from calibration_pipeline.checks import label, summary
from calibration_pipeline.checks.evidence import compare
from calibration_pipeline.checks.source import rows_usable
from calibration_pipeline.checks.verdicts import Judge, status
from calibration_pipeline.config import Settings
from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.audit import audit_family
from calibration_pipeline.stats.counts import AUDIT_CELLS
from calibration_pipeline.stats.models import rank_models
from calibration_pipeline.stats.tallies import Tallies
from calibration_pipeline.stats.threshold import find_threshold
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.source.roles import SourceTable
from calibration_pipeline.warehouse.source.scan import scan

Report = dict[str, Any]


def audit_table(
    db: Database, settings: Settings, *, target_accuracy: float | None = None, by_row_order: bool = False
) -> Report:
    """Audit every settled row. Reads only. `by_row_order` says that ids are a file's row numbers."""
    require_outcome(settings)
    if target_accuracy is not None and not 0 < target_accuracy < 1:
        raise InputError(f"the target accuracy must lie between 0 and 1, as 0.95 does; it is {target_accuracy:g}")
    with db.transaction(read_only=True) as connection:
        source = SourceTable(db, connection, settings)
    tallies = scan(source, cells=AUDIT_CELLS, count_ties=by_row_order).tallies()
    judge = Judge(compare, settings.scale, settings.accepted_on(settings.window.today()), publishing=False)
    found, rows = audit_label(tallies, settings, judge), count_rows(tallies, settings)
    checks = [*judge(rows_usable(tallies)), *found.pop("verdicts")]
    if target_accuracy:
        for group in found["groups"]:
            threshold = find_threshold(tallies.counts(group["name"]), settings.scale, target_accuracy)
            group["threshold"] = threshold and asdict(threshold)
    return {
        "status": status(checks),
        "source": str(source.relation),
        "scale": settings.source.scale,
        "tiers": list(settings.scale.tiers),
        "rows": rows,
        "checks": checks,
        "target_accuracy": target_accuracy,
        "settings_file": settings.path,
        **found,
        "notes": [*summary.row_notes(rows, tallies.ties), *found["notes"]],
    }


def require_outcome(settings: Settings) -> None:
    if not settings.source.outcome:
        raise InputError("this needs source.outcome. For tiers that people verify, use `calibrate sample` and `study`.")


def count_rows(tallies: Tallies, settings: Settings) -> dict[str, Any]:
    return {
        "read": tallies.read,
        "used": tallies.used,
        "duplicates": tallies.usable - tallies.used,
        "excluded": tallies.excluded,
        "malformed": tallies.malformed,
        "dedupe": settings.source.dedupe if settings.source.match else "none",
    }


def audit_label(tallies: Tallies, settings: Settings, judge: Judge) -> dict[str, Any]:
    limits, scale = settings.checks, settings.scale
    family = partial(audit_family, scale=scale, min_n=limits.min_bucket_n, gap=limits.inversion_gap, alpha=limits.alpha)
    audits = [family({group: tallies.counts(group)})[0] for group in tallies.groups]
    segments = {group: family(tallies.segment_counts(group)) for group in tallies.groups}
    groups = [audit.to_dict() | {"segments": [s.summary() for s in segments[audit.name]]} for audit in audits]
    sums = tallies.model_sums()
    models = rank_models(sums, scale, limits.min_model_n)
    return {
        "summary": [summary.describe_label(group, scale) for group in groups]
        or ["There are no usable calls to judge."],
        "groups": groups,
        "models": models,
        "models_too_thin": len(sums) - len(models),
        "min_model_n": limits.min_model_n,
        "notes": summary.settlement_notes(groups),
        "verdicts": judge(
            label.bucket_min_n(audits), label.confidence_monotonic(audits, segments, limits.inversion_gap)
        ),
    }
