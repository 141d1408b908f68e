"""How large a file may be. Readers ask before they unpack or parse."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.scales import Ints

MAX_BYTES = 10**9
MAX_ROWS = 10_000_000
MAX_COLUMNS = 100_000
MAX_CELLS = 100_000_000
MAX_CELL_BYTES = 1_000_000


def check_size(*, size: int = 0, rows: int = 0, columns: int = 0, cells: int = 0) -> None:
    for found, most, unit in (
        (size, MAX_BYTES, "bytes of data"),
        (rows, MAX_ROWS, "rows"),
        (columns, MAX_COLUMNS, "columns"),
        (cells, MAX_CELLS, "cells"),
    ):
        if found > most:
            raise InputError(
                f"the file holds {found:,} {unit}, over the limit of {most:,}. "
                "Leave out the columns or rows that you do not need, or load it into PostgreSQL."
            )


def check_cells(cells: pa.Table, lines: Ints, unit: str) -> None:
    """Refuse a cell that is too long, and text that is too large once every row has its own copy of it."""
    total = 0
    for number, (name, column) in enumerate(zip(cells.column_names, cells.columns, strict=True), 1):
        if len(name.encode()) > MAX_CELL_BYTES:
            raise InputError(f"the name of column {number} is over the limit of {MAX_CELL_BYTES:,} bytes for a cell.")
        if len(column) == 0:
            continue
        sizes = np.concatenate([_sizes(chunk) for chunk in column.chunks])
        if sizes.max() > MAX_CELL_BYTES:
            row = np.argmax(sizes > MAX_CELL_BYTES)
            raise InputError(
                f"column {name!r}, {unit} {lines[row]}: the cell holds {sizes[row]:,} bytes, over the limit of "
                f"{MAX_CELL_BYTES:,}. Shorten it, or leave out the column."
            )
        total += int(sizes.sum())
    check_size(size=total)


def _sizes(cells: pa.Array) -> Ints:
    """The bytes of text in each cell, measured without unpacking a dictionary."""
    if isinstance(cells, pa.DictionaryArray):
        return np.asarray(pa.array(_sizes(cells.dictionary)).take(cells.indices).fill_null(0))
    if isinstance(cells, pa.StringArray | pa.LargeStringArray | pa.BinaryArray | pa.LargeBinaryArray):
        return np.asarray(pc.binary_length(cells).fill_null(0), np.int64)
    if isinstance(cells, pa.ListArray | pa.LargeListArray):
        running_total = np.append(0, _sizes(cells.values).cumsum())
        return np.asarray(np.diff(running_total.take(cells.offsets)))
    sizes = np.zeros(len(cells), np.int64)
    if isinstance(cells, pa.StructArray):
        for field in cells.flatten():
            sizes += _sizes(field)
    return sizes
