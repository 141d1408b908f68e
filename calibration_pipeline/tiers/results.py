"""What `sample` and `study` report. Their dump is the public JSON that docs/tiers.md describes."""

from dataclasses import dataclass, field

from calibration_pipeline.results import Checked, Conclusion, Result, UnlessEmpty
from calibration_pipeline.tiers.judging import Judgement, Weighted


@dataclass(frozen=True, kw_only=True)
class ModelResult(Judgement):
    """One of several models in a tier. The counts and the interval are its own."""

    model: str


@dataclass(frozen=True, kw_only=True)
class TierResult(Judgement):
    """With several models the figures are pooled, and the route is one that is safe for each."""

    segment: str | None
    tier: str
    expected: list[int | float]
    """The range of accuracy that the label claims."""
    blank: int
    population: int | None
    models: UnlessEmpty[list[ModelResult]] = field(default_factory=list)

    def surely_short(self, judged: Judgement) -> bool:
        """Whether the whole interval, of this tier or of one of its models, lies below what the label claims."""
        return judged.ci95 is not None and judged.ci95[1] < self.expected[0]

    @property
    def unsettled(self) -> bool:
        """Whether a top-up draws more of it."""
        return self.more_needed != 0 or any(model.more_needed != 0 for model in self.models)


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
    conclusion: Conclusion | None = None
    """None in what an earlier version stored."""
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
