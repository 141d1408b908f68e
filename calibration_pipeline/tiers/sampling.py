"""Draw the rows that people will verify, from the database or, through the same SQL, from a file."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from calibration_pipeline.checks import words
from calibration_pipeline.config import Settings
from calibration_pipeline.digests import digest
from calibration_pipeline.errors import InputError
from calibration_pipeline.files.tables import Table
from calibration_pipeline.tiers import stored_studies as studies
from calibration_pipeline.tiers.checks import stratum_name
from calibration_pipeline.tiers.file_rows import FileRows
from calibration_pipeline.tiers.results import DrawnStratum, SampleResult
from calibration_pipeline.tiers.reviews import Stratum, Study, merge
from calibration_pipeline.tiers.sheet_writing import write_sheet
from calibration_pipeline.tiers.sheets import Sheet
from calibration_pipeline.tiers.strata import Strata, read_strata
from calibration_pipeline.tiers.study import judge_tiers
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.history.migrate import require_version
from calibration_pipeline.warehouse.history.store import Store, find_store
from calibration_pipeline.warehouse.source.in_memory import embedded


@dataclass(frozen=True)
class Request:
    size: int | None = None
    seed: int | None = None
    top_up: bool = False
    earlier: Sequence[Sheet] = ()


@dataclass(frozen=True)
class Sample:
    study: Study
    notes: list[str]
    shown: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    segment_by: str = ""
    topped_up: Collection[Stratum] = ()


def sample_database(db: Database, settings: Settings, request: Request) -> Sample:
    """A plain request gets the sample that the schedule drew, if one is waiting."""
    saved = Study()
    seen = set[str]()
    waiting = None
    if store := find_store(db, settings):
        with db.transaction(read_only=True) as connection:
            require_version(db, connection, studies.FIRST_FORMAT)
            head = studies.newest_head(store, connection)
            saved = studies.load_study(store, connection, head)
            seen = studies.reviewed_ids(store, connection)
            waiting = studies.waiting_sample(store, connection)
        if (
            head
            and request.top_up
            and (not request.earlier or merge([s.study for s in request.earlier]).key == saved.key)
        ):
            studies.require_same_columns(head, settings.source)
    with read_strata(db, settings) as strata:
        if waiting and request == Request() and not waiting.too_old(settings):
            sample = Sample(waiting, [f"This is the sample that the schedule drew on {waiting.drawn_on}."])
        else:
            sample = _draw(strata, request, seen, saved, settings.source.segment_by)
        ids = [review.id for review in sample.study.reviews]
        return replace(sample, shown=strata.cells(ids, settings.tiers.show), segment_by=settings.source.segment_by)


def draw_for_the_quarter(store: Store) -> Sample:
    """Keep a sample in the database. One drawn this quarter stays, since people may be at work on it."""
    today = store.settings.window.today()
    began = today.replace(month=today.month - (today.month - 1) % 3, day=1)
    with store.db.transaction(read_only=True) as connection:
        seen = studies.reviewed_ids(store, connection)
        waiting = studies.waiting_sample(store, connection)
    if waiting and waiting.drawn_on and waiting.drawn_on >= began:
        return Sample(waiting, [f"The sample of {waiting.drawn_on} is still waiting, and was kept."])
    with read_strata(store.db, store.settings) as strata:
        sample = _draw(strata, Request(), seen, Study(), store.settings.source.segment_by)
    with store.db.transaction() as connection:
        studies.save_sample(store, connection, sample.study)
    return sample


def sample_file(table: Table, settings: Settings, request: Request) -> Sample:
    settings = settings.replace(source={"scale": "tiers"})
    rows = FileRows.read(table, settings)
    with embedded(rows.frame, settings) as (db, for_sqlite), read_strata(db, for_sqlite) as strata:
        sample = _draw(strata, request, set(), Study(), rows.segment_by)
    shown = rows.cells([review.id for review in sample.study.reviews], settings.tiers.show)
    return replace(sample, notes=[*sample.notes, *rows.notes], shown=shown)


def hand_out(sample: Sample, out: Path, settings: Settings, drawn_with: Sequence[str]) -> SampleResult:
    """Write the sheet, unless there is nothing to put in it."""
    if not sample.study.reviews:
        return describe(sample, settings)
    separator = settings.file.separator
    write_sheet(sample.study, sample.shown, out, separator, sample.segment_by, sample.topped_up, drawn_with)
    return replace(describe(sample, settings), sheet=str(out))


def describe(sample: Sample, settings: Settings) -> SampleResult:
    study = sample.study
    counts = study.counts()
    strata = [
        DrawnStratum(segment or None, tier, study.population[segment, tier], counts[segment, tier].total())
        for segment, tier in judge_tiers(study, settings.tiers)
    ]
    return SampleResult(study=study.key, rows=len(study.reviews), strata=strata, notes=sample.notes)


def _draw(strata: Strata, request: Request, seen: set[str], saved: Study, segment_by: str) -> Sample:
    settings = strata.source.settings
    tiers = settings.tiers
    size = request.size or tiers.sample_size
    skip = seen | {r.id for sheet in request.earlier for r in sheet.study.reviews}
    strata.require_keys()
    population = Counter[Stratum]()
    free = Counter[Stratum]()
    unknown = 0
    for row in strata.count(skip):
        if row.tier is None:
            unknown += row.n
        else:
            population[row.segment, row.tier] += row.n
            free[row.segment, row.tier] += row.free
    if not population:
        raise InputError(f"no row has one of the tiers {', '.join(tiers.names)}. Check --confidence and tiers.names.")
    base = _to_top_up(request, saved, settings, segment_by) if request.top_up else Study()
    judged = judge_tiers(base, tiers)
    wanted = [s for s in sorted(population) if s not in judged or judged[s].unsettled]
    if not (request.top_up or free.total()):
        raise InputError("every row is verified already, so none is left to draw. `calibrate study` judges verdicts.")
    # The salt changes with the rows taken. An earlier draw took the lowest hashes under its salt, so with the same
    # salt the rows that it left would be less likely to be drawn than rows added since.
    taken = population.total() - free.total()
    reviews = strata.draw(set(wanted), size, f"{request.seed or 0}:{taken}:", skip)
    key = base.key or f"{settings.window.today()}-{digest([review.id for review in reviews])[:8]}"
    notes = []
    if taken:
        notes.append(f"Rows skipped because they are verified or were in an earlier sheet: {taken:,}.")
    if unknown:
        notes.append(f"Rows left out because their label is none of {', '.join(tiers.names)}: {unknown:,}.")
    if short := [f"{stratum_name(*s)} ({free[s]:,})" for s in wanted if free[s] < size]:
        notes.append(f"Too few rows are left to draw {size:,} of {words.listed(short)}.")
    if any((judged[s].n if s in judged else 0) + min(size, free[s]) < tiers.min_n for s in wanted):
        notes.append(f"A tier with under {tiers.min_n} verified rows goes to {tiers.routes[0]}.")
    if not wanted:
        notes.append("Every tier has enough verdicts and a settled route, so no top-up is needed.")
    study = Study(key, reviews, dict(population), population.total())
    return Sample(study, notes, segment_by=segment_by, topped_up={review.stratum for review in base.reviews})


def _to_top_up(request: Request, saved: Study, settings: Settings, segment_by: str) -> Study:
    for sheet in request.earlier:
        sheet.require_segment(segment_by)
    base = merge([sheet.study for sheet in request.earlier]) if request.earlier else saved
    if not base.key:
        raise InputError("there is no saved study to top up. Name its sheet with --earlier.")
    if base.too_old(settings):
        raise InputError(f"the study of {base.drawn_on} is too old to top up. Draw a new sample.")
    return merge([saved, base], later_corrects=True) if saved.key == base.key else base
