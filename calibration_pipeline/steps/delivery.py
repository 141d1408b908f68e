"""Get notices to every destination in bounded time, and keep for each one what it has not had."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from http import HTTPStatus
from threading import Thread

from calibration_pipeline.config import WEBHOOK_VARIABLE
from calibration_pipeline.steps.destinations import Destination, Notice, NotSentError, configured

ATTEMPTS = 4
FIRST_WAIT_SECONDS = 0.5
# Dagster ends a sensor's tick after 60 s.
MOST_SECONDS = 20
LONGEST_WAIT_SECONDS = 3600
MOST_AT_ONCE = 10
MOST_KEPT = 200


@dataclass(frozen=True)
class Outbox:
    """What one destination is still owed."""

    notices: list[Notice] = field(default_factory=list)
    not_before: float = 0


@dataclass
class Delivery:
    """One destination's turn, as far as it has got."""

    destination: Destination
    outbox: Outbox
    sent: int = 0
    cause: str = "no answer in time"

    @property
    def failure(self) -> str:
        if not self.outbox.notices:
            return ""
        return f"{self.destination.name} in {WEBHOOK_VARIABLE} failed: {self.cause}"


def deliver(source: str, notices: Sequence[Notice], owed: Sequence[Outbox] = ()) -> list[Delivery]:
    """`owed` goes by a URL's place in the variable, so that a corrected URL gets what the wrong one missed."""
    deliveries = []
    for place, destination in enumerate(configured()):
        earlier = owed[place] if place < len(owed) else Outbox()
        due = [*earlier.notices, *_meant_for(destination, notices)]
        deliveries.append(Delivery(destination, replace(earlier, notices=due[-MOST_KEPT:])))
    deadline = time.time() + MOST_SECONDS
    # A socket's timeout does not end an answer that trickles in, and one service must not hold up another.
    threads = [Thread(target=_send_all, args=(source, each, deadline), daemon=True) for each in deliveries]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(max(deadline - time.time(), 0))
    return [replace(each) for each in deliveries]


def _meant_for(destination: Destination, notices: Sequence[Notice]) -> list[Notice]:
    if destination.keeps_incidents:
        return [notice for notice in notices if notice.kind != "news"]
    told = [notice for notice in notices if notice.kind != "replaced"]
    if len(told) <= MOST_AT_ONCE + 1:
        return told
    rest = told[MOST_AT_ONCE:]
    more = Notice(f"And {len(rest):,} more:", "\n".join(notice.headline for notice in rest), rest[0].link)
    return [*told[:MOST_AT_ONCE], more]


def _send_all(source: str, delivery: Delivery, deadline: float) -> None:
    failures = 0
    while delivery.outbox.notices and failures < ATTEMPTS:
        if delivery.outbox.not_before > deadline:
            delivery.cause = f"it asked for a wait, of which {delivery.outbox.not_before - time.time():,.0f} s are left"
            return
        pause = FIRST_WAIT_SECONDS * 2 ** (failures - 1) if failures else 0
        time.sleep(max(pause, delivery.outbox.not_before - time.time()))
        if time.time() >= deadline:
            return
        try:
            _send(source, delivery.destination, delivery.outbox.notices[0])
        except NotSentError as error:
            delivery.cause = str(error)
            failures += 1
            if error.wait:
                delivery.outbox = Outbox(delivery.outbox.notices, time.time() + min(error.wait, LONGEST_WAIT_SECONDS))
            elif 0 < error.status < HTTPStatus.INTERNAL_SERVER_ERROR:
                return
        else:
            delivery.outbox = Outbox(delivery.outbox.notices[1:])
            delivery.sent += 1
            failures = 0


def _send(source: str, destination: Destination, notice: Notice) -> None:
    try:
        destination.send(source, notice)
    except NotSentError as error:
        if error.status not in (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE):
            raise
        # A message that a service will never take must not stand in the way of later ones.
        brief = (notice.headline or notice.detail)[:200]
        destination.send(source, replace(notice, headline=brief, detail="", acceptance=""))
