"""What the steps find and the commands report. A result's `dump` is the public JSON that docs/commands.md describes.

The figures inside them are the types of `stats`. Tier studies have their results in `tiers.results`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import Field, TypeAdapter, computed_field

from calibration_pipeline.config import CheckName
from calibration_pipeline.stats.audit import GroupAudit
from calibration_pipeline.stats.buckets import Level
from calibration_pipeline.stats.models import ModelAudit
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.stats.scores import BrierScore, Score

T = TypeVar("T")

Status = Literal["pass", "warn", "fail"]
Severity = Literal["ERROR", "WARN"]
Tone = Literal["good", "off", "unknown"]
"""Green, amber, and no colour: the label holds, it surely does not, or the calls cannot tell."""
Direction = Literal["too_high", "too_low", "in_places", "inverted"]
TableRow = dict[str, str | int | float | bool | None]
"""A row of a table for people: its cells by heading."""
UnlessEmpty = Annotated[T, Field(exclude_if=lambda value: not value)]
"""A key that the JSON has only when it says something."""


adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
"""For a type of result, what turns it into JSON and back."""


def worst(statuses: Iterable[str]) -> Status:
    found = set(statuses)
    if "fail" in found:
        return "fail"
    return "warn" if "warn" in found else "pass"


@dataclass(frozen=True, kw_only=True)
class Result:
    """What a command reports."""

    _private: ClassVar[dict[str, Any]] = {"checks": {"__all__": {"cause", "consequence", "action"}}}

    def dump(self) -> dict[str, Any]:
        dumped: dict[str, Any] = adapter(type(self)).dump_python(
            self, mode="json", by_alias=True, exclude=self._private
        )
        return dumped

    @property
    def failed(self) -> bool:
        return False


@dataclass(frozen=True, kw_only=True)
class Message(Result):
    message: str


@dataclass(frozen=True)
class Finding:
    """What an alert is about and an acceptance must cover, within one check and group."""

    sentence: str
    levels: tuple[Level, Level] | None = None
    span: tuple[int | float, int | float] = (0, 1)
    """The levels' positions."""
    segment: str = ""
    model: UnlessEmpty[str] = ""


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """One check's answer for one group."""

    name: CheckName
    group: str | None
    """None for a check of the whole source."""
    severity: Severity | None
    """None on a pass."""
    cause: str
    """What was found, and how sure that is."""
    consequence: str = ""
    """What the pipeline did about it."""
    action: str = ""
    """What the reader should do. It has no full stop."""
    withholds: bool = False
    table: list[TableRow] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    """Those that make it an ERROR."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def passed(self) -> bool:
        return self.severity is None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def message(self) -> str:
        """It does not point to the runbook: the terminal, a page and an alert each have their own way there."""
        return " ".join(filter(None, [self.cause, self.consequence, self.action and f"{self.action}."]))

    @property
    def status(self) -> Status:
        if self.severity is None:
            return "pass"
        return "fail" if self.severity == "ERROR" else "warn"


@dataclass(frozen=True, kw_only=True)
class Checked(Result):
    checks: list[Verdict]
    notes: list[str]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def status(self) -> Status:
        return worst(self._statuses())

    def _statuses(self) -> list[Status]:
        return [verdict.status for verdict in self.checks]

    @property
    def failed(self) -> bool:
        return self.status == "fail"


@dataclass(frozen=True)
class Rows:
    """Each row that was read is used, is a duplicate, or is excluded under one reason."""

    read: int
    used: int
    duplicates: int
    excluded: dict[str, int]
    malformed: dict[str, int]
    dedupe: str


@dataclass(frozen=True, kw_only=True)
class Departure:
    """A model or a segment for which the label is surely off."""

    name: str
    group: str | None
    """None for a model, which is judged over all its groups."""
    direction: Direction
    n: int
    stated: float | None
    hit_rate: float


@dataclass(frozen=True, kw_only=True)
class Conclusion:
    """Whether the label can be read as it stands, and what to do. A report leads with it."""

    tone: Tone
    headline: str
    """It has no full stop."""
    action: str
    worst: list[str] = field(default_factory=list)
    """A sentence on the worst model and one on the worst segment, where any surely stands out."""
    models_off: list[Departure] = field(default_factory=list)
    segments_off: list[Departure] = field(default_factory=list)
    """Both by how far off they surely are, the furthest first."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def worst_model(self) -> Departure | None:
        return next(iter(self.models_off), None)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def worst_segment(self) -> Departure | None:
        return next(iter(self.segments_off), None)


@dataclass(frozen=True, kw_only=True)
class LabelAudit:
    """How well the raw label matches what happened."""

    conclusion: Conclusion | None = None
    summary: list[str]
    groups: list[GroupAudit]
    models: list[ModelAudit]
    models_too_thin: int
    notes: list[str]
    checks: list[Verdict]


@dataclass(frozen=True, kw_only=True)
class Report(Checked):
    """What an audit and a fit have in common."""

    source: str
    scale: str
    tiers: list[str]
    rows: Rows
    summary: list[str]
    models: list[ModelAudit]
    models_too_thin: int
    min_model_n: int
    conclusion: Conclusion | None = None
    """None for a fit that an earlier version stored."""
    settings_file: str | None = None
    columns: UnlessEmpty[dict[str, str]] = field(default_factory=dict)
    """For a file, the column that plays each role."""

    @property
    def label_scale(self) -> Scale:
        return Scale.parse(self.scale, self.tiers)

    @property
    def audits(self) -> list[GroupAudit]:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class AuditReport(Report):
    groups: list[GroupAudit]
    target_accuracy: float | None
    served: UnlessEmpty[bool] = False
    """Whether it judges the values that were served, in place of the label."""

    def _statuses(self) -> list[Status]:
        # Not so for a fit: there a label that is off is expected, since the map is its remedy.
        off = self.conclusion and self.conclusion.tone == "off"
        return [*super()._statuses(), "warn" if off else "pass"]

    @property
    def audits(self) -> list[GroupAudit]:
        return self.groups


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
