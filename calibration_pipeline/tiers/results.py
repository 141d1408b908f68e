"""What `sample` and `study` report. Their dump is the public JSON that docs/tiers.md describes."""

from dataclasses import dataclass

from calibration_pipeline.results import Checked, Result, UnlessEmpty
from calibration_pipeline.tiers.judging import Judgement, Weighted


@dataclass(frozen=True, kw_only=True)
class TierResult(Judgement):
    segment: str | None
    tier: str
    expected: list[int | float]
    """The range of accuracy that the label claims."""
    blank: int
    population: int | None


@dataclass(frozen=True)
class SheetRows:
    read: int
    verified: int
    blank: int


@dataclass(frozen=True, kw_only=True)
class StudyResult(Checked):
    study: str
    rows: SheetRows
    tiers: list[TierResult]
    weighted: Weighted | None
    """None without each tier's size in the population."""
    all_overconfident: bool
    hint: str | None
    source: UnlessEmpty[str] = ""
    """The sheets that a command was given."""


@dataclass(frozen=True, kw_only=True)
class SavedStudy(StudyResult):
    """The study in force, and where its routes are served."""

    version: int
    new_version: bool
    view: str


@dataclass(frozen=True)
class DrawnStratum:
    segment: str | None
    tier: str
    """Or the name of a bucket."""
    population: int
    drawn: int


@dataclass(frozen=True, kw_only=True)
class SampleResult(Result):
    study: str
    rows: int
    strata: list[DrawnStratum]
    notes: list[str]
    sheet: str | None = None
    scale: UnlessEmpty[str] = ""
    """Empty for tiers."""
