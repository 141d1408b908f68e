"""The steps between counting and publishing, as plain functions. Each of Dagster's assets calls one."""

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from calibration_pipeline.checks import fitted, source, summary
from calibration_pipeline.checks.verdicts import Judge, great_expectations, in_order, may_publish
from calibration_pipeline.config import Settings
from calibration_pipeline.errors import InputError
from calibration_pipeline.results import Fit, GroupFit, Knot, LabelAudit, Rows, Verdict, Windows
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.maps.fitting import fit_map
from calibration_pipeline.stats.models import explain_shift
from calibration_pipeline.stats.scores import Score, score_holdout
from calibration_pipeline.steps.auditing import audit_label, count_rows
from calibration_pipeline.warehouse.history.drafts import Draft, Part

# A map is handed from step to step as JSON, and read back on the scale that the reader gives as the context.
_Map = Annotated[
    CalibrationMap,
    PlainValidator(lambda stored, info: CalibrationMap.from_dict(info.context, stored)),
    PlainSerializer(lambda fitted: fitted.to_dict()),
]


@dataclass(frozen=True)
class Counted(Part):
    rows: Rows
    notes: list[str]
    checks: list[Verdict]


@dataclass(frozen=True)
class Audited(Part):
    label: LabelAudit


@dataclass(frozen=True)
class Maps(Part):
    by_group: dict[str, _Map]
    checks: list[Verdict]


@dataclass(frozen=True)
class Scores(Part):
    by_group: dict[str, Score]
    checks: list[Verdict]


def check_counts(draft: Draft, settings: Settings) -> Counted:
    rows = count_rows(draft.tallies, settings)
    notes = summary.row_notes(rows, draft.tallies.ties)
    return Counted(draft, rows, notes, count_verdicts(_judge(draft, settings), draft, settings))


def count_verdicts(judge: Judge, draft: Draft, settings: Settings) -> list[Verdict]:
    tallies = draft.tallies
    checks = [source.source_fresh(judge, tallies, settings.window)]
    if tallies.fresh:
        checks.append(source.rows_usable(judge, tallies))
        for group, sizes in tallies.sizes().items():
            checks.append(source.min_n(judge, group, sizes, draft.passing_days.get(group), settings.checks))
    return in_order(checks)


def audit(draft: Draft, settings: Settings) -> Audited:
    found = audit_label(draft.tallies, settings, _judge(draft, settings) if draft.tallies.fresh else None)
    # Segments' buckets are too much to keep every day for thousands; `calibrate audit` has them.
    groups = [replace(g, segments=[replace(segment, buckets=[]) for segment in g.segments]) for g in found.groups]
    return Audited(draft, replace(found, groups=groups))


def fit_maps(draft: Draft, settings: Settings) -> Maps:
    tallies = draft.tallies
    maps = {
        group: fit_map(
            tallies.counts(group, "train"),
            settings.scale,
            method=settings.map.method,
            segments=tallies.segment_counts(group, "train"),
        )
        for group, sizes in tallies.sizes().items()
        if sizes.train
    }
    judge = _judge(draft, settings)
    return Maps(draft, maps, [fitted.map_monotonic(judge, group, maps.get(group)) for group in _judged_groups(draft)])


def score_maps(maps: Maps, settings: Settings) -> Scores:
    draft = maps.draft
    tallies = draft.tallies
    gap = settings.checks.drift_gap
    scores = {}
    culprits = {}
    for group, each in maps.by_group.items():
        if holdout := tallies.counts_as_served(group, "holdout"):
            score = scores[group] = score_holdout(each, tallies.counts(group, "train"), holdout)
            if settings.source.model and abs(score.drift.shift) > gap:
                sums = tallies.holdout_model_sums(group)
                culprits[group] = explain_shift(sums, each, tallies.counts(group, "holdout"), score.drift.shift)
    judge = _judge(draft, settings)
    checks = []
    for group in _judged_groups(draft):
        checks.append(fitted.holdout_skill(judge, group, scores.get(group)))
        checks.append(fitted.map_drift(judge, group, scores.get(group), culprits.get(group), gap))
    return Scores(draft, scores, in_order(checks))


def assemble(counted: Counted, audited: Audited, maps: Maps, scores: Scores, settings: Settings) -> Fit:
    draft = counted.draft
    if any(part.draft.fingerprint != draft.fingerprint for part in (audited, maps, scores)):
        raise InputError(f"{draft.fit_date} was counted again meanwhile. Materialize the whole chain for that date.")
    label = audited.label
    checks = in_order([*counted.checks, *label.checks, *maps.checks, *scores.checks])
    sizes = draft.tallies.sizes()
    groups = []
    for of_label in label.groups:
        name = of_label.name
        its_map = maps.by_group.get(name)
        groups.append(
            GroupFit(
                name=name,
                n_train=sizes[name].train,
                n_holdout=sizes[name].holdout,
                band=its_map.band if its_map else None,
                map=knots_of(its_map) if its_map else [],
                segment_maps=len(its_map.segments) if its_map else 0,
                holdout=scores.by_group.get(name),
                audit=of_label,
            )
        )
    a_day = timedelta(1)
    holdout_begins = draft.fit_date - timedelta(settings.window.holdout_days)
    return Fit(
        source=settings.source.title,
        scale=settings.source.scale,
        tiers=list(settings.scale.tiers),
        fit_date=draft.fit_date,
        windows=Windows(
            train=(holdout_begins - timedelta(settings.window.train_days), holdout_begins - a_day),
            holdout=(holdout_begins, draft.fit_date - a_day),
        ),
        rows=counted.rows,
        summary=label.summary,
        groups=groups,
        models=label.models,
        models_too_thin=label.models_too_thin,
        min_model_n=settings.checks.min_model_n,
        published=[group for group in sizes if may_publish(group, checks)],
        checks=checks,
        notes=[*counted.notes, *label.notes],
    )


def knots_of(its_map: CalibrationMap) -> list[Knot]:
    return [Knot(**row) for row in its_map.to_rows()]


def _judged_groups(draft: Draft) -> list[str]:
    """With nothing settled lately every check of a group would fail too, and hide the one cause."""
    return draft.tallies.groups if draft.tallies.fresh else []


def _judge(draft: Draft, settings: Settings) -> Judge:
    return Judge(settings.scale, settings.accepted_on(draft.fit_date), great_expectations)
