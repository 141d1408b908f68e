"""A file or a frame as the source: its calls go into an in-memory SQLite table."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import pandas as pd

from calibration_pipeline.config import Settings, Source
from calibration_pipeline.files.calls import Calls, read_calls
from calibration_pipeline.files.tables import Table
from calibration_pipeline.stats.scales import Floats
from calibration_pipeline.steps.auditing import Report, audit_table
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.source.embedded import load_frame

_TABLE = "calls"
_ROLES = ("match", "model", "pick", "settled", "created_at", "settled_at", "starts_at", "segment")


@contextmanager
def embedded(frame: pd.DataFrame, settings: Settings) -> Iterator[tuple[Database, Settings]]:
    """A database that holds the calls, with row numbers as ids, and the settings that read it."""
    source = Source.model_validate(
        {
            **settings.source.model_dump(include={"scale", "dedupe", "single_picks", "two_way_picks"}),
            **{role: role if role in frame else "" for role in _ROLES},
            **{"table": _TABLE, "outcome": "outcome", "join_table": ""},
        }
    )
    publish = settings.publish.model_copy(update={"target": "table"})
    with Database("sqlite://") as db:
        load_frame(db, _TABLE, frame.set_axis(pd.RangeIndex(1, len(frame) + 1, name="id")).reset_index())
        yield db, settings.model_copy(update={"source": source, "publish": publish})


def audit_file(table: Table, name: str, settings: Settings, target_accuracy: float | None = None) -> Report:
    calls = read_calls(table, settings)
    with embedded(calls.frame, settings) as (db, for_sqlite):
        return about_file(audit_table(db, for_sqlite, target_accuracy=target_accuracy, by_row_order=True), name, calls)


def about_file(report: Report, name: str, calls: Calls, *notes: str) -> Report:
    return report | {
        "source": name,
        "columns": calls.columns,
        "notes": [*report["notes"], *notes, *calls.notes],
    }


def column_values(db: Database, column: str) -> Floats:
    with db.transaction(read_only=True) as connection:
        result = connection.exec_driver_sql(f"SELECT {column} FROM {_TABLE} ORDER BY id")
        return np.concatenate([np.array(part, float) for part in result.scalars().partitions(10_000)])
