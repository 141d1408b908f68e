"""The steps between counting and publishing, as plain functions. Each of Dagster's assets calls one."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from calibration_pipeline.checks import basis, change, fitted, source, summary
from calibration_pipeline.checks.verdicts import Judge, great_expectations, in_order, may_publish
from calibration_pipeline.config import Settings
from calibration_pipeline.errors import InputError
from calibration_pipeline.results import Fit, GroupFit, Knot, LabelAudit, Moved, Rows, Verdict, Windows
from calibration_pipeline.stats.call_counts import MODEL, Periods
from calibration_pipeline.stats.drift import Gaps
from calibration_pipeline.stats.evidence import Evidence, Subject
from calibration_pipeline.stats.group_fit import learn, replay_holdout
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.scores import Score
from calibration_pipeline.steps.auditing import audit_label, count_rows
from calibration_pipeline.warehouse.history.drafts import Draft, Part
from calibration_pipeline.warehouse.history.served import ServedMaps
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.source import scan

MOST_LISTED = 100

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
    changes: dict[str, list[Moved]]
    checks: list[Verdict]


@dataclass(frozen=True)
class Scores(Part):
    by_group: dict[str, Score]
    replaced: dict[str, Score]
    notes: list[str]
    checks: list[Verdict]


def check_counts(draft: Draft, settings: Settings) -> Counted:
    rows = count_rows(draft.tallies, settings)
    notes = summary.row_notes(rows, draft.tallies.ties, draft.tallies.repeated)
    notes += basis.weighting_notes(draft.tallies, in_a_run=True)
    if delay := Periods.of(settings.window).delay:
        notes.append(f"{basis.delay_note(delay)} The windows go by when calls were made, and end that much earlier.")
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
    judge = _judge(draft, settings)
    maps = {}
    changes = {}
    checks = []
    for group in draft.tallies.groups:
        about = _about(draft, group, settings)
        evidence = draft.tallies.evidence(group, Periods.of(settings.window))
        learned = learn(evidence, settings.map.method, settings.map.follow, _accepted_outcomes(judge, about, evidence))
        if learned.map:
            maps[group] = learned.map
        changes[group] = [about.moved(each) for each in learned.changes[:MOST_LISTED]]
        if draft.tallies.fresh:
            checks.append(change.outcomes_plausible(judge, about, learned.faults))
            checks.append(fitted.map_monotonic(judge, group, learned.map))
    return Maps(draft, maps, changes, in_order(checks))


def score_maps(maps: Maps, settings: Settings, store: Store) -> Scores:
    """`store` has what was served on earlier days."""
    draft = maps.draft
    judge = _judge(draft, settings)
    periods = Periods.of(settings.window)
    limits = settings.checks
    scores = Scores(draft, {}, {}, [], [])
    # With nothing settled lately every check of a group would fail too, and hide the one cause.
    for group in draft.tallies.groups if draft.tallies.fresh else ():
        about = _about(draft, group, settings)
        evidence = draft.tallies.evidence(group, periods)
        replaced = draft.tallies.evidence(group, periods, standing=False)
        served = ServedMaps(store, group, about.fit_date)
        replayed = replay_holdout(
            evidence,
            settings.map.method,
            settings.map.follow,
            _accepted_outcomes(judge, about, evidence),
            gaps=Gaps(limits.drift_gap, limits.odds_gap),
            replaced=replaced if len(replaced) else None,
            served=served,
        )
        if replayed.score:
            scores.by_group[group] = _in_brief(replayed.score)
        if replayed.replaced_score:
            scores.replaced[group] = _in_brief(replayed.replaced_score)
        scores.notes.extend(change.replay_notes(about, replayed))
        scores.checks.append(fitted.holdout_skill(judge, group, replayed.score, limits))
        first_run = not served.any_on(draft.fit_date - timedelta(1))
        scores.checks.append(
            change.map_drift(judge, about, replayed, limits, follow=settings.map.follow, first_run=first_run)
        )
        scores.checks.append(change.served_calibration(judge, about, replayed, limits, served.reconstructed))
    return replace(scores, checks=in_order(scores.checks))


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
        model_maps, segment_maps = count_own_maps(its_map) if its_map else (0, 0)
        groups.append(
            GroupFit(
                name=name,
                n_train=sizes[name].train,
                n_holdout=sizes[name].holdout,
                band=its_map.band if its_map else None,
                map=knots_of(its_map) if its_map else [],
                segment_maps=segment_maps,
                model_maps=model_maps,
                changes=maps.changes[name],
                holdout=scores.by_group.get(name),
                replaced=scores.replaced.get(name),
                audit=of_label,
            )
        )
    return Fit(
        source=settings.source.title,
        scale=settings.source.scale,
        tiers=list(settings.scale.tiers),
        fit_date=draft.fit_date,
        windows=_windows(draft.fit_date, settings),
        rows=counted.rows,
        conclusion=label.conclusion,
        summary=label.summary,
        groups=groups,
        models=label.models,
        models_too_thin=label.models_too_thin,
        min_model_n=settings.checks.min_model_n,
        published=[group for group in sizes if may_publish(group, checks)],
        checks=checks,
        notes=[*counted.notes, *label.notes, *scores.notes],
    )


def _windows(fit_date: date, settings: Settings) -> Windows:
    """A report gives each window's first and last day."""
    starts = scan.Windows.of(fit_date, settings.window)
    a_day = timedelta(1)
    return Windows(train=(starts.train, starts.holdout - a_day), holdout=(starts.holdout, starts.end - a_day))


def knots_of(its_map: CalibrationMap) -> list[Knot]:
    return [Knot(**row) for row in its_map.to_rows()]


def count_own_maps(its_map: CalibrationMap) -> tuple[int, int]:
    """How many models, and how many segments, depart from the shared map."""
    counts = {column: len(its_map.values_with_maps(column)) for column in its_map.columns}
    models = counts.pop(MODEL, 0)
    return models, sum(counts.values())


def _in_brief(score: Score) -> Score:
    """Thousands of models are too many to keep every day, so the busiest of each column are."""
    by_column = defaultdict(list)
    for part in sorted(score.parts, key=lambda part: -part.n):
        by_column[part.subject.column].append(part)
    return replace(score, parts=tuple(part for column in sorted(by_column) for part in by_column[column][:MOST_LISTED]))


def _accepted_outcomes(judge: Judge, about: change.About, evidence: Evidence) -> list[Subject]:
    """Those whose one-sided or reversed outcomes the settings declare to be real."""
    if not any(entry.check == "outcomes_plausible" for entry in judge.accepted):
        return []
    subjects = (part.subject(k) for part in (evidence.group, *evidence.parts) for k in range(len(part.values)))
    return [each for each in subjects if judge.acceptance("outcomes_plausible", about.group, about.finding(each, ""))]


def _about(draft: Draft, group: str, settings: Settings) -> change.About:
    return change.About(
        group=group,
        fit_date=settings.window.end_for(draft.fit_date),
        by_model=bool(settings.source.model),
        several_segments=len(settings.source.segment) > 1,
        delay=Periods.of(settings.window).delay,
    )


def _judge(draft: Draft, settings: Settings) -> Judge:
    return Judge(settings.scale, settings.accepted_on(draft.fit_date), great_expectations)
