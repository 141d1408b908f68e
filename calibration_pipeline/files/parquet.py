"""Parquet, measured before it is unpacked."""

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from calibration_pipeline.errors import InputError
from calibration_pipeline.files.grid import Grid
from calibration_pipeline.files.limits import check_cells, check_size


def read_parquet(path: Path) -> Grid:
    try:
        _measure(path)
        # In the default unit, nanoseconds, INT96 times after 2262 overflow into other years.
        with pq.ParquetFile(path, coerce_int96_timestamp_unit="us") as file:
            cells = file.read()
        cells.validate(full=True)  # the reader does not check that text is UTF-8
    except (pa.ArrowException, OSError):
        raise InputError("the file is not Parquet, or is damaged. Export it again.") from None
    return Grid(cells, np.arange(len(cells)) + 1)


def _measure(path: Path) -> None:
    metadata = pq.read_metadata(path)
    groups = [metadata.row_group(index) for index in range(metadata.num_row_groups)]
    check_size(
        size=sum(group.total_byte_size for group in groups),
        rows=metadata.num_rows,
        cells=sum(group.column(index).num_values for group in groups for index in range(group.num_columns)),
    )
    # A long text that repeats is stored once, so only its dictionary tells how large it gets.
    texts = [column.path for column in metadata.schema if column.physical_type == "BYTE_ARRAY"]
    with pq.ParquetFile(path, read_dictionary=texts) as file:
        # Arrow cannot read a nested dictionary across row groups.
        packed = [file.read_row_group(index, texts) for index in range(len(groups))]
    if packed:
        check_cells(pa.concat_tables(packed), np.arange(metadata.num_rows) + 1, "row")
