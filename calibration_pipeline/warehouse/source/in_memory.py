"""A frame of calls as a source, in a SQLite database in memory."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import pandas as pd

from calibration_pipeline.config import Settings, Source
from calibration_pipeline.stats.call_counts import SEGMENT
from calibration_pipeline.stats.scales import Floats
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.source.embedded import load_frame

_TABLE = "calls"
_ROLES = ("match", "model", "pick", "outcome", "weight", "settled", "created_at", "settled_at", "starts_at")


@contextmanager
def embedded(frame: pd.DataFrame, settings: Settings) -> Iterator[tuple[Database, Settings]]:
    """The database, and the settings that read it. The frame's columns are named after their roles, `id` first."""
    kept = settings.source.model_dump(include={"scale", "dedupe", "single_picks", "two_way_picks"})
    roles = {role: role if role in frame else "" for role in _ROLES}
    segments = [name for name in frame.columns if name.startswith(SEGMENT)]
    source = Source.model_validate(kept | roles | {"segment": segments, "table": _TABLE, "join_table": ""})
    publish = settings.publish.model_copy(update={"target": "table"})
    with Database("sqlite://") as db:
        load_frame(db, _TABLE, frame)
        yield db, settings.model_copy(update={"source": source, "publish": publish})


def column_values(db: Database, column: str) -> Floats:
    """In the order of the ids."""
    with db.transaction(read_only=True) as connection:
        result = connection.exec_driver_sql(f"SELECT {column} FROM {_TABLE} ORDER BY id")
        return np.concatenate([np.array(part, float) for part in result.scalars().partitions(10_000)])
