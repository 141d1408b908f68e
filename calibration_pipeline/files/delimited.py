"""CSV and TSV: read as text, and copied line by line with one more cell."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, starmap
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.csv

from calibration_pipeline.config import File
from calibration_pipeline.errors import InputError
from calibration_pipeline.files.grid import HEAD_ROWS, Grid, filled, find_header, trim
from calibration_pipeline.files.limits import MAX_BYTES, check_size
from calibration_pipeline.files.text import Text


@dataclass(frozen=True)
class Delimited:
    text: Text
    separator: str

    def records(self, *, strict: bool = False) -> Iterator[tuple[int, int, list[str]]]:
        """Each record's first line, last line and cells."""
        csv.field_size_limit(MAX_BYTES)
        reader = csv.reader(self.text.lines(), delimiter=self.separator, skipinitialspace=True, strict=strict)
        last = 0
        try:
            for cells in reader:
                yield last + 1, reader.line_num, cells
                last = reader.line_num
        except csv.Error:
            raise InputError(
                f"line {last + 1} has a quotation mark that is not closed where its cell ends. "
                'Close it, and write a quotation mark inside a cell as "".'
            ) from None

    def copy_with(self, added: dict[int, str], out: Path) -> None:
        """Add a cell to each record that begins on one of the given lines."""
        ends = {last: (len(cells), added[first]) for first, last, cells in self.records() if first in added}
        widest = max(width for width, _ in ends.values())

        def extended(number: int, line: str) -> str:
            if number not in ends:
                return line
            (width, cell), body = ends[number], line.rstrip("\r\n")
            if self.separator in cell or '"' in cell:
                cell = '"' + cell.replace('"', '""') + '"'
            return body + self.separator * (widest - width + 1) + cell + line[len(body) :]

        self.text.save(starmap(extended, enumerate(self.text.lines(), 1)), out)


def read_delimited(path: Path, options: File) -> tuple[Grid, Delimited]:
    text = Text.read(path, options.encoding)
    data = text.data
    line_count = data.count(b"\n") + (not data.endswith((b"\n", b"\r")))
    if b"\r" in data:
        line_count += data.count(b"\r") - data.count(b"\r\n")
    check_size(rows=line_count - 1)
    source = Delimited(text, _separator(text, options.separator))
    head = list(islice(source.records(), HEAD_ROWS))
    # Excel's sep= line is no row.
    head = [record for record in head if record[0] > 1 or not data[:5].lower().startswith((b"sep=", b'"sep='))]
    first, last, names = head[find_header([cells for _, _, cells in head])]
    check_size(cells=(line_count - last) * len(names))
    regular = _read_regular(source, len(names), last, line_count)
    body = regular or _read_ragged(source, len(names), last)
    cells = body.cells.rename_columns(names)
    return trim(Grid(cells, body.lines, first, text.notes + body.notes)), source


def _separator(text: Text, given: str) -> str:
    if given:
        separator = {"tab": "\t", "\\t": "\t"}.get(given.lower(), given)
        if len(separator.encode()) != 1 or separator in '"\r\n':
            raise InputError(f'--separator {given!r} is not one character, such as ";", or the word tab.')
        return separator
    if stated := re.match(rb'(?i)"?sep=([,;|\t:^~])', text.data):
        return stated[1].decode()

    def fit(separator: str) -> tuple[int, int, int]:
        records = islice(Delimited(text, separator).records(), HEAD_ROWS)
        widths = Counter(len(cells) for _, _, cells in records if len(cells) > 1)
        width, rows = widths.most_common(1)[0] if widths else (0, 0)
        return rows, widths.total(), width

    return max(",;\t|", key=fit)


def _read_regular(source: Delimited, width: int, skip: int, line_count: int) -> Grid | None:
    """The fast reader, for files in which every line is one full row."""
    data = source.text.data
    quoted = b'"' in data
    # Arrow takes a quote after a space for text, and lets the last quote stay open.
    if quoted and (f'{source.separator} "'.encode() in data or data.count(b'"') % 2):
        return None
    names = [str(index) for index in range(width)]
    try:
        cells = pyarrow.csv.read_csv(
            pa.py_buffer(data),
            pyarrow.csv.ReadOptions(column_names=names, skip_rows=skip, block_size=1 << 24),
            pyarrow.csv.ParseOptions(delimiter=source.separator, newlines_in_values=quoted, ignore_empty_lines=False),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
        )
    except pa.ArrowInvalid:
        return None
    return Grid(cells, np.arange(skip, line_count) + 1) if len(cells) == line_count - skip else None


def _read_ragged(source: Delimited, width: int, skip: int) -> Grid:
    lines: list[int] = []
    widths: list[int] = []
    flat: list[str] = []
    spilled = False
    for first, _, cells in source.records(strict=True):
        if first > skip and "".join(cells).strip():
            lines.append(first)
            widths.append(len(cells))
            if len(cells) != width:
                spilled = spilled or bool(filled(cells[width:]))
                cells = (cells + [""] * width)[:width]
            flat += cells
    counts = np.array(widths)
    # A separator that ends every row is harmless. One too many in some rows may have shifted their cells.
    if (counts > width).any() and (spilled or (counts == width).any()):
        row = int(np.argmax(counts > width))
        raise InputError(
            f"line {lines[row]} has {widths[row]} cells but the header has {width}. "
            f"Put quotes around cells that contain {source.separator!r}, or name another --separator."
        )
    short = np.flatnonzero(counts < width)
    notes = [
        f"Rows shorter than the header ({len(short):,}, first on line {lines[row]}) end in blanks." for row in short[:1]
    ]
    columns = {str(index): pa.array(flat[index::width], pa.string()) for index in range(width)}
    return Grid(pa.table(columns), np.array(lines, np.int64), notes=notes)
