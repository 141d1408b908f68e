"""Read a review sheet: one that `sheet_writing` wrote and a spreadsheet program saved, or one of the user's own."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from urllib.parse import parse_qsl

import numpy as np
import pyarrow as pa

from calibration_pipeline.config import Settings, Source
from calibration_pipeline.errors import InputError
from calibration_pipeline.files.columns import Column, matches
from calibration_pipeline.files.limits import check_size
from calibration_pipeline.files.numbers import numbers
from calibration_pipeline.files.outcomes import outcomes
from calibration_pipeline.files.tables import Table
from calibration_pipeline.files.words import texts, tiers
from calibration_pipeline.tiers.reviews import HOME_MADE, Review, Stratum, Study
from calibration_pipeline.tiers.sheet_writing import KEY, sealed

MOST_COUNTED = 1_000_000


@dataclass(frozen=True)
class Naming:
    """What the user has said about a sheet's columns and words."""

    confidence: str | None = None
    correct: str | None = None
    segment: str | None = None
    model: str | None = None
    hit_values: Sequence[str] = ()
    miss_values: Sequence[str] = ()


@dataclass(frozen=True)
class Sheet:
    name: str
    study: Study
    lines: list[int]
    keyed: bool
    roles: frozenset[str]
    """Which of id, segment and model it tells."""
    notes: list[str]
    segment_by: str | None = None
    """The column that it was drawn by; None for a home-made sheet."""
    first_draw: Mapping[str, bool] = field(default_factory=dict)
    """By id, for drawn rows: false if a top-up added the row to its stratum."""
    drawn_with: Sequence[str] | None = None
    """The file and the options that `calibrate sample` was given, if the sheet tells them."""

    def require_segment(self, other: str) -> None:
        """Refuse another segment column: the two sets of strata would overlap, and count the population twice."""
        own = self.segment_by
        if own is None:
            own = (other or "segment") if "segment" in self.roles else ""
        if own.rpartition(".")[2].casefold() != other.rpartition(".")[2].casefold():
            then = f"the segment {own!r}" if own else "no segment"
            now = f"the segment {other!r}" if other else "no segment"
            raise InputError(f"{self.name} has {then}, and cannot form one study with a draw that has {now}.")


@contextmanager
def naming_the_file(table: Table) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{table.path}: {error}") from None


def read_sheet(table: Table, settings: Settings, naming: Naming) -> Sheet:
    with naming_the_file(table):
        return _read(table, settings, naming)


def read_tiers(column: Column, names: Sequence[str]) -> list[str]:
    """Each row's tier as the settings spell it; "" for anything else."""
    return list(np.array(["", *names], object)[np.fmax(tiers(column, names), 0).astype(int)])


def read_texts(column: Column) -> list[str]:
    return list(texts(column).to_numpy(object, na_value=""))


def _read(table: Table, settings: Settings, naming: Naming) -> Sheet:
    table = _expand_counts(table, naming.correct or "correct")
    source = settings.source
    label = table.column_for("--confidence", naming.confidence, "confidence", source.confidence, "tier")
    label = label or table.require("confidence", "--confidence")
    marks = table.column_for("--outcome", naming.correct, "correct", source.outcome)
    marks = marks or table.require("correct", "--outcome")
    if not len(table):
        raise InputError("the sheet has a header but no rows.")
    named = read_tiers(label, settings.tiers.names)
    if not all(named):
        raise InputError(
            f"{label.quote(np.array(named) == '')} is not one of the tiers {', '.join(settings.tiers.names)}. "
            "Correct it, or set tiers.names."
        )
    verdicts = [bool(v) if v in (0, 1) else None for v in outcomes(marks, naming.hit_values, naming.miss_values)]
    if keys := table.find(KEY):
        if naming.segment is not None or naming.model is not None:
            raise InputError("its segments and models were fixed when it was drawn; leave out --segment and --model.")
        return _drawn_sheet(table, keys, named, verdicts)
    return _home_made_sheet(table, source, naming, named, verdicts)


def _drawn_sheet(table: Table, keys: Column, named: list[str], verdicts: list[bool | None]) -> Sheet:
    study, facts = _unpack(keys, named, verdicts)
    first_draw = {row["id"]: "late" not in row for row in facts}
    return Sheet(
        name=table.name,
        study=replace(study, added_later=frozenset(key for key, first in first_draw.items() if not first)),
        lines=table.grid.lines.tolist(),
        keyed=True,
        roles=frozenset({"id", "segment", "model"}),
        notes=table.grid.notes,
        segment_by=facts[0].get("by", ""),
        first_draw=first_draw,
        drawn_with=json.loads(facts[0].get("with", "null")),
    )


def _home_made_sheet(
    table: Table, source: Source, naming: Naming, named: list[str], verdicts: list[bool | None]
) -> Sheet:
    lines = table.grid.lines.tolist()
    found = {
        "id": table.column_for("--id", None, "id", source.id),
        "segment": table.column_for("--segment", naming.segment, "segment", source.segment_by.rpartition(".")[2]),
        "model": table.column_for("--model", naming.model, "model", source.model),
    }
    cells = {role: read_texts(column) if column else [""] * len(lines) for role, column in found.items()}
    content = cells["id"] if found["id"] else [named, verdicts, cells["segment"], cells["model"]]
    key = HOME_MADE + hashlib.sha256(repr(sorted(content, key=repr)).encode()).hexdigest()[:12]
    if ids := found["id"]:
        ids.refuse(matches(ids.distinct, ""), "is no id. Fill it in, or remove the column.")
        ids.refuse(
            matches(ids.distinct, r"\d([.,]\d+)?E\+\d\d"),
            "is a long id that a spreadsheet has rounded. Enter the ids as text.",
        )
    else:
        cells["id"] = [f"{key}:{number}" for number in range(len(lines))]
    reviews = list(map(Review, cells["id"], cells["segment"], named, cells["model"], verdicts))
    sizes = table.find("population")
    population = _population(sizes, reviews) if sizes else {}
    study = Study(key, reviews, population, sum(population.values()))
    roles = frozenset(role for role, column in found.items() if column)
    return Sheet(table.name, study, lines, keyed=False, roles=roles, notes=table.grid.notes)


def _expand_counts(table: Table, correct: str) -> Table:
    """A table that says how many of `n` rows were correct becomes those rows. Any other stays as it is."""
    sizes = table.find("n")
    marks = table.find(correct)
    if not (sizes and marks) or table.find(KEY) or table.find("id") or not (numbers(marks).values > 1).any():
        return table
    n = numbers(sizes).values
    hits = numbers(marks).values
    _refuse(sizes, (~(n >= 0) | (n % 1 > 0)).tolist(), "is not a number of rows.")
    _refuse(marks, (~(hits >= 0) | (hits % 1 > 0) | (hits > n)).tolist(), "is not a whole number from 0 to its n.")
    if n.sum() > MOST_COUNTED:
        raise InputError(f"its counts add up to {n.sum():,.0f} rows; a study holds at most {MOST_COUNTED:,}.")
    # Each line is copied once for each row that it counts.
    check_size(size=int(sum(n[line] * table.grid.cells.slice(line, 1).nbytes for line in range(len(table)))))
    rows = np.repeat(np.arange(len(table)), n.astype(int))
    right = np.arange(len(rows)) - (n.cumsum() - n)[rows] < hits[rows]
    place = [name.strip() for name in table.grid.cells.column_names].index(marks.name)
    cells = table.grid.cells.take(rows).set_column(place, marks.name, pa.array(right))
    notes = [*table.grid.notes, f"Each line was read as counts: {marks.name!r} out of {sizes.name!r}."]
    return replace(table, grid=replace(table.grid, cells=cells, lines=table.grid.lines[rows], notes=notes))


def read_keys(keys: Column) -> list[dict[str, str]]:
    cells = read_texts(keys)
    _refuse(
        keys,
        [cell != sealed(cell.rpartition("&check=")[0]) for cell in cells],
        "is not as it was drawn. Restore it from the original sheet, or delete the row.",
    )
    facts = [dict(parse_qsl(cell)) for cell in cells]
    _refuse(keys, [row["study"] != facts[0]["study"] for row in facts], "is of another study than the first row.")
    return facts


def _unpack(keys: Column, named: Sequence[str], verdicts: Sequence[bool | None]) -> tuple[Study, list[dict[str, str]]]:
    facts = read_keys(keys)
    _refuse(
        keys,
        [row["tier"].lower() != tier.lower() for row, tier in zip(facts, named, strict=True)],
        "was drawn for another tier than its row shows. If only some columns were sorted, undo that.",
    )
    by = [row.get("by", "") for row in facts]
    _refuse(keys, [name != by[0] for name in by], f"was not drawn by the first row's segment ({by[0] or 'none'}).")
    reviews = [
        Review(row["id"], row.get("segment", ""), tier, row.get("model", ""), verdict)
        for row, tier, verdict in zip(facts, named, verdicts, strict=True)
    ]
    # Where a top-up was pasted in, the sizes of the draw with the most strata prevail, as in `merge`.
    draws: dict[int, dict[Stratum, int]] = {}
    for row, review in zip(facts, reviews, strict=True):
        draws.setdefault(int(row["of"]), {})[review.stratum] = int(row["rows"])
    totals = sorted(draws, key=lambda total: (len(draws[total]), -total))
    population = {stratum: size for total in totals for stratum, size in draws[total].items()}
    return Study(facts[0]["study"], reviews, population, totals[-1]), facts


def _population(column: Column, reviews: Sequence[Review]) -> dict[Stratum, int]:
    sizes = numbers(column).values.tolist()
    strata = [review.stratum for review in reviews]
    _refuse(column, [not (size >= 1 and size.is_integer()) for size in sizes], "is not a number of rows.")
    population = dict(zip(strata[::-1], map(int, sizes[::-1]), strict=True))
    _refuse(
        column,
        [population[stratum] != size for stratum, size in zip(strata, sizes, strict=True)],
        "differs from the population on an earlier row of the same tier and segment.",
    )
    return population


def _refuse(column: Column, rows: Sequence[bool], problem: str) -> None:
    if any(rows):
        raise InputError(f"{column.quote(np.array(rows))} {problem}")
