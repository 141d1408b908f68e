"""Extract, dedupe and count: three selects that nest into one scan, for runs, audits and files alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from calibration_pipeline.names import SEPARATOR
from calibration_pipeline.stats.call_counts import COMBINATION, MATCH, MODEL
from calibration_pipeline.stats.cells import STEPS, widths
from calibration_pipeline.stats.counts import ENDS
from calibration_pipeline.stats.tallies import REASONS, UNREVIEWED
from calibration_pipeline.stats.weights import GREATEST_WEIGHT, LEAST_WEIGHT, WEIGHT_STEPS, WEIGHT_SUMS
from calibration_pipeline.warehouse.dialect.statements import Select as Select
from calibration_pipeline.warehouse.source.roles import Expression, SourceTable, joined_by, together

KEYS = (
    *("period", "known", "pending", "reason", "group", "cell", "model", "segment", "weight_class"),
    *("standing", "kept", "kept_in_model", "kept_in_segment", "tied"),
)
MARK_SUMS = ("hash", "dependent")
"""Columns that `day_marks` adds to the extract, and that `count` then sums."""
_DEDUPE_FLAGS = ("standing", "kept", "kept_in_model", "kept_in_segment")
WEIGHTS = ("weight", "weight_hits")
UNDATED = -1
MADE_EARLIER = -1
# What some APIs give for the logarithm of 0. JSON has no infinity.
LEAST_LOGPROB = -9999

Share = tuple[int, int]
"""(k, n): the kth of n equal shares of the matches."""
# The hash function for each base type. Other types, such as citext, can hold equal values that would hash apart.
_HASHES = {
    **dict.fromkeys(("int2", "int4", "int8"), "hashint8"),
    **dict.fromkeys(("text", "varchar"), "hashtext"),
    "uuid": "uuid_hash",
}


@dataclass(frozen=True)
class Ages:
    """Times by which a scan tells calls apart, beyond its windows."""

    too_young_from: datetime | None = None
    """Calls made from then on do not count yet."""
    pending_from: datetime | None = None
    """Calls from then on may still get an outcome."""
    fit_dates: Sequence[datetime] = ()
    """With a label delay: an outcome that took longer is `known` only from the first of these after it."""


def extract(
    source: SourceTable,
    cuts: Sequence[datetime] = (),
    share: Share = (0, 1),
    scored_from: int | None = None,
    ages: Ages = Ages(),
    first: int = 0,
) -> Select:
    """One row per call, with the reason that excludes it (0 for none) and its group.

    With `cuts`, only calls from the first cut to the last; `period` is the index of the cut before.
    Calls from the period `scored_from` on also have `made`, the period in which they were made.
    `first` is the earliest period that the caller will use. Earlier calls may get a wrong one, also before `first`.
    """
    tables = joined_tables(source, share)
    chosen = [*evidence(source), *_in_share(source, source.match_key, share)]
    settled_at = source.placed_at()
    starts_at = source.starts_at()
    created_at = source.created_at
    delayed = bool(source.settings.window.label_delay_days)
    columns: dict[str, Expression | None] = {
        "id": source.id,
        "created_at": created_at,
        **{f"match_{k}": column for k, column in enumerate(source.match_key)},
        "reason": _reason(source, ages),
        "group": source.group,
        "units": source.units,
        "label": _label(source),
        "hit": source.hit(),
        "sample_weight": source.weight(),
        "pending": None if cuts else _pending(source, ages.pending_from),
        "known": _known(source, ages.fit_dates) if delayed and source.names.settled_at else None,
        **{label: source.map_value(column) for column, label in key_labels(source).items()},
    }
    conditions = list(chosen)
    if cuts and settled_at is not None:
        moments = [source.moment(cut) for cut in cuts]
        if source.match and not source.is_joined(source.placed_by):
            columns["undated"] = settled_at.is_(None)
            tables, settled_at = _latest_of_its_match(
                source, tables, settled_at, [settled_at >= moments[first], *chosen]
            )
        # An unsettled row has no settlement time. It takes its match's or call's, so that it is counted as excluded.
        others = [time for time in (starts_at, created_at) if time is not None]
        when = sa.func.coalesce(settled_at, *others) if others else settled_at
        columns["period"] = sa.case((when.is_(None), UNDATED), else_=_period(when, moments, 0, len(cuts) - 1))
        if scored_from is not None and created_at is not None and not delayed:
            made = _period(created_at, moments, 0, len(cuts) - 1)
            unknown = (when < moments[scored_from]) | created_at.is_(None)
            columns["made"] = sa.case((unknown, None), (created_at < moments[0], MADE_EARLIER), else_=made)
        conditions.append(sa.or_((when >= moments[0]) & (when < moments[-1]), when.is_(None)))
    selected = (column.label(name) for name, column in columns.items() if column is not None)
    return sa.select(*selected).select_from(tables).where(*conditions)


def _reason(source: SourceTable, ages: Ages) -> Expression:
    created_at = source.created_at
    starts_at = source.starts_at()
    placed_at = source.placed_at()
    weight = source.weight()
    faults = {
        "no_confidence": source.label.is_(None),
        "late": None if created_at is None or starts_at is None else created_at >= starts_at,
        "zero_weight": None if weight is None else weight == 0,
        "off_scale": ~source.on_scale,
        "unknown_pick": source.group.is_(None) if source.names.pick else None,
        "no_match": source.no_match(),
    }
    unreviewed = [(test, REASONS.index("no_outcome")) for test in faults.values() if test is not None]
    without_outcome = sa.case(
        (~source.no_outcome_given(), REASONS.index("no_outcome")), *unreviewed, else_=REASONS.index("unreviewed")
    )
    young = None
    if ages.too_young_from and created_at is not None:
        young = created_at >= source.moment(ages.too_young_from)
    tests = {
        "too_young": young,
        "unsettled": source.unsettled(),
        "no_outcome": source.hit().is_(None),
        **faults,
        "no_settlement_time": None if placed_at is None else placed_at.is_(None),
        "bad_weight": None if weight is None else weight.is_(None) | ~weight.between(LEAST_WEIGHT, GREATEST_WEIGHT),
    }
    codes = {name: without_outcome if name == "no_outcome" else REASONS.index(name) for name in tests}
    return sa.case(*((test, codes[name]) for name, test in tests.items() if test is not None), else_=0)


def _label(source: SourceTable) -> Expression | None:
    """On a continuous scale, the label as its row has it."""
    if source.scale.discrete:
        return None
    label: Expression = sa.cast(source.compared, sa.Double)
    if source.scale.name == "logprob":
        label = source.expressions.greatest(label, LEAST_LOGPROB)
    return sa.case((source.on_scale, label))


def _pending(source: SourceTable, pending_from: datetime | None) -> Expression | None:
    now = source.moment(datetime.now(UTC))
    tests = [time >= now for time in (source.starts_at(), source.settled_at()) if time is not None]
    if pending_from and source.created_at is not None:
        tests.append(source.created_at >= source.moment(pending_from))
    return sa.case((sa.or_(*tests), 1), else_=0) if tests else None


def _known(source: SourceTable, fit_dates: Sequence[datetime]) -> Expression | None:
    """The index of the first fit date that knows the outcome; 0 too if it is known by the time that the call counts."""
    settled_at = source.settled_at()
    if not fit_dates or settled_at is None or source.created_at is None:
        return None
    seconds = source.expressions.unix_seconds
    # A day less, as days are not all of one length.
    in_time = ((source.settings.window.label_delay_days or 0) - 1) * timedelta(1).total_seconds()
    moments = [source.moment(day) for day in (fit_dates[0], *fit_dates)]
    overdue = seconds(settled_at) - seconds(source.created_at) > in_time
    return sa.case((overdue, _period(settled_at, moments, 0, len(moments))), else_=0)


def key_labels(source: SourceTable) -> dict[str, str]:
    """What the selects call each of the maps' columns. A user's own names may be too long for that."""
    return {column: MODEL if column == MODEL else f"segment_{k}" for k, column in enumerate(source.map_columns)}


def weight_labels(source: SourceTable) -> dict[str, str]:
    """For each suffix of the weights in `stats.call_counts`, the suffix of the equal sums that `count` gives."""
    sharings = _sharings(source)
    return {suffix: "".join(f"_{label}" for label in within) for suffix, within in sharings.items()}


def match_sums(source: SourceTable) -> list[str]:
    """What `count` sums for maps, where calls share a match."""
    weights = [name + label for label in dict.fromkeys(weight_labels(source).values()) for name in WEIGHTS]
    return [*weights, "disagreement"] if weights else []


def dedupe(source: SourceTable, extracted: Select, *, count_ties: bool, weigh: bool = False) -> Select:
    """Mark the calls that count.

    A call is `standing` unless a later one of its match, model and segments replaced it. Of those, one is `kept` for
    each match, and one for each match within its model and its segment. With `weigh`, calls also get the sizes
    from which `count` works out their shares of a match.
    """
    # Common table expressions, because SQLite's parser takes only so many levels of subqueries.
    calls: sa.FromClause = source.expressions.evaluated_first(extracted).cte("_extracted")
    if not source.match:
        return sa.select(calls)
    marks: dict[str, Expression] = {}
    if source.names.dedupe != "none":
        calls = _mark_standing(source, calls, count_ties).cte("_marked")
        marks |= _draw(source, calls)
    if weigh:
        match = [*_match(source, calls), *_alike(calls), calls.c.group]
        for within in dict.fromkeys(_sharings(source).values()):
            size = sa.func.count().over(partition_by=[*match, *(calls.c[label] for label in within)])
            marks["_".join(["size", *within])] = sa.cast(size, sa.Integer)
        marks["hits_of_match"] = sa.cast(sa.func.sum(calls.c.hit).over(partition_by=match), sa.Integer)
    return sa.select(calls, *(mark.label(name) for name, mark in marks.items()))


def _mark_standing(source: SourceTable, calls: sa.FromClause, count_ties: bool) -> Select:
    match = [*_match(source, calls), *_alike(calls)]
    own = [calls.c[label] for label in _varying(source)]
    order = _replacing_order(source, calls)
    place = _place([*match, *own], order)
    marks = {"standing": place == 1}
    if MODEL in calls.c:
        marks["kept_in_model"] = _place([*match, calls.c.model], order) == 1
    if count_ties:
        marks["tied"] = place == 2
        if "created_at" in calls.c:
            before = sa.func.lag(calls.c.created_at).over(partition_by=[*match, *own], order_by=order, rows=(None, 0))
            marks["tied"] &= before.is_not_distinct_from(calls.c.created_at)
    return sa.select(calls, *(mark.label(name) for name, mark in marks.items()))


def _draw(source: SourceTable, calls: sa.FromClause) -> dict[str, Expression]:
    """`kept` and `kept_in_segment`. A hash of match and model picks the model, so that none is preferred."""
    varying = _varying(source)
    if not varying:
        return {"kept": calls.c.standing, "kept_in_segment": calls.c.standing}
    match = _match(source, calls)
    order = _replacing_order(source, calls)
    if MODEL in varying:
        lot = joined_by(SEPARATOR, [*(sa.cast(part, sa.Text) for part in match), calls.c.model])
        # The CASE spares replaced calls the hash.
        order = [sa.case((calls.c.standing, source.expressions.sha256(lot))), *order]
    peers = [*match, *_alike(calls)]
    segments = [calls.c[label] for label in varying if label != MODEL]
    return {
        "kept": calls.c.standing & (_place(peers, order) == 1),
        "kept_in_segment": calls.c.standing & (_place([*peers, *segments], order) == 1),
    }


def _place(peers: Sequence[Expression], order: Sequence[Expression]) -> Expression:
    return sa.func.row_number().over(partition_by=peers, order_by=order, rows=(None, 0))


def _alike(calls: sa.FromClause) -> list[Expression]:
    """Beside their match, what calls must share to compete. A match's undated calls may lie on other days."""
    return [calls.c[name] for name in ("reason", "undated", "standing") if name in calls.c]


def _match(source: SourceTable, calls: sa.FromClause) -> list[Expression]:
    return [calls.c[f"match_{k}"] for k in range(len(source.match))]


def _replacing_order(source: SourceTable, calls: sa.FromClause) -> list[Expression]:
    """The call that replaces the others comes first."""
    # With no id, the remaining columns decide, so that row order never does.
    ties = ["id"] if "id" in calls.c else ["units", "group", "hit", *key_labels(source).values(), "sample_weight"]
    keys = [calls.c[name] for name in ("created_at", *ties) if name in calls.c]
    return [(key.desc() if source.names.dedupe == "latest" else key.asc()).nulls_last() for key in keys]


def _varying(source: SourceTable) -> tuple[str, ...]:
    """The labels of the maps' columns that can differ between the calls of a match."""
    labels = key_labels(source)
    return tuple(labels[column] for column, name in source.map_columns.items() if not source.is_of_the_match(name))


def _sharings(source: SourceTable) -> dict[str, tuple[str, ...]]:
    """For each weight, the columns within which a match's calls share it."""
    if not source.match:
        return {}
    varying = _varying(source)
    by_column = {f".{column}": (label,) if label in varying else () for column, label in key_labels(source).items()}
    return {"": (), **by_column, f".{COMBINATION}": varying}


def count(source: SourceTable, deduped: Select, cells: int, *, for_maps: bool = False) -> Select:
    """Sums by those of KEYS that the data has. With `for_maps`, also by all that maps depend on."""
    scale = source.scale
    calls = deduped.subquery("deduped")
    units = calls.c.units
    hit = calls.c.hit
    names = list(KEYS)
    segments = [label for label in key_labels(source).values() if label != MODEL]
    if for_maps:
        names += ["made", *segments]
    keys: dict[str, Expression] = {name: calls.c[name] for name in names if name in calls.c}
    # The dedupe matters only to usable and unreviewed calls. For the rest its flags are made constant, since they
    # could depend on rows of other days, and a day's counts could then not be kept.
    for name in _DEDUPE_FLAGS:
        if name in keys:
            keys[name] |= calls.c.reason.not_in([0, UNREVIEWED])
    if "tied" in keys:
        keys["tied"] &= calls.c.reason == 0
    if segments:
        keys["segment"] = together([calls.c[label] for label in segments])
    keys["cell"] = units
    terms: dict[str, Expression] = {"hits": hit}
    terms |= {name: calls.c[name] for name in MARK_SUMS if name in calls.c}
    if not scale.discrete:
        (_, narrowest), *wider = widths(scale, cells)[::-1]
        # A cell holds its upper edge and not its lower one.
        far = [(units.between(least + 1, scale.units - least), width) for least, width in wider[::-1]]
        width = sa.cast(sa.case(*far, else_=narrowest) if far else narrowest, sa.BigInteger)
        gap = (width - units % width) % width
        keys["cell"] = units + gap
        below = _quotient(gap * (2 * STEPS) + width, sa.Grouping(width * 2))
        terms |= {"below": below, "below_squared": below * below, "below_hits": below * hit}
    if "sample_weight" in calls.c:
        sql = source.expressions
        usable = sa.case((calls.c.reason == 0, calls.c.sample_weight), else_=1.0)
        magnitude = sa.func.ceil(sa.func.ln(usable), type_=sa.Double)
        part = usable * sa.func.exp(-magnitude, type_=sa.Double)
        keys["weight_class"] = 2 * sql.nearest_integer(magnitude) + sa.func.coalesce(hit, 0)
        steps = (sql.nearest_integer(each * float(WEIGHT_STEPS)) for each in (part, part * part))
        terms |= dict(zip(WEIGHT_SUMS, steps, strict=True))
    if "size" in calls.c:
        for suffix in dict.fromkeys(weight_labels(source).values()):
            size = source.expressions.least(calls.c[f"size{suffix}"], MATCH)
            weight = _quotient(MATCH + _quotient(size, 2), size)
            terms |= {f"weight{suffix}": weight, f"weight_hits{suffix}": weight * hit}
        terms["disagreement"] = _quotient(terms["weight_hits"] * (calls.c.size - calls.c.hits_of_match), calls.c.size)
    labels = {} if scale.discrete else {"label": calls.c["label"]}
    flat = sa.select(*(value.label(name) for name, value in (keys | terms | labels).items())).subquery("flat")
    sums = [sa.func.count().label("n"), *(sa.cast(sa.func.sum(flat.c[t]), sa.BigInteger).label(t) for t in terms)]
    if labels:
        sums += [sa.Function(how, flat.c["label"]).label(end) for end, how in ENDS.items()]
    every_key = [flat.c[key] for key in keys]
    return sa.select(*every_key, *sums).group_by(*every_key)


def _quotient(dividend: Expression, divisor: Expression | int) -> Expression:
    """Integer division. SQLAlchemy's own operators would cast or round."""
    return sa.Grouping(sa.Grouping(dividend).op("/", return_type=sa.Integer)(divisor))


def joined_tables(source: SourceTable, share: Share = (0, 1)) -> sa.FromClause:
    table: sa.FromClause = source.relation.table
    if source.labels is not None:
        table = table.join(source.labels, source.labels.c["_row"] == source.id)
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
    if len(source.match) > 1 and columns[0].kind != "text" and not columns[0].not_null:
        return False  # `match_key` gives it another type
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
            *(column.label(f"_match_{k}") for k, column in enumerate(source.match_key)),
            sa.func.max(settled_at).label("_settled_at"),
        )
        .select_from(tables)
        .where(*conditions)
        .group_by(*source.match_key)
        .subquery("_latest")
    )
    same_match = sa.and_(*(column == latest.c[k] for k, column in enumerate(source.match_key)))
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
