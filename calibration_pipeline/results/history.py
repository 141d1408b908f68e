"""Many fit dates in brief, as `backfill` and `history` report them."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from calibration_pipeline.results.base import Result, Status


@dataclass(frozen=True, kw_only=True)
class BackfilledDate:
    fit_date: date
    status: Status
    revision: int
    published: list[str]
    change: Literal["new", "revised", "unchanged"]
    largest_move: float | None
    late: int
    failed: list[str]


@dataclass(frozen=True, kw_only=True)
class BackfillReport(Result):
    status: Status
    summary: str
    dates: list[BackfilledDate]
    notes: list[str]
    rows_written: int
    settings_file: str | None

    @property
    def text(self) -> str:
        return " ".join([self.summary, *self.notes])

    @property
    def failed(self) -> bool:
        return self.status == "fail"


@dataclass(frozen=True, kw_only=True)
class ListedGroup:
    name: str
    n_train: int
    n_holdout: int
    band: list[float] | None
    brier: float | None
    brier_raw: float | None
    brier_constant: float | None
    published: bool
    serving: bool
    """Whether it is its date's newest published revision."""
    current: bool


@dataclass(frozen=True, kw_only=True)
class ListedFit:
    """A fit in brief."""

    fit_date: date
    revision: int
    status: Status
    groups: list[ListedGroup]
    failed: list[str]
    column: str | None = None


@dataclass(frozen=True, kw_only=True)
class History(Result):
    fits: list[ListedFit]
    pinned: list[date]
    held_at: date | None
