"""Parquet, measured before it is unpacked."""

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from calibration_pipeline.errors import InputError
from calibration_pipeline.files.grid import Grid
from calibration_pipeline.files.limits import check_size

SIZED = (pa.string(), pa.large_string(), pa.binary(), pa.large_binary())


def read_parquet(path: Path) -> Grid:
    try:
        with pq.ParquetFile(path, coerce_int96_timestamp_unit="us") as file:
            about, schema = file.metadata, file.schema_arrow
        groups = [about.row_group(index) for index in range(about.num_row_groups)]
        check_size(
            size=sum(group.total_byte_size for group in groups),
            rows=about.num_rows,
            cells=sum(group.column(index).num_values for group in groups for index in range(about.num_columns)),
        )
        # A long text that repeats is stored once, so only its dictionary tells how large it gets.
        texts = [field.name for field in schema if field.type in SIZED]
        with pq.ParquetFile(path, read_dictionary=texts, coerce_int96_timestamp_unit="us") as file:
            packed = file.read()
        pairs = list(zip(packed.columns, schema.types, strict=True))
        chunks = [chunk for column, kind in pairs if kind in SIZED for chunk in column.chunks]
        check_size(size=sum(pc.sum(pc.binary_length(c.dictionary).take(c.indices)).as_py() or 0 for c in chunks))
        cells = pa.table([column.cast(kind) for column, kind in pairs], schema=schema)
    except (pa.ArrowException, OSError):
        raise InputError("the file is not Parquet, or is damaged. Export it again.") from None
    return Grid(cells, np.arange(len(cells)) + 1)
