"""From a check's breaches to a verdict for each group, with its message."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any, TypedDict

from calibration_pipeline.checks.evidence import Breaches, Check, Evidence, Finding, Limit, Severity
from calibration_pipeline.checks.words import GUIDES, calls
from calibration_pipeline.config import Acceptance, CheckName
from calibration_pipeline.stats.scales import Scale

MOST_SENTENCES = 3


class Verdict(TypedDict):
    name: CheckName
    group: str | None
    """None for a check of the whole source."""
    passed: bool
    severity: Severity | None
    message: str
    withholds: bool
    table: list[dict[str, Any]]
    findings: list[dict[str, Any]]
    """Those that make it an ERROR."""


class Judge:
    def __init__(
        self,
        evaluate: Callable[[Check], Breaches],
        scale: Scale,
        accepted: Sequence[Acceptance] = (),
        *,
        publishing: bool = True,
        muted: bool = False,
    ) -> None:
        self._evaluate, self._scale, self._accepted, self._publishing = evaluate, scale, accepted, publishing
        self._muted = muted

    def __call__(self, *checks: Check) -> list[Verdict]:
        verdicts = []
        for check in () if self._muted else checks:
            breaches = self._evaluate(check) if check.evidence else []
            for row, evidence in enumerate(check.evidence):
                breached = [limit for limit, rows in zip(check.limits, breaches, strict=True) if row in rows]
                verdicts.append(self._verdict(check.name, evidence, breached))
            verdicts += [_not_run(check.name, group, why) for group, why in check.not_run.items()]
        return verdicts

    def _verdict(self, name: CheckName, evidence: Evidence, breached: list[Limit]) -> Verdict:
        guide, errors = GUIDES[name], [limit for limit in breached if limit.severity == "ERROR"]
        said = " ".join(dict.fromkeys(evidence.sentences.get(limit.figure, "") for limit in errors or breached))
        findings = list(evidence.findings or [Finding(said)]) if errors else []
        acceptances = [self._acceptance(name, evidence.group, finding) for finding in findings]
        still_open = [finding for finding, accepted in zip(findings, acceptances, strict=True) if not accepted]
        parts = [_first_few(still_open or findings) if errors else said]
        if errors and not still_open:
            parts += dict.fromkeys(f"Accepted until {a.until}: {a.reason.rstrip('.')}." for a in acceptances if a)
        if errors and self._publishing:
            parts.append(guide.on_error)
        parts.append(f'{guide.action}; see "{name}" in the runbook.')
        return Verdict(
            name=name,
            group=evidence.group,
            passed=not breached,
            severity="ERROR" if still_open else "WARN" if breached else None,
            message=" ".join(parts) if breached else evidence.healthy,
            withholds=bool(errors) and guide.withholds,
            table=evidence.table,
            findings=[asdict(finding) for finding in still_open],
        )

    def _acceptance(self, name: CheckName, group: str | None, finding: Finding) -> Acceptance | None:
        for entry in self._accepted:
            low, high = self._scale.positions(list(entry.levels)) if entry.levels and finding.levels else (0, 1)
            if (
                entry.check == name
                and entry.group in ("", group)
                and entry.segment in ("", finding.segment)
                and low <= finding.span[0] <= finding.span[1] <= high
            ):
                return entry
        return None


def status(verdicts: Iterable[Mapping[str, Any]]) -> str:
    return worst({None: "pass", "WARN": "warn", "ERROR": "fail"}[verdict["severity"]] for verdict in verdicts)


def worst(statuses: Iterable[str]) -> str:
    found = set(statuses)
    return "fail" if "fail" in found else "warn" if "warn" in found else "pass"


def may_publish(group: str, verdicts: Sequence[Verdict]) -> bool:
    """Only with a verdict from every check that can withhold: a missing one is never a pass."""
    cleared = {v["name"] for v in verdicts if v["group"] in (None, group) and not v["withholds"]}
    return all(name in cleared for name, guide in GUIDES.items() if guide.withholds)


def _not_run(name: CheckName, group: str, why: str) -> Verdict:
    message = f"Could not be judged for {calls(group)}: {why}."
    return Verdict(
        name=name,
        group=group,
        passed=False,
        severity="WARN",
        message=message,
        withholds=GUIDES[name].withholds,
        table=[],
        findings=[],
    )


def _first_few(findings: Sequence[Finding]) -> str:
    more = len(findings) - MOST_SENTENCES
    return " ".join(f.sentence for f in findings[:MOST_SENTENCES]) + f" The table has {more:,} more." * (more > 0)
