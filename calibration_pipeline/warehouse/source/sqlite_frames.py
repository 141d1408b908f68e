"""A frame as a table in SQLite."""

from typing import Any

import numpy as np
import pandas as pd

from calibration_pipeline.warehouse.database import Database

_NULL: Any = None
_CHUNK = 100_000
_ROWS_PER_INSERT = 50
_TYPES = {"b": "BOOLEAN", "i": "INTEGER", "f": "REAL"}


def load_frame(db: Database, name: str, frame: pd.DataFrame) -> None:
    """The first column is the primary key."""
    key, *others = (f"{db.quote(column)} {_TYPES.get(frame[column].dtype.kind, 'TEXT')}" for column in frame.columns)
    row = f"({', '.join('?' * frame.shape[1])})"
    with db.transaction() as connection:
        connection.exec_driver_sql(f"CREATE TABLE {db.quote(name)} ({key} PRIMARY KEY, {', '.join(others)})")
        for start in range(0, len(frame), _CHUNK):
            chunk = frame[start : start + _CHUNK]
            cells = np.column_stack([column.to_numpy(object, na_value=_NULL) for _, column in chunk.items()])
            # Many rows to a statement halve the time.
            rows = 1 if len(cells) % _ROWS_PER_INSERT else _ROWS_PER_INSERT
            insert = f"INSERT INTO {db.quote(name)} VALUES {', '.join([row] * rows)}"
            connection.exec_driver_sql(insert, [*map(tuple, cells.reshape(len(cells) // rows, -1).tolist())])
