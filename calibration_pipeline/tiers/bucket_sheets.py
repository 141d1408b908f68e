"""Review sheets of a numeric confidence: a sample of each bucket, in which each row stands for many calls.

As in a sheet of tiers, what is needed to judge a row travels in `review_key`, where no spreadsheet rounds it.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

import pandas as pd

from calibration_pipeline.config import Settings, Source
from calibration_pipeline.errors import InputError
from calibration_pipeline.files.calls import OPTIONS, Calls
from calibration_pipeline.files.outcomes import outcomes
from calibration_pipeline.files.tables import Table, loosely
from calibration_pipeline.stats.buckets import number
from calibration_pipeline.stats.call_counts import SEGMENT
from calibration_pipeline.tiers.reviews import Review, Study
from calibration_pipeline.tiers.sheet_writing import KEY, OWN_COLUMNS, sealed, sheet_columns
from calibration_pipeline.tiers.sheets import Naming, naming_the_file, read_keys, read_texts

_STRATUM = ["segment", "bucket"]


@dataclass(frozen=True)
class Drawn:
    """The numbers of a row that was drawn."""

    label: float
    weight: float
    """Its own, if the source is itself a sample; else 1."""


def sheet_rows(
    study: Study, drawn: Mapping[str, Drawn], shown: Mapping[str, Mapping[str, str]], scale: str
) -> list[list[str]]:
    """With the header. A review's `tier` is the name of its bucket."""
    roles, extra = sheet_columns(study, shown)
    taken = _names_with_a_meaning()
    headings = [f"source_{name}" if loosely(name) in taken else name for name in extra]
    sizes = Counter(review.stratum for review in study.reviews)

    def row(review: Review) -> list[str]:
        own = drawn[review.id]
        population = study.population[review.stratum]
        facts = {"study": study.key, "scale": scale, "id": review.id, "segment": review.segment, "model": review.model}
        numbers = {"label": own.label, "weight": own.weight, "rows": population, "of": study.total}
        return [
            *(getattr(review, role) for role in roles),
            number(own.label),
            *(shown.get(review.id, {}).get(name, "") for name in extra),
            "",
            f"{own.weight * population / sizes[review.stratum]:.10g}",
            sealed(urlencode({**facts, "bucket": review.tier, **numbers})),
        ]

    return [[*roles, "confidence", *headings, "correct", "weight", KEY], *map(row, study.reviews)]


def _names_with_a_meaning() -> set[str]:
    """`audit` would exclude rows of the sheet, or merge them, by columns with these names."""
    usual = Source()
    names = [*usual.match, *(getattr(usual, role) for role in ("outcome", *OPTIONS))]
    roles = [name.rpartition(".")[2] for name in names if isinstance(name, str)]
    return {loosely(name) for name in (*OWN_COLUMNS, "weight", "outcome", *roles)}


def is_by_bucket(table: Table) -> bool:
    keys = table.find(KEY)
    return keys is not None and any("&bucket=" in cell for cell in read_texts(keys))


def drawn_ids(table: Table) -> list[str]:
    with naming_the_file(table):
        return [row["id"] for row in _keys(table)]


def read_reviews(table: Table, naming: Naming) -> pd.DataFrame:
    """What each row's key says, and its `outcome`."""
    with naming_the_file(table):
        return _reviews(table, naming)


def _keys(table: Table) -> list[dict[str, str]]:
    keys = table.find(KEY)
    if keys is None or not is_by_bucket(table):
        raise InputError("it is not a sheet that `calibrate sample` drew by bucket from a numeric confidence.")
    return read_keys(keys)


def _reviews(table: Table, naming: Naming) -> pd.DataFrame:
    if (naming.confidence, naming.segment, naming.model) != (None, None, None):
        raise InputError("its rows were fixed when it was drawn; leave out --confidence, --segment and --model.")
    facts = pd.DataFrame([{"segment": "", "model": ""} | row for row in _keys(table)])
    if ids := table.find("id"):
        # A spreadsheet respells some ids, so one counts as moved only if it is that of another row.
        written = pd.Series(read_texts(ids))
        moved = (written != facts["id"]) & written.isin(facts["id"])
        if moved.mean() > 0.05:
            raise InputError(
                f"{ids.quote(moved.to_numpy())} is beside another row's {KEY}. If only some columns were sorted, "
                "undo that."
            )
    marks = table.require(naming.correct or "correct", "--outcome")
    # Python's own parser gives back the very number that was written.
    numbers = {name: facts[name].map(float) for name in ("label", "weight", "rows", "of")}
    return facts.assign(**numbers, outcome=outcomes(marks, naming.hit_values, naming.miss_values))


def reviewed_calls(sheets: Sequence[pd.DataFrame], settings: Settings) -> tuple[Calls, Settings]:
    """The rows with a verdict, weighted up to the rows that they were drawn from, and the settings that read them.

    The weights are worked out afresh, so they hold for half-filled sheets and for several sheets together.
    """
    rows = pd.concat(sheets, ignore_index=True)
    if rows["study"].nunique() > 1:
        raise InputError("these sheets were drawn from different rows or buckets. Take one at a time.")
    filled = rows[rows["outcome"].notna()].drop_duplicates(["id", "outcome"])
    if twice := filled.loc[filled["id"].duplicated(), "id"].tolist():
        raise InputError(f"the row with id {twice[0]!r} has two different verdicts. Keep one.")
    if not filled["outcome"].isin((0, 1)).any():
        raise InputError("no row has a verdict yet. Fill in the column `correct`.")
    verdicts = filled.groupby(_STRATUM)["id"].transform("size")
    frame = filled[["outcome"]].assign(confidence=filled["label"], weight=filled["weight"] * filled["rows"] / verdicts)
    for role, column in {"model": "model", "segment": f"{SEGMENT}segment"}.items():
        if (filled[role] != "").any():
            frame[column] = filled[role].replace("", None)

    total = int(rows["of"].iloc[0])
    covered = int(filled.drop_duplicates(_STRATUM)["rows"].sum())
    notes = [f"The {len(filled):,} verdicts are weighted up to the {covered:,} rows that they were drawn from."]
    if blank := rows["id"].nunique() - len(filled):
        notes.append(f"Rows left blank: {blank:,}. The figures take them to be like the others of their bucket.")
    if covered < total:
        notes.append(
            f"Nothing is claimed for {total - covered:,} of the {total:,} rows: their buckets have no verdict."
        )
    calls = Calls(frame, notes, {"confidence": "confidence", "outcome": "correct"})
    plain = settings.model_copy(update={"source": Source(), "accept": ()})
    return calls, plain.replace(source={"scale": rows["scale"].iloc[0]}, window={"label_delay_days": 0})
