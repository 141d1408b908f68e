"""Reasons not to write to a user's table, found before touching it."""

import sqlalchemy as sa

from calibration_pipeline.errors import InputError
from calibration_pipeline.warehouse.history.serving import COLUMN_PREFIX
from calibration_pipeline.warehouse.publish.slots import MARK
from calibration_pipeline.warehouse.source.roles import SourceTable, require_unique

USE_THE_VIEW = 'Set target = "view" under [publish]: it gives the same columns and writes nothing to the table.'


def write_hazards(connection: sa.Connection, source: SourceTable) -> list[str]:
    relation = source.relation
    catalog = source.db.dialect.catalog
    ours = [name for name, column in relation.columns.items() if (column.comment or "").startswith(MARK)]
    hazards = catalog.update_hazards(connection, relation, ours, COLUMN_PREFIX)
    # The page-wise fill looks up each row's segment within a batch's short time limit.
    joined = source.joined
    if source.db.postgres and joined and any(map(source.is_joined, source.map_columns.values())):
        if not joined.is_unique(source.names.join_key):
            hazards.append(f"{joined} has no unique index on join_key by which to find each row's segment")
        if catalog.hides_rows(connection, joined):
            hazards.append(f"row-level security on {joined} would hide some rows' segments from the UPDATE")
    return hazards


def require_id(connection: sa.Connection, source: SourceTable) -> None:
    if source.id is None:
        raise InputError("publishing needs source.id, a unique column that is never null")
    require_unique(connection, source.relation, (source.names.id,), "source.id must be unique", never_null=True)


def require_writable(connection: sa.Connection, source: SourceTable) -> None:
    if hazards := write_hazards(connection, source):
        raise InputError(f"will not write to {source.relation}: {'; '.join(hazards)}. {USE_THE_VIEW}")
