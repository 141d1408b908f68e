"""What the steps find and the commands report. A result's `dump` is the public JSON that docs/commands.md describes.

The figures inside them are the types of `stats`. Tier studies have their results in `tiers.results`.
"""

from calibration_pipeline.results.audit import (
    AuditReport,
    Conclusion,
    Departure,
    Direction,
    LabelAudit,
    Report,
    Rows,
    Tone,
)
from calibration_pipeline.results.base import Message, Result, Status, UnlessEmpty, adapter, worst
from calibration_pipeline.results.fit import Fit, GroupFit, Knot, Moved, Publication, RunReport, Windows
from calibration_pipeline.results.history import BackfilledDate, BackfillReport, History, ListedFit, ListedGroup
from calibration_pipeline.results.verdicts import Checked, Finding, Severity, TableRow, Verdict

__all__ = [
    "AuditReport",
    "BackfillReport",
    "BackfilledDate",
    "Checked",
    "Conclusion",
    "Departure",
    "Direction",
    "Finding",
    "Fit",
    "GroupFit",
    "History",
    "Knot",
    "LabelAudit",
    "ListedFit",
    "ListedGroup",
    "Message",
    "Moved",
    "Publication",
    "Report",
    "Result",
    "Rows",
    "RunReport",
    "Severity",
    "Status",
    "TableRow",
    "Tone",
    "UnlessEmpty",
    "Verdict",
    "Windows",
    "adapter",
    "worst",
]
