"""The audit of a label, and the conclusion drawn from it."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import computed_field

from calibration_pipeline.results.base import Status, UnlessEmpty
from calibration_pipeline.results.verdicts import Checked, Verdict
from calibration_pipeline.stats.audit import GroupAudit
from calibration_pipeline.stats.models import ModelAudit
from calibration_pipeline.stats.scales import Scale

Tone = Literal["good", "off", "unknown"]
"""Green, amber, and no colour: the label holds, it surely does not, or the calls cannot tell."""
Direction = Literal["too_high", "too_low", "in_places", "inverted"]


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
    """None for a model that is off over all its groups together."""
    segment: UnlessEmpty[str] = ""
    """For a model that is off only within one."""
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
    """A sentence on the worst model and one on the worst segment, where any is surely further off than the rest."""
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
