"""Train and holdout for a file, which may have no window settings, or no times at all."""

import math
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd

from calibration_pipeline.config import Settings, Window
from calibration_pipeline.dates import YEARS
from calibration_pipeline.errors import InputError

HOLDOUT_SHARE = 0.2
SEED = 1
PLAUSIBLE = [datetime(year, 1, 1, tzinfo=UTC).timestamp() for year in (YEARS.start, YEARS.stop)]


@dataclass(frozen=True, eq=False)
class Split:
    frame: pd.DataFrame
    settings: Settings
    fit_date: date
    note: str = ""
    """How the calls were split, unless the window settings said."""
    by_day: bool = True
    """False if the calls were given made-up days, which a report must not show."""


def sets_windows(window: Window) -> bool:
    return bool({"train_days", "holdout_days"} & window.model_fields_set)


def split_file(frame: pd.DataFrame, settings: Settings, fit_date: date | None) -> Split:
    window = settings.window
    zone = ZoneInfo(settings.window.timezone)
    delay = window.label_delay_days or 0
    if delay and "created_at" not in frame:
        raise InputError("a label delay needs the time at which each call was made: name its column with --time")
    time = frame["created_at"] if delay else frame.get("settled_at", frame.get("created_at"))
    decided = frame["outcome"].isin((0, 1)) & frame.get("settled", True)
    match = _matches(frame)
    if time is not None and "match" in frame:
        time = time.groupby(match).transform("max").where(time.notna())
    if time is not None and not time[decided].dropna().between(PLAUSIBLE[0], PLAUSIBLE[1]).all():
        raise InputError("a call with an outcome has a time before 1900 or after 2199; correct it or leave it blank")
    if fit_date is None and time is not None and time[decided].notna().any():
        last = _end_of_data(frame, decided) if delay else time[decided].max()
        fit_date = datetime.fromtimestamp(last, zone).date() + timedelta(1)
    fit_date = fit_date or window.today()
    if sets_windows(window):
        if time is None:
            raise InputError("train_days and holdout_days need a time column: name it with --time, or leave them unset")
        return Split(frame, settings, fit_date)

    last_day = window.end_for(fit_date)
    end = window.start_of(last_day).timestamp()
    known = pd.Series(np.nan, frame.index) if time is None else time
    ordered = np.sort(known[decided & (known < end) & ~match.where(decided).duplicated()].to_numpy())
    if delay and not len(ordered):
        raise InputError(f"no call with an outcome was made {delay} days or more before {fit_date}, so none is mature")
    days = pd.to_datetime(ordered, unit="s", utc=True).tz_convert(zone).tz_localize(None).normalize()
    note = "The latest fifth of the matches is the holdout, and the rest is the train window."
    if delay:
        note = (
            f"Of the matches called before {last_day}, the latest fifth is the holdout, and the rest is for training."
        )
    if cut := _near_a_fifth(days.to_numpy()):
        first = days[0].date()
        split = days[cut].date()
        lengths = {"train_days": (split - first).days, "holdout_days": (last_day - split).days}
        return Split(frame, settings.replace(window=lengths), fit_date, note)
    if cut := _near_a_fifth(ordered):
        held = known >= ordered[cut]
    else:
        held = _seeded_fifth(match, decided)
        why = "The file has no time column" if time is None else "The file's times do not tell its matches apart"
        note = f"{why}, so a seeded random fifth of the matches is the holdout. That cannot show drift over time."
        if time is not None and len(ordered) <= 1:
            note = ""
    placed = _on_two_days(held, time, fit_date, window)
    two_days = settings.replace(window={"train_days": 1, "holdout_days": 1, "label_delay_days": 0})
    return Split(frame.assign(settled_at=placed), two_days, fit_date, note, by_day=False)


def _on_two_days(
    held: "pd.Series[bool]", time: "pd.Series[float] | None", fit_date: date, window: Window
) -> "pd.Series[float]":
    """Made-up times: on the eve of the fit date for the calls that are `held` out, and a day earlier for the rest."""
    yesterday = window.start_of(fit_date - timedelta(1)).timestamp()
    placed = pd.Series(np.where(held, yesterday, yesterday - 1), held.index)
    if time is None:
        return placed
    # Calls that are too young go beyond the fit date, as the made-up days have no delay of their own.
    end = window.start_of(window.end_for(fit_date)).timestamp()
    return placed.where(time < end, time + (window.start_of(fit_date).timestamp() - end))


def _end_of_data(frame: pd.DataFrame, decided: "pd.Series[bool]") -> float:
    """A call's age counts up to the newest time in the file, which stands for when it was exported."""
    made = frame["created_at"]
    times = pd.concat([made, frame.get("settled_at", made)[decided]])
    return float(np.fmax(times[times <= datetime.now(UTC).timestamp()].max(), made[decided].min()))


def _matches(frame: pd.DataFrame) -> "pd.Series[int]":
    """A number for each match that does not depend on the order of the rows."""
    if "match" in frame:
        return frame["match"].cat.codes.astype("int64")
    # By the label's rank, so that the same calls on another scale are split alike.
    calls = frame.assign(confidence=frame["confidence"].rank(method="dense"))
    ranks = np.argsort(pd.util.hash_pandas_object(calls, index=False).to_numpy(), kind="stable").argsort()
    return pd.Series(ranks, frame.index)


def _near_a_fifth(ordered: np.ndarray) -> int:
    """Where to cut, between two different values, to leave about a fifth at the end; 0 if nowhere."""
    starts = np.unique(ordered, return_index=True)[1]
    misses = np.abs(1 - starts / max(len(ordered), 1) - HOLDOUT_SHARE)
    return int(starts[misses.argmin()]) if len(starts) and misses.min() <= HOLDOUT_SHARE / 4 else 0


def _seeded_fifth(match: "pd.Series[int]", decided: "pd.Series[bool]") -> "pd.Series[bool]":
    shuffled = np.random.default_rng(SEED).permutation(np.unique(match[decided] if decided.any() else match))
    return match.isin(shuffled[: math.ceil(len(shuffled) * HOLDOUT_SHARE)])
