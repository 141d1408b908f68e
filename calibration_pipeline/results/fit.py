"""One fit date: its maps and scores, and where they were published."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

from calibration_pipeline.results.audit import Report
from calibration_pipeline.stats.audit import GroupAudit
from calibration_pipeline.stats.buckets import Level
from calibration_pipeline.stats.scores import BrierScore, Score


@dataclass(frozen=True)
class Knot:
    confidence: Level
    probability: float
    ci95: list[float]
    extrapolated: bool = False
    """Whether it lies beyond the labels in use."""


@dataclass(frozen=True, kw_only=True)
class Moved:
    """A change that the map has followed. With neither a model nor a segment, it is the whole group's."""

    model: str
    segment: str
    kind: Literal["step", "gradual", "new"]
    before: float
    after: float
    """Mean probabilities. For a new model, `before` is the shared map's."""
    size: float
    """The root-mean-square move, which also shows a change of slope."""
    since: date


@dataclass(frozen=True, kw_only=True)
class GroupFit:
    name: str
    n_train: int
    n_holdout: int
    band: list[float] | None
    """None if no map could be fitted."""
    map: list[Knot]
    """The map that models and segments share."""
    segment_maps: int
    model_maps: int = 0
    changes: list[Moved] = field(default_factory=list)
    holdout: Score | BrierScore | None
    replaced: Score | None = None
    """Of the holdout's calls that a later one replaced."""
    audit: GroupAudit


@dataclass(frozen=True)
class Windows:
    """The first and the last day of each."""

    train: tuple[date, date]
    holdout: tuple[date, date]


@dataclass(frozen=True, kw_only=True)
class Fit(Report):
    """One revision of one fit date, as the history keeps it."""

    fit_date: date
    windows: Windows | None
    """None for a file whose calls were not split by day."""
    groups: list[GroupFit]
    published: list[str]
    """The groups that passed."""
    fit_id: int = 0
    revision: int = 0
    """Like `fit_id`, 0 until the fit is recorded."""

    @property
    def audits(self) -> list[GroupAudit]:
        return [group.audit for group in self.groups]


@dataclass(frozen=True, kw_only=True)
class Publication:
    """Where a fit date's values can be read."""

    column: str | None
    column_on: str | None
    current_view: str | None
    rows_written: int
    notes: list[str]


@dataclass(frozen=True, kw_only=True)
class RunReport(Fit):
    new_revision: bool
    column: str | None
    column_on: str | None
    current_view: str | None
    rows_written: int

    @classmethod
    def of(cls, fit: Fit, publication: Publication, *, new_revision: bool) -> "RunReport":
        both: dict[str, Any] = vars(fit) | vars(publication) | {"notes": [*fit.notes, *publication.notes]}
        return cls(**both, new_revision=new_revision)
