"""Excel workbooks. Import this module late: openpyxl is slow to load."""

import math
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from io import BytesIO
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

import numpy as np
import openpyxl
import pyarrow as pa
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils import column_index_from_string, get_column_letter

from calibration_pipeline.config import File
from calibration_pipeline.errors import InputError
from calibration_pipeline.files.grid import Grid, filled, find_header, spell, to_array, trim
from calibration_pipeline.files.limits import check_size

MAX_CELL_LENGTH = 32_767
# All that XML 1.0 forbids. openpyxl's own check lets U+FFFE and U+FFFF through.
NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
ROW = re.compile(r"<(?P<prefix>\w+:|)row\b(?P<attributes>[^>]*?)(?:/>|>(?P<cells>.*?)</(?P=prefix)row>)", re.S)
CELL = re.compile(r"<(\w+:|)c\b(?P<attributes>[^>]*?)(?:/>|>.*?</\1c>)", re.S)
PLACE = re.compile(r"""\sr=["'](?P<letters>[A-Z]*)(?P<row>\d+)""")
# Optional hints at the extent of a sheet and of a row, which the new column makes false.
EXTENT = re.compile(r"""<(\w+:)?dimension\b[^>]*/>|\sspans=["'][\d: ]*["'](?=[^<>]*>)""")


@dataclass(frozen=True)
class Sheet:
    """A workbook as it was read, and the part of it that holds the table."""

    data: bytes
    part: str
    width: int

    def copy_with(self, header_line: int, name: str, added: dict[int, str], out: Path) -> None:
        """Edit the sheet's XML, since saving with openpyxl loses charts and the results of formulas."""
        letters = get_column_letter(self.width + 1)
        line = 0

        def extend(row: re.Match[str]) -> str:
            nonlocal line
            place = PLACE.search(row["attributes"])
            x = row["prefix"]  # of the XML namespace, if the sheet uses one
            line = int(place["row"]) if place else line + 1
            if line == header_line:
                content = f' t="inlineStr"><{x}is><{x}t>{escape(name)}</{x}t></{x}is>'
            elif added.get(line):
                content = f"><{x}v>{added[line]}</{x}v>"
            else:
                return row[0]
            cells = _insert(row["cells"], self.width + 1, f'<{x}c r="{letters}{line}"{content}</{x}c>')
            return f"<{x}row{row['attributes']}>{cells}</{x}row>"

        with (
            zipfile.ZipFile(BytesIO(self.data)) as old,
            zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new,
        ):
            for part in old.namelist():
                content = old.read(part)
                if part == self.part:
                    content = ROW.sub(extend, EXTENT.sub("", content.decode())).encode()
                new.writestr(part, content)


def _insert(cells: str, column: int, new: str) -> str:
    """Cells must stay in order, and empty ones with a style may lie at or beyond the new one."""
    at = end = 0
    for cell in CELL.finditer(cells):
        place = PLACE.search(cell["attributes"])
        at = column_index_from_string(place["letters"]) if place else at + 1
        if at >= column:
            return cells[: cell.start()] + new + cells[cell.end() if at == column else cell.start() :]
        end = cell.end()
    return cells[:end] + new + cells[end:]


def read_workbook(path: Path, options: File) -> tuple[Grid, Sheet]:
    data = path.read_bytes()
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            check_size(size=sum(part.file_size for part in archive.infolist()))
        with warnings.catch_warnings():
            # openpyxl warns of styles and extensions that it would lose on saving; it saves nothing here.
            warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
            with closing(openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=True)) as book:
                sheet, rows = _choose(book.worksheets, options.sheet)
                others = [other.title for other in book.worksheets if other is not sheet]
            # Formulas that were never calculated read as blanks, but their cells are taken.
            with zipfile.ZipFile(BytesIO(data)) as archive:
                xml = archive.read(sheet._worksheet_path)
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, LookupError, ValueError, TypeError, SyntaxError, OSError):
        raise InputError(
            "the file is not an xlsx workbook, or is damaged or has a password. Save it again as xlsx or CSV."
        ) from None
    header = find_header(rows)
    width = max(map(len, rows))
    check_size(cells=width * len(rows))
    columns = list(zip_longest(*rows[header:]))
    cells = pa.table([to_array(column[1:]) for column in columns], [spell(column[0]) for column in columns])
    note = f"The sheet {sheet.title!r} was read; --sheet chooses another ({', '.join(others)})."
    notes = [note] if others and not options.sheet else []
    grid = Grid(cells, np.arange(header + 1, len(rows)) + 1, header + 1, notes, book.epoch.date())
    formulas = set(re.findall(rb'\sr="([A-Z]+)\d+"[^>]*><(?:\w+:)?f\b', xml))
    taken = max([len(columns), *(column_index_from_string(letters.decode()) for letters in formulas)])
    return trim(grid), Sheet(data, sheet._worksheet_path, taken)


def _choose(sheets: Sequence[Any], wanted: str) -> tuple[Any, list[list[object]]]:
    """The named sheet, or else the first visible one that holds a table."""
    for sheet in sheets:
        if wanted and sheet.title.strip().casefold() == wanted.strip().casefold():
            return sheet, _rows(sheet)
        if not wanted and sheet.sheet_state == "visible":
            rows = _rows(sheet)
            if sum(len(filled(row)) > 1 for row in rows[:1000]) > 1:
                return sheet, rows
    if wanted:
        raise InputError(f"--sheet {wanted!r} is not among the sheets: {', '.join(s.title for s in sheets)}.")
    return sheets[0], _rows(sheets[0])


def _rows(sheet: Any) -> list[list[object]]:
    sheet.reset_dimensions()  # some programs state a wrong extent, which would cut rows off
    rows: list[list[object]] = []
    cells = 0
    characters = 0
    for row in sheet.iter_rows():
        values = [_value(cell) for cell in row]
        cells += len(values)
        # A text that repeats is stored once, so the size of the archive does not tell how large it gets.
        characters += sum(len(value) for value in values if isinstance(value, str))
        check_size(size=characters, rows=len(rows), cells=cells)
        while values and values[-1] is None:
            values.pop()
        rows.append(values)
    return rows


def _value(cell: Any) -> object:
    """A cell's value, with what only its format tells: a percentage, or a date with no time of day."""
    value = cell.value
    if type(value) in (int, float) and "%" in re.sub(r'".*?"|\\.', "", cell.number_format):
        return f"{Decimal(repr(value)).scaleb(2):f}%"
    if isinstance(value, datetime) and value.time() == time() and "h" not in cell.number_format.lower():
        return value.date()
    return value


def write_workbook(names: Sequence[str], rows: Iterable[Sequence[object]], out: Path) -> None:
    """A new workbook in which text is never taken for a formula."""
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("calls")
    try:
        for number, row in enumerate(chain([names], rows), 1):
            sheet.append([_cell(sheet, value, number) for value in row])
    finally:
        book.save(out)  # also after an error: saving is what removes openpyxl's temporary file


def _cell(sheet: Any, value: object, row: int) -> object:
    if value is None or value == "":
        return None
    if isinstance(value, bool | date) and not getattr(value, "tzinfo", None):
        return value
    text = spell(value)
    if len(text) > MAX_CELL_LENGTH:
        raise InputError(
            f"xlsx cannot hold {text[:40]!r} in row {row}: it is longer than {MAX_CELL_LENGTH:,} characters. "
            "Write CSV or Parquet."
        )
    if forbidden := NOT_XML.search(text):
        raise InputError(
            f"xlsx cannot hold {text[:40]!r} in row {row}: U+{ord(forbidden[0]):04X} is one of the control "
            "characters and noncharacters that XML forbids. Write CSV or Parquet."
        )
    # Numbers go in as their spelling, because openpyxl rounds to 16 digits. Excel rounds long integers.
    number = math.isfinite(value) if isinstance(value, float | Decimal) else type(value) is int and len(text) < 16
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "n" if number else "s"
    return cell
