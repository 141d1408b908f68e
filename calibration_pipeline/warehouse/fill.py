"""Write columns on a live PostgreSQL table, in short transactions that give way to the application."""

import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import cast

import sqlalchemy as sa

from calibration_pipeline.warehouse.database import BusyError, SlowError, rows
from calibration_pipeline.warehouse.dependents import FAMILY
from calibration_pipeline.warehouse.lease import Lease
from calibration_pipeline.warehouse.source import Expression, SourceTable

# Each page is visited four times, for this share of its remaining rows. The rows of the first visit move
# out; the later ones take their place as heap-only tuples. That halves the growth, and the index writes.
SHARES = (0.3, 0.35, 0.55, 1.0)
BATCHES_PER_STRIPE = 8
BATCH_SECONDS = 0.1
MOST_PAGES = 512
MOST_STRAGGLERS = 100_000
IDS_PER_BATCH = 2_000
# Far below deadlock_timeout, so that in a deadlock it is always we who give way.
_GIVING_WAY = {"lock_timeout": "15ms", "statement_timeout": "500ms", "row_security": "off"}
_RANGE = "\0"  # stands for a batch's rows in the statement; no name or value can hold it
_PAGES = f"{FAMILY} SELECT pg_relation_size(oid) / current_setting('block_size')::int FROM family"


def stale_update(source: SourceTable, values: Mapping[str, Expression]) -> tuple[sa.Update, Expression]:
    """The UPDATE of the rows that do not hold these values yet, and the test for such a row."""
    table = source.relation.table
    # SQLAlchemy's own is_distinct_from leaves values unrendered on SQLite.
    differs = "IS DISTINCT FROM" if source.db.postgres else "IS NOT"
    stale = sa.or_(*(table.c[name].bool_op(differs)(value) for name, value in values.items()))
    return sa.update(cast(sa.Alias, table)).values(dict(values)), stale


class Fill:
    def __init__(self, lease: Lease, source: SourceTable, values: Mapping[str, Expression]) -> None:
        assert source.id is not None
        self.lease, self.db, self.source, self.id = lease, lease.db, source, source.id
        self.update, self.stale = stale_update(source, values)
        # Compiled once: the statement is large, and only its range changes from batch to batch.
        self._statements = {skip: self.db.sql(self._statement(skip)).split(_RANGE) for skip in (False, True)}

    def run(self, *, from_scratch: bool) -> int:
        """Returns the number of rows written. Every row in the table at one moment then has its values."""
        written = self._sweep() if from_scratch else 0
        ids = self._stale_ids(limit=MOST_STRAGGLERS)
        if len(ids) == MOST_STRAGGLERS:
            written += self._sweep()
            ids = self._stale_ids()
        for start in range(0, len(ids), IDS_PER_BATCH):
            written += self._by_id(ids[start : start + IDS_PER_BATCH])
        return written

    def _sweep(self) -> int:
        """Walk the pages, which is fast whatever the id is. Rows that move meanwhile are found afterwards."""
        with self.lease.transaction() as connection:
            sizes = [pages for (pages,) in rows(connection, _PAGES, oid=self.source.relation.oid)]
        workers = self.source.settings.publish.connections
        written, start, pages = 0, 0, 64.0
        with ThreadPoolExecutor(workers) as pool:
            while partitions := sum(size > start for size in sizes):
                step, began = max(1, int(pages / partitions)), time.monotonic()
                stripe = range(start, min(start + step * BATCHES_PER_STRIPE, max(sizes)), step)
                batches = [(range(first, first + step), share) for share in SHARES for first in stripe]
                written += sum(pool.map(lambda batch: self._pages(*batch), batches))
                took = (time.monotonic() - began) * workers / len(batches)
                start, pages = stripe[-1] + step, min(pages * min(BATCH_SECONDS / took, 2), MOST_PAGES)
        self.lease.renew()
        return written

    def _pages(self, pages: range, share: float) -> int:
        condition = f"ctid >= '({pages.start},0)' AND ctid < '({pages.stop},0)'"
        try:
            return self._write(condition, share, synchronous_commit="off")
        except SlowError:
            if len(pages) == 1:
                return 0
            return self._pages(pages[: len(pages) // 2], share) + self._pages(pages[len(pages) // 2 :], share)

    def _by_id(self, ids: Sequence[str]) -> int:
        written, left, size = 0, list(ids), len(ids)

        def attempt() -> None:
            nonlocal written, left, size
            try:
                for start in range(0, len(left), size):
                    written += self._write(self.db.sql(self.id.in_(left[start : start + size])))
            except SlowError:
                size = max(1, size // 2)
            if left := self._stale_ids(self.id.in_(left)):
                raise BusyError("rows are locked")

        self.db.patiently(attempt, f"another transaction to release its locks on rows of {self.source.relation}")
        return written

    def _write(self, condition: str, share: float = 1, **settings: str) -> int:
        def attempt(skip_locked: bool) -> int | None:
            try:
                with self.lease.transaction(**_GIVING_WAY, **settings) as connection:
                    drawn = condition + f" AND random() < {share}" * (share < 1)
                    *before, last, after = self._statements[skip_locked]
                    statement = condition.join([*before, last]) + drawn + after
                    return connection.exec_driver_sql(statement).rowcount
            except SlowError:
                return None

        try:
            written = attempt(skip_locked=False)
        except BusyError:
            # Locking rows first doubles the work, so it is kept for batches that met a locked row.
            written = self.db.patiently(partial(attempt, True), f"a lock on {self.source.relation}")
        if written is None:
            raise SlowError("the batch is too large")
        return written

    def _statement(self, skip_locked: bool) -> sa.Update:
        wanted: tuple[Expression, ...] = (sa.literal_column(_RANGE), self.stale)
        if not skip_locked:
            return self.update.where(*wanted)
        free = sa.select(self.id).where(*wanted).with_for_update(key_share=True, skip_locked=True).correlate(None)
        return self.update.where(wanted[0], self.id.in_(free))

    def _stale_ids(self, *where: Expression, limit: int | None = None) -> list[str]:
        query = sa.select(sa.cast(self.id, sa.Text)).where(*where, self.stale).limit(limit)
        with self.db.transaction(read_only=True, row_security="off") as connection:
            return list(connection.exec_driver_sql(self.db.sql(query)).scalars())
