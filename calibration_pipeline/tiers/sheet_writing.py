"""Write a review sheet, with an empty `correct` column.

Spreadsheet programs turn 007 into 7, round long numbers and respell dates. So all that a study needs to know of
a row travels in one cell, `review_key`, which none of them takes for anything but text.
"""

import csv
import json
import re
import tempfile
import zlib
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from urllib.parse import urlencode

from calibration_pipeline.errors import InputError
from calibration_pipeline.files.numbers import NUMBER
from calibration_pipeline.files.tables import format_of
from calibration_pipeline.tiers.reviews import Review, Stratum, Study

KEY = "review_key"
OWN_COLUMNS = ("id", "segment", "model", "confidence", "correct", "population", KEY)
MOST_CHARACTERS = 32_000
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def check_new_sheet(out: Path) -> None:
    if format_of(out) not in ("csv", "tsv", "xlsx"):
        raise InputError(f"a review sheet is a .csv, .tsv or .xlsx file, not {out.name}.")
    if out.exists():
        raise InputError(f"{out} exists and may hold people's work, so it is left alone. Give --out another name.")


def write_sheet(
    study: Study,
    shown: Mapping[str, Mapping[str, str]],
    out: Path,
    separator: str = "",
    segment_by: str = "",
    topped_up: Collection[Stratum] = (),
    drawn_with: Sequence[str] = (),
) -> None:
    """`shown` holds, by id, the cells that a reviewer needs. `topped_up` are the strata that were drawn before."""
    roles, extra = sheet_columns(study, shown)
    headings = [f"source_{name}" if name.strip().casefold() in OWN_COLUMNS else name for name in extra]
    table = [[*roles, "confidence", *headings, "correct", "population", KEY]] + [
        [
            *(getattr(review, role) for role in roles),
            review.tier,
            *(shown.get(review.id, {}).get(name, "") for name in extra),
            "",
            str(study.population[review.stratum]),
            _pack(study, review, segment_by, review.stratum in topped_up, drawn_with),
        ]
        for review in study.reviews
    ]
    write_rows(table, out, separator)


def sheet_columns(study: Study, shown: Mapping[str, Mapping[str, str]]) -> tuple[list[str], list[str]]:
    """The roles that any of its rows has, and the names of the other columns that reviewers see."""
    roles = ["id", *(role for role in ("segment", "model") if any(getattr(r, role) for r in study.reviews))]
    return roles, list(dict.fromkeys(name for cells in shown.values() for name in cells))


def write_rows(rows: Sequence[Sequence[str]], out: Path, separator: str) -> None:
    table = [[_fitting_a_cell(cell) for cell in row] for row in rows]
    with tempfile.TemporaryDirectory(prefix=".calibrate-", dir=out.parent) as folder:
        draft = Path(folder, out.name)
        kind = format_of(out)
        if kind == "xlsx":
            from calibration_pipeline.files.workbooks import write_workbook

            write_workbook(table[0], table[1:], draft)
        else:
            _write_delimited(table, draft, "\t" if kind == "tsv" else separator or ",")
        check_new_sheet(out)
        draft.replace(out)


def _fitting_a_cell(text: str) -> str:
    kept = _CONTROL.sub(" ", text[:MOST_CHARACTERS])
    return f"{kept} [cut]" if len(text) > MOST_CHARACTERS else kept


def _write_delimited(table: Sequence[Sequence[str]], out: Path, separator: str) -> None:
    def as_text(cell: str) -> str:
        return f"'{cell}" if cell.lstrip().startswith(tuple("=+-@")) and not re.fullmatch(NUMBER, cell) else cell

    if separator not in (",", ";", "|", "\t"):
        raise InputError(
            f'a sheet\'s cells are separated by ",", ";" or "|", not {separator!r}. For tabs write a .tsv.'
        )
    # Excel needs the byte-order mark to see UTF-8.
    encoding = "utf-8" if all(cell.isascii() for row in table for cell in row) else "utf-8-sig"
    with out.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=separator, quoting=csv.QUOTE_ALL).writerows(map(as_text, row) for row in table)


def _pack(study: Study, review: Review, segment_by: str, late: bool, drawn_with: Sequence[str]) -> str:
    facts = {"study": study.key} | vars(review) | {"rows": study.population[review.stratum], "of": study.total}
    facts |= {"by": segment_by, "late": int(late), "with": json.dumps(list(drawn_with), separators=(",", ":"))}
    return sealed(urlencode({name: value for name, value in facts.items() if value}))


def sealed(text: str) -> str:
    """With a checksum, so that an edited key is noticed."""
    return f"{text}&check={zlib.crc32(text.encode()):08x}"
