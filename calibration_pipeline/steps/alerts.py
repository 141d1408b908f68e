"""What to tell the person on call, and when: as a finding appears, is accepted or clears, and weekly in between."""

import json
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from calibration_pipeline.checks.verdicts import was_judged
from calibration_pipeline.checks.words import DAILY_CHECKS, GUIDES, calls, quoted
from calibration_pipeline.config import Acceptance
from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.results import Finding, Verdict
from calibration_pipeline.stats.buckets import Level
from calibration_pipeline.steps.broken_settings import Salvaged
from calibration_pipeline.steps.delivery import deliver
from calibration_pipeline.steps.destinations import Notice

REMIND_AFTER = timedelta(days=7)
ACCEPT_FOR = timedelta(days=30)
CRASH = "crash of "
"""With a job's name after it, this stands where a check's name would."""
BAD_ACCEPTANCE = "an acceptance cannot be read"
BAD_SETTINGS = "the settings cannot be read"
_STOP_ROUTING = ("tier_min_n", "study_fresh")


@dataclass(frozen=True)
class Alert:
    """An open finding, or a crash. Plain values, so that a sensor can keep it in its cursor."""

    check: str
    reason: str
    fit_date: str
    link: str
    group: str = ""
    segment: str = ""
    levels: Sequence[Level] | None = None
    span: Sequence[float] = (0, 1)
    told_on: str = ""
    model: str = ""
    accepted_until: str = ""

    @property
    def subject(self) -> tuple[str, str, str, str]:
        """What it is about, apart from its levels."""
        return self.check, self.group, self.segment, self.model

    def covers(self, other: "Alert") -> bool:
        """A finding that narrows is still the same one; one that spreads to other levels is new."""
        return self.subject == other.subject and self.span[0] <= other.span[0] and other.span[1] <= self.span[1]

    def may_share_calls(self, other: "Alert") -> bool:
        """False for other groups or levels, for two models and for two segments. The checks may differ."""
        names = ((self.model, other.model), (self.segment, other.segment))
        apart = any(mine and theirs and mine != theirs for mine, theirs in names)
        shares_levels = self.span[0] <= other.span[1] and other.span[0] <= self.span[1]
        return self.group == other.group and shares_levels and not apart

    @property
    def title(self) -> str:
        if self.group:
            about = [calls(self.group, self.segment, self.model)]
        else:
            about = [
                f"{role} {quoted(name)}" for role, name in (("model", self.model), ("segment", self.segment)) if name
            ]
        if self.levels:
            about.append("levels {} to {}".format(*self.levels))
        return f"{self.check} ({', '.join(about)})" if about else self.check

    @property
    def incident(self) -> str:
        return json.dumps([*self.subject, *map(float, self.span)])

    @property
    def finding(self) -> Finding:
        levels = (self.levels[0], self.levels[1]) if self.levels else None
        return Finding(self.reason, levels, (self.span[0], self.span[1]), self.segment, self.model)


@dataclass(frozen=True)
class Observed:
    """What one run, or one look at the settings, showed."""

    day: str
    link: str
    seen: Sequence[Alert]
    tried: Collection[str] = ()
    """The names of the alerts that it can clear without a verdict, such as a job's crash."""
    verdicts: Sequence[Verdict] = ()
    acceptance_of: Callable[[Alert], Acceptance | None] = lambda _: None

    def verdict_on(self, alert: Alert) -> Verdict | None:
        return next((v for v in self.verdicts if (v.name, v.group or "") == (alert.check, alert.group)), None)

    def speaks_of(self, alert: Alert) -> bool:
        """Whether the alert's finding would be among those seen, if it were still there."""
        if self.day < alert.fit_date:
            return False
        if verdict := self.verdict_on(alert):
            return was_judged(verdict)
        # Where the rows could be read, a check has no verdict for a group that has no calls any more.
        read = any(v.name == "rows_usable" and not v.withholds for v in self.verdicts)
        return alert.check in self.tried or (read and alert.check in DAILY_CHECKS)


def alerts_in(verdicts: Sequence[Verdict], day: str, link_to: Callable[[str], str]) -> list[Alert]:
    return [
        Alert(
            verdict.name,
            _reason(verdict, finding, verdicts),
            day,
            link_to(verdict.name),
            verdict.group or "",
            finding.segment,
            list(finding.levels) if finding.levels else None,
            finding.span,
            model=finding.model,
        )
        for verdict in verdicts
        for finding in verdict.findings
    ]


def observe_settings(salvaged: Salvaged, today: date, link: str) -> Observed:
    seen = []
    if salvaged.mistake:
        what = BAD_SETTINGS
        effect = "No fit will run, and the maps that are served will age."
        if salvaged.usable:
            what = BAD_ACCEPTANCE
            effect = "The schedule goes on without it, so its finding still pages."
        action = "Correct the file, test it with `calibrate doctor`, then reload the code location."
        seen.append(Alert(what, f"{salvaged.mistake.rstrip('.')}. {effect} {action}", str(today), link))
    # If the whole file has become unreadable, the alert about one of its acceptances must not clear.
    tried = (BAD_SETTINGS, BAD_ACCEPTANCE) if salvaged.usable else (BAD_SETTINGS,)
    return Observed(str(today), link, seen, tried)


def update(known: Sequence[Alert], observed: Observed, today: date) -> tuple[list[Alert], list[Notice]]:
    """The alerts that are open or accepted afterwards, and what to say."""
    kept: dict[str, Alert] = {}
    appeared = []
    said = []
    for alert in observed.seen:
        earlier = next((old for old in known if old.covers(alert)), None)
        if earlier and earlier.fit_date > alert.fit_date:
            continue  # if it took the older date, mending that date would clear the newer one's alert
        if earlier and not earlier.accepted_until:
            kept[earlier.incident] = replace(alert, span=earlier.span, levels=earlier.levels, told_on=earlier.told_on)
        elif not _follows_from_drift(alert, observed.seen):
            kept[alert.incident] = replace(alert, told_on=str(today))
            appeared.append(alert)
            said.append(_page("ERROR", alert, today, _lapse(earlier, alert) if earlier else ""))
    for old in known:
        if old.incident in kept:
            continue
        if not observed.speaks_of(old):
            kept[old.incident] = old
        elif any(old.subject == alert.subject and old.may_share_calls(alert) for alert in observed.seen):
            said.append(_replaced(old))
        elif acceptance := _acceptance(old, observed):
            kept[old.incident] = replace(old, accepted_until=str(acceptance.until))
            if not old.accepted_until:
                said.append(_accepted(old, acceptance, observed))
        elif any(old.check == alert.check and old.may_share_calls(alert) for alert in appeared):
            said.append(_replaced(old))
        else:
            said.append(_cleared(old, observed))
    return list(kept.values()), said


def remind(known: Sequence[Alert], today: date) -> tuple[list[Alert], list[Notice]]:
    told_by = str(today - REMIND_AFTER)
    due = [alert for alert in known if alert.told_on <= told_by and not alert.accepted_until]
    updated = [replace(alert, told_on=str(today)) if alert in due else alert for alert in known]
    return updated, [_page("Still open", alert, today) for alert in due]


def post(source: str, text: str, link: str = "") -> None:
    """News that opens no incident, and is not kept if it cannot be sent."""
    if failures := [each.failure for each in deliver(source, [Notice("", text, link)]) if each.failure]:
        raise CalibrationError("; ".join(failures))


def _reason(verdict: Verdict, finding: Finding, verdicts: Sequence[Verdict]) -> str:
    """Where another check withheld the map, its consequence is told in place of this one's "does not stop"."""
    consequence = verdict.consequence
    if not _holds_back(verdict):
        for other in verdicts:
            if _holds_back(other) and other.group in (None, verdict.group):
                consequence = f"{GUIDES[other.name].on_error} That is because of {other.name}."
                break
    action = f"{verdict.action or GUIDES[verdict.name].action}."
    return " ".join(filter(None, [finding.sentence, consequence, action]))


def _holds_back(verdict: Verdict) -> bool:
    return verdict.withholds or (verdict.name in _STOP_ROUTING and verdict.severity == "ERROR")


def _follows_from_drift(alert: Alert, seen: Sequence[Alert]) -> bool:
    """One cause makes one alert: where a change is still open, the served values are off because of it."""
    drifting = (other for other in seen if other.check == "map_drift")
    return alert.check == "served_calibration" and any(alert.may_share_calls(other) for other in drifting)


def _acceptance(alert: Alert, observed: Observed) -> Acceptance | None:
    """None too for a finding that has gone. Accepted outcomes pass, since the map has followed them."""
    verdict = observed.verdict_on(alert)
    if verdict and (not verdict.passed or verdict.name == "outcomes_plausible"):
        return observed.acceptance_of(alert)
    return None


def _lapse(earlier: Alert, alert: Alert) -> str:
    if earlier.accepted_until < alert.fit_date:
        return f"Its acceptance expired after {earlier.accepted_until}. "
    return "It is no longer accepted. "


def _page(heading: str, alert: Alert, today: date, preface: str = "") -> Notice:
    headline = f"{heading} on {alert.fit_date}: {alert.title}"
    if alert.check not in GUIDES:
        return Notice(headline, alert.reason, alert.link, kind="opens", incident=alert.incident)
    detail = f"{preface}{alert.reason}\nThe runbook: `calibrate runbook {alert.check}`, or this link."
    return Notice(headline, detail, alert.link, _offer(alert, today), "opens", alert.incident)


def _accepted(alert: Alert, acceptance: Acceptance, observed: Observed) -> Notice:
    verdict = observed.verdict_on(alert)
    withheld = f" {GUIDES[verdict.name].on_error}" if verdict and verdict.withholds else ""
    detail = (
        f"Reason: {acceptance.reason.rstrip('.')}. Accepting it mends nothing.{withheld} "
        f"It pages again if it is still there after {acceptance.until}."
    )
    headline = f"Accepted until {acceptance.until}: {alert.title}"
    return Notice(headline, detail, alert.link, kind="closes", incident=alert.incident)


def _replaced(alert: Alert) -> Notice:
    """Another alert now speaks for the same calls, so this one ends without having cleared."""
    return Notice(alert.title, kind="replaced", incident=alert.incident)


def _cleared(alert: Alert, observed: Observed) -> Notice:
    verdict = observed.verdict_on(alert)
    headline = f"Cleared on {observed.day}: {alert.title}."
    detail = ""
    if verdict and verdict.severity == "WARN":
        headline = f"No longer an ERROR on {observed.day}: {alert.title}."
        detail = f"The check still warns: {verdict.cause}"
    return Notice(headline, detail, observed.link, kind="closes", incident=alert.incident)


def _offer(alert: Alert, today: date) -> str:
    """The acceptance of this finding and no other."""
    entry = {key: getattr(alert, key) for key in ("check", "group", "model", "segment", "levels")}
    # Left out, the segment would be any.
    given = {key: value for key, value in entry.items() if value or key == "segment"}
    lines = [f"{key} = {_toml(value)}" for key, value in (given | {"reason": "Known; say why here"}).items()]
    return "\n".join(["[[accept]]", *lines, f"until = {today + ACCEPT_FOR}", ""])


def _toml(value: object) -> str:
    """What a chat would read as a mention or as markup is escaped, so that it is pasted as it was."""
    written = json.dumps(value, ensure_ascii=False)
    return re.sub(r"[@<>&`(\x7f]", lambda found: f"\\u{ord(found[0]):04X}", written)
