"""Write columns on a live PostgreSQL table, in short transactions that yield to the application. See docs/fill.md."""

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle
from typing import Any, cast

import sqlalchemy as sa

from calibration_pipeline import progress
from calibration_pipeline.errors import DatabaseError
from calibration_pipeline.warehouse.database import BusyError, Row, SlowError
from calibration_pipeline.warehouse.dialect.postgres_catalog import page_counts
from calibration_pipeline.warehouse.history.serving import Dated
from calibration_pipeline.warehouse.publish.lease import Lease
from calibration_pipeline.warehouse.publish.lookup import differs
from calibration_pipeline.warehouse.publish.row_values import row_values
from calibration_pipeline.warehouse.publish.waiting import BRIEFLY
from calibration_pipeline.warehouse.source.roles import Expression, SourceTable

# Each visit to a page updates an eighth of its rows. The first visit's new row versions go to other pages, which
# frees room on this one. Later visits reuse that room as heap-only tuples, which need no index entry. So the table
# grows by under a third, where one UPDATE of every row would double it.
VISITS = 8
BATCHES_PER_STRIPE = 8
BATCH_SECONDS = 0.1
MOST_PAGES = 512
MOST_STRAGGLERS = 100_000
ROWS_PER_BATCH = 2_000
# Only a hash join finds a row's values in one step and keeps the pages' order, whatever the planner expects of a batch.
_EVERY_STATEMENT = {"row_security": "off", "enable_nestloop": "off", "enable_mergejoin": "off"}
# The lock timeout is far below deadlock_timeout, so a deadlock always aborts our batch, not the application's work.
_BATCH_SETTINGS = BRIEFLY | _EVERY_STATEMENT | {"lock_timeout": "15ms"}
_RANGE = "\0"  # a placeholder for each batch's condition; no name or value can contain this character
_NEXT_TRANSACTION = "SELECT pg_snapshot_xmax(pg_current_snapshot())::xid::text"


class Fill:
    def __init__(
        self, lease: Lease, connection: sa.Connection, source: SourceTable, columns: Mapping[str, Dated]
    ) -> None:
        assert source.id is not None
        self.lease = lease
        self.db = lease.db
        self.source = source
        self.id = source.id
        self._values = row_values(lease.store, connection, source, columns)
        self._stale_in = {name: differs(source, name, value) for name, value in self._values.by_column.items()}
        self.stale = self._values.where(sa.or_(*self._stale_in.values()))
        self.update = sa.update(cast(sa.Alias, source.relation.table)).values(dict(self._values.assignments))
        # Compiled once: the statement is large, and only its range changes from batch to batch.
        self._statements = {skip: self.db.sql(self._statement(skip)).split(_RANGE) for skip in (False, True)}

    def run(self, new: Collection[str]) -> int:
        """Returns the number of rows written. Every row in the table at one moment then has the `new` columns."""
        written = self._sweep() if new else 0
        # A sweep writes all of a row's columns at once. So a row with the right value in a new column was reached,
        # and its older columns need no check. A NULL proves nothing, since a new column starts out that way.
        missed = self.stale
        if new:
            table = self.source.relation.table
            unproven = (self._stale_in[name] | table.c[name].is_(None) for name in new)
            missed = self._values.where(sa.or_(*unproven) & sa.or_(*self._stale_in.values()))
        progress.doing("Checking that every row has its value")
        stale = self._find(missed, limit=MOST_STRAGGLERS)
        if len(stale) == MOST_STRAGGLERS:
            written += self._sweep()
            stale = self._find(missed)
        # Write by ctid first, which needs no index. Rows that were locked or have moved since are then written by id.
        done = {id_ for batch in _batches(stale) for id_ in self._split(batch, self._by_ctid)}
        left = [row for row in stale if row.id not in done]
        return written + len(done) + sum(self._by_id(batch) for batch in _batches(left))

    def _sweep(self) -> int:
        """Walk the pages, which is fast whatever the id is. Rows that move meanwhile are found afterwards."""
        with self.lease.transaction() as connection:
            sizes = page_counts(connection, self.source.relation)
        workers = self.source.settings.publish.connections
        written = 0
        start = 0
        pages = 64.0
        with ThreadPoolExecutor(workers) as pool:
            while partitions := sum(size > start for size in sizes):
                progress.doing(f"Writing the column: {sum(min(size, start) for size in sizes) / sum(sizes):.0%}")
                step = max(1, int(pages / partitions))
                began = time.monotonic()
                stripe = range(start, min(start + step * BATCHES_PER_STRIPE, max(sizes)), step)
                written += self._stripe(pool, [range(first, first + step) for first in stripe])
                took = (time.monotonic() - began) * workers / (len(stripe) * VISITS)
                start = stripe[-1] + step
                # Size the next batches to take about BATCH_SECONDS each, at most doubling them.
                pages = min(pages * min(BATCH_SECONDS / took, 2), MOST_PAGES)
        self.lease.renew()
        return written

    def _stripe(self, pool: ThreadPoolExecutor, batches: list[range]) -> int:
        """Visit each batch of pages VISITS times, and return the number of rows written."""
        with self.db.transaction(read_only=True) as connection:
            since = connection.exec_driver_sql(_NEXT_TRANSACTION).scalar_one()

        def write(visit: int, pages: range) -> list[int]:
            # The last byte of a ctid is the row's number on its page, which decides the visit that writes it. A row
            # just written has a new number, so the test of xmin keeps a later visit from checking it again.
            # Written as a CASE because the planner would expect a plain condition to match almost no rows.
            its_turn = (
                f"CASE mod(get_byte(tidsend(ctid), 5), {VISITS}) WHEN {visit} "
                f"THEN age(xmin) NOT BETWEEN 0 AND age('{since}'::xid) END"
            )
            condition = f"ctid >= '({pages.start},0)' AND ctid < '({pages.stop},0)' AND {its_turn}"
            return self._write(condition, synchronous_commit="off")

        # The extra visit matches no row, but reading the pages prunes their dead rows. Left until after the next
        # checkpoint, that pruning would write each whole page to the WAL.
        visits = [partial(write, visit) for visit in range(VISITS + 1) for _ in batches]
        return sum(map(sum, pool.map(self._split, cycle(batches), visits)))

    def _by_ctid(self, batch: Sequence[Row]) -> list[str]:
        ctids = f"ctid = ANY (ARRAY{[row.row_ctid for row in batch]}::tid[])"
        if len(batch) > 1:
            return self._rows(ctids)
        # A costly index or constraint can make one row slow. A batch of one locks no other row, so it gets more time.
        try:
            return self._rows(ctids, statement_timeout=f"{self.db.wait_seconds * 1000:.0f}ms")
        except SlowError:
            raise DatabaseError(
                f"writing the row of {self.source.relation} with the id {batch[0].id} took over "
                f"{self.db.wait_seconds:g} s, though nothing locked it. Look for an index or a constraint that is "
                'slow on that row, raise publish.wait_seconds, or set target = "view".'
            ) from None

    def _rows(self, condition: str, **settings: str) -> list[str]:
        return self._write(condition, f" RETURNING {self.db.sql(sa.cast(self.id, sa.Text))}", **settings)

    def _split(self, batch: Sequence[Any], write: Callable[[Any], list[Any]]) -> list[Any]:
        """Halve a batch that takes too long. A single page that does is left for the search afterwards."""
        try:
            return write(batch)
        except SlowError:
            half = len(batch) // 2
            return self._split(batch[:half], write) + self._split(batch[half:], write) if half else []

    def _by_id(self, batch: Sequence[Row]) -> int:
        written = 0
        left = {row.id for row in batch}

        def attempt() -> None:
            nonlocal written, left
            stale = self._find(self.id.in_([*left]) & self.stale)
            try:
                done = self._rows(self.db.sql(self.id.in_([row.id for row in stale]))) if stale else []
            except SlowError:  # the id has no index, or a row is slow
                done = self._split(stale, self._by_ctid)
            # A row is done once it has been written, however often the application edits it again.
            written += len(done)
            left = {row.id for row in stale} - set(done)
            if left:
                raise BusyError("rows are locked")

        self.db.retry_while_busy(attempt, f"another transaction to release its locks on rows of {self.source.relation}")
        return written

    def _write(self, condition: str, returning: str = "", **settings: str) -> list[Any]:
        """Returns what `returning` gives for each row, or else their number as the one item."""

        def attempt(skip_locked: bool) -> list[Any] | None:
            try:
                with self.lease.transaction(**_BATCH_SETTINGS | settings) as connection:
                    done = connection.exec_driver_sql(condition.join(self._statements[skip_locked]) + returning)
                    return list(done.scalars()) if returning else [done.rowcount]
            except SlowError:
                return None

        try:
            result = attempt(skip_locked=False)
        except BusyError:
            # Locking rows first doubles the work, so it is kept for batches that met a locked row.
            result = self.db.retry_while_busy(partial(attempt, True), f"a lock on {self.source.relation}")
        if result is None:
            raise SlowError("the batch is too large")
        return result

    def _statement(self, skip_locked: bool) -> sa.Update:
        wanted: tuple[Expression, ...] = (sa.literal_column(_RANGE), self.stale)
        if not skip_locked:
            return self.update.where(*wanted)
        free = sa.select(self.id).where(*wanted).with_for_update(key_share=True, skip_locked=True).correlate(None)
        return self.update.where(*wanted, self.id.in_(free))

    def _find(self, where: Expression, limit: int | None = None) -> list[Row]:
        """The `id` and `row_ctid` of each such row."""
        ctid = sa.literal_column("ctid::text", sa.Text).label("row_ctid")
        query = sa.select(sa.cast(self.id, sa.Text).label("id"), ctid).where(where)
        # The planner expects most rows to match, and would reject a parallel scan for the cost of collecting them.
        with self.db.transaction(read_only=True, parallel_tuple_cost="0", **_EVERY_STATEMENT) as connection:
            return list(connection.exec_driver_sql(self.db.sql(query.limit(limit))))


def _batches(items: list[Row]) -> list[list[Row]]:
    return [items[start : start + ROWS_PER_BATCH] for start in range(0, len(items), ROWS_PER_BATCH)]
