"""Draw a sample of each bucket of a numeric confidence, from the database or, through the same SQL, from a file."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import sqlalchemy as sa

from calibration_pipeline.checks.words import counted
from calibration_pipeline.config import Settings
from calibration_pipeline.digests import digest
from calibration_pipeline.errors import InputError
from calibration_pipeline.files.numbers import numbers
from calibration_pipeline.files.tables import Table
from calibration_pipeline.files.words import tiers
from calibration_pipeline.stats.buckets import Edges
from calibration_pipeline.stats.cells import AUDIT_CELLS
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.tiers.bucket_sheets import Drawn, sheet_rows
from calibration_pipeline.tiers.file_rows import FileRows, find_label
from calibration_pipeline.tiers.results import DrawnStratum, SampleResult
from calibration_pipeline.tiers.reviews import Stratum, Study
from calibration_pipeline.tiers.sheet_writing import write_rows
from calibration_pipeline.tiers.strata import Strata, read_strata
from calibration_pipeline.warehouse.catalog import require_relation
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.source.in_memory import embedded
from calibration_pipeline.warehouse.source.roles import WORDS, Expression


@dataclass(frozen=True)
class BucketSample:
    """The `tier` of a review or a stratum is the name of its bucket."""

    study: Study
    drawn: Mapping[str, Drawn]
    notes: list[str]
    shown: Mapping[str, Mapping[str, str]]


def holds_tiers(calls: Table | Database, settings: Settings) -> bool:
    """Words are tiers whatever scale the settings name, since those may be the settings of other data."""
    source = settings.source
    if settings.scale.tiers:
        return True
    if isinstance(calls, Table):
        label = find_label(calls, source)
        read = numbers(label)
        if read.unreadable.sum() >= (~np.isnan(read.values)).sum():
            return True
        # Tiers may be named 1, 2 and 3.
        named = "names" in settings.tiers.model_fields_set and not source.given("scale")
        return named and bool((tiers(label, settings.tiers.names) > 0).any())
    with calls.transaction(read_only=True) as connection:
        relation = require_relation(calls, connection, source.table, "table")
    return relation.column(source.confidence, "confidence").kind in WORDS


def sample_buckets(
    calls: Table | Database, settings: Settings, size: int | None, seed: int | None, skip: Collection[str]
) -> BucketSample:
    """`skip` are the ids in earlier sheets."""
    size = size or settings.tiers.sample_size
    if isinstance(calls, Database):
        with read_strata(calls, settings, settings.source.scale) as strata:
            sample = _draw(strata, size, seed, skip)
            return replace(sample, shown=strata.cells(sample.drawn.keys(), settings.tiers.show))
    rows = FileRows.read(calls, settings)
    with embedded(rows.frame, settings) as (db, own), read_strata(db, own, own.source.scale) as strata:
        sample = _draw(strata, size, seed, skip)
    return replace(
        sample, notes=[*sample.notes, *rows.notes], shown=rows.cells(list(sample.drawn), settings.tiers.show)
    )


def write_sample(sample: BucketSample, out: Path, settings: Settings) -> SampleResult:
    study = sample.study
    write_rows(sheet_rows(study, sample.drawn, sample.shown, settings.source.scale), out, settings.file.separator)
    drawn = Counter(review.stratum for review in study.reviews)
    return SampleResult(
        study=study.key,
        rows=len(study.reviews),
        strata=[DrawnStratum(s[0] or None, s[1], rows, drawn[s]) for s, rows in study.population.items()],
        notes=sample.notes,
        sheet=str(out),
        scale=settings.source.scale,
    )


def _draw(rows: Strata, size: int, seed: int | None, skip: Collection[str]) -> BucketSample:
    """From the rows with no outcome. Those of earlier sheets are skipped, but stay in the population."""
    rows.require_keys()
    scale = rows.source.scale
    names, bucket = _buckets(rows)
    strata = rows.by(bucket)
    counted_rows = strata.count()
    known = [row for row in counted_rows if row.tier is not None]
    population = Counter[Stratum]()
    for row in sorted(known, key=lambda row: (row.segment, -names.index(row.tier))):
        population[row.segment, row.tier] += int(row.free)
    population = +population  # without the strata that have no row to draw
    reviews = strata.draw(population.keys(), size, f"{seed or 0}:{len(skip)}:", skip)
    if not reviews:
        raise InputError("every row is in an earlier sheet, so none is left to draw.")

    notes = []
    if decided := sum(row.n for row in known) - population.total():
        notes.append(
            f"Rows left out because they have an outcome already, or no id: {decided:,}. "
            f"The sheet speaks for the other {population.total():,}."
        )
    if unusable := sum(row.n for row in counted_rows if row.tier is None):
        weight = ", or no weight above 0" if rows.source.names.weight else ""
        notes.append(f"Rows left out because they have no confidence on the scale {scale.name}{weight}: {unusable:,}.")
    if skip:
        notes.append(
            f"The {counted(len(skip), 'row')} of earlier sheets cannot be drawn again. "
            "Give all the sheets to `calibrate study` together."
        )
    # Draws from the same rows share a key, and can be judged together.
    key = digest([scale.name, *map(repr, population.items())])[:12]
    study = Study(key, reviews, dict(population), population.total())
    drawn = {row.id: Drawn(row.label, row.weight) for row in strata.numbers([review.id for review in reviews])}
    return BucketSample(study, drawn, notes, {})


def _buckets(rows: Strata) -> tuple[Sequence[str], Expression]:
    """The names of the buckets that an audit of the open rows would have, lowest first, and each row's."""
    source = rows.source
    tally = rows.tally(AUDIT_CELLS)
    if tally.empty:
        raise InputError(
            f"no row has a confidence on the scale {source.scale.name} and no outcome yet, so there is nothing to "
            "review. Check --confidence and --scale; `calibrate audit` judges the rows that have an outcome."
        )
    counts = Counts.from_tally(tally, source.scale, AUDIT_CELLS)
    edges = Edges.of(counts, source.scale, source.settings.checks.min_bucket_n)
    tops = np.rint(edges.upper * source.scale.units).astype(np.int64).tolist()
    within = [(source.units <= top, name) for top, name in zip(tops, edges.names, strict=True)]
    return edges.names, sa.case((rows.usable, sa.case(*within)))
