"""The values of a file's dated column, from the published maps."""

from dataclasses import dataclass
from datetime import date

import numpy as np
import pyarrow as pa
import sqlalchemy as sa

from calibration_pipeline.config import Settings
from calibration_pipeline.stats.evidence import Keys, distinct_keys
from calibration_pipeline.stats.scales import Floats, Ints
from calibration_pipeline.stats.tallies import GROUPS
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.history.maps import load_map
from calibration_pipeline.warehouse.history.serving import served_on
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.source.labels import over
from calibration_pipeline.warehouse.source.roles import SourceTable

# Reading a map takes about 100 bytes a row.
_BATCH_ROWS = 100_000


@dataclass(frozen=True, eq=False)
class MapInputs:
    """What a map reads of each row, in the rows' order. NaN is an unknown pick, or a label that is off the scale."""

    groups: Floats
    coordinates: Floats
    keys: Keys
    key: Ints

    @classmethod
    def read(cls, db: Database, settings: Settings) -> "MapInputs":
        with db.transaction(read_only=True) as connection:
            source = SourceTable(db, connection, settings)
            coordinate = source.coordinate
            if coordinate is None:
                coordinate = over(source.units, float(source.scale.units))
            texts = [source.map_value(name).label(name) for name in source.map_columns]
            query = sa.select(source.group.label("group"), coordinate.label("coordinate"), *texts).order_by(source.id)
            types = {"group": pa.float32(), "coordinate": pa.float64()}
            types |= dict.fromkeys(source.map_columns, pa.large_string())
            rows = pa.concat_tables(db.dialect.read_typed(connection, db.sql(query), types))
        keys, key = distinct_keys(rows.select(list(source.map_columns)).to_pandas())
        return cls(rows["group"].to_numpy(), rows["coordinate"].to_numpy(), keys, key.astype(np.int32))

    def values(self, store: Store, fit_date: date) -> Floats:
        """By the maps that the date has published; NaN for a row that has none."""
        values = np.full(len(self.groups), np.nan)
        with store.db.transaction(read_only=True) as connection:
            (dated,) = served_on(store, connection, [fit_date])
            for group, fit_id in dated.fit_ids.items():
                fitted = load_map(store, connection, fit_id, group)
                chosen = np.flatnonzero((self.groups == GROUPS.index(group)) & ~np.isnan(self.coordinates))
                for start in range(0, len(chosen), _BATCH_ROWS):
                    rows = chosen[start : start + _BATCH_ROWS]
                    values[rows] = fitted.for_calls(self.coordinates[rows], self.keys, self.key[rows])
        return values
