"""Frames into SQLite, so that files go through the very SQL that a database does."""

from typing import Any

import pandas as pd

from calibration_pipeline.warehouse.database import Database

_NULL: Any = None
_CHUNK = 100_000
_TYPES = {"b": "BOOLEAN", "i": "INTEGER", "f": "REAL"}


def load_frame(db: Database, name: str, frame: pd.DataFrame) -> None:
    """The first column is the primary key."""
    key, *others = (f"{db.quote(column)} {_TYPES.get(frame[column].dtype.kind, 'TEXT')}" for column in frame.columns)
    insert = f"INSERT INTO {db.quote(name)} VALUES ({', '.join('?' * frame.shape[1])})"
    with db.transaction() as connection:
        connection.exec_driver_sql(f"CREATE TABLE {db.quote(name)} ({key} PRIMARY KEY, {', '.join(others)})")
        for start in range(0, len(frame), _CHUNK):
            columns = (column.to_numpy(object, na_value=_NULL) for _, column in frame[start : start + _CHUNK].items())
            connection.exec_driver_sql(insert, list(zip(*columns, strict=True)))
