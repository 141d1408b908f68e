"""What to tell the person on call, and when: as a finding appears, as it clears, and weekly in between."""

import html
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

import requests
import tenacity
import tomlkit

from calibration_pipeline.checks.words import calls
from calibration_pipeline.config import WEBHOOK_VARIABLE
from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.results import Verdict
from calibration_pipeline.stats.buckets import Level

REMIND_AFTER = timedelta(days=7)
ACCEPT_FOR = timedelta(days=30)
CRASH = "crash of "
"""With a job's name after it, this stands where a check's name would."""
ATTEMPTS, FIRST_WAIT_SECONDS = 4, 0.5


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

    def covers(self, other: "Alert") -> bool:
        """A finding that narrows is still the same one; one that spreads to other levels is new."""
        return self._subject == other._subject and self.span[0] <= other.span[0] and other.span[1] <= self.span[1]

    def overlaps(self, other: "Alert") -> bool:
        return self._subject == other._subject and self.span[0] <= other.span[1] and other.span[0] <= self.span[1]

    @property
    def title(self) -> str:
        about = [calls(self.group, self.segment, self.model)] if self.group else []
        if self.levels:
            about.append("levels {} to {}".format(*self.levels))
        return f"{self.check} ({', '.join(about)})" if about else self.check

    @property
    def _subject(self) -> tuple[str, str, str, str]:
        return self.check, self.group, self.segment, self.model


def alerts_in(verdicts: Sequence[Verdict], day: str, link: str) -> list[Alert]:
    """One cause makes one alert: where a change is still open, the served values are off because of it."""
    drifting = {verdict.group for verdict in verdicts if verdict.name == "map_drift" and verdict.findings}
    return [
        Alert(
            verdict.name,
            verdict.message if len(verdict.findings) == 1 else finding.sentence,
            day,
            link,
            verdict.group or "",
            finding.segment,
            list(finding.levels) if finding.levels else None,
            finding.span,
            model=finding.model,
        )
        for verdict in verdicts
        if not (verdict.name == "served_calibration" and verdict.group in drifting)
        for finding in verdict.findings
    ]


def update(
    known: Sequence[Alert], seen: Sequence[Alert], judged: set[str], today: date, fit_date: str, link: str
) -> tuple[list[Alert], list[str]]:
    """The alerts that are open after a run, and what to say. A check that was not `judged` clears nothing."""
    still_open = []
    said = []
    for alert in seen:
        if earlier := next((old for old in known if old.covers(alert)), None):
            still_open.append(replace(alert, span=earlier.span, levels=earlier.levels, told_on=earlier.told_on))
        else:
            still_open.append(replace(alert, told_on=str(today)))
            said.append(_message("ERROR", alert, today))
    for old in known:
        if old.check not in judged or fit_date < old.fit_date:
            still_open.append(old)
        elif not any(old.overlaps(alert) for alert in seen):
            said.append(f"Cleared on {fit_date}: {old.title}.\n{link}")
    return still_open, said


def remind(known: Sequence[Alert], today: date) -> tuple[list[Alert], list[str]]:
    due = [alert for alert in known if date.fromisoformat(alert.told_on) <= today - REMIND_AFTER]
    updated = [replace(alert, told_on=str(today)) if alert in due else alert for alert in known]
    return updated, [_message("Still open", alert, today) for alert in due]


def _message(heading: str, alert: Alert, today: date) -> str:
    text = f"{heading} on {alert.fit_date}: {alert.title}\n{alert.reason}\n{alert.link}"
    if alert.check.startswith(CRASH):
        return text
    entry = {
        key: getattr(alert, key) for key in ("check", "group", "model", "segment", "levels") if getattr(alert, key)
    }
    lines = tomlkit.dumps({"accept": [entry | {"reason": "Known; say why here", "until": today + ACCEPT_FOR}]})
    return f"{text}\nIf this is known, paste into calibration.toml:\n```\n{lines}```"


def post(source: str, messages: Sequence[str], most: int = 10) -> None:
    """One post to the Slack-compatible webhook, if one is set."""
    url = os.environ.get(WEBHOOK_VARIABLE)
    if not (url and messages):
        return
    more = [f"And {len(messages) - most:,} more; see the run."] if len(messages) > most else []
    # Slack reads <...> as a mention or a link, and names in the data are only text.
    text = html.escape("\n\n".join([f"calibration-pipeline: {source}", *messages[:most], *more]), quote=False)
    retrying = tenacity.Retrying(
        stop=tenacity.stop_after_attempt(ATTEMPTS), wait=tenacity.wait_exponential(FIRST_WAIT_SECONDS), reraise=True
    )
    try:
        retrying(lambda: requests.post(url, json={"text": text}, timeout=8).raise_for_status())
    except requests.RequestException as error:
        # The URL is a secret, and the error's own text holds it.
        cause = type(error).__name__ if error.response is None else f"HTTP {error.response.status_code}"
        raise CalibrationError(f"the webhook in {WEBHOOK_VARIABLE} failed {ATTEMPTS} times: {cause}") from None
