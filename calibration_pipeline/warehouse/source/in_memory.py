"""A frame of calls as a source, so that files go through the very SQL that a database does."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations

import pandas as pd
import pyarrow as pa

from calibration_pipeline.config import Settings, Source
from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.call_counts import SEGMENT
from calibration_pipeline.warehouse.database import Database

_TABLE = "calls"
_ROLES = ("match", "model", "pick", "outcome", "weight", "settled", "created_at", "settled_at", "starts_at")


@contextmanager
def embedded(frame: pd.DataFrame, settings: Settings) -> Iterator[tuple[Database, Settings]]:
    """The database, and the settings that read it. The frame's columns are named after their roles, `id` first."""
    # Imported here so that a command on a database never loads DuckDB.
    from calibration_pipeline.warehouse.dialect.duckdb import DuckDB

    kept = settings.source.model_dump(include={"scale", "dedupe", "single_picks", "two_way_picks"})
    roles = {role: role if role in frame else "" for role in _ROLES}
    segments = [name for name in frame.columns if name.startswith(SEGMENT)]
    _require_distinct(segments)
    source = Source.model_validate(kept | roles | {"segment": segments, "table": _TABLE, "join_table": ""})
    publish = settings.publish.model_copy(update={"target": "table"})
    table = pa.table({name: _to_arrow(column) for name, column in frame.items()})
    with Database("", dialect=DuckDB(_TABLE, table)) as db:
        yield db, settings.model_copy(update={"source": source, "publish": publish})


def _require_distinct(segments: list[str]) -> None:
    """DuckDB ignores the case of ASCII letters in a name, and would silently read one of these columns for both."""
    for one, other in combinations(segments, 2):
        if one.encode().lower() == other.encode().lower():
            names = " and ".join(repr(name.removeprefix(SEGMENT)) for name in (one, other))
            raise InputError(f"the segment columns {names} differ only in upper and lower case. Rename one of them.")


def _to_arrow(column: pd.Series) -> pa.Array:
    """NaN becomes NULL. A column of names is text even if it is all blank."""
    if isinstance(column.dtype, pd.CategoricalDtype):
        return pa.array(column, pa.dictionary(pa.int32(), pa.large_string()))
    return pa.array(column, pa.large_string() if column.dtype.kind == "O" else None)
