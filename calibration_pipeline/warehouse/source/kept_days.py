"""Count only the days whose rows have changed since they were last counted. For large PostgreSQL tables.

A day's counts are kept with the mark (see `day_marks`) that the same statement took of the same rows. So they are
right for as long as the day has that mark, even if rows were being edited while they were counted.
"""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import sqlalchemy as sa

from calibration_pipeline import progress
from calibration_pipeline.warehouse.source import selects
from calibration_pipeline.warehouse.source.count_query import CountQuery, compact
from calibration_pipeline.warehouse.source.day_marks import DayRows, query_digest, survey_days, with_marks
from calibration_pipeline.warehouse.source.period_sums import PeriodSums
from calibration_pipeline.warehouse.source.roles import Expression, SourceTable
from calibration_pipeline.warehouse.source.selects import MARK_SUMS

# Fewer rows than this are counted on one connection.
MANY_ROWS = 300_000
# In Unix seconds, about the year 3000. PostgreSQL has times, such as infinity, that Python does not.
_LATEST = 2**35


@dataclass(frozen=True)
class KeptDay:
    mark: str
    made_from: date | None
    """From which day on the counts tell when their calls were made. None if they do not, as in a train window."""
    counts: bytes
    """Parquet."""


def count_by_day(query: CountQuery, kept: Mapping[date, KeptDay]) -> tuple[PeriodSums, dict[date, KeptDay]]:
    """The sums that a full count would give, and the days that were counted anew. Each period must be one day."""
    of_query = query_digest(query)
    parts: list[pa.Table] = []
    stale = None
    if any(day.mark.startswith(of_query) for day in kept.values()):
        progress.doing("Looking for days that have changed")
        stale = {}
        for period, rows in survey_days(query).items():
            day = None if period == selects.UNDATED else kept.get(query.days[period])
            mark = _mark(of_query, rows.n, rows.hash)
            if day and day.mark == mark and not rows.dependent and _tells_when_made(query, period, day):
                parts.append(_unpacked(day, period))
            else:
                stale[period] = rows

    progress.doing("Counting the calls")
    fresh = _count_all(query) if stale is None else _count_stale(query, stale)
    totals = _totals(query, fresh)
    if stale is not None and any(totals[period][:2] != [rows.n, rows.hash] for period, rows in stale.items()):
        # Rows changed between the two statements. A match that moved to or from a kept day would count wrongly.
        return count_by_day(query, {})
    parts += [part.drop_columns([*MARK_SUMS]) for part in fresh]
    del fresh  # so that PeriodSums can free the parts as it goes
    sums = PeriodSums(query.source, query.days, parts)
    counted = {
        query.days[period]: KeptDay(
            _mark(of_query, n, hashed), _made_from(query, period), _packed(sums.rows(period), period)
        )
        for period, (n, hashed, dependent) in enumerate(totals[:-1])
        if n and not dependent
    }
    return sums, counted


def _totals(query: CountQuery, parts: Sequence[pa.Table]) -> list[list[int]]:
    """For each period, the number of its rows and their MARK_SUMS."""
    names = ("n", *MARK_SUMS)
    # There is one period fewer than days. UNDATED, being -1, falls into the spare last row.
    totals = np.zeros((len(query.days), len(names)), np.int64)
    for part in parts:
        for column, name in enumerate(names):
            np.add.at(totals[:, column], part["period"].to_numpy(), part[name].to_numpy().astype(np.int64))
    return [row.tolist() for row in totals]


def _mark(of_query: str, n: int, hashed: int) -> str:
    return f"{of_query} {n} {hashed}"


def _made_from(query: CountQuery, period: int) -> date | None:
    return query.days[0] if query.scored_from is not None and period >= query.scored_from else None


def _tells_when_made(query: CountQuery, period: int, day: KeptDay) -> bool:
    """Whether the kept counts say enough of when their calls were made."""
    needed = _made_from(query, period)
    return needed is None or (day.made_from is not None and day.made_from <= needed)


def _packed(rows: pa.Table, period: int) -> bytes:
    """`made` counts from the scan's first day. It is kept as `lead`, the days before the period, for any later scan."""
    lead = (period - rows["made"].to_numpy().astype(np.int32)).clip(0)
    file = io.BytesIO()
    pq.write_table(rows.drop_columns("made").append_column("lead", pa.array(lead)), file, compression="zstd")
    return file.getvalue()


def _unpacked(day: KeptDay, period: int) -> pa.Table:
    rows = pq.ParquetFile(pa.BufferReader(day.counts)).read(use_threads=False)
    made = (period - rows["lead"].to_numpy().astype(np.int64)).clip(selects.MADE_EARLIER)
    columns = {name: rows[name] for name in rows.column_names if name != "lead"}
    for name, values in columns.items():
        if pa.types.is_dictionary(values.type):
            columns[name] = values.cast(pa.dictionary(pa.int32(), pa.string()))
    return compact(pa.table(columns | {"made": made, "period": np.full(len(rows), period)}))


def _count_all(query: CountQuery) -> list[pa.Table]:
    return query.run([with_marks(query.source, query.extract(share)) for share in query.shares(large=True)], MARK_SUMS)


def _count_stale(query: CountQuery, stale: Mapping[int, DayRows]) -> list[pa.Table]:
    if not stale:
        return query.run([], MARK_SUMS)
    source = query.source
    large = sum(rows.n for rows in stale.values()) > MANY_ROWS
    first = min((period for period in stale if period != selects.UNDATED), default=len(query.days) - 1)
    made_then = _made_within(source, list(stale.values()))
    extracts = []
    for share in query.shares(large=large):
        calls = with_marks(source, query.extract(share, first))
        extracts.append(calls.where(calls.selected_columns["period"].element.in_(sorted(stale)), made_then))
    if not large and source.created_at is not None and _only_joins_by_index(source):
        return query.run(extracts, MARK_SUMS, enable_hashjoin="off")  # it would hash every match for a few calls
    # The newest rows lie beyond the planner's statistics, and a loop that expects none of them takes quadratic time.
    return query.run(extracts, MARK_SUMS, enable_nestloop="off")


def _only_joins_by_index(source: SourceTable) -> bool:
    names = source.names
    if source.joined is None or names.where or not source.is_joined(source.placed_by):
        return False
    return source.joined.is_unique(names.join_key)


def _made_within(source: SourceTable, stale: Sequence[DayRows]) -> Expression:
    """A test that all these rows pass, and that spares most others the join."""
    made = source.created_at
    spans = sorted((f.first_made, f.last_made) for f in stale if f.first_made is not None and f.last_made is not None)
    if made is None or not all(0 < end < _LATEST for span in spans for end in span):
        return sa.true()
    merged: list[list[float]] = []
    for first, last in spans:
        if merged and first <= merged[-1][1] + timedelta(1).total_seconds():
            merged[-1][1] = max(merged[-1][1], last)
        else:
            merged.append([first, last])

    def moment(seconds: float) -> Expression:
        return source.moment(datetime.fromtimestamp(seconds, UTC))

    return sa.or_(made.is_(None), *(made.between(moment(first - 1), moment(last + 1)) for first, last in merged))
