"""How large a file may be. Readers ask before they unpack or parse."""

from calibration_pipeline.errors import InputError

MAX_BYTES = 10**9
MAX_ROWS = 10_000_000
MAX_CELLS = 100_000_000


def check_size(*, size: int = 0, rows: int = 0, cells: int = 0) -> None:
    for found, most, unit in (
        (size, MAX_BYTES, "bytes of data"),
        (rows, MAX_ROWS, "rows"),
        (cells, MAX_CELLS, "cells"),
    ):
        if found > most:
            raise InputError(
                f"the file holds {found:,} {unit}, over the limit of {most:,}. "
                "Leave out the columns or rows that you do not need, or load it into PostgreSQL."
            )
