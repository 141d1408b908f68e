"""Where alerts go: a Slack-compatible webhook, or any service that Apprise knows. No error here holds a URL."""

import html
import logging
import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from email.utils import parsedate_to_datetime
from hashlib import sha256
from http import HTTPStatus
from logging.handlers import BufferingHandler
from typing import Any, Literal, Protocol

import requests

from calibration_pipeline.config import WEBHOOK_VARIABLE

TIMEOUT_SECONDS = 8
BUSY_SECONDS = 60
"""How long to leave a service alone that is busy and does not say for how long."""
# Discord takes 2,000 characters, also at its Slack-compatible address.
MOST_CHARACTERS = 1900
_ZERO_WIDTH = "\u200b"


@dataclass(frozen=True)
class Notice:
    """One message."""

    headline: str
    detail: str = ""
    link: str = ""
    acceptance: str = ""
    """Lines of TOML to paste."""
    kind: Literal["opens", "closes", "replaced", "news"] = "news"
    """What it means for an incident. Only a pager hears of one that was `replaced`, and a pager hears no `news`."""
    incident: str = ""

    def text(self, most: int, plain: Callable[[str], str]) -> str:
        """In at most so many characters, of which the detail gives way first. `plain` keeps names from being markup."""
        headline = _cut(plain(self.headline), most // 3)
        paste = f"If this is known, paste into calibration.toml:\n```\n{self.acceptance}```"
        ending = [self.link, paste] if self.acceptance and len(paste) < most // 2 else [self.link]
        detail = _cut(plain(self.detail), most - len("\n".join([headline, "", *ending])))
        return _cut("\n".join(filter(None, [headline, detail, *ending])), most)


class NotSentError(Exception):
    def __init__(self, cause: str, status: int = 0, wait: float = 0) -> None:
        super().__init__(cause)
        self.status = status
        self.wait = wait
        """The seconds that the service asked to be left alone for."""


class Destination(Protocol):
    name: str
    keeps_incidents: bool

    def send(self, source: str, notice: Notice) -> None:
        """One attempt. Raises NotSentError."""


def configured() -> list[Destination]:
    """One for each URL in the variable, which spaces separate."""
    return [_destination(url) for url in os.environ.get(WEBHOOK_VARIABLE, "").split()]


class Webhook:
    name = "a Slack-compatible webhook"
    keeps_incidents = False

    def __init__(self, url: str) -> None:
        self._url = url

    def send(self, source: str, notice: Notice) -> None:
        def plain(text: str) -> str:
            return html.escape(_without_mentions(text), quote=False)

        title = plain(_title(source))
        text = f"{title}\n\n{notice.text(MOST_CHARACTERS - len(title), plain)}"
        try:
            # Slack redirects a wrong path to a page that answers 200.
            with requests.post(
                self._url, json={"text": text}, timeout=TIMEOUT_SECONDS, allow_redirects=False, stream=True
            ) as answer:
                if answer.status_code >= HTTPStatus.MULTIPLE_CHOICES:
                    raise _refusal(answer.status_code, _seconds(answer.headers.get("Retry-After", "")))
        except (requests.RequestException, ValueError) as error:
            raise NotSentError(f"no answer ({type(error).__name__})") from None


class Service:
    """One of Apprise's plugins, which says only whether it sent. The rest is read from its log."""

    def __init__(self, plugin: Any) -> None:
        self.name = str(plugin.service_name)
        self.keeps_incidents = plugin.secure_protocol == "pagerduty"
        self._plugin = plugin
        self._log = BufferingHandler(capacity=1000)
        # A logger outside the tree, since plugins log their URLs.
        plugin.logger = logging.Logger("apprise", logging.WARNING)
        plugin.logger.addHandler(self._log)
        plugin.redirects = False
        plugin.socket_read_timeout = max(plugin.socket_read_timeout, TIMEOUT_SECONDS)
        plugin.clock_skew = timedelta(0)  # Discord's would add ten seconds to each wait
        pace = plugin.throttle

        def throttle(last_io: Any = None, wait: float | None = None) -> None:
            """A plugin that is told to wait would sleep for however long that is."""
            if wait:
                raise _refusal(HTTPStatus.TOO_MANY_REQUESTS, wait)
            pace(last_io)

        plugin.throttle = throttle

    def send(self, source: str, notice: Notice) -> None:
        def plain(text: str) -> str:
            # Services escape these in different ways, or not at all, and read <...> as a mention.
            return _without_mentions(text).replace("<", "\u2039").replace(">", "\u203a")

        plugin = self._plugin
        title = plain(_title(source))
        if plugin.secure_protocol == "mailtos":
            title = _cut(" ".join(f"{title}: {plain(notice.headline or notice.detail)}".split()), 200)
        if self.keeps_incidents:
            plugin.action = "resolve" if notice.kind in ("closes", "replaced") else "trigger"
            plugin.dedup = sha256(f"{source}\n{notice.incident}".encode()).hexdigest()
            plugin.click = notice.link
        body = notice.text(min(plugin.body_maxlen, MOST_CHARACTERS) - len(title) - 2, plain)
        kind = {"opens": "failure", "news": "info"}.get(notice.kind, "success")
        self._log.flush()
        # Markdown goes as it is, for the lines to paste. Anything else is converted from text.
        as_text = None if "markdown" in plugin.notify_format else "text"
        if not plugin.notify(body=body, title=title, notify_type=kind, body_format=as_text):
            status = re.search(r"error=(\d{3})\b", " ".join(record.getMessage() for record in self._log.buffer))
            raise _refusal(int(status[1])) if status else NotSentError("no answer, or the login was refused")


class Unusable:
    name = "an unknown service"
    keeps_incidents = False
    cause = "it is neither an HTTP URL nor one that Apprise can read"

    def send(self, source: str, notice: Notice) -> None:
        raise NotSentError(self.cause, HTTPStatus.NOT_FOUND)


def _destination(url: str) -> Destination:
    is_http = url.lower().startswith(("http://", "https://"))
    # The addresses that Discord and Teams hand out take other payloads than Slack's.
    if is_http and not re.search(r"discord(app)?\.com/api/webhooks/\d+/[\w-]+/?(\?|$)|/triggers/manual/paths/", url):
        return Webhook(url)
    import apprise

    # It would log a URL that it cannot read.
    logging.getLogger("apprise").propagate = False
    asset = apprise.AppriseAsset(app_id="calibration-pipeline", image_url_mask="", image_url_logo="")
    if url.lower().startswith("mailto") and "format=" not in url:
        # In HTML the lines to paste would have spaces that TOML does not take.
        url += f"{'&' if '?' in url else '?'}format=text"
    if plugin := apprise.Apprise.instantiate(url, asset=asset):
        return Service(plugin)
    return Webhook(url) if is_http else Unusable()


def _title(source: str) -> str:
    return _cut(f"calibration-pipeline: {source}", 80)


def _without_mentions(text: str) -> str:
    """An invisible character breaks up what a chat would read as a mention, a link or a code block."""
    return re.sub(r"@(?=\S)|\](?=\()|`(?=`)", rf"\g<0>{_ZERO_WIDTH}", text)


def _cut(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    return f"{text[: most - 1]}…" if most > 0 else ""


def _refusal(status: int, wait: float = 0) -> NotSentError:
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        wait = wait or BUSY_SECONDS
    redirect = ", a redirect, so the URL is wrong or has moved" if 300 <= status < 400 else ""
    return NotSentError(f"HTTP {status:d}{redirect}", status, wait)


def _seconds(retry_after: str) -> float:
    """The header holds seconds or a date. A wait of 0 would read as none given."""
    with suppress(ValueError):
        return max(0.1, float(retry_after))
    with suppress(ValueError):
        return max(0.1, parsedate_to_datetime(retry_after).timestamp() - time.time())
    return 0
