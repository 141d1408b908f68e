"""From the outcomes of a check's expectations to its verdict."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from calibration_pipeline.checks.expectations import Expectation, Outcome, validate_in_pandas
from calibration_pipeline.checks.words import GUIDES, calls
from calibration_pipeline.config import Acceptance, CheckName
from calibration_pipeline.results import Finding, TableRow, Verdict
from calibration_pipeline.stats.scales import Scale

MOST_SENTENCES = 3
MOST_ROWS = 50
_NOT_JUDGED = "Could not be judged"

Validator = Callable[[str, pd.DataFrame, Sequence[Expectation]], list[Outcome]]


def great_expectations(name: str, table: pd.DataFrame, expectations: Sequence[Expectation]) -> list[Outcome]:
    """The validator of runs. It imports the library when it is first needed."""
    from calibration_pipeline.checks.suites import validate_in_great_expectations

    return validate_in_great_expectations(name, table, expectations)


@dataclass(frozen=True)
class Judge:
    """What every check needs: a way to validate its table, and the findings that the settings accept."""

    scale: Scale
    accepted: Sequence[Acceptance] = ()
    validator: Validator = validate_in_pandas
    publishing: bool = True
    """False where nothing would be published anyway, so that no verdict speaks of it."""

    def validate(self, name: CheckName, table: pd.DataFrame, *expectations: Expectation) -> list[Outcome]:
        return self.validator(name, table, expectations)

    def verdict(
        self,
        name: CheckName,
        group: str | None,
        causes: Mapping[Outcome, str],
        *,
        healthy: str,
        table: Sequence[TableRow] = (),
        findings: Sequence[Finding] = (),
    ) -> Verdict:
        """`causes` says what each outcome means if it failed, and `healthy` what it means that none did.

        `findings` are the parts of an ERROR that can be accepted one by one. With none, the ERROR is one finding.
        """

        def said(severity: str) -> list[str]:
            failed = (cause for each, cause in causes.items() if each.failed and each.expectation.severity == severity)
            return list(dict.fromkeys(failed))

        if errors := said("critical"):
            return self._error(name, group, findings or [Finding(" ".join(errors))], list(table))
        if warnings := said("warning"):
            action = GUIDES[name].action
            return Verdict(
                name=name, group=group, severity="WARN", cause=" ".join(warnings), action=action, table=list(table)
            )
        return Verdict(name=name, group=group, severity=None, cause=healthy, table=list(table))

    def _error(self, name: CheckName, group: str | None, findings: Sequence[Finding], table: list[TableRow]) -> Verdict:
        """It shows as a WARN if all its findings are accepted, and withholds all the same."""
        guide = GUIDES[name]
        acceptances = [self.acceptance(name, group, finding) for finding in findings]
        still_open = [finding for finding, accepted in zip(findings, acceptances, strict=True) if not accepted]
        consequences: list[str] = []
        if not still_open:
            consequences += [f"Accepted until {a.until}: {a.reason.rstrip('.')}." for a in acceptances if a]
        if self.publishing:
            consequences.append(guide.on_error)
        return Verdict(
            name=name,
            group=group,
            severity="ERROR" if still_open else "WARN",
            cause=_first_few(still_open or findings),
            consequence=" ".join(dict.fromkeys(consequences)),
            action=guide.action,
            withholds=guide.withholds,
            table=table,
            findings=still_open,
        )

    def acceptance(self, name: str, group: str | None, finding: Finding) -> Acceptance | None:
        for entry in self.accepted:
            low, high = self.scale.positions(list(entry.levels)) if entry.levels and finding.levels else (0, 1)
            if (
                entry.check == name
                and entry.group in ("", group)
                and entry.segment in (None, finding.segment)
                and entry.model in ("*", finding.model)
                and low <= finding.span[0] <= finding.span[1] <= high
            ):
                return entry
        return None


def not_judged(name: CheckName, group: str, why: str) -> Verdict:
    """Too little to judge is a WARN, never a pass."""
    cause = f"{_NOT_JUDGED} for {calls(group)}: {why}."
    return Verdict(name=name, group=group, severity="WARN", cause=cause, withholds=GUIDES[name].withholds)


def was_judged(verdict: Verdict) -> bool:
    return not verdict.cause.startswith(_NOT_JUDGED)


def in_order(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """By check, as the runbook lists them."""
    return sorted(verdicts, key=lambda verdict: list(GUIDES).index(verdict.name))


def may_publish(group: str, verdicts: Sequence[Verdict]) -> bool:
    """Only with a verdict from every check that can withhold: a missing one is never a pass."""
    cleared = {v.name for v in verdicts if v.group in (None, group) and not v.withholds}
    return all(name in cleared for name, guide in GUIDES.items() if guide.withholds)


def _first_few(findings: Sequence[Finding]) -> str:
    sentences = [finding.sentence for finding in findings[:MOST_SENTENCES]]
    if len(findings) > MOST_SENTENCES:
        sentences.append(f"The table has {len(findings) - MOST_SENTENCES:,} more.")
    return " ".join(sentences)
