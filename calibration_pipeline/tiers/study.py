"""Judge a study: a verdict and a route for each tier, the checks, and the figures for the population."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from calibration_pipeline.checks import words
from calibration_pipeline.checks.expectations import validate_in_pandas
from calibration_pipeline.checks.verdicts import Judge, Validator
from calibration_pipeline.config import Settings, Tiers
from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.tiers import checks
from calibration_pipeline.tiers.by_model import covered_models, judge_models
from calibration_pipeline.tiers.conclusion import conclude
from calibration_pipeline.tiers.judging import Judgement, Weighted, judge_tier, weigh
from calibration_pipeline.tiers.next_steps import Invocation, NextSteps, before_saving
from calibration_pipeline.tiers.results import ModelResult, SheetRows, StudyResult, TierResult
from calibration_pipeline.tiers.reviews import Stratum, Study, merge
from calibration_pipeline.tiers.sheets import Sheet

S = TypeVar("S", bound=StudyResult)


def merge_sheets(sheets: Sequence[Sheet]) -> Study:
    study = merge([sheet.study for sheet in sheets])
    sized = sorted((sheet for sheet in sheets if sheet.study.population), key=lambda sheet: not sheet.keyed)
    for sheet in sized[1:]:
        unnamed = "segment" if not sized[0].keyed and "segment" in sized[0].roles else ""
        sheet.require_segment(sized[0].segment_by or unnamed)
    return study


def judge_sheets(sheets: Sequence[Sheet], settings: Settings, called: Invocation) -> StudyResult:
    study = merge_sheets(sheets)
    for stratum, count in study.counts().items():
        if count.total() > study.population.get(stratum, count.total()) and not study.drawn_on:
            raise InputError(
                f"the population of {checks.stratum_name(*stratum)} is given as {study.population[stratum]:,}, "
                f"fewer than its {count.total():,} rows in the sheet."
            )
    return about_sheets(judge_study(study, settings, before_saving(study, sheets, settings, called)), sheets)


def about_sheets(result: S, sheets: Sequence[Sheet]) -> S:
    reviews = [review for sheet in sheets for review in sheet.study.reviews]
    notes = [note for sheet in sheets for note in sheet.notes]
    if repeated := len(reviews) - len({review.subject for review in reviews}):
        notes.append(f"Rows that repeat an id and were counted once: {repeated:,}.")
    return replace(result, source=", ".join(sheet.name for sheet in sheets), notes=[*result.notes, *notes])


def judge_of(settings: Settings, validator: Validator) -> Judge:
    scale = Scale.parse("tiers", settings.tiers.names)
    return Judge(scale, settings.accepted_on(settings.window.today()), validator)


def judge_tiers(study: Study, tiers: Tiers) -> dict[Stratum, TierResult]:
    """By segment, highest tier first. A stored tier that the settings no longer name is left out."""
    tiers.require_routes()
    counts = {stratum: count for stratum, count in study.counts().items() if stratum[1] in tiers.names}
    claimed = list(pairwise((0, *tiers.bounds, 1)))
    covered = covered_models(study, tiers.min_n)
    by_model = _counts_by_model(study)
    judged = {}
    for stratum in sorted(counts, key=lambda stratum: (stratum[0], -tiers.names.index(stratum[1]))):
        rank = tiers.names.index(stratum[1])
        count = counts[stratum]
        n = count[True] + count[False]
        pool = judge_tier(rank, count[True], n, bounds=tiers.bounds, routes=tiers.routes, min_n=tiers.min_n)
        models: dict[str, Judgement] = {}
        if study.by_model and n >= tiers.min_n and len(by_model[stratum]) > 1:
            studied = {model for model in by_model[stratum] if (*stratum, model) in covered}
            pool, models = judge_models(rank, pool, by_model[stratum], studied, tiers)
        judged[stratum] = TierResult(
            **vars(pool),
            segment=stratum[0] or None,
            tier=stratum[1],
            expected=list(claimed[rank]),
            blank=count[None],
            population=study.population.get(stratum),
            models=[ModelResult(**vars(judgement), model=model) for model, judgement in models.items()],
        )
    return judged


def _counts_by_model(study: Study) -> dict[Stratum, dict[str, tuple[int, int]]]:
    """Each model's hits and verdicts."""
    verified = Counter(review.cell for review in study.reviews if review.correct is not None)
    hits = Counter(review.cell for review in study.reviews if review.correct)
    counts: dict[Stratum, dict[str, tuple[int, int]]] = {}
    for cell, n in sorted(verified.items()):
        counts.setdefault(cell[:2], {})[cell[2]] = hits[cell], n
    return counts


def judge_study(
    study: Study,
    settings: Settings,
    steps: NextSteps,
    validator: Validator = validate_in_pandas,
    *,
    rows_name_their_model: bool = True,
) -> StudyResult:
    tiers = settings.tiers
    judged = judge_tiers(study, tiers)
    notes = _pooled_notes(study, judged, tiers)
    if not rows_name_their_model and any(tier.models for tier in judged.values()):
        notes.append(
            "The table's rows do not name their model, so each tier takes the route of its weakest one. "
            "Set source.model to route each on its own."
        )
        judged = {stratum: _one_route(tier) for stratum, tier in judged.items()}
    judge = judge_of(settings, validator)
    segments = list(dict.fromkeys(segment for segment, _ in judged))
    over = {stratum for stratum, judgement in judged.items() if judgement.verdict == "overconfident"}
    # The segments in which every tier above the lowest is overconfident.
    overconfident = [segment for segment in segments if all((segment, tier) in over for tier in tiers.names[1:])]
    weighted = None
    if judged and judged.keys() <= study.population.keys():
        parts = [part for stratum, tier in judged.items() for part in _parts(tier, study.population[stratum])]
        weighted = weigh(parts, study.total, tiers.routes)
    blank = sum(review.correct is None for review in study.reviews)
    result = StudyResult(
        study=study.key,
        rows=SheetRows(read=len(study.reviews), verified=len(study.reviews) - blank, blank=blank),
        tiers=list(judged.values()),
        weighted=weighted,
        all_overconfident=bool(overconfident) and overconfident == segments,
        hint=_hint(overconfident, segments),
        checks=[
            checks.tier_min_n(judge, judged, tiers, steps.more_verdicts),
            checks.tier_monotonic(judge, judged, tiers, settings.checks),
            checks.tier_accuracy(judge, judged, tiers),
        ],
        notes=[*notes, *_notes(judged, segments, weighted, tiers)],
    )
    return replace(result, conclusion=conclude(result, tiers, steps))


def _one_route(tier: TierResult) -> TierResult:
    """Every model gets its tier's route and probability, whether the study covers it or not."""
    shared = {name: getattr(tier, name) for name in ("route", "probability", "verdict")}
    return replace(tier, models=[replace(model, **shared) for model in tier.models])


def _parts(tier: TierResult, size: int) -> list[tuple[Judgement, float]]:
    """A model's share of the verdicts stands for its share of the tier."""
    if all(model.route == tier.route for model in tier.models):
        return [(tier, size)]
    return [(model, size * model.n / tier.n) for model in tier.models]


def _pooled_notes(study: Study, judged: checks.Judged, tiers: Tiers) -> list[str]:
    """For a study that keeps the routes of an earlier version: where they are not safe for each model."""
    if study.by_model:
        return []
    apart = judge_tiers(replace(study, by_model=True), tiers)
    unsafe = [checks.stratum_name(*stratum) for stratum in judged if apart[stratum].route != judged[stratum].route]
    if not unsafe:
        return []
    return [
        f"This study was saved when models shared one route, and that of {words.listed(unsafe)} is not safe for each "
        "of them. Save its sheet again to route each model by its own verdicts."
    ]


def _hint(overconfident: list[str], segments: list[str]) -> str | None:
    if not overconfident:
        return None
    noun = "segments" if len(overconfident) > 1 else "segment"
    where = "" if overconfident == segments else f"in {noun} {words.listed(list(map(words.quoted, overconfident)))}, "
    return words.sentence(
        f"{where}every tier above the lowest is overconfident. The model likely lacks the context to judge itself: "
        "its confidence prompt is the thing to improve."
    )


def _notes(judged: checks.Judged, segments: list[str], weighted: Weighted | None, tiers: Tiers) -> list[str]:
    notes = []
    if absent := [(s, tier) for s in segments for tier in tiers.names[::-1] if (s, tier) not in judged]:
        names = words.listed([checks.stratum_name(*stratum) for stratum in absent])
        notes.append(f"The study has no row of {names}; any such rows go to {tiers.routes[0]}.")
    if weighted is None:
        notes.append(
            "Overall accuracy, review load and errors let through cannot be given without each tier's size in the "
            "population. `calibrate sample` records it; in a sheet of your own, add a column `population`."
        )
    elif weighted.unmeasured:
        notes.append(
            f"{weighted.unmeasured:,} of the {weighted.population:,} rows are in tiers with no verdict here. "
            f"They count toward {tiers.routes[0]} and not toward the accuracy. Name a top-up with its first sheet."
        )
    return notes
