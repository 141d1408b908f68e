"""The user's rows, as they were, with one more column."""

import csv
import math
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from calibration_pipeline import progress
from calibration_pipeline.errors import InputError
from calibration_pipeline.files.delimited import Delimited
from calibration_pipeline.files.grid import spell, to_json
from calibration_pipeline.files.json_lines import JsonLines
from calibration_pipeline.files.numbers import decimal_marks
from calibration_pipeline.files.tables import Table, format_of
from calibration_pipeline.stats.scales import Floats, Ints

if TYPE_CHECKING:
    from calibration_pipeline.files.workbooks import Sheet

MAX_SHEET_ROWS = 1_048_575


class Output:
    """A table on its way to a file, in the format that the file's suffix names.

    What cannot be written is refused before any work is done. A copy in the input's own format is made from its text,
    so the table's cells are then not kept in memory.
    """

    def __init__(self, table: Table, path: Path) -> None:
        _check(table, path)
        self._path = path
        self._columns = table.columns
        self._write: Callable[[str, Floats, Path], None]
        if table.source and table.path and format_of(table.path) == format_of(path):
            mark = _decimal_mark(table) if isinstance(table.source, Delimited) else "."
            self._write = partial(_copy, table.source, table.grid.header_line, table.grid.lines, mark)
        else:
            self._write = partial(_convert, table.grid.cells)

    def require_new(self, name: str) -> None:
        if name.casefold() in map(str.casefold, self._columns):
            raise InputError(f"the input already has a column {name!r}. Rename or remove it first.")

    def write(self, name: str, values: Floats) -> None:
        """With one more column. NaN becomes an empty cell."""
        progress.doing("Writing the file")
        try:
            with tempfile.TemporaryDirectory(prefix=".calibrate-", dir=self._path.parent) as folder:
                draft = Path(folder, self._path.name)
                self._write(name, values, draft)
                draft.replace(self._path)
        except OSError as error:
            raise InputError(f"cannot write {self._path}: {error.strerror or error}.") from None


def _check(table: Table, out: Path) -> None:
    if out.is_dir():
        raise InputError(f"{out} is a folder. Give --out the name of a file.")
    if format_of(out) == "xlsx" and len(table) > MAX_SHEET_ROWS:
        raise InputError(f"{len(table):,} rows do not fit in an xlsx sheet. Give --out a .csv or .parquet file.")
    if not out.parent.is_dir():
        raise InputError(f"there is no folder {out.parent}. Create it, or give --out another place.")
    if table.path and table.path.exists() and out.exists() and out.samefile(table.path):
        raise InputError(f"{out} is the input file, which is never overwritten. Give --out another name.")


def _copy(
    source: "Delimited | JsonLines | Sheet",
    header_line: int,
    lines: Ints,
    mark: str,
    name: str,
    values: Floats,
    out: Path,
) -> None:
    encoded = pa.array(values).dictionary_encode()
    codes = encoded.indices.to_numpy()
    spelled = ["" if math.isnan(value) else repr(value).replace(".", mark) for value in encoded.dictionary.to_pylist()]
    if isinstance(source, Delimited):
        source.copy_with(np.append(header_line, lines), [name, *spelled], np.insert(codes + 1, 0, 0), out)
        return
    added = dict(zip(lines.tolist(), np.array(spelled, object)[codes], strict=True))
    if isinstance(source, JsonLines):
        source.copy_with(name, added, out)
    else:
        source.copy_with(header_line, name, added, out)


def _decimal_mark(table: Table) -> str:
    if table.options.decimal:
        return table.options.decimal
    texts = pa.chunked_array(
        [chunk for column in table.grid.cells[:10_000].columns for chunk in column.chunks], pa.string()
    )
    return "," if decimal_marks(pc.utf8_trim_whitespace(texts)) == {","} else "."


def _convert(cells: pa.Table, name: str, values: Floats, out: Path) -> None:
    cells = cells.append_column(name, pa.array(values, pa.float64(), from_pandas=True))
    kind = format_of(out)
    if kind in ("parquet", "jsonl") and len(set(cells.column_names)) < cells.num_columns:
        cells = cells.rename_columns(_unique(cells.column_names))
    if kind == "parquet":
        import pyarrow.parquet

        pyarrow.parquet.write_table(cells, out)
    elif kind == "xlsx":
        from calibration_pipeline.files.workbooks import write_workbook

        write_workbook(cells.column_names, _rows(cells), out)
    else:
        with out.open("w", encoding="utf-8", newline="") as file:
            if kind == "jsonl":
                objects = (dict(zip(cells.column_names, row, strict=True)) for row in _rows(cells))
                file.writelines(to_json(row) + "\n" for row in objects)
            else:
                writer = csv.writer(file, delimiter="," if kind == "csv" else "\t")
                writer.writerow(cells.column_names)
                writer.writerows(map(spell, row) for row in _rows(cells))


def _unique(names: list[str]) -> list[str]:
    """These formats find cells by name, so a repeated name gets its column's number."""
    return [f"{name}_{index + 1}" if name in names[:index] else name for index, name in enumerate(names)]


def _rows(cells: pa.Table) -> Iterator[tuple[object, ...]]:
    for batch in cells.to_batches(10_000):
        yield from zip(*map(_values, batch.columns), strict=True)


def _values(cells: pa.Array) -> list[object]:
    if pa.types.is_floating(cells.type):
        # By way of text, a float32 0.3 stays 0.3. NaN is an empty cell.
        cells = cells.cast(pa.string()).cast(pa.float64())
        cells = pc.if_else(pc.is_nan(cells), None, cells)
    try:
        return list(cells.to_pylist())
    except OverflowError:
        # Python's dates end with the year 9999.
        return list(cells.cast(pa.string()).to_pylist())
