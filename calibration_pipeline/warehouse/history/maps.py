"""A map in the history's tables, laid out so that SQL finds a row's share of it by index."""

import json
from collections.abc import Sequence

import numpy as np
import sqlalchemy as sa
from scipy.special import logit

from calibration_pipeline.digests import digest
from calibration_pipeline.names import SEPARATOR
from calibration_pipeline.stats.call_counts import SEGMENT, segment_column
from calibration_pipeline.stats.maps.calibration_map import Adjustment, CalibrationMap
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.warehouse.database import Row
from calibration_pipeline.warehouse.history.migrate import stored_version
from calibration_pipeline.warehouse.history.store import Store

FIRST_FORMAT_WITH_PARTS = "0003"
FIRST_FORMAT_WITH_COORDINATES = "0004"
MANY_PARTS = 100


def keyed_by(columns: Sequence[str]) -> str:
    """What `segment_by` holds for a map on these columns: the name of a lone segment column, or else a JSON list."""
    if len(columns) == 1 and columns[0].startswith(SEGMENT):
        return columns[0].removeprefix(SEGMENT)
    return json.dumps(list(columns))


def columns_of(segment_by: str | None) -> tuple[str, ...]:
    if not segment_by:
        return ()
    return tuple(json.loads(segment_by)) if segment_by.startswith('["') else (segment_column(segment_by),)


def map_digest(fitted: CalibrationMap) -> str:
    """Equal for maps that give every row the same value."""
    stored = fitted.to_dict()
    names = ["probabilities", "columns", "pivot", "parts", "combinations"]
    if fitted.coordinates is not None:
        names.append("coordinates")
    return digest([stored[name] for name in names])


def save_map(store: Store, connection: sa.Connection, fit_id: int, group: str, fitted: CalibrationMap) -> None:
    key = {"fit_id": fit_id, "group_name": group}
    # The shared map is stored with an empty segment.
    shared = {"knots": fitted.probabilities.tolist(), "lower": fitted.lower.tolist(), "upper": fitted.upper.tolist()}
    store.put(connection, store.tables.maps, key | {"segment": "", "segment_by": ""} | shared)
    segment_by = keyed_by(fitted.columns)
    own = (
        key | {"segment": _key(store, values), "segment_by": segment_by, "knots": knots.tolist()}
        for values, knots in fitted.combinations.items()
    )
    store.put(connection, store.tables.maps, *own)
    parts = (
        key
        | {"part": _key(store, (column, value)), "column_name": column, "value": value, "pivot": fitted.pivot}
        | adjustment._asdict()
        for (column, value), adjustment in fitted.parts.items()
    )
    store.put(connection, store.tables.map_parts, *parts)
    if store.db.postgres and len(fitted.parts) > MANY_PARTS:
        # The planner would take a fit that it has no statistics for to have one part, and read them all for each row.
        connection.exec_driver_sql(f"ANALYZE {store.db.quote(*store.db.own('map_parts'))}")
    details = {"in_use": list(fitted.in_use or ()), "combinations": [list(values) for values in fitted.combinations]}
    if fitted.coordinates is not None:
        details |= {"coordinates": fitted.coordinates.tolist(), "log_odds": logit(fitted.probabilities).tolist()}
    store.put(connection, store.tables.map_details, key | details)


def load_map(store: Store, connection: sa.Connection, fit_id: int, group: str) -> CalibrationMap:
    """From a history of any format."""

    def rows(table: sa.Table) -> list[Row]:
        return store.rows(connection, table, table.c.fit_id == fit_id, table.c.group_name == group)

    maps = {row.segment: row for row in rows(store.tables.maps)}
    shared = maps.pop("")
    segment_by = next((row.segment_by for row in maps.values()), None)
    keys = {(name,): name for name in maps}
    in_use = None
    parts = []
    coordinates = None
    version = stored_version(store.db, connection) or ""
    if version >= FIRST_FORMAT_WITH_PARTS:
        # Only in this format is a reader of `maps` sure to have a grant on `fit_groups`.
        segment_by = rows(store.tables.fit_groups)[0].segment_by
        parts = rows(store.tables.map_parts)
        table = store.tables.map_details
        stores_them = version >= FIRST_FORMAT_WITH_COORDINATES
        query = sa.select(table.c.in_use, table.c.combinations, table.c.coordinates if stores_them else sa.null())
        for ends, combinations, stored in connection.execute(query.filter_by(fit_id=fit_id, group_name=group)):
            keys = {tuple(values): _key(store, values) for values in combinations}
            in_use = tuple(ends) or None
            coordinates = np.array(stored) if stored else None
    return CalibrationMap(
        scale_of(store, connection, fit_id),
        np.array(shared.knots),
        np.array(shared.lower),
        np.array(shared.upper),
        in_use=in_use,
        columns=columns_of(segment_by),
        pivot=parts[0].pivot if parts else 0.0,
        parts={(row.column_name, row.value): Adjustment(row.shift, row.tilt) for row in parts},
        combinations={values: np.array(maps[key].knots) for values, key in keys.items()},
        coordinates=coordinates,
    )


def load_maps(store: Store, connection: sa.Connection, fit_id: int) -> dict[str, CalibrationMap]:
    """By group, published or not."""
    groups = store.tables.fit_groups
    fitted = store.rows(connection, groups, groups.c.fit_id == fit_id, groups.c.digest.is_not(None))
    return {row.group_name: load_map(store, connection, fit_id, row.group_name) for row in fitted}


def has_coordinates(store: Store, connection: sa.Connection) -> bool:
    """Whether any of the source's stored maps has knots of its own."""
    details = store.tables.map_details
    query = sa.select(details.c.fit_id).where(store.owns(details), details.c.coordinates.is_not(None))
    return connection.scalar(query.limit(1)) is not None


def scale_of(store: Store, connection: sa.Connection, fit_id: int) -> Scale:
    stored = connection.execute(sa.select(store.tables.fits.c.settings).filter_by(id=fit_id)).scalar_one()
    return Scale.parse(stored["source"]["scale"], stored["tiers"]["names"])


def _key(store: Store, values: Sequence[str]) -> str:
    return store.indexable(SEPARATOR.join(values))
