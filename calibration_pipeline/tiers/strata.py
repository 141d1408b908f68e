"""A table of calls: how many there are in each stratum, and a seeded sample of them. Only reads."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager

import pandas as pd
import sqlalchemy as sa

from calibration_pipeline.config import Settings, Source
from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.weights import GREATEST_WEIGHT, LEAST_WEIGHT
from calibration_pipeline.tiers.reviews import Review, Stratum
from calibration_pipeline.warehouse.catalog import require_relation
from calibration_pipeline.warehouse.database import Database, Row
from calibration_pipeline.warehouse.history.serving import COLUMN_PREFIX
from calibration_pipeline.warehouse.publish.views import SPARE_PREFIX
from calibration_pipeline.warehouse.source.roles import Expression, SourceTable, require_unique
from calibration_pipeline.warehouse.source.selects import (
    LEAST_LOGPROB,
    Select,
    count,
    evidence,
    joined_tables,
    key_labels,
)


def tier_source(db: Database, connection: sa.Connection, settings: Settings, scale: str = "tiers") -> SourceTable:
    """The source with only the roles that a study uses. A default that names no column is no such role."""
    names = settings.source
    if not names.id:
        raise InputError("a review sample needs source.id, a unique column that is never null")
    columns = require_relation(db, connection, names.table, "table").columns
    absent = {role for role in ("model", "outcome") if getattr(names, role) not in columns} - names.model_fields_set
    mentioned = f"{names.join_table}." in " ".join((*names.segment, names.model, names.where))
    joined = names.join_table and (mentioned or "join_table" in names.model_fields_set)
    unused = [*absent, "pick", "created_at"]
    if scale == "tiers":
        unused.append("weight")
    if not joined:
        unused += ["match", "join_table"]
    narrowed = Source.model_validate(names.model_dump() | dict.fromkeys(unused, "") | {"scale": scale})
    return SourceTable(db, connection, settings.model_copy(update={"source": narrowed}))


def tier_of(source: SourceTable) -> Expression:
    """As the settings spell it; NULL for any other label."""
    return sa.case(dict(enumerate(source.scale.tiers, 1)), value=source.units)


def or_blank(role: Expression | None) -> Expression:
    return sa.cast(sa.literal(""), sa.Text) if role is None else sa.func.coalesce(role, "")


@contextmanager
def read_strata(db: Database, settings: Settings, scale: str = "tiers") -> Iterator["Strata"]:
    with db.transaction(read_only=True, row_security="on" if settings.source.row_security else "off") as connection:
        yield Strata(tier_source(db, connection, settings, scale), connection)


class Strata:
    """A stratum is a segment and a tier, or whatever `by` puts in the place of the tier."""

    def __init__(self, source: SourceTable, connection: sa.Connection, tier: Expression | None = None) -> None:
        self.source = source
        self._tier = tier
        self._connection = connection
        self._id: Expression = sa.cast(source.id, sa.Text)

    def by(self, tier: Expression) -> "Strata":
        return Strata(self.source, self._connection, tier)

    @property
    def usable(self) -> Expression:
        """Whether a row has a label on the scale, and a weight that lets it count."""
        return self.source.on_scale & self._weight.between(LEAST_WEIGHT, GREATEST_WEIGHT)

    @property
    def _label(self) -> Expression:
        """A spreadsheet would take -inf for a formula."""
        label = sa.cast(self.source.number, sa.Double)
        return self.source.expressions.greatest(label, LEAST_LOGPROB) if self.source.scale.name == "logprob" else label

    @property
    def _weight(self) -> Expression:
        weight = self.source.weight()
        return sa.literal(1.0) if weight is None else weight

    def tally(self, cells: int) -> pd.DataFrame:
        """Of the rows that can be drawn, by cell, as `stats.counts` describes it. None is a hit."""
        source = self.source
        # Buckets are the same for every model and segment.
        pooled = dict.fromkeys(key_labels(source).values(), or_blank(None))
        columns = {"units": source.units, "label": self._label, "hit": sa.literal(0), **pooled}
        calls = self._rows(*(column.label(name) for name, column in columns.items()))
        free = source.expressions.evaluated_first(calls.where(self.usable, self._free(())))
        return pd.DataFrame(self._run(count(source, free, cells)))

    def numbers(self, ids: Collection[str]) -> list[Row]:
        """Each row's `id`, its numeric `label` and its `weight`."""
        numbers = {"label": self._label, "weight": self._weight}
        columns = (sa.cast(number, sa.Double).label(name) for name, number in numbers.items())
        return self._run(self._rows(self._id.label("id"), *columns).where(self._among(ids)))

    def require_keys(self) -> None:
        source = self.source
        require_unique(self._connection, source.relation, (source.names.id,), "source.id must be unique")
        if source.joined:
            require_unique(self._connection, source.joined, source.names.join_key, "source.join_key must be unique")

    def count(self, skip: Collection[str] = ()) -> list[Row]:
        """For each segment, tier (None if unknown) and model: `n` rows, of which `free` can be drawn."""
        calls = self._calls().add_columns(sa.case((self._free(skip), 1), else_=0).label("free")).subquery()
        keys = (calls.c.segment, calls.c.tier, calls.c.model)
        sums = (sa.func.count().label("n"), sa.func.sum(calls.c.free).label("free"))
        return self._run(sa.select(*keys, *sums).group_by(*keys))

    def draw(self, strata: Collection[Stratum], size: int, salt: str, skip: Collection[str]) -> list[Review]:
        """The first rows of each stratum in the order of their ids' hashes, which mixes the tiers too."""
        calls = self._calls().add_columns(self._hash(salt).label("hash")).where(self._free(skip)).subquery()
        place = sa.func.row_number().over(partition_by=[calls.c.segment, calls.c.tier], order_by=calls.c.hash)
        ranked = sa.select(calls, place.label("place")).where(calls.c.tier.is_not(None)).subquery()
        rows = self._run(sa.select(ranked).where(ranked.c.place <= size).order_by(ranked.c.hash))
        return [Review(*row[:4]) for row in rows if (row.segment, row.tier) in strata]

    def look_up(self, ids: Collection[str]) -> dict[str, Review]:
        found = self._run(self._calls(as_evidence=False).where(self._among(ids)))
        return {row.id: Review(row.id, row.segment, row.tier or "", row.model) for row in found}

    def cells(self, ids: Collection[str], columns: Sequence[str]) -> Mapping[str, Mapping[str, str]]:
        """By id, the named columns as text; with none named, all that the sheet does not show anyway."""
        relation = self.source.relation
        names = self.source.names
        if unknown := [name for name in columns if name not in relation.columns]:
            raise InputError(f"{relation} has no column {unknown[0]!r} to show; it has {', '.join(relation.columns)}.")
        roles = (names.id, names.confidence, *names.segment, names.model, names.outcome, names.actual, names.weight)
        shown = columns or [
            name
            for name in relation.columns
            if name not in roles and not name.startswith((COLUMN_PREFIX, SPARE_PREFIX))
        ]
        values = (or_blank(sa.cast(relation.table.c[name], sa.Text)) for name in shown)
        rows = self._run(sa.select(self._id.label("_id"), *values).where(self._among(ids)))
        return {key: dict(zip(shown, cells, strict=True)) for key, *cells in rows}

    def _calls(self, *, as_evidence: bool = True) -> Select:
        source = self.source
        return self._rows(
            self._id.label("id"),
            or_blank(source.segment).label("segment"),
            (tier_of(source) if self._tier is None else self._tier).label("tier"),
            or_blank(source.model).label("model"),
            as_evidence=as_evidence,
        )

    def _rows(self, *columns: Expression, as_evidence: bool = True) -> Select:
        rows = sa.select(*columns).select_from(joined_tables(self.source))
        return rows.where(*evidence(self.source)) if as_evidence else rows

    def _free(self, skip: Collection[str]) -> Expression:
        """Whether a row can be drawn: it has an id and no outcome yet, and is not to be skipped."""
        conditions: list[Expression] = [self._id != ""]
        if self.source.names.has_outcome:
            conditions.append(self.source.hit().is_(None))
        if skip:
            conditions.append(~self._among(skip))
        return sa.and_(*conditions)

    def _among(self, ids: Collection[str]) -> Expression:
        """One parameter, however many ids there are."""
        listed = sa.literal(json.dumps(sorted(ids)), sa.Text)
        return self._id.in_(self.source.expressions.json_items(listed))

    def _hash(self, salt: str) -> Expression:
        salted = sa.literal(salt, sa.Text).concat(self._id)
        return self.source.expressions.sha256(salted)

    def _run(self, select: Select) -> list[Row]:
        return list(self._connection.execute(select))
