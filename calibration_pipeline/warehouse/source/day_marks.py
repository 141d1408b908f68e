"""Tell whether a day's rows have changed, without the dedupe. PostgreSQL only.

A day's *mark* is the number of its rows, and the sum of a hash of each, over every column that the count reads. One
parallel pass gives all the marks. A correction, a deletion or a move to another day changes them, however old the row.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.sql import visitors

from calibration_pipeline.digests import digest
from calibration_pipeline.warehouse.catalog import Column, Relation
from calibration_pipeline.warehouse.source import selects
from calibration_pipeline.warehouse.source.count_query import CountQuery
from calibration_pipeline.warehouse.source.roles import Expression, SourceTable

# Types whose values hash apart if they differ in any way that the count could see. Others are hashed as text.
_HASHED_AS_THEY_ARE = {"bool", "int2", "int4", "int8", "float4", "float8", "uuid", "date", "timestamp", "timestamptz"}
_TEXTS = {"text", "varchar"}
# The planner expects a period for nearly every row, and would neither hash them nor work in parallel.
_PLAN = {"work_mem": "128MB", "enable_sort": "off", "parallel_tuple_cost": "0"}


class DayRows(NamedTuple):
    """What the pass finds of one day's rows."""

    n: int
    hash: int
    dependent: int
    """How many of them are counted in a way that depends on other days, or on the fit date."""
    first_made: float | None
    """In Unix seconds."""
    last_made: float | None


def survey_days(query: CountQuery) -> dict[int, DayRows]:
    """By period, for those that have rows."""
    source = query.source
    extracted = with_marks(source, query.extract())
    column = extracted.selected_columns
    made: list[Expression] = [sa.null(), sa.null()]
    if source.created_at is not None:
        made = [source.expressions.unix_seconds(end(source.created_at)) for end in (sa.func.min, sa.func.max)]
    sums = (sa.func.count(), *(sa.func.sum(column[name]) for name in selects.MARK_SUMS))
    statement = extracted.with_only_columns(column["period"], *sums, *made).group_by(sa.literal_column("1"))
    with source.reading(**_PLAN) as connection:
        return {period: DayRows(*found) for period, *found in connection.exec_driver_sql(source.db.sql(statement))}


def query_digest(query: CountQuery) -> str:
    """Equal for queries that count the same rows of a day alike, whatever their dates."""
    source = query.source
    day = date(2000, 1, 1)
    sample = replace(query, days=[day, day + timedelta(1)], fit_dates=[day], scored_from=0)
    statement = sample.sql(with_marks(source, sample.extract()))
    columns = (column for relation in source.relations for column in _columns_read(source, relation))
    # A collation decides which of two ids is the later.
    types = [(column.declared, column.collation) for column in columns]
    return digest([statement, types, source.settings.window.timezone])[:32]


def with_marks(source: SourceTable, extracted: selects.Select) -> selects.Select:
    """With each row's share of `selects.MARK_SUMS`."""
    values = []
    for relation in source.relations:
        for about in _columns_read(source, relation):
            value = relation.table.c[about.name]
            as_it_is = about.base in _HASHED_AS_THEY_ARE or (about.base in _TEXTS and about.equal_by_bytes)
            values.append(value if as_it_is else source.expressions.bytewise(sa.cast(value, sa.Text)))
    # Hashed twice, since a record's hash is linear: two rows could swap a value and leave the sum as it was.
    hashed = sa.func.hashint8(sa.func.hash_record_extended(sa.func.row(*values), 0))
    tests = list(_dependences(source, extracted))
    dependent = sa.case((sa.or_(*tests), 1), else_=0) if tests else sa.literal(0)
    return extracted.add_columns(hashed.label("hash"), dependent.label("dependent"))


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


def _columns_read(source: SourceTable, relation: Relation) -> list[Column]:
    """Those of `source.where` need not be among them, since it decides which rows are hashed."""
    used = set()
    for selected in selects.extract(source).selected_columns:
        columns = (each for each in visitors.iterate(selected) if isinstance(each, sa.ColumnClause))
        used |= {each.name for each in columns if each.table is relation.table}
    return [relation.columns[name] for name in sorted(used)]
