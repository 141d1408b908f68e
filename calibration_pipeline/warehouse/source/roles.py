"""A user's table as the settings describe it: each role a column can play, as an SQL expression.

Types are checked here, once, so that counting and publishing can trust them.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from datetime import datetime

import sqlalchemy as sa

from calibration_pipeline.config import Settings
from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.call_counts import MODEL, key_columns, segment_column
from calibration_pipeline.stats.tallies import GROUPS
from calibration_pipeline.warehouse.catalog import Column, Kind, Relation, require_relation, split_name
from calibration_pipeline.warehouse.database import Database, DeniedError, RefusedError
from calibration_pipeline.warehouse.dialect.relations import NUMBERS
from calibration_pipeline.warehouse.dialect.statements import Expression
from calibration_pipeline.warehouse.source.labels import coordinate_of, is_on_scale, units_of, within_doubles

__all__ = ["NUMBERS", "TIMES", "WORDS", "Expression", "SourceTable", "joined_by", "require_unique", "together"]

WORDS: tuple[Kind, ...] = ("text", "enum")
TIMES: tuple[Kind, ...] = ("date", "naive", "zoned")


class SourceTable:
    """Roles that the data does not have are None. The methods give those that only counting needs."""

    def __init__(self, db: Database, connection: sa.Connection, settings: Settings) -> None:
        self.db = db
        self.settings = settings
        self.scale = settings.scale
        self.expressions = db.dialect.expressions
        self.names = settings.source
        names = self.names
        self.relation = require_relation(db, connection, names.table, "table")
        self.joined = None
        if names.join_table:
            self.joined = require_relation(db, connection, names.join_table, "join_table")
        self.id = self._own(names.id, "id")[0] if names.id else None
        self.match = [self._own(name, "match")[0] for name in names.match]
        self.join_condition = self._join_condition(self.joined) if self.joined else None
        self.label = self._own(names.confidence, "confidence")[0]
        self.number = self.label
        """The label as it was meant."""
        self.compared = self.label
        """The label as a user's own query compares it, which for a float4 is a little off."""
        self.coordinate: Expression | None = None
        """On a continuous scale, where a map reads the label; NULL if it is off the scale."""
        self.on_scale, units = self._confidence()
        self.units: Expression = sa.case((self.on_scale, units))
        self.labels: sa.CTE | None = None
        """Labels by row id, where they are not a column of the table."""
        self.group = self._group()
        self.model = self._text(names.model, "model")
        segments = [self._as_text(name, "segment") for name in names.segment]
        self.segment = together(segments) if segments else None
        self.created_at = self._instant(names.created_at, "created_at")

    @property
    def groups(self) -> tuple[str, ...]:
        return GROUPS[:2] if self.names.pick else GROUPS[2:]

    @property
    def relations(self) -> list[Relation]:
        return [self.relation, self.joined] if self.joined else [self.relation]

    def filtered_by_policy(self, connection: sa.Connection) -> list[Relation]:
        """The tables of which row-level security shows this role only a part."""
        return [each for each in self.relations if self.db.dialect.catalog.hides_rows(connection, each)]

    @contextmanager
    def explaining_refusals(self) -> Iterator[None]:
        """Around a query of the source: name the setting that the database's refusal may be about."""
        try:
            yield
        except DeniedError as error:
            with self.db.transaction(read_only=True) as connection:
                if self.names.row_security or not self.filtered_by_policy(connection):
                    raise
            raise DeniedError(
                f"{error}. Give the role BYPASSRLS, or set source.row_security = true to count only the rows it may "
                "see."
            ) from None
        except RefusedError as error:
            if not self.names.where:
                raise
            raise RefusedError(f"{error}. Check source.where = {self.names.where!r}.") from None

    @contextmanager
    def reading(self, **settings: str) -> Iterator[sa.Connection]:
        """A transaction in which to query the source. `settings` are PostgreSQL's."""
        security = "on" if self.names.row_security else "off"
        with self.explaining_refusals(), self.db.transaction(read_only=True, row_security=security, **settings) as db:
            yield db

    def with_probability(self, value: Expression) -> "SourceTable":
        """The same rows, with this in place of their label."""
        if self.id is None:
            raise InputError("this needs source.id, a unique column that is never null")
        other = copy(self)
        # Apart from the scan's own nested selects, since SQLite's parser takes only so many levels.
        labels = sa.select(self.id.label("_row"), value.label("_label")).select_from(self.relation.table)
        # The scan uses the label many times, and it is costly to find.
        other.labels = self.expressions.evaluated_first(labels).cte("_labels")
        other.labels = other.labels.prefix_with("MATERIALIZED", dialect="sqlite")
        value = other.labels.c["_label"]
        other.settings = self.settings.replace(source={"scale": "probability"}).model_copy(update={"accept": ()})
        other.scale = other.settings.scale
        other.label = other.number = other.compared = value
        other.on_scale = sa.true()
        other.units = self.expressions.nearest_integer(value * other.scale.units)
        return other

    def hit(self) -> Expression:
        """1, 0, or NULL for a call with no outcome."""
        names = self.names
        if names.predicted:
            predicted, actual = self._compared()
            return sa.case((predicted == actual, 1), (predicted != actual, 0))
        column, about = self._outcome()
        if names.hit_values:
            return self._code(column, about, {1: names.hit_values, 0: names.miss_values})
        self._expect(about, "outcome", ("boolean", *NUMBERS), "boolean or 0/1; for text set hit_values and miss_values")
        if about.kind == "boolean" and self.db.dialect.enforces_types:
            return sa.cast(sa.cast(column, sa.Boolean), sa.Integer)
        return self._truth(column, about)

    def no_outcome_given(self) -> Expression:
        """Whether the outcome is blank. A void or pending call has a word or a number there."""
        if self.names.predicted:
            return self._compared()[1].is_(None)
        return self._blank_as_null(self._outcome()[0]).is_(None)

    def weight(self) -> Expression | None:
        if not self.names.weight:
            return None
        column, about = self._any(self.names.weight, "weight")
        self._expect(about, "weight", NUMBERS, "a number")
        return sa.cast(column, sa.Double)

    def unsettled(self) -> Expression | None:
        if not self.names.settled:
            return None
        column, about = self._any(self.names.settled, "settled")
        self._expect(about, "settled", ("boolean", *NUMBERS), "boolean or 0/1")
        if about.kind == "boolean" and self.db.dialect.enforces_types:
            return column.is_not(sa.true())
        return sa.func.coalesce(self._truth(column, about) if about.kind == "boolean" else column, 0) == 0

    def settled_at(self) -> Expression | None:
        return self._instant(self.names.settled_at, "settled_at") if self.names.settled_at else self.created_at

    @property
    def placed_by(self) -> str:
        """The setting's name for the column of `placed_at`."""
        names = self.names
        return names.created_at if self.settings.window.label_delay_days else names.settled_at or names.created_at

    def placed_at(self) -> Expression | None:
        """The time that puts a call in a window."""
        if not self.settings.window.label_delay_days:
            return self.settled_at()
        if self.created_at is None:
            raise InputError("window.label_delay_days needs source.created_at (--time), to tell how old a call is")
        return self.created_at

    def starts_at(self) -> Expression | None:
        # A kick-off given as a date may be at any hour, so a call is surely late only once that day has ended.
        return self._instant(self.names.starts_at, "starts_at", days_later=1)

    def no_match(self) -> Expression | None:
        """Whether every part of the key is blank, or the join table lacks the match."""
        blank = [self._blank_as_null(column).is_(None) for column in self.match]
        missing: list[Expression] = [sa.and_(*blank)] if blank else []
        if self.joined:
            missing.append(self.joined.table.c[self.names.join_key[0]].is_(None))
        return sa.or_(*missing) if missing else None

    @property
    def match_key(self) -> list[Expression]:
        """The match's columns, in a form in which a blank part of a composite key equals any other blank."""
        if len(self.match) == 1:
            return self.match
        key = []
        for column in self.match:
            about = self.relation.columns[column.name]
            if about.not_null:
                key.append(column)
            else:
                key.append(sa.func.coalesce(column if about.kind == "text" else sa.cast(column, sa.Text), ""))
        return key

    @property
    def map_columns(self) -> dict[str, str]:
        """What a map can depend on beside the label, in the maps' order, each with the name that the settings give."""
        names = {segment_column(name): name for name in self.names.segment}
        if self.names.model:
            names[MODEL] = self.names.model
        return {column: names[column] for column in key_columns(names)}

    def map_value(self, column: str) -> Expression:
        """One of `map_columns` as text, which is empty where the row has none."""
        return sa.func.coalesce(self._as_text(self.map_columns[column], column.partition(".")[0]), "")

    def is_of_the_match(self, name: str) -> bool:
        """Whether all calls of a match are sure to have the same value in a column."""
        return self.is_joined(name) or name in self.names.match

    def is_joined(self, name: str) -> bool:
        """Whether a setting names a column of the join table."""
        return bool(name) and self._locate(name, "")[0] is self.joined

    def from_own_row(self, role: Expression, *names: str) -> Expression:
        """A role made of these columns, read from one row of the source table with no join, as an UPDATE needs it."""
        if self.join_condition is None or not any(map(self.is_joined, names)):
            return role
        return sa.select(role).where(self.join_condition).correlate(self.relation.table).scalar_subquery()

    def require_readable_times(self, connection: sa.Connection) -> None:
        """SQLite lets a column hold anything, and reads a time that it cannot parse as NULL."""
        for setting in ("created_at", "settled_at", "starts_at"):
            name = getattr(self.names, setting)
            if not name:
                continue
            column, about = self._any(name, setting)
            unreadable = self.expressions.unreadable_time(column, about)
            if unreadable is None:
                continue
            for value in connection.scalars(sa.select(column).where(unreadable).limit(1)):
                raise InputError(
                    f"the column {about.name!r} (source.{setting}) holds {value!r}. SQLite needs text such as "
                    "2026-01-31 18:30:00+00:00, or Unix seconds in a numeric column."
                )

    def moment(self, when: datetime) -> Expression:
        """A value to compare with the time roles: a timestamptz, or on SQLite Unix seconds."""
        return self.expressions.moment(when)

    def _confidence(self) -> tuple[Expression, Expression]:
        """Whether the label is on the scale, and if so its position in the scale's integer units."""
        label, about = self._own(self.names.confidence, "confidence")
        scale = self.scale
        if scale.tiers:
            kinds: tuple[Kind, ...] = WORDS if self.db.dialect.enforces_types else (*WORDS, "number")
            self._expect(about, "confidence", kinds, "text or an enum")
        else:
            self._expect(about, "confidence", NUMBERS, 'a number; for words set scale = "tiers"')
        if about.kind in WORDS:
            rank = self._code(label, about, {rank: [tier] for rank, tier in enumerate(scale.tiers, 1)})
            self.label = sa.func.nullif(sa.func.trim(sa.cast(label, sa.Text)), "")
            return rank.is_not(None), rank
        if about.base == "float4":
            label = sa.cast(sa.cast(label, sa.Text), sa.Double)  # its shortest decimal: 0.3, not 0.30000001
        elif about.base == "numeric" and not scale.whole:
            label = within_doubles(label)
        self.number = label
        if about.base != "float4":
            self.compared = label
        on_scale = is_on_scale(label, scale)
        if not scale.discrete:
            self.coordinate = sa.case((on_scale, coordinate_of(label, scale, self.expressions)))
        return on_scale, units_of(label, scale, self.expressions)

    def _outcome(self) -> tuple[Expression, Column]:
        try:
            return self._own(self.names.outcome, "outcome")
        except InputError as error:
            raise InputError(
                f"{error} To compare a prediction with the truth instead, set source.predicted and source.actual "
                "(--predicted, --actual)."
            ) from None

    def _compared(self) -> tuple[Expression, Expression]:
        """The prediction and the truth, NULL where blank, as numbers or else as text without surrounding spaces."""
        both = [self._any(getattr(self.names, setting), setting) for setting in ("predicted", "actual")]
        kinds = {about.kind for _, about in both}
        if kinds <= set(NUMBERS) or kinds == {"boolean"}:
            return both[0][0], both[1][0]
        if "boolean" in kinds and self.db.dialect.enforces_types:
            types = " and ".join(about.declared for _, about in both)
            raise InputError(f"source.predicted and source.actual have the types {types}, which cannot be compared")
        predicted, actual = (sa.func.nullif(sa.func.trim(sa.cast(column, sa.Text)), "") for column, _ in both)
        return self.expressions.bytewise(predicted), self.expressions.bytewise(actual)

    def _group(self) -> Expression:
        """An index into GROUPS; NULL for an unknown pick."""
        if not self.names.pick:
            return sa.literal(GROUPS.index("all"))
        column, about = self._own(self.names.pick, "pick")
        self._expect(about, "pick", (*WORDS, "integer"), "text")
        return self._code(column, about, {0: self.names.single_picks, 1: self.names.two_way_picks})

    def _code(self, column: Expression, about: Column, words: dict[int, Sequence[str]]) -> Expression:
        """The key whose words hold the column's value, in any case."""
        text = column if about.kind == "text" else sa.cast(column, sa.Text)
        folded = sa.func.lower(sa.func.trim(text))
        # Exact spellings first: folding every row's case costs more than the rest of the scan.
        plain = self.expressions.bytewise(text)
        exact = [(plain.in_(list(listed)), code) for code, listed in words.items() if listed]
        loose = [(folded.in_([w.lower() for w in listed]), code) for code, listed in words.items() if listed]
        return sa.case(*exact, *loose)

    def _truth(self, column: Expression, about: Column) -> Expression:
        """1, 0 or NULL from a number, or from a SQLite boolean, which may hold a word."""
        words = self._code(column, about, {1: ("true", "t"), 0: ("false", "f")}) if about.kind == "boolean" else None
        return sa.case((column == 1, 1), (column == 0, 0), else_=words)

    def _text(self, name: str, setting: str) -> Expression | None:
        return self._as_text(name, setting) if name else None

    def _as_text(self, name: str, setting: str) -> Expression:
        return self.expressions.bytewise(sa.cast(self._any(name, setting)[0], sa.Text))

    def _blank_as_null(self, column: Expression) -> Expression:
        return sa.func.nullif(column, "") if self.relation.columns[column.name].kind == "text" else column

    def _instant(self, name: str, setting: str, days_later: int = 0) -> Expression | None:
        if not name:
            return None
        column, about = self._any(name, setting)
        if self.db.dialect.enforces_types:
            self._expect(about, setting, TIMES, "a date or timestamp")
        return self.expressions.instant(column, about, self.settings.window.timezone, days_later)

    def _join_condition(self, joined: Relation) -> Expression:
        if len(self.names.join_key) != len(self.match):
            raise InputError(
                f"source.join_key names {len(self.names.join_key)} column(s) of {joined}, "
                f'but source.match names {len(self.match)}. With no table of matches, set join_table = "".'
            )
        for ours, theirs in zip(self.names.match, self.names.join_key, strict=True):
            one = self.relation.columns[ours]
            other = joined.column(theirs, "join_key")
            comparable = one.kind == other.kind or {one.kind, other.kind} <= set(NUMBERS)
            if self.db.dialect.enforces_types and not comparable:
                raise InputError(
                    f"{self.relation}.{ours} is {one.declared} but {joined}.{theirs} is {other.declared}; "
                    "source.match and source.join_key must have the same type"
                )
        keys = (joined.table.c[name] for name in self.names.join_key)
        return sa.and_(*(key == match for key, match in zip(keys, self.match, strict=True)))

    def _locate(self, name: str, setting: str) -> tuple[Relation, str]:
        if name in self.relation.columns:
            return self.relation, name
        *table, column = split_name(name)
        for relation in (self.joined, self.relation):
            if relation and table and table[-1] == relation.name:
                return relation, column
        if table:
            raise InputError(f"source.{setting} = {name!r} names a table that is neither table nor join_table")
        return self.relation, column

    def _any(self, name: str, setting: str) -> tuple[Expression, Column]:
        relation, column = self._locate(name, setting)
        about = relation.column(column, setting)
        return relation.table.c[column], about

    def _own(self, name: str, setting: str) -> tuple[Expression, Column]:
        about = self.relation.column(name, setting)
        return self.relation.table.c[name], about

    def _expect(self, about: Column, setting: str, kinds: tuple[Kind, ...], expected: str) -> None:
        if about.kind not in kinds:
            raise InputError(
                f"the column {about.name!r} (source.{setting}) has the type {about.declared}; it must be {expected}"
            )


def joined_by(separator: str, texts: Sequence[Expression]) -> Expression:
    """NULL counts as empty."""
    joined, *others = (sa.func.coalesce(text, "", type_=sa.Text) for text in texts)
    result: Expression = joined
    for text in others:
        result = result.concat(separator).concat(text)
    return result


def together(segments: Sequence[Expression]) -> Expression:
    """A row's segments as the one name that audits and studies go by. It is blank if they all are."""
    if len(segments) == 1:
        return segments[0]
    return sa.func.nullif(joined_by(" / ", segments), " / " * (len(segments) - 1))


def require_unique(
    connection: sa.Connection, relation: Relation, names: tuple[str, ...], why: str, *, never_null: bool = False
) -> None:
    """Raise if a key repeats. The rows are searched only where no index or constraint rules that out."""
    key = [relation.table.c[name] for name in names]
    has_null = sa.or_(*(column.is_(None) for column in key))
    nulls_matter = never_null and not all(relation.columns[name].not_null for name in names)
    if not relation.is_unique(names):
        repeated = sa.func.count() > 1
        faulty = sa.select(*key).group_by(*key).having(repeated | has_null if nulls_matter else repeated & ~has_null)
    elif nulls_matter:
        faulty = sa.select(*key).where(has_null)
    else:
        return
    # MATERIALIZED hides the LIMIT from PostgreSQL's planner. It would otherwise expect an early hit, and choose a plan
    # that can take quadratic time when there is none.
    whole = faulty.cte("_faulty").prefix_with("MATERIALIZED", dialect="postgresql")
    for values in connection.execute(sa.select(whole).limit(1)):
        if None in values:
            raise InputError(f"{relation} has a row whose {', '.join(names)} is null; {why} and never null")
        shown = ", ".join(map(str, values))
        raise InputError(f"{relation} has more than one row with {', '.join(names)} = {shown}; {why}")
