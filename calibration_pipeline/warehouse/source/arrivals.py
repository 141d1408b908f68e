"""When calls were made and when their outcomes came, for a bounded sample of a table of any size."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import numpy as np
import pandas as pd
import sqlalchemy as sa

from calibration_pipeline import progress
from calibration_pipeline.stats.weights import GREATEST_WEIGHT, LEAST_WEIGHT
from calibration_pipeline.warehouse.dialect.statements import Select
from calibration_pipeline.warehouse.source.roles import Expression, SourceTable, joined_by
from calibration_pipeline.warehouse.source.selects import evidence, joined_tables

MOST_CALLS = 60_000
_NAMED_MODELS = 12
_LOTS = 1_000_003
_PENDING = -1
_EARLIEST = -2_208_988_800  # 1900; PostgreSQL also has -infinity


@dataclass(frozen=True)
class Period:
    """Calls made from `since` on count, and nothing that happened from `until` on."""

    since: datetime | None
    until: datetime


def newest_time(source: SourceTable, until: datetime) -> float | None:
    """The last time before `until` at which a call was made or settled, in Unix seconds."""
    times = [time for time in (source.created_at, _settled_at(source)) if time is not None]
    newest = [sa.func.max(sa.case((time < source.moment(until), time))) for time in times]
    query = sa.select(*map(source.expressions.unix_seconds, newest)).select_from(joined_tables(source))
    found = _fetch(source, query.where(*evidence(source)))[0]
    return max((float(time) for time in found if time is not None and time > _EARLIEST), default=None)


def nothing_can_be_late(source: SourceTable) -> bool:
    """True if every call has an outcome, and no column dates them."""
    if _settled_at(source) is not None:
        return False
    still_open = sa.or_(*(test for test in (source.hit().is_(None), source.unsettled()) if test is not None))
    query = sa.select(sa.func.count()).select_from(joined_tables(source)).where(still_open, *evidence(source))
    return not _fetch(source, query)[0][0]


def sample_calls(source: SourceTable, period: Period) -> pd.DataFrame:
    """The frame that `stats.arrivals` describes. The source must have `created_at`."""
    progress.doing("Looking at how outcomes arrive")
    created_at, settled_at, sql = source.created_at, _settled_at(source), source.expressions
    assert created_at is not None
    conditions = [*evidence(source), created_at < source.moment(period.until)]
    if period.since:
        conditions.append(created_at >= source.moment(period.since))
    model = sa.literal("") if source.model is None else sa.func.coalesce(source.model, "")
    outcome = sa.func.coalesce(source.hit(), _PENDING)

    # PostgreSQL leaves out a join that nothing is read from.
    strata = sa.select(model.label("model"), outcome.label("outcome")).select_from(joined_tables(source))
    counted = strata.where(*conditions).subquery("_strata")
    sizes = _fetch(source, sa.select(*counted.c, sa.func.count()).group_by(*counted.c))
    steps = _steps(sizes)
    step: Expression = sa.literal(1)
    if steps:
        step = _by_stratum(model, outcome, steps)
        conditions.append(_drawn(source, model, outcome, steps))

    unsettled = source.unsettled()
    weight = source.weight()
    columns: dict[str, Expression | None] = {
        "model": model,
        "segment": source.segment,
        "group": source.group,
        "match": joined_by("/", [sa.cast(part, sa.Text) for part in source.match]) if source.match else None,
        "position": source.units,
        "hit": source.hit() if unsettled is None else sa.case((unsettled, None), else_=source.hit()),
        "made": sql.unix_seconds(created_at),
        "settled": None if settled_at is None else sql.unix_seconds(settled_at),
        "weight": step if weight is None else step * sa.case((weight.between(LEAST_WEIGHT, GREATEST_WEIGHT), weight)),
    }
    given = {name: column for name, column in columns.items() if column is not None}
    query = sa.select(*(column.label(name) for name, column in given.items())).select_from(joined_tables(source))
    calls = pd.DataFrame(_fetch(source, query.where(*conditions)), columns=list(given)).reindex(columns=list(columns))
    calls = calls.astype(dict.fromkeys(("group", "position", "hit", "made", "settled", "weight"), float))
    calls = calls[calls["position"].notna() & calls["group"].notna() & (calls["made"] > _EARLIEST)]
    calls = calls[calls["weight"].notna() | calls["hit"].isna()].fillna({"weight": 1.0})
    known_later = calls["settled"] >= period.until.timestamp()
    hit = calls["hit"].mask(known_later)
    return calls.assign(
        segment=calls["segment"].astype(object).fillna(""),
        match=pd.factorize(calls["match"], use_na_sentinel=False)[0] if source.match else np.arange(len(calls)),
        position=calls["position"] / source.scale.units,
        hit=hit,
        settled=calls["settled"].where(hit.notna() & (calls["settled"] > _EARLIEST)),
    )


def _settled_at(source: SourceTable) -> Expression | None:
    names = source.names
    return source.settled_at() if names.settled_at and names.settled_at != names.created_at else None


def _fetch(source: SourceTable, query: Select) -> list[tuple[Any, ...]]:
    with source.reading(work_mem="128MB") as connection:
        # pandas takes ten times as long over SQLAlchemy's rows as over tuples.
        return list(map(tuple, connection.exec_driver_sql(source.db.sql(query)).all()))


Steps = dict[str | None, dict[int, int]]
"""One call in so many is kept, by model and outcome. None stands for all the models that are not named."""


def _steps(sizes: Sequence[Sequence[Any]]) -> Steps:
    """Only the largest strata are thinned, so that a small model and a rare outcome stay whole."""
    table = pd.DataFrame(sizes, columns=["model", "outcome", "n"])
    if table["n"].sum() <= MOST_CALLS:
        return {}
    named = table.groupby("model")["n"].sum().nlargest(_NAMED_MODELS).index
    strata: dict[tuple[str | None, int], int] = {}
    for model, outcome, n in sizes:
        key = (model if model in named else None, outcome)
        strata[key] = strata.get(key, 0) + n
    ordered = np.sort(list(strata.values()))
    smaller = np.cumsum(ordered) - ordered
    most = np.max((MOST_CALLS - smaller) / np.arange(len(ordered), 0, -1))
    steps: Steps = {None: {}}
    for (model, outcome), n in strata.items():
        steps.setdefault(model, {})[outcome] = int(np.ceil(n / most))
    return steps


def _by_stratum(model: Expression, outcome: Expression, values: dict[str | None, dict[int, Any]]) -> Expression:
    def of(name: str | None) -> Expression:
        known = values[name]
        return sa.case(known, value=outcome) if known else sa.null()

    named = {name: of(name) for name in values if name is not None}
    return sa.case(named, value=model, else_=of(None))


def _drawn(source: SourceTable, model: Expression, outcome: Expression, steps: Steps) -> Expression:
    """True of the rows that are kept. A row's lot depends on the row alone, so each run draws the same."""
    lot: Expression
    if source.id is not None and source.relation.columns[source.names.id].kind == "integer":
        lot = sa.func.abs(sa.cast(source.id, sa.BigInteger) % _LOTS) * 618_034 % _LOTS
    else:
        parts = [source.id] if source.id is not None else [source.created_at, source.label, model, *source.match]
        text = joined_by("/", [sa.cast(part, sa.Text) for part in parts])
        if source.db.postgres:
            lot = sa.func.hashtext(text, type_=sa.Integer).bitwise_and(0x7FFFFFFF) % _LOTS
        else:
            # SQLite has no hash that gives a number. The decimal digits of this one's hexadecimal form make one.
            digits: Expression = sa.func.hex(source.expressions.sha256(text))
            for letter in "ABCDEF":
                digits = sa.func.replace(digits, letter, "")
            lot = sa.cast(sa.func.substr(digits, 1, 6), sa.Integer)
    limits = {name: {key: _LOTS // step for key, step in known.items()} for name, known in steps.items()}
    return lot <= _by_stratum(model, outcome, limits)
