"""Count only the days whose rows have changed since they were last counted. For large PostgreSQL tables.

A day's *mark* is the number of its rows, and the sum of a hash of each, over every column that the count reads. One
parallel pass gives all the marks, at a fraction of the cost of the dedupe. Kept counts carry the mark of the very rows
that they were counted from, so a correction, a deletion or a move to another day is seen, whenever it happened.
"""

import io
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import sqlalchemy as sa
from sqlalchemy.sql import visitors

from calibration_pipeline import progress
from calibration_pipeline.digests import digest
from calibration_pipeline.warehouse.catalog import Column, Relation
from calibration_pipeline.warehouse.source import selects
from calibration_pipeline.warehouse.source.count_query import CountQuery, compact
from calibration_pipeline.warehouse.source.period_sums import PeriodSums
from calibration_pipeline.warehouse.source.roles import Expression, SourceTable

# Fewer rows than this are counted on one connection.
MANY_ROWS = 300_000
# Types whose values hash apart if they differ in any way that the count could see. Others are hashed as text.
_HASHED_AS_THEY_ARE = {"bool", "int2", "int4", "int8", "float4", "float8", "uuid", "date", "timestamp", "timestamptz"}
_MARK_SUMS = ("hash", "unkept")
_TEXTS = {"text", "varchar"}
# The planner expects a period for nearly every row, and would neither hash them nor work in parallel.
_PLAN = {"work_mem": "128MB", "enable_sort": "off", "parallel_tuple_cost": "0"}


@dataclass(frozen=True)
class KeptDay:
    mark: str
    made_from: date | None
    """From which day on the counts tell when their calls were made. None if they do not, as in a train window."""
    counts: bytes
    """Parquet."""


class _Found(NamedTuple):
    """What the pass finds of one period."""

    n: int
    hash: int
    unkept: int
    first_made: float | None
    last_made: float | None


def count_by_day(query: CountQuery, kept: Mapping[date, KeptDay]) -> tuple[PeriodSums, dict[date, KeptDay]]:
    """The sums that a full count would give, and the days that were counted anew. Each period must be one day."""
    days = query.days
    form = _form(query)
    parts: list[pa.Table] = []
    stale = None
    if any(day.mark.startswith(form) for day in kept.values()):
        stale = {}
        for period, found in _marks(query).items():
            day = None if period == selects.UNDATED else kept.get(days[period])
            if day and not found.unkept and day.mark == _mark(form, found.n, found.hash) and _tells(query, period, day):
                parts.append(_unpacked(day, period))
            else:
                stale[period] = found

    progress.doing("Counting the calls")
    fresh = _count(query, stale)
    # The last row is that of UNDATED.
    totals = np.zeros((len(days), 3), np.int64)
    for part in fresh:
        for column, name in enumerate(("n", *_MARK_SUMS)):
            np.add.at(totals[:, column], part["period"].to_numpy(), part[name].to_numpy().astype(np.int64))
    parts += [part.drop_columns([*_MARK_SUMS]) for part in fresh]
    del fresh, part
    sums = PeriodSums(query.source, days, parts)
    counted = {
        days[period]: KeptDay(_mark(form, n, hashed), _made_from(query, period), _packed(sums.rows(period), period))
        for period, (n, hashed, unkept) in enumerate(totals[:-1].tolist())
        if n and not unkept
    }
    return sums, counted


def _form(query: CountQuery) -> str:
    """Equal for queries that count the same rows of a day alike, whatever their dates."""
    day = date(2000, 1, 1)
    sample = replace(query, days=[day, day + timedelta(1)], fit_dates=[day], scored_from=0)
    types = [column.declared for relation in query.source.relations for column in _read(query.source, relation)]
    statement = sample.sql(_with_marks(sample, sample.extract()))
    return digest([statement, types, query.source.settings.window.timezone])[:32]


def _mark(form: str, n: int, hashed: int) -> str:
    return f"{form} {n} {hashed}"


def _made_from(query: CountQuery, period: int) -> date | None:
    return query.days[0] if query.scored_from is not None and period >= query.scored_from else None


def _tells(query: CountQuery, period: int, day: KeptDay) -> bool:
    """Whether the kept counts say enough of when their calls were made."""
    needed = _made_from(query, period)
    return needed is None or (day.made_from is not None and day.made_from <= needed)


def _packed(rows: pa.Table, period: int) -> bytes:
    """`made` becomes the days before the period, which does not depend on where a scan begins."""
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


def _marks(query: CountQuery) -> dict[int, _Found]:
    progress.doing("Looking for days that have changed")
    source = query.source
    extracted = _with_marks(query, query.extract())
    column = extracted.selected_columns
    made: list[Expression] = [sa.null(), sa.null()]
    if source.created_at is not None:
        made = [source.expressions.unix_seconds(end(source.created_at)) for end in (sa.func.min, sa.func.max)]
    sums = (sa.func.count(), sa.func.sum(column["hash"]), sa.func.sum(column["unkept"]))
    statement = extracted.with_only_columns(column["period"], *sums, *made).group_by(sa.literal_column("1"))
    with source.reading(**_PLAN) as connection:
        return {period: _Found(*found) for period, *found in connection.exec_driver_sql(source.db.sql(statement))}


def _count(query: CountQuery, stale: Mapping[int, _Found] | None) -> list[pa.Table]:
    """These periods, or else all, with the sums of `_with_marks`."""
    source = query.source
    if stale is None:
        return query.run([_with_marks(query, query.extract(share)) for share in query.shares(large=True)], _MARK_SUMS)
    large = sum(found.n for found in stale.values()) > MANY_ROWS
    first = min((period for period in stale if period != selects.UNDATED), default=len(query.days) - 1)
    made_then = _made_within(source, list(stale.values()))
    extracts = []
    for share in query.shares(large=large) if stale else ():
        calls = _with_marks(query, query.extract(share, first))
        extracts.append(calls.where(calls.selected_columns["period"].element.in_(sorted(stale)), made_then))
    if not large and source.created_at is not None and _only_joins_by_index(source):
        return query.run(extracts, _MARK_SUMS, enable_hashjoin="off")  # it would hash every match for a few calls
    # The newest rows lie beyond the planner's statistics, and a loop that expects none of them takes quadratic time.
    return query.run(extracts, _MARK_SUMS, enable_nestloop="off")


def _only_joins_by_index(source: SourceTable) -> bool:
    names = source.names
    if source.joined is None or names.where or not source.is_joined(source.placed_by):
        return False
    return source.joined.is_unique(names.join_key)


def _made_within(source: SourceTable, stale: Sequence[_Found]) -> Expression:
    """A test that all these rows pass, and that spares most others the join."""
    made = source.created_at
    spans = sorted((f.first_made, f.last_made) for f in stale if f.first_made is not None and f.last_made is not None)
    if made is None or not all(0 < end < 2**35 for span in spans for end in span):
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


def _with_marks(query: CountQuery, extracted: selects.Select) -> selects.Select:
    """With each row's `hash`, and whether it makes its day one whose counts must stay `unkept`."""
    source = query.source
    values = []
    for relation in source.relations:
        for about in _read(source, relation):
            value = relation.table.c[about.name]
            as_it_is = about.base in _HASHED_AS_THEY_ARE or (about.base in _TEXTS and about.equal_by_bytes)
            values.append(value if as_it_is else source.expressions.bytewise(sa.cast(value, sa.Text)))
    # Hashed twice, since a record's hash is linear: two rows could swap a value and leave the sum as it was.
    hashed = sa.func.hashint8(sa.func.hash_record_extended(sa.func.row(*values), 0))
    unkept = list(_dependences(source, extracted))
    flag = sa.case((sa.or_(*unkept), 1), else_=0) if unkept else sa.literal(0)
    return extracted.add_columns(hashed.label("hash"), flag.label("unkept"))


def _dependences(source: SourceTable, extracted: selects.Select) -> Iterator[Expression]:
    """Tests for rows whose count depends on more than their own day."""
    if "known" in extracted.selected_columns:
        yield extracted.selected_columns["known"].element > 0
    placed_at = source.placed_at()
    if source.match and source.names.dedupe != "none" and placed_at is not None:
        # A match's unreviewed calls replace each other, and with no time in common they may lie on several days.
        starts_at = source.starts_at() if source.is_joined(source.names.starts_at) else None
        timeless = [time.is_(None) for time in (placed_at, starts_at) if time is not None]
        unsettled = source.unsettled()
        yield sa.and_(*timeless, source.no_outcome_given(), sa.true() if unsettled is None else ~unsettled)


def _read(source: SourceTable, relation: Relation) -> list[Column]:
    """The table's columns that the count reads. `source.where` need not be among them: it decides what is hashed."""
    used = set()
    for selected in selects.extract(source).selected_columns:
        columns = (each for each in visitors.iterate(selected) if isinstance(each, sa.ColumnClause))
        used |= {each.name for each in columns if each.table is relation.table}
    return [relation.columns[name] for name in sorted(used)]
