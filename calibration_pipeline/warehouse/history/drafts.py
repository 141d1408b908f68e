"""A fit on its way through the steps. It lives in the database, so that steps can run on different hosts."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, TypeVar

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
import sqlalchemy as sa
from pydantic import Field, InstanceOf

from calibration_pipeline.results import Publication, adapter
from calibration_pipeline.stats.cells import FIT_CELLS
from calibration_pipeline.stats.tallies import Sizes, Tallies
from calibration_pipeline.warehouse.history.store import Store

KEPT_FOR = timedelta(days=7)

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Draft:
    """One fit date's counts."""

    fit_date: date
    fingerprint: str
    """Of the date, the counts and the settings: equal fingerprints give equal fits."""
    settings_digest: str
    counted_at: datetime
    tallies: Tallies
    passing_days: dict[str, Sizes]
    """For a group with too few calls, lengths of the windows that would hold enough, if there are any."""


@dataclass(frozen=True)
class Part:
    """What a step found in a draft. The draft is stored once, and not again with each part."""

    draft: Annotated[InstanceOf[Draft], Field(exclude=True)]


P = TypeVar("P", bound=Part)


def save_drafts(store: Store, run_key: str, drafts: Iterable[Draft]) -> None:
    for draft in drafts:
        row = {
            "fit_date": draft.fit_date,
            "fingerprint": draft.fingerprint,
            "run_key": run_key,
            "settings_digest": draft.settings_digest,
            "counted_at": draft.counted_at,
            "levels": draft.tallies.levels.to_parquet(index=False),
            "calls": draft.tallies.calls.to_parquet(index=False),
            "wider_windows": draft.passing_days,
        }
        with store.db.transaction() as connection:
            store.put(connection, store.tables.drafts, row)
    _clear_expired(store)


def _clear_expired(store: Store) -> None:
    """Old drafts go with their parts. A date's `Publication` goes once the date has no draft."""
    table = store.tables.drafts
    parts = store.tables.draft_parts
    with store.db.transaction() as connection:
        store.lock(connection)
        expired = table.c.counted_at < store.db.now(connection) - KEPT_FOR
        of_expired = sa.select(table.c.fingerprint).where(store.owns(table), expired)
        store.delete(connection, parts, parts.c.fingerprint.in_(of_expired))
        store.delete(connection, table, expired)
        drafted = [str(day) for day in connection.scalars(sa.select(table.c.fit_date).where(store.owns(table)))]
        store.delete(connection, parts, parts.c.step == Publication.__name__, parts.c.fingerprint.not_in(drafted))


def drafted_dates(store: Store, run_key: str) -> dict[date, str]:
    """Each date counted under the key, with its fingerprint."""
    table = store.tables.drafts
    with store.db.transaction(read_only=True) as connection:
        query = sa.select(table.c.fit_date, table.c.fingerprint).where(store.owns(table), table.c.run_key == run_key)
        return {row.fit_date: row.fingerprint for row in connection.execute(query)}


def load_draft(store: Store, fit_date: date, run_key: str) -> Draft | None:
    """The run's own draft, or else the date's newest: one asset can be materialized alone."""
    table = store.tables.drafts
    of_date = (store.owns(table), table.c.fit_date == fit_date, table.c.calls.is_not(None))
    query = sa.select(*table.c["fingerprint", "settings_digest", "counted_at", "wider_windows"]).where(*of_date)
    with store.db.transaction(read_only=True) as connection:
        row = connection.execute(query.order_by(table.c.run_key != run_key, table.c.counted_at.desc()).limit(1)).first()
        if row is None:
            return None
        if row.fingerprint not in store.tallies:
            store.tallies.clear()
            counts = sa.select(*table.c["levels", "calls"]).where(*of_date, table.c.fingerprint == row.fingerprint)
            stored = connection.execute(counts).first()
            if stored is None:  # it expired just now
                return None
            levels = _frame(pq.ParquetFile(pa.BufferReader(stored.levels)).read(use_threads=False))
            store.tallies[row.fingerprint] = _Stored(levels, store.settings.scale, FIT_CELLS, parquet=stored.calls)
    return Draft(
        fit_date,
        row.fingerprint,
        row.settings_digest,
        row.counted_at.replace(tzinfo=row.counted_at.tzinfo or UTC),
        store.tallies[row.fingerprint],
        {group: Sizes(*days) for group, days in row.wider_windows.items() if days},
    )


@dataclass(frozen=True, eq=False, kw_only=True)
class _Stored(Tallies):
    """`calls` is left empty. With thousands of models it is large, so only the rows being fitted are decoded."""

    parquet: bytes = field(repr=False)

    def calls_of(self, group: int, standing: bool) -> pd.DataFrame:
        file = pq.ParquetFile(pa.BufferReader(self.parquet))
        keys = file.read(["group", "standing"], use_threads=False)
        rows = pc.and_(pc.equal(keys["group"], group), pc.equal(keys["standing"], standing))
        # A column at a time, so that the whole table is never in memory.
        names = file.schema_arrow.names
        return _frame(pa.table({name: file.read([name], use_threads=False)[0].filter(rows) for name in names}))


def _frame(table: pa.Table) -> pd.DataFrame:
    """Its numbers are not copied."""
    frame: pd.DataFrame = table.to_pandas(split_blocks=True, use_threads=False)
    return frame


def save_part(store: Store, part: Part) -> None:
    save_result(store, part.draft.fingerprint, part)


def load_part(store: Store, draft: Draft, kind: type[P]) -> P | None:
    return load_result(store, draft.fingerprint, kind, draft=draft)


def save_result(store: Store, about: str, result: object) -> None:
    """Keep a result for a later step, or for the command. It replaces any of its type `about` the same thing."""
    dumped = adapter(type(result)).dump_python(result, mode="json", by_alias=True)
    with store.db.transaction() as connection:
        row = {"fingerprint": about, "step": type(result).__name__, "result": dumped}
        store.put(connection, store.tables.draft_parts, row)


def load_result(store: Store, about: str, kind: type[T], **not_stored: object) -> T | None:
    parts = store.tables.draft_parts
    with store.db.transaction(read_only=True) as connection:
        found = store.rows(connection, parts, parts.c.fingerprint == about, parts.c.step == kind.__name__)
    if not found:
        return None
    result: T = adapter(kind).validate_python(found[0].result | not_stored, context=store.settings.scale)
    return result
