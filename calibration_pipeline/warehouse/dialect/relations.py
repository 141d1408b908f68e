"""A table or view as either database describes it."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

import sqlalchemy as sa

from calibration_pipeline.errors import InputError

Kind = Literal["boolean", "integer", "number", "text", "enum", "uuid", "date", "naive", "zoned", "other"]

NUMBERS: tuple[Kind, ...] = ("integer", "number")


@dataclass(frozen=True)
class Column:
    name: str
    number: int
    kind: Kind
    declared: str
    not_null: bool
    comment: str | None = None
    collation: str | None = None
    """As SQL, if it is not the type's own."""
    base: str = ""
    """PostgreSQL's name for the type under any domains."""
    equal_by_bytes: bool = True
    """False under a collation that ignores case or accents."""


@dataclass(frozen=True, eq=False)
class Relation:
    """A table or view. `relkind` is PostgreSQL's letter for it; SQLite has no `schema` or `oid`."""

    schema: str | None
    name: str
    oid: int
    relkind: str
    columns: dict[str, Column]
    unique_keys: list[frozenset[str]]
    table: sa.FromClause

    @classmethod
    def of(
        cls, schema: str | None, name: str, oid: int, relkind: str, columns: list[Column], keys: Iterable[Iterable[str]]
    ) -> "Relation":
        table = sa.table(name, *(sa.column(column.name) for column in columns), schema=schema).alias(name)
        by_name = {column.name: column for column in columns}
        return cls(schema, name, oid, relkind, by_name, [frozenset(key) for key in keys], table)

    def __str__(self) -> str:
        return f"{self.schema}.{self.name}" if self.schema else self.name

    def column(self, name: str, setting: str) -> Column:
        if name not in self.columns:
            raise InputError(
                f"{self} has no column {name!r} (source.{setting}).{suggestion(name, [*self.columns])} "
                f"Its columns are {', '.join(self.columns)}."
            )
        return self.columns[name]

    def is_unique(self, names: tuple[str, ...]) -> bool:
        return any(key <= set(names) for key in self.unique_keys)


def suggestion(name: str, known: list[str]) -> str:
    by_lower = {candidate.lower(): candidate for candidate in known}
    close = get_close_matches(name.lower(), by_lower, n=1, cutoff=0.7)
    return f" Did you mean {by_lower[close[0]]!r}?" if close else ""
