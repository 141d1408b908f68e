"""The user's rows, as they were, with one more column."""

import csv
import math
import tempfile
from collections.abc import Iterator
from pathlib import Path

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

MAX_SHEET_ROWS = 1_048_575


def check_output(table: Table, name: str, out: Path) -> None:
    """Refuse, before any work is done, what `write_with_column` would refuse."""
    if out.is_dir():
        raise InputError(f"{out} is a folder. Give --out the name of a file.")
    if format_of(out) == "xlsx" and len(table) > MAX_SHEET_ROWS:
        raise InputError(f"{len(table):,} rows do not fit in an xlsx sheet. Give --out a .csv or .parquet file.")
    if not out.parent.is_dir():
        raise InputError(f"there is no folder {out.parent}. Create it, or give --out another place.")
    if table.path and table.path.exists() and out.exists() and out.samefile(table.path):
        raise InputError(f"{out} is the input file, which is never overwritten. Give --out another name.")
    if name.casefold() in map(str.casefold, table.columns):
        raise InputError(f"the input already has a column {name!r}. Rename or remove it first.")


def write_with_column(table: Table, name: str, values: np.ndarray, out: Path) -> None:
    """Write in the format that the suffix of `out` names. NaN becomes an empty cell."""
    progress.doing("Writing the file")
    check_output(table, name, out)
    try:
        with tempfile.TemporaryDirectory(prefix=".calibrate-", dir=out.parent) as folder:
            draft = Path(folder, out.name)
            if table.source and table.path and format_of(table.path) == format_of(out):
                _copy(table, name, values, draft)
            else:
                _convert(table, name, values, draft)
            draft.replace(out)
    except OSError as error:
        raise InputError(f"cannot write {out}: {error.strerror or error}.") from None


def _copy(table: Table, name: str, values: np.ndarray, out: Path) -> None:
    source = table.source
    grid = table.grid
    mark = _decimal_mark(table) if isinstance(source, Delimited) else "."
    distinct, codes = np.unique(values, return_inverse=True)
    spelled = ["" if math.isnan(value) else repr(value).replace(".", mark) for value in distinct.tolist()]
    added = dict(zip(grid.lines.tolist(), np.array(spelled, object)[codes], strict=True))
    if isinstance(source, Delimited):
        added[grid.header_line] = name
        source.copy_with(added, out)
    elif isinstance(source, JsonLines):
        source.copy_with(name, added, out)
    elif source:
        source.copy_with(grid.header_line, name, added, out)


def _decimal_mark(table: Table) -> str:
    if table.options.decimal:
        return table.options.decimal
    texts = pa.chunked_array(
        [chunk for column in table.grid.cells[:10_000].columns for chunk in column.chunks], pa.string()
    )
    return "," if decimal_marks(pc.utf8_trim_whitespace(texts)) == {","} else "."


def _convert(table: Table, name: str, values: np.ndarray, out: Path) -> None:
    cells = table.grid.cells.append_column(name, pa.array(values, pa.float64(), from_pandas=True))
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
