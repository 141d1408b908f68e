"""Dated columns on a SQLite table. One transaction does it all, so no reader sees a step in between."""

from typing import cast

import sqlalchemy as sa

from calibration_pipeline.warehouse.catalog import require_relation
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.lookup import Call, dated_value, differs
from calibration_pipeline.warehouse.publish.slots import Plan, plan_slots, save_slots
from calibration_pipeline.warehouse.source.roles import SourceTable

_OUR_TYPE = "CALIBRATED DOUBLE"


def sync_sqlite_columns(store: Store, connection: sa.Connection) -> tuple[Plan, int]:
    db = store.db
    relation = require_relation(db, connection, store.settings.source.table, "table")
    plan = plan_slots(store, connection, relation)
    slots = plan.kept | {content.dated.column: content for content in plan.new}
    for name in plan.slots.keys() - slots:
        connection.exec_driver_sql(f"ALTER TABLE {db.quote(relation.name)} DROP COLUMN {name}")
    for name in sorted(slots.keys() - plan.slots):
        connection.exec_driver_sql(f"ALTER TABLE {db.quote(relation.name)} ADD COLUMN {name} {_OUR_TYPE}")
    source = SourceTable(db, connection, store.settings)
    save_slots(store, connection, source.relation, dict(slots))
    plan = plan_slots(store, connection, source.relation)
    if not slots:
        return plan, 0
    values = {name: dated_value(store, connection, Call.of(source), held.dated) for name, held in slots.items()}
    stale = sa.or_(*(differs(source, name, value) for name, value in values.items()))
    update = sa.update(cast(sa.Alias, source.relation.table)).values(values).where(stale)
    return plan, connection.exec_driver_sql(db.sql(update)).rowcount
