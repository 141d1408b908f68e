"""CSV and TSV: read as text by Arrow, and copied line by line with one more cell."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from pyarrow import csv

from calibration_pipeline.config import File
from calibration_pipeline.errors import InputError
from calibration_pipeline.files.grid import HEAD_ROWS, Grid, blank_rows, find_header, trim
from calibration_pipeline.files.limits import check_size
from calibration_pipeline.files.text import Text
from calibration_pipeline.stats.scales import Ints

# More lines than rows, because a quoted cell may take many lines.
HEAD_LINES = 10 * HEAD_ROWS
QUOTED = r'"(?:[^"]++|"")*+"'
_BATCH_ROWS = 20_000
_BATCH_BYTES = 2**20
_RETURN, _FEED = b"\r\n"


@dataclass(frozen=True)
class Delimited:
    """A file as it was read. The arrays have an entry for the header and for each row after it."""

    text: Text
    separator: str
    first_lines: NDArray[np.int32]
    last_lines: NDArray[np.int32]
    widths: NDArray[np.int32]

    def copy_with(self, lines: Ints, cells: Sequence[str], codes: Ints, out: Path) -> None:
        """To the row that begins on each of the rising `lines`, add the one of the `cells` that its code picks."""
        rows = np.searchsorted(self.first_lines, lines)
        widest = self.widths[rows].max()
        quoted = pa.array([self._quoted(cell) for cell in cells], pa.string())
        data = self.text.data
        # The text is cut where each cell goes in.
        cuts = np.insert(_line_ends(data)[self.last_lines[rows] - 1], 0, 0)
        pieces = pa.StringArray.from_buffers(len(rows), pa.py_buffer(cuts), pa.py_buffer(data))

        def extended(start: int) -> str:
            batch = slice(start, start + _BATCH_ROWS)
            separators = pc.binary_repeat(self.separator, widest - self.widths[rows[batch]] + 1)
            joined = pc.binary_join_element_wise(pieces[batch], separators, quoted.take(codes[batch]), "")
            return "".join(joined.to_pylist())

        self.text.save(chain(map(extended, range(0, len(rows), _BATCH_ROWS)), [data[cuts[-1] :].decode()]), out)

    def _quoted(self, cell: str) -> str:
        return '"' + cell.replace('"', '""') + '"' if self.separator in cell or '"' in cell else cell


def read_delimited(path: Path, options: File) -> tuple[Grid, Delimited]:
    text = Text.read(path, options.encoding)
    line_count = _line_breaks(text.data)
    if not text.data.endswith((b"\n", b"\r")):
        line_count += 1
    check_size(size=len(text.data), rows=line_count - 1)
    head = "".join(islice(text.lines(), HEAD_LINES)).encode()
    separator = _separator(head, options.separator)
    skip, width = _locate_header(head, separator)
    check_size(cells=(line_count - skip - 1) * width)
    cells, ragged = _parse(text.data, separator, width, skip)

    # Arrow sets ragged rows aside. np.insert puts the facts about them back at these places among the others.
    places = [row.number - skip - 1 - earlier for earlier, row in enumerate(ragged)]
    widths = np.insert(np.full(len(cells), width, np.int32), places, [row.actual_columns for row in ragged])
    heights = np.ones(len(widths), np.int32)
    if b'"' in text.data and (len(cells) < line_count - skip or text.data.count(b'"') % 2):
        _check_quotes(text.data, separator)
        breaks = sum(np.asarray(pc.count_substring_regex(column, r"\r\n?|\n")) for column in cells.columns)
        heights += np.insert(breaks, places, [_line_breaks(row.text.encode()) for row in ragged])
    last_lines = skip + heights.cumsum(dtype=np.int32)
    first_lines = last_lines - heights + 1
    notes = text.notes
    if ragged:
        by_line = {int(first_lines[row.number - skip - 1]): row for row in ragged}
        notes += _check_ragged(by_line, separator, any_regular=len(cells) - len(blank_rows(cells)) > 1)
        fitted, _ = _parse("".join(_fit(row, separator) for row in ragged).encode(), separator, width)
        order = np.insert(np.arange(len(cells)), places, len(cells) + np.arange(len(ragged)))
        cells = pa.concat_tables([cells, fitted]).take(order)

    names = [column[0].as_py().lstrip(" ") for column in cells.columns]
    grid = Grid(cells[1:].rename_columns(names), first_lines[1:], skip + 1, notes)
    return trim(grid), Delimited(text, separator, first_lines, last_lines, widths)


def _parse(data: bytes, separator: str, width: int, skip: int = 0) -> tuple[pa.Table, list[csv.InvalidRow]]:
    """After `skip` lines: the rows that have `width` cells, and the ragged rows that have more or fewer."""
    check_size(columns=width)
    data = _without_leading_spaces(data, separator)
    ragged = []

    def set_aside(row: csv.InvalidRow) -> str:
        ragged.append(row)
        return "skip"

    names = [str(index) for index in range(width)]
    cells = csv.read_csv(
        pa.py_buffer(data or b"\n"),
        # In one block, a row may have any length. On one thread, ragged rows come with their numbers.
        csv.ReadOptions(column_names=names, skip_rows=skip, block_size=len(data) + 1, use_threads=False),
        csv.ParseOptions(
            delimiter=separator, newlines_in_values=True, ignore_empty_lines=False, invalid_row_handler=set_aside
        ),
        csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
    )
    return cells, ragged


def _without_leading_spaces(data: bytes, separator: str) -> bytes:
    """Arrow takes a quotation mark after a space for text, so drop the spaces that begin a cell where that matters."""
    cell_start = f"(?<![^{re.escape(separator)}\r\n])"
    if separator == " " or (b' "' in data and re.search(f'{cell_start} +"'.encode(), data)):
        # Quoted cells are matched whole, so that the spaces inside them stay.
        return re.sub(f'{cell_start}(?=[ "]) *({QUOTED})?'.encode(), rb"\1", data)
    return data


def _line_breaks(data: bytes) -> int:
    if b"\r" not in data:
        return data.count(b"\n")
    return data.count(b"\n") + data.count(b"\r") - data.count(b"\r\n")


def _line_ends(data: bytes) -> NDArray[np.int32]:
    """Where each line's break begins, and then where the data ends."""
    characters = np.frombuffer(data, np.uint8)
    ends = []
    for start in range(0, len(data), _BATCH_BYTES):
        part = characters[start : start + _BATCH_BYTES]
        breaks = start + np.flatnonzero((part == _RETURN) | (part == _FEED))
        second_half = (breaks > 0) & (characters[breaks] == _FEED) & (characters[breaks - 1] == _RETURN)
        ends.append(breaks[~second_half])
    return np.concatenate([*ends, [len(data)]], dtype=np.int32)


def _separator(head: bytes, given: str) -> str:
    if given:
        separator = {"tab": "\t", "\\t": "\t"}.get(given.lower(), given)
        if len(separator.encode()) != 1 or separator in '"\r\n\0':
            raise InputError(f'--separator {given!r} is not one character, such as ";", or the word tab.')
        return separator
    if stated := re.match(rb'(?i)"?sep=([,;|\t:^~])', head):
        return stated[1].decode()

    def regularity(separator: str) -> tuple[int, int, int]:
        _, split_rows = _parse(head, separator, width=1)
        widths = Counter(row.actual_columns for row in split_rows if row.number <= HEAD_ROWS)
        width, rows = widths.most_common(1)[0] if widths else (0, 0)
        return rows, widths.total(), width

    return max(",;\t|", key=regularity)


def _locate_header(head: bytes, separator: str) -> tuple[int, int]:
    """The number of lines above the header, and of cells in it."""
    single_cells, split_rows = _parse(head, separator, width=1)
    rows = [[cell] for cell in single_cells.column(0).to_pylist()]
    for row in split_rows[:HEAD_ROWS]:
        cells, _ = _parse(row.text.encode(), separator, row.actual_columns)
        rows.insert(row.number - 1, [column[0].as_py() for column in cells.columns])
    # Excel's sep= line is no row.
    start = 1 if head[:5].lower().startswith((b"sep=", b'"sep=')) else 0
    header = start + find_header(rows[start:HEAD_ROWS])
    skip = sum(1 + _line_breaks(separator.join(row).encode()) for row in rows[:header])
    return skip, len(rows[header])


def _check_quotes(data: bytes, separator: str) -> None:
    """Arrow lets a quotation mark that is never closed swallow the rows after it."""
    ends = re.escape(separator) + "\r\n"
    cell = f' *{QUOTED}|(?! *")[^{ends}]*+'
    well_formed = re.match(rf"(?:(?:{cell})(?:[{ends}]|\Z))*+".encode(), data)
    if well_formed and well_formed.end() < len(data):
        raise InputError(
            f"line {_line_breaks(data[: well_formed.end()]) + 1} has a quotation mark that is not closed where its "
            'cell ends. Close it, and write a quotation mark inside a cell as "".'
        )


def _check_ragged(by_line: dict[int, csv.InvalidRow], separator: str, *, any_regular: bool) -> list[str]:
    """Refuse rows that are too long, and return a note on those that are too short."""
    rows = {line: row for line, row in by_line.items() if row.text.strip(f' \t"{separator}')}
    for line, row in rows.items():
        surplus = row.actual_columns - row.expected_columns
        # A separator that ends every row is harmless. One too many in some rows may have shifted their cells.
        if surplus > 0 and (any_regular or not _ends_in_blanks(row.text, separator, surplus)):
            raise InputError(
                f"line {line} has {row.actual_columns} cells but the header has {row.expected_columns}. "
                f"Put quotes around cells that contain {separator!r}, or name another --separator."
            )
    short = [line for line, row in rows.items() if row.actual_columns < row.expected_columns]
    if not short:
        return []
    return [f"Rows shorter than the header ({len(short):,}, first on line {short[0]}) end in blanks."]


def _ends_in_blanks(row: str, separator: str, count: int) -> bool:
    return all(cell.strip() in ("", '""') for cell in row.rsplit(separator, count)[1:])


def _fit(row: csv.InvalidRow, separator: str) -> str:
    """A ragged row as a line with the header's number of cells."""
    surplus = row.actual_columns - row.expected_columns
    if surplus > 0:
        return str(row.text.rsplit(separator, surplus)[0]) + "\n"
    return f"{row.text}{separator * -surplus}\n"
