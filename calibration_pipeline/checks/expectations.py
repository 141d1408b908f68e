"""The expectations that checks declare, under the names and with the arguments that Great Expectations gives them.

A run hands them to that library (see `suites`). The one-off commands would be over before it had been imported, so
each also says in one line of pandas which rows it finds unexpected. A test holds the two ways to the same answer.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

import pandas as pd


@dataclass(frozen=True, kw_only=True)
class Expectation:
    severity: Literal["critical", "warning", "info"]
    """A check's ERROR, its WARN, or only a way to pick rows out."""
    where: str | None = None
    """A column of booleans: the expectation is about the rows for which it is true."""
    of_whole_table: ClassVar[bool] = False
    """Whether it is about a total, and not about each row."""

    def rows_of(self, table: pd.DataFrame) -> pd.DataFrame:
        return table[table[self.where].astype(bool)] if self.where else table

    def evaluate(self, rows: pd.DataFrame) -> "pd.Series[bool] | bool":
        """Which rows are as expected or, for an expectation of the whole table, whether it is."""
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Outcome:
    expectation: Expectation
    failed: bool
    unexpected: pd.DataFrame
    """The rows at fault. An expectation of the whole table names none."""


@dataclass(frozen=True, kw_only=True)
class _Between(Expectation):
    min_value: float | None = None
    max_value: float | None = None
    strict_min: bool = False
    strict_max: bool = False

    def holds(self, values: "pd.Series[float]") -> "pd.Series[bool]":
        low = -math.inf if self.min_value is None else self.min_value
        high = math.inf if self.max_value is None else self.max_value
        above = values > low if self.strict_min else values >= low
        below = values < high if self.strict_max else values <= high
        return above & below

    def holds_for(self, value: float) -> bool:
        return bool(self.holds(pd.Series([value], dtype=float)).iloc[0])


@dataclass(frozen=True, kw_only=True)
class ExpectColumnValuesToBeBetween(_Between):
    column: str

    def evaluate(self, rows: pd.DataFrame) -> "pd.Series[bool]":
        return self.holds(rows[self.column].dropna())


@dataclass(frozen=True, kw_only=True)
class ExpectColumnSumToBeBetween(_Between):
    column: str
    of_whole_table = True

    def evaluate(self, rows: pd.DataFrame) -> bool:
        return self.holds_for(rows[self.column].sum())


@dataclass(frozen=True, kw_only=True)
class ExpectColumnMaxToBeBetween(_Between):
    column: str
    of_whole_table = True

    def evaluate(self, rows: pd.DataFrame) -> bool:
        return self.holds_for(rows[self.column].max())


@dataclass(frozen=True, kw_only=True)
class ExpectTableRowCountToBeBetween(_Between):
    of_whole_table = True

    def evaluate(self, rows: pd.DataFrame) -> bool:
        return self.holds_for(len(rows))


@dataclass(frozen=True, kw_only=True)
class ExpectColumnValuesToBeIncreasing(Expectation):
    column: str

    def evaluate(self, rows: pd.DataFrame) -> "pd.Series[bool]":
        return ~(rows[self.column].dropna().diff() < 0)


@dataclass(frozen=True, kw_only=True)
class ExpectColumnValuesToNotBeNull(Expectation):
    column: str

    def evaluate(self, rows: pd.DataFrame) -> "pd.Series[bool]":
        return rows[self.column].notna()


@dataclass(frozen=True, kw_only=True)
class ExpectColumnValuesToNotBeInSet(Expectation):
    column: str
    value_set: Sequence[str] = field(hash=False)

    def evaluate(self, rows: pd.DataFrame) -> "pd.Series[bool]":
        return ~rows[self.column].isin(self.value_set)


@dataclass(frozen=True, kw_only=True)
class ExpectColumnPairValuesAToBeGreaterThanB(Expectation):
    column_A: str
    column_B: str
    or_equal: Literal[True] = True

    def evaluate(self, rows: pd.DataFrame) -> "pd.Series[bool]":
        pairs = rows.dropna(how="all", subset=[self.column_A, self.column_B])
        return pairs[self.column_A] >= pairs[self.column_B]


def validate_in_pandas(name: str, table: pd.DataFrame, expectations: Sequence[Expectation]) -> list[Outcome]:
    outcomes = []
    for expectation in expectations:
        expected = expectation.evaluate(expectation.rows_of(table))
        if isinstance(expected, bool):
            outcomes.append(Outcome(expectation, not expected, table.iloc[:0]))
        else:
            outcomes.append(Outcome(expectation, not expected.all(), table.loc[expected.index[~expected]]))
    return outcomes
