"""Look at how a source's outcomes arrive: when its data ends, and how old a call must be to count."""

import math
from copy import copy
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from calibration_pipeline.checks import words
from calibration_pipeline.stats.arrivals import Lateness, late_outcomes, waiting_days
from calibration_pipeline.warehouse.source.arrivals import Period, newest_time, nothing_can_be_late, sample_calls
from calibration_pipeline.warehouse.source.roles import SourceTable

# How far before the windows a call may have been made, to settle in them or to show what a mature call is like.
_LOOK_BACK_DAYS = 365
_LONGEST_DELAY_DAYS = 3_650


@dataclass(frozen=True)
class Arrivals:
    as_of: datetime | None = None
    """When the data ends: the newest past time in it. None without times, or where nothing needs it."""
    delay_days: int | None = None
    """The label delay that the data needs. None if outcomes are not late, or window.label_delay_days is set."""
    pending_from: datetime | None = None
    """Calls made from then on may simply not have their outcome yet."""
    finding: str = ""
    """The evidence for `delay_days`."""


def arrivals_of(source: SourceTable, until: date | None = None) -> Arrivals:
    """As things stood when the fit date `until` began, within reach of its windows; without it, of all the data."""
    window = source.settings.window
    if source.settled_at() is None:
        return Arrivals()
    end = window.start_of(until) if until else datetime.now(UTC)
    if source.created_at is None or window.label_delay_days:
        newest = newest_time(source, end)
        if newest is None or source.created_at is None:
            return Arrivals(None if newest is None else _moment(newest))
        return Arrivals(_moment(newest), pending_from=_moment(newest) - timedelta(window.label_delay_days or 0))

    if until is None and nothing_can_be_late(source):
        return Arrivals()
    span = timedelta(window.train_days + window.holdout_days)
    calls = sample_calls(source, Period(end - span - timedelta(_LOOK_BACK_DAYS) if until else None, end))
    if calls.empty or (calls["weight"].max() > 1 and not until):
        newest = newest_time(source, end)  # an audit's cut must not depend on which calls were drawn
    else:
        newest = float(calls[["made", "settled"]].max().max())
    if newest is None or calls.empty:
        return Arrivals(None if newest is None else _moment(newest))
    as_of = _moment(newest)
    waiting = waiting_days(calls, newest)
    late = None
    if window.label_delay_days is None:
        since = (end - span).timestamp() if until else -math.inf
        late = late_outcomes(calls, newest, source.scale.states_probability, since)
    if late is None:
        return Arrivals(as_of, pending_from=as_of - timedelta(waiting))
    days = min(late.days, _LONGEST_DELAY_DAYS)
    return Arrivals(as_of, days, as_of - timedelta(max(waiting, days)), _finding(late))


def latest_arrivals(source: SourceTable) -> Arrivals:
    """For the day after the data ends, and whatever window.label_delay_days says."""
    window = source.settings.window
    newest = None if source.settled_at() is None else newest_time(source, datetime.now(UTC))
    if newest is None:
        return Arrivals()
    looking = copy(source)
    unset = window.model_copy(update={"label_delay_days": None})
    looking.settings = source.settings.model_copy(update={"window": unset})
    return arrivals_of(looking, datetime.fromtimestamp(newest, ZoneInfo(window.timezone)).date() + timedelta(1))


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def _finding(late: Lateness) -> str:
    sooner, later = ("Hits", "misses") if late.hits_first else ("Misses", "hits")
    whose = "" if late.model is None else f" for the model {words.quoted(late.model)}"
    claim = f"{sooner} are known sooner than {later}{whose}"
    seen, expected = (f"{100 * rate:.3g}%" for rate in (late.seen, late.expected))
    if late.lags:
        to_miss, to_hit = (f"{lag:.1f}".removesuffix(".0") for lag in late.lags)
        return (
            f"{claim}: half of the hits take {to_hit} days or less and half of the misses {to_miss}, and nearly all "
            f"are in after {late.days} (n={late.n:,}). Calls whose outcome comes soonest hit {seen}, "
            f"against {expected} for older calls."
        )
    if late.open_ended:
        return (
            f"{claim}: the {late.n:,} calls that have an outcome hit {seen} where {expected} is expected, and the "
            f"rest are still open. The {later} take {late.days} days or more."
        )
    return (
        f"{claim}: calls lack outcomes until they are {late.days} days old, and the youngest that have one hit "
        f"{seen} (n={late.n:,}) where older calls with the same labels hit {expected}."
    )
