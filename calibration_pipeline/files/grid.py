"""What every reader returns, and how a table is found among titles, blank rows and totals."""

import json
import re
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.scales import Ints

HEAD_ROWS = 200
EXCEL_EPOCH = date(1899, 12, 30)
FIGURE = re.compile(r"[-+\d\s.,:/%TZ]*\d[%Z]?")
UNIT = re.compile(r"[-\u2013%]|\(.*\)|\[.*\]")
TOTAL = re.compile(r"(?i)((grand )?totals?|sum|summe|gesamt|average|mean):?|```|\(\d+ rows?\)")
STRING_OR_NON_FINITE = re.compile(r'(?P<string>"(?:[^"\\]++|\\.)*+")|NaN|-?Infinity')


@dataclass(frozen=True)
class Grid:
    """The rows of a file, and the line on which each begins."""

    cells: pa.Table
    lines: Ints
    header_line: int = 0
    notes: list[str] = field(default_factory=list)
    epoch: date = EXCEL_EPOCH
    """The day from which day numbers count. Some workbooks count from 1904."""


def spell(value: object) -> str:
    """A cell of any type as text."""
    if value is None:
        return ""
    text = to_json(value) if isinstance(value, list | dict) else str(value)
    # UTF-8 cannot hold half a surrogate pair, such as an emoji that was cut off. It stays as its escape: \ud83d.
    return text.encode(errors="backslashreplace").decode()


def to_json(value: object) -> str:
    return strict_json(json.dumps(value, ensure_ascii=False, default=str))


def strict_json(text: str) -> str:
    """Put null for NaN and Infinity, which Python reads and writes but JSON does not have."""
    if "NaN" not in text and "Infinity" not in text:
        return text
    return STRING_OR_NON_FINITE.sub(lambda found: found["string"] or "null", text)


def to_array(values: Sequence[Any]) -> pa.Array:
    """Cells keep their type if they share one; otherwise all become text."""
    kinds = set(map(type, values)) - {type(None)}
    # Arrow would take a time with no zone for UTC if others have one.
    zones = {value.tzinfo is None for value in values if isinstance(value, datetime)}
    if kinds == {int, float} or (len(kinds) == 1 and len(zones) < 2 and not kinds & {list, dict}):
        try:
            return pa.array(values)
        except (pa.ArrowException, OverflowError, UnicodeEncodeError):
            pass
    return pa.array([None if value is None else spell(value) for value in values], pa.string())


def filled(row: Sequence[object]) -> list[str]:
    return [text for cell in row if (text := spell(cell).strip())]


def find_header(rows: Sequence[Sequence[object]]) -> int:
    """The index of the first row with words enough to name the cells of a typical row."""
    head = [filled(row) for row in rows[:HEAD_ROWS]]
    if not any(head):
        raise InputError("the file is empty. It needs a header and a row for each call.")
    typical = max(2, statistics.median_high(len(cells) for cells in head if cells))
    if len(head[0]) == len(rows[0]) - 1 >= max(2, typical - 1) and not rows[0][0]:
        return 0  # pandas and R leave the column of row names unnamed

    def score(cells: list[str]) -> float:
        if not cells:
            return -1
        words: float = min(typical, sum(not FIGURE.fullmatch(cell) for cell in cells))
        # A comment or a title with commas in it can have as many words as the header.
        if "confidence" in map(str.casefold, cells):
            words += 0.25
        if cells[0].startswith("# "):
            words -= 0.5
        return words

    return int(np.argmax([score(cells) for cells in head]))


def blank_rows(cells: pa.Table) -> Ints:
    blank = np.arange(len(cells))
    for column in cells.columns:
        some = column if len(blank) == len(cells) else column.take(blank)
        empty = pc.equal(pc.utf8_trim_whitespace(some), "") if column.type == pa.string() else some.is_null()
        blank = blank[empty.fill_null(True).to_numpy()]
    return blank


def trim(grid: Grid) -> Grid:
    """Drop blank rows, a row of units under the header and a row of totals at the end."""
    cells = grid.cells
    notes = list(grid.notes)
    kept = np.delete(np.arange(len(cells)), blank_rows(cells))
    if len(kept) and all(map(UNIT.fullmatch, filled([column[kept[0]].as_py() for column in cells.columns]))):
        notes.append(f"Line {grid.lines[kept[0]]} holds units, not a call, and was left out.")
        kept = kept[1:]
    if len(kept) > 1 and _is_total(cells, kept[-1]):
        notes.append(f"Line {grid.lines[kept[-1]]} is a total or a footer, not a call, and was left out.")
        kept = kept[:-1]
    if len(kept) < len(cells):
        cells = cells.take(kept)
    return replace(grid, cells=cells, lines=grid.lines[kept], notes=notes)


def _is_total(cells: pa.Table, row: int) -> bool:
    used = [(column, column[row]) for column in cells.columns if filled([column[row].as_py()])]
    column, first = used[0]
    # "Total" is also a betting market: then it recurs, or stands in a full row.
    return (
        bool(TOTAL.fullmatch(spell(first.as_py()).strip()))
        and len(used) < cells.num_columns
        and pc.sum(pc.equal(column, first)).as_py() == 1
    )
