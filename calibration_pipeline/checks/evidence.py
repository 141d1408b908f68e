"""What a check is made of: figures for each group, the limits they must keep, and words for each breach."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
import pandas as pd

from calibration_pipeline.config import CheckName
from calibration_pipeline.stats.buckets import Level

Severity = Literal["ERROR", "WARN"]


@dataclass(frozen=True)
class Limit:
    """Give one of the two bounds."""

    figure: str
    severity: Severity
    at_least: float = -np.inf
    at_most: float = np.inf


@dataclass(frozen=True)
class Finding:
    """What an alert is about and an acceptance must cover, within one check and group."""

    sentence: str
    levels: tuple[Level, Level] | None = None
    span: tuple[float, float] = (0, 1)
    """The levels' positions."""
    segment: str = ""


@dataclass(frozen=True)
class Evidence:
    group: str | None
    figures: dict[str, float]
    healthy: str
    """The message if no limit is breached."""
    sentences: dict[str, str] = field(default_factory=dict)
    """By figure, what to say if it breaches a limit."""
    table: list[dict[str, Any]] = field(default_factory=list)
    findings: Sequence[Finding] = ()
    """The parts of an ERROR that can be accepted one by one."""


@dataclass(frozen=True)
class Check:
    name: CheckName
    limits: Sequence[Limit]
    evidence: Sequence[Evidence]
    not_run: dict[str, str] = field(default_factory=dict)
    """By group, why there is no evidence."""

    def figures(self) -> pd.DataFrame:
        """A row per piece of evidence."""
        return pd.DataFrame([evidence.figures for evidence in self.evidence], dtype=float)


Breaches = list[list[int]]
"""For each of a check's limits, the rows of its figures that breach it."""


def compare(check: Check) -> Breaches:
    """For the one-off audit, which is over before Great Expectations would have finished importing."""
    figures = check.figures()
    return [list(figures.index[~figures[x.figure].between(x.at_least, x.at_most)]) for x in check.limits]
