"""A fit on its way through the steps. It lives in the database, so that steps can run on different hosts."""

import io
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from typing import Any

import pandas as pd
import sqlalchemy as sa

from calibration_pipeline.stats.counts import FIT_CELLS
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.stats.tallies import Tallies
from calibration_pipeline.warehouse.history.store import Store

KEPT_FOR = timedelta(days=7)


@dataclass(frozen=True, eq=False)
class Draft:
    fit_date: date
    fingerprint: str
    """Of the date, the counts and the settings: equal fingerprints give equal fits."""
    settings_digest: str
    counted_at: datetime
    tallies: Tallies
    wider_windows: dict[str, Any]
    """For a thin group, the [train_days, holdout_days] that would pass, or None."""
    parts: dict[str, Any] = field(default_factory=dict)
    """What each step found."""


def save_drafts(store: Store, run_key: str, drafts: Iterable[Draft]) -> None:
    table, parts = store.tables.drafts, store.tables.draft_parts
    for draft in drafts:
        row = {name: getattr(draft, name) for name in table.c.keys() if hasattr(draft, name)}  # noqa: SIM118
        frames = {name: getattr(draft.tallies, name).to_parquet(index=False) for name in ("levels", "models")}
        with store.db.transaction() as connection:
            store.put(connection, table, row | frames | {"run_key": run_key})
    with store.db.transaction() as connection:
        store.lock(connection)
        if store.delete(connection, table, table.c.counted_at < store.db.now(connection) - KEPT_FOR):
            store.delete(connection, parts, parts.c.fingerprint.not_in(sa.select(table.c.fingerprint)))


def drafted_dates(store: Store, run_key: str) -> dict[date, str]:
    """Each date counted under the key, with its fingerprint."""
    table = store.tables.drafts
    with store.db.transaction(read_only=True) as connection:
        query = sa.select(table.c.fit_date, table.c.fingerprint).where(store.owns(table), table.c.run_key == run_key)
        return {row.fit_date: row.fingerprint for row in connection.execute(query)}


def load_draft(store: Store, fit_date: date, run_key: str, *, without_step: str = "") -> Draft | None:
    """The run's own draft, or else the date's newest: one asset can be materialized alone."""
    table, parts = store.tables.drafts, store.tables.draft_parts
    query = sa.select(table).where(store.owns(table), table.c.fit_date == fit_date)
    with store.db.transaction(read_only=True) as connection:
        row = connection.execute(query.order_by(table.c.run_key != run_key, table.c.counted_at.desc()).limit(1)).first()
        if row is None:
            return None
        wanted = parts.c.fingerprint == row.fingerprint, parts.c.step != without_step
        found = {part.step: part.result for part in store.rows(connection, parts, *wanted)}
    tallies = _decode(row.levels, row.models, store.settings.scale)
    counted_at = row.counted_at.replace(tzinfo=row.counted_at.tzinfo or UTC)
    return Draft(fit_date, row.fingerprint, row.settings_digest, counted_at, tallies, row.wider_windows, found)


@lru_cache(maxsize=1)
def _decode(levels: bytes, models: bytes, scale: Scale) -> Tallies:
    return Tallies(pd.read_parquet(io.BytesIO(levels)), pd.read_parquet(io.BytesIO(models)), scale, FIT_CELLS)


def save_part(store: Store, draft: Draft, step: str, result: dict[str, Any]) -> None:
    with store.db.transaction() as connection:
        store.put(
            connection,
            store.tables.draft_parts,
            {"fingerprint": draft.fingerprint, "step": step, "result": result},
        )
    draft.parts[step] = result
