"""The counts of days that a later run need not count again. Deleting them loses nothing but time."""

from collections.abc import Mapping
from datetime import date, timedelta

import sqlalchemy as sa

from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.source.kept_days import KeptDay


def load_days(store: Store) -> dict[date, KeptDay]:
    with store.db.transaction(read_only=True) as connection:
        rows = store.rows(connection, store.tables.day_counts)
    return {row.day: KeptDay(row.mark, row.made_from, row.counts) for row in rows}


def save_days(store: Store, days: Mapping[date, KeptDay]) -> None:
    """Only those within reach of the newest fit date, and of a catch-up behind it, stay."""
    if not days:
        return
    table = store.tables.day_counts
    window = store.settings.window
    reach = timedelta(window.train_days + window.holdout_days + store.settings.schedule.catch_up_days)
    with store.db.transaction() as connection:
        store.lock(connection)
        stored = connection.scalar(sa.select(sa.func.max(table.c.day)).where(store.owns(table)))
        oldest = max(*days, stored or date.min) - reach
        store.delete(connection, table, table.c.day < oldest)
        store.put(connection, table, *({"day": day, **vars(kept)} for day, kept in days.items() if day >= oldest))
