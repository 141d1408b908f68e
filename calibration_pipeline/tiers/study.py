"""Judge a study: a verdict and a route for each tier, the checks, and the figures for the population."""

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
from calibration_pipeline.tiers.judging import Judgement, Weighted, judge_tier, weigh
from calibration_pipeline.tiers.results import SheetRows, StudyResult, TierResult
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


def judge_sheets(sheets: Sequence[Sheet], settings: Settings) -> StudyResult:
    study = merge_sheets(sheets)
    for stratum, count in study.counts().items():
        if count.total() > study.population.get(stratum, count.total()) and not study.drawn_on:
            raise InputError(
                f"the population of {checks.stratum_name(*stratum)} is given as {study.population[stratum]:,}, "
                f"fewer than its {count.total():,} rows in the sheet."
            )
    return about_sheets(judge_study(study, settings), sheets)


def about_sheets(result: S, sheets: Sequence[Sheet]) -> S:
    reviews = [review for sheet in sheets for review in sheet.study.reviews]
    notes = [note for sheet in sheets for note in sheet.notes]
    if repeated := len(reviews) - len({review.subject for review in reviews}):
        notes.append(f"Rows that repeat an id and were counted once: {repeated:,}.")
    if len({(review.segment, review.model) for review in reviews}) > len({review.segment for review in reviews}):
        notes.append("Several models are judged as one. To judge each on its own, make the model's column the segment.")
    return replace(result, source=", ".join(sheet.name for sheet in sheets), notes=[*result.notes, *notes])


def judge_of(settings: Settings, validator: Validator) -> Judge:
    scale = Scale.parse("tiers", settings.tiers.names)
    return Judge(scale, settings.accepted_on(settings.window.today()), validator)


def judge_strata(study: Study, tiers: Tiers) -> dict[Stratum, Judgement]:
    """By segment, highest tier first. A stored tier that the settings no longer name is left out."""
    tiers.require_routes()
    counts = {stratum: count for stratum, count in study.counts().items() if stratum[1] in tiers.names}
    return {
        stratum: judge_tier(
            tiers.names.index(stratum[1]),
            counts[stratum][True],
            counts[stratum][True] + counts[stratum][False],
            bounds=tiers.bounds,
            routes=tiers.routes,
            min_n=tiers.min_n,
        )
        for stratum in sorted(counts, key=lambda stratum: (stratum[0], -tiers.names.index(stratum[1])))
    }


def judge_study(study: Study, settings: Settings, validator: Validator = validate_in_pandas) -> StudyResult:
    tiers = settings.tiers
    counts = study.counts()
    judged = judge_strata(study, tiers)
    judge = judge_of(settings, validator)
    segments = list(dict.fromkeys(segment for segment, _ in judged))
    over = {stratum for stratum, judgement in judged.items() if judgement.verdict == "overconfident"}
    blind = [segment for segment in segments if all((segment, tier) in over for tier in tiers.names[1:])]
    weighted = None
    if judged and judged.keys() <= study.population.keys():
        weighted = weigh([(j, study.population[stratum]) for stratum, j in judged.items()], study.total, tiers.routes)
    blank = sum(count[None] for count in counts.values())
    claimed = dict(zip(tiers.names, pairwise((0, *tiers.bounds, 1)), strict=True))
    return StudyResult(
        study=study.key,
        rows=SheetRows(read=len(study.reviews), verified=len(study.reviews) - blank, blank=blank),
        tiers=[
            TierResult(
                **vars(judgement),
                segment=segment or None,
                tier=tier,
                expected=list(claimed[tier]),
                blank=counts[segment, tier][None],
                population=study.population.get((segment, tier)),
            )
            for (segment, tier), judgement in judged.items()
        ],
        weighted=weighted,
        all_overconfident=bool(blind) and blind == segments,
        hint=_hint(blind, segments),
        checks=[
            checks.tier_min_n(judge, judged, tiers),
            checks.tier_monotonic(judge, judged, tiers, settings.checks),
            checks.tier_accuracy(judge, judged, tiers),
        ],
        notes=_notes(judged, segments, weighted, tiers),
    )


def _hint(blind: list[str], segments: list[str]) -> str | None:
    if not blind:
        return None
    noun = "segments" if len(blind) > 1 else "segment"
    where = "" if blind == segments else f"in {noun} {words.listed(list(map(repr, blind)))}, "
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
