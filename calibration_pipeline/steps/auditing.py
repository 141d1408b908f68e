"""The audit of a label, from counts. The daily run and the one-off audit share it."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import TypeVar

from calibration_pipeline.checks import basis, label, summary
from calibration_pipeline.checks.conclusion import Occasion, conclude
from calibration_pipeline.checks.readings import read_label
from calibration_pipeline.checks.source import rows_usable
from calibration_pipeline.checks.verdicts import Judge, in_order
from calibration_pipeline.config import Settings
from calibration_pipeline.errors import InputError
from calibration_pipeline.results import AuditReport, LabelAudit, Rows
from calibration_pipeline.stats.audit import Audit, GroupAudit, audit_family, find_tail
from calibration_pipeline.stats.buckets import Edges
from calibration_pipeline.stats.cells import AUDIT_CELLS, FIT_CELLS
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.models import ModelAudit, rank_models
from calibration_pipeline.stats.tallies import Tallies
from calibration_pipeline.stats.threshold import Uncovered, find_threshold
from calibration_pipeline.steps.arrivals import arrivals_of
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.history.maps import FIRST_FORMAT_WITH_PARTS
from calibration_pipeline.warehouse.history.migrate import require_version
from calibration_pipeline.warehouse.history.store import existing_store
from calibration_pipeline.warehouse.publish.lookup import Call, fit_served_at, from_fit, made_at
from calibration_pipeline.warehouse.source.roles import SourceTable
from calibration_pipeline.warehouse.source.scan import scan
from calibration_pipeline.warehouse.source.selects import Ages

T = TypeVar("T", Audit, ModelAudit)

_SERVED = (
    '"Confidence" here is the value that the _current view gave when each call was made. For days that only a '
    "backfill covers it is reconstructed. Calls from before the first map count as having no confidence."
)


def audit_table(
    db: Database,
    settings: Settings,
    *,
    target_accuracy: float | None = None,
    by_row_order: bool = False,
    served: bool = False,
) -> AuditReport:
    """Audit every settled row. Reads only. `by_row_order` says that ids are a file's row numbers.

    With `served`, each row's label is the value that it was served.
    """
    require_outcome(settings)
    if target_accuracy is not None and not 0 < target_accuracy < 1:
        raise InputError(f"the target accuracy must lie between 0 and 1, as 0.95 does; it is {target_accuracy:g}")
    with db.transaction(read_only=True) as connection:
        source = SourceTable(db, connection, settings)
    if served:
        source = _as_served(source)
        settings = source.settings
    arrivals = arrivals_of(source)
    delay = settings.window.label_delay_days or arrivals.delay_days
    ages = Ages(pending_from=arrivals.pending_from)
    if delay and arrivals.as_of:
        # A call of exactly that age counts.
        ages = replace(ages, too_young_from=arrivals.as_of - timedelta(delay, seconds=-1))
    # Thousands of models would each have their own cells.
    cells = FIT_CELLS if settings.source.model else AUDIT_CELLS
    tallies = scan(source, cells=cells, count_ties=by_row_order, ages=ages).tallies()
    judge = Judge(settings.scale, settings.accepted_on(settings.window.today()), publishing=False)
    audit = audit_label(tallies, settings, judge, "served" if served else "file" if by_row_order else "table")
    if target_accuracy:
        audit = _with_thresholds(audit, tallies, target_accuracy)
    rows = count_rows(tallies, settings)
    notes = [*summary.row_notes(rows, tallies.ties, tallies.repeated), *basis.weighting_notes(tallies)]
    if delay:
        notes.insert(0, basis.delay_note(delay, arrivals.finding))
    return AuditReport(
        source=str(source.relation),
        scale=settings.source.scale,
        tiers=list(settings.scale.tiers),
        settings_file=settings.path,
        rows=rows,
        conclusion=audit.conclusion,
        summary=audit.summary,
        groups=audit.groups,
        models=audit.models,
        models_too_thin=audit.models_too_thin,
        min_model_n=settings.checks.min_model_n,
        target_accuracy=target_accuracy,
        served=served,
        checks=[rows_usable(judge, tallies, served=served), *audit.checks],
        notes=[*notes, *audit.notes, *([_SERVED] if served else [])],
    )


def _with_thresholds(audit: LabelAudit, tallies: Tallies, target: float) -> LabelAudit:
    scale = tallies.scale

    def answered(figures: T, counts: Mapping[str, Counts], uncovered: Mapping[str, Uncovered], name: str) -> T:
        return replace(figures, threshold=find_threshold(counts[name], scale, target, uncovered.get(name)))

    groups = []
    for group in audit.groups:
        by_segment = tallies.segment_counts(group.name)
        uncovered = tallies.uncovered_by("segment", group.name)
        pooled = find_threshold(
            tallies.counts(group.name),
            scale,
            target,
            tallies.uncovered(group.name),
            models=tallies.model_counts(group.name).members(),
        )
        segments = [answered(each, by_segment, uncovered, each.name) for each in group.segments]
        groups.append(replace(group, threshold=pooled, segments=segments))
    by_model = tallies.model_counts().members()
    uncovered = tallies.uncovered_by("model")
    models = [answered(each, by_model, uncovered, each.model) for each in audit.models]
    return replace(audit, groups=groups, models=models)


def _as_served(source: SourceTable) -> SourceTable:
    store = existing_store(source.db, source.settings)
    with source.db.transaction(read_only=True) as connection:
        require_version(source.db, connection, FIRST_FORMAT_WITH_PARTS)
    made = made_at(source)
    if made is None:
        raise InputError("--served needs source.created_at, to tell which map each call was served by")
    call = Call.of(source)
    return source.with_probability(from_fit(store, call, fit_served_at(store, call, made)))


def require_outcome(settings: Settings) -> None:
    if not settings.source.has_outcome:
        raise InputError("this needs source.outcome. For tiers that people verify, use `calibrate sample` and `study`.")


def count_rows(tallies: Tallies, settings: Settings) -> Rows:
    return Rows(
        read=tallies.read,
        used=tallies.used,
        duplicates=tallies.usable - tallies.used,
        excluded=tallies.excluded,
        malformed=tallies.malformed,
        dedupe=settings.source.dedupe if settings.source.match else "none",
    )


def audit_label(tallies: Tallies, settings: Settings, judge: Judge | None, occasion: Occasion = "run") -> LabelAudit:
    """With no judge, no check is made."""
    limits = settings.checks
    groups = [_audit_group(tallies, group, settings) for group in tallies.groups]
    by_model = tallies.model_counts()
    models = rank_models(by_model.names, by_model.totals(), settings.scale, limits.min_model_n)
    checks = []
    if judge:
        for group in groups:
            checks += [label.bucket_min_n(judge, group, limits), label.confidence_monotonic(judge, group, limits)]
    readings = read_label(tallies, groups, by_model, models, limits)
    return LabelAudit(
        conclusion=conclude(readings, occasion),
        summary=summary.describe_label(readings, served=occasion == "served"),
        groups=groups,
        models=models,
        models_too_thin=len(by_model.names) - len(models),
        notes=summary.settlement_notes(groups),
        checks=in_order(checks),
    )


def _audit_group(tallies: Tallies, group: str, settings: Settings) -> GroupAudit:
    limits = settings.checks
    counts = tallies.counts(group)
    edges = Edges.of(counts, settings.scale, limits.min_bucket_n)
    audit = partial(
        audit_family,
        edges=edges,
        min_n=limits.min_bucket_n,
        gap=limits.inversion_gap,
        odds_gap=limits.odds_gap,
        alpha=limits.alpha,
    )
    (figures,) = audit({group: counts})
    return GroupAudit(
        **vars(figures),
        tail=find_tail(counts, edges, limits.min_bucket_n),
        segments=audit(tallies.segment_counts(group)),
    )
