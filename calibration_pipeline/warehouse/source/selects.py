"""Extract, dedupe and count: three selects that nest into one scan, for runs, audits and files alike."""

from collections.abc import Sequence
from datetime import datetime

import sqlalchemy as sa

from calibration_pipeline.stats.counts import cell_width
from calibration_pipeline.stats.tallies import REASONS, loss_units
from calibration_pipeline.warehouse.dialect.statements import Select as Select
from calibration_pipeline.warehouse.source.roles import Expression, SourceTable

LEVEL_KEYS = ("cell", "segment", "kept_in_segment", "tied")
MODEL_KEYS = ("model", "kept_in_model")
SHARED_KEYS = ("period", "reason", "group", "kept")
UNDATED = -1

Share = tuple[int, int]
"""(k, n): the kth of n equal shares of the matches."""
# The hash function for each base type. Other types, such as citext, can hold equal values that would hash apart.
_HASHES = {
    **dict.fromkeys(("int2", "int4", "int8"), "hashint8"),
    **dict.fromkeys(("text", "varchar"), "hashtext"),
    "uuid": "uuid_hash",
}


def extract(source: SourceTable, cuts: Sequence[datetime] = (), share: Share = (0, 1)) -> Select:
    """One row per call, with the reason that excludes it (0 for none) and its group.

    With `cuts`, only calls from the first cut to the last; `period` is the index of the cut before.
    """
    tables = joined_tables(source, share)
    chosen = [*evidence(source), *_in_share(source, source.match, share)]
    hit = source.hit()
    settled_at = source.settled_at()
    starts_at = source.starts_at()
    created_at = source.created_at
    faults = {
        "unsettled": source.unsettled(),
        "no_outcome": hit.is_(None),
        "no_confidence": source.label.is_(None),
        "late": None if created_at is None or starts_at is None else created_at >= starts_at,
        "off_scale": ~source.on_scale,
        "unknown_pick": source.group.is_(None) if source.names.pick else None,
        "no_match": source.no_match(),
        "no_settlement_time": None if settled_at is None else settled_at.is_(None),
    }
    reason = sa.case(*((test, REASONS.index(name)) for name, test in faults.items() if test is not None), else_=0)
    columns: dict[str, Expression | None] = {
        "id": source.id,
        "created_at": created_at,
        **{f"match_{k}": column for k, column in enumerate(source.match)},
        "reason": reason,
        "group": source.group,
        "units": source.units,
        "hit": hit,
        "model": source.model,
        "segment": source.segment,
    }
    conditions = list(chosen)
    if cuts and settled_at is not None:
        moments = [source.moment(cut) for cut in cuts]
        if source.match and not source.is_joined(source.names.settled_at or source.names.created_at):
            tables, settled_at = _latest_of_its_match(source, tables, settled_at, [settled_at >= moments[0], *chosen])
        # An unsettled row has no settlement time. It takes its match's or call's, so that it is counted as excluded.
        others = [time for time in (starts_at, created_at) if time is not None]
        when = sa.func.coalesce(settled_at, *others) if others else settled_at
        columns["period"] = sa.case((when.is_(None), UNDATED), else_=_period(when, moments, 0, len(cuts) - 1))
        conditions.append(sa.or_((when >= moments[0]) & (when < moments[-1]), when.is_(None)))
    selected = (column.label(name) for name, column in columns.items() if column is not None)
    return sa.select(*selected).select_from(tables).where(*conditions)


def dedupe(source: SourceTable, extracted: Select, *, count_ties: bool) -> Select:
    """Mark the one call that counts for each match, and for each match within its model and segment."""
    calls = source.expressions.evaluated_first(extracted).subquery("extracted")
    if not source.match or source.names.dedupe == "none":
        return sa.select(calls)
    match = [*(calls.c[f"match_{k}"] for k in range(len(source.match))), calls.c.reason]
    # With no id, the remaining columns decide, so that row order never does.
    ties = ("id",) if "id" in calls.c else ("units", "group", "hit", "model", "segment")
    keys = [calls.c[name] for name in ("created_at", *ties) if name in calls.c]
    order = [(key.desc() if source.names.dedupe == "latest" else key.asc()).nulls_last() for key in keys]

    def place(*within: Expression) -> Expression:
        return sa.func.row_number().over(partition_by=[*match, *within], order_by=order, rows=(None, 0))

    marks = {"kept": place() == 1}
    if "model" in calls.c:
        marks["kept_in_model"] = place(calls.c.model) == 1
    if "segment" in calls.c:
        whole_match = source.is_joined(source.names.segment) or source.names.segment in source.names.match
        within = calls.c.model if source.names.segment == source.names.model else calls.c.segment
        marks["kept_in_segment"] = (place() if whole_match else place(within)) == 1
    if count_ties:
        marks["tied"] = place() == 2
        if "created_at" in calls.c:
            before = sa.func.lag(calls.c.created_at).over(partition_by=match, order_by=order, rows=(None, 0))
            marks["tied"] &= before.is_not_distinct_from(calls.c.created_at)
    return sa.select(calls, *(mark.label(name) for name, mark in marks.items()))


def count(source: SourceTable, deduped: Select, cells: int) -> sa.SelectBase:
    """Sums by level (`by_model` = 0) and by model (1). Keys that the data lacks are left out."""
    scale = source.scale
    calls = deduped.subquery("deduped")
    units = calls.c.units
    hit = calls.c.hit
    keys: dict[str, Expression] = {k: calls.c[k] for k in (*SHARED_KEYS, *LEVEL_KEYS, *MODEL_KEYS) if k in calls.c}
    keys["cell"] = units
    terms: dict[str, Expression] = {"hits": hit}
    if not scale.discrete:
        width = cell_width(scale, cells)
        keys["cell"] = (units + (width - 1)).self_group().op("/")(width)
        below = keys["cell"] * width - units
        terms |= {"below": below, "below_squared": below * below, "below_hits": below * hit}
    if "model" in keys:
        error = sa.cast(units - hit * scale.units, sa.Integer if scale.units < 2**15 else sa.BigInteger)
        terms |= {
            "stated": units,
            "loss": (error * error).self_group().op("/")(scale.units**2 // loss_units(scale)),
        }
    flat = sa.select(*(value.label(name) for name, value in (keys | terms).items())).subquery("flat")
    sums = [sa.func.count().label("n"), *(sa.cast(sa.func.sum(flat.c[t]), sa.BigInteger).label(t) for t in terms)]
    every_key = [flat.c[key] for key in keys]
    if "model" not in keys:
        return sa.select(*every_key, *sums).group_by(*every_key)
    by_level = [key for key in (*SHARED_KEYS, *LEVEL_KEYS) if key in keys]
    by_model = [key for key in (*SHARED_KEYS, *MODEL_KEYS) if key in keys]
    return source.expressions.grouping_sets({key: flat.c[key] for key in keys}, (by_level, by_model), sums, "by_model")


def joined_tables(source: SourceTable, share: Share = (0, 1)) -> sa.FromClause:
    table = source.relation.table
    joined = source.joined
    if joined is None or source.join_condition is None:
        return table
    join_key = [joined.table.c[name] for name in source.names.join_key]
    return table.outerjoin(joined.table, sa.and_(source.join_condition, *_in_share(source, join_key, share)))


def can_share(source: SourceTable) -> bool:
    """Whether equal match keys are sure to hash alike, in both tables."""
    columns = [source.relation.columns[name] for name in source.names.match[:1]]
    if source.joined:
        columns.append(source.joined.columns[source.names.join_key[0]])
    return bool(columns) and all(column.base in _HASHES and column.equal_by_bytes for column in columns)


def _in_share(source: SourceTable, match: Sequence[Expression], share: Share) -> list[Expression]:
    index, count = share
    if count == 1:
        return []
    hashed = getattr(sa.func, _HASHES[source.relation.columns[source.names.match[0]].base])(match[0])
    # As a CASE, which the planner takes to pass half the rows; it would take the bare test to pass almost none.
    return [sa.case((sa.func.coalesce(hashed, 0).bitwise_and(0xFFFF) % count == index, sa.true()), else_=sa.false())]


def evidence(source: SourceTable) -> list[Expression]:
    """The operator's own condition. The line break ends a trailing comment."""
    return [sa.literal_column(f"({source.names.where}\n)")] if source.names.where.strip() else []


def _latest_of_its_match(
    source: SourceTable, tables: sa.FromClause, settled_at: Expression, conditions: list[Expression]
) -> tuple[sa.FromClause, Expression]:
    """Give all rows of a match one settlement time, so that no match is in two windows."""
    latest = (
        sa.select(
            *(column.label(f"_match_{k}") for k, column in enumerate(source.match)),
            sa.func.max(settled_at).label("_settled_at"),
        )
        .select_from(tables)
        .where(*conditions)
        .group_by(*source.match)
        .subquery("_latest")
    )
    same_match = sa.and_(*(column == latest.c[k] for k, column in enumerate(source.match)))
    of_match = sa.case((settled_at.is_not(None), sa.func.coalesce(latest.c["_settled_at"], settled_at)))
    return tables.outerjoin(latest, same_match), of_match


def _period(when: Expression, moments: list[Expression], first: int, stop: int) -> Expression:
    """A binary search: it needs no time zone support from the database, and SQLite has none."""
    if stop - first == 1:
        return sa.literal(first)
    middle = (first + stop) // 2
    return sa.case(
        (when < moments[middle], _period(when, moments, first, middle)),
        else_=_period(when, moments, middle, stop),
    )
