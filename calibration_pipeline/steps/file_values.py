"""Each of a file's rows by the published maps."""

from datetime import date

import numpy as np
import pyarrow as pa
import sqlalchemy as sa

from calibration_pipeline.stats.evidence import distinct_keys
from calibration_pipeline.stats.scales import Floats
from calibration_pipeline.stats.tallies import GROUPS
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.history.maps import load_map
from calibration_pipeline.warehouse.history.serving import served_on
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.source.labels import over
from calibration_pipeline.warehouse.source.roles import SourceTable


def dated_values(calls: Database, store: Store, fit_date: date) -> Floats:
    """In the order of the rows. NaN where the label is off the scale, or the row's group has no map."""
    with store.db.transaction(read_only=True) as connection:
        (dated,) = served_on(store, connection, [fit_date])
        maps = {group: load_map(store, connection, fit_id, group) for group, fit_id in dated.fit_ids.items()}
    with calls.transaction(read_only=True) as connection:
        source = SourceTable(calls, connection, store.settings)
        scale = source.scale
        coordinate = over(source.units, float(scale.units)) if source.coordinate is None else source.coordinate
        names = [name for name in source.map_columns if any(name in each.columns for each in maps.values())]
        columns = {"group": source.group, "coordinate": coordinate} | {name: source.map_value(name) for name in names}
        types = {"group": pa.float32(), "coordinate": pa.float64()} | dict.fromkeys(names, pa.large_string())
        query = calls.sql(sa.select(*(column.label(name) for name, column in columns.items())))
        rows = pa.concat_tables(calls.dialect.read_typed(connection, query, types)).to_pandas()
    keys, key = distinct_keys(rows[names])
    coordinates = rows["coordinate"].to_numpy()
    values = np.full(len(rows), np.nan)
    for group, fitted in maps.items():
        chosen = (rows["group"].to_numpy() == GROUPS.index(group)) & ~np.isnan(coordinates)
        values[chosen] = fitted.for_calls(coordinates[chosen], keys, key[chosen])
    return values
