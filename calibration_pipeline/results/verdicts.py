"""What checks find."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import computed_field

from calibration_pipeline.config import CheckName
from calibration_pipeline.results.base import Result, Status, UnlessEmpty, worst
from calibration_pipeline.stats.buckets import Level

Severity = Literal["ERROR", "WARN"]
TableRow = dict[str, str | int | float | bool | None]
"""A row of a table for people: its cells by heading."""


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
