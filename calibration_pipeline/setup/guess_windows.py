"""Windows that suit a source's volume, counted as a run would count them."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import product
from zoneinfo import ZoneInfo

from calibration_pipeline.checks.words import calls, listed
from calibration_pipeline.config import Settings
from calibration_pipeline.setup import survey
from calibration_pipeline.stats.tallies import Sizes
from calibration_pipeline.steps.volume import Volume, room
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.source.roles import SourceTable

COUNTED_ROWS = 100_000
# How many times min_n's minimum the windows should hold, so that a quiet spell still passes.
ROOM = 3
# In order of preference. The short holdouts are for a source that is only days old.
_HOLDOUTS = (14, 21, 30, 45, 60, 90, 180, 365, 730, 7, 3, 1)
_TRAINS = (90, 120, 180, 270, 365, 730, 1095, 1825, 3650)


@dataclass(frozen=True)
class Sizing:
    train_days: int
    holdout_days: int
    fit_date: date
    why: str
    warnings: list[str]


def size_windows(db: Database, settings: Settings) -> Sizing:
    """A big table is thinned first: windows that suffice for a part of it suffice for the whole."""
    window = settings.window
    least = settings.checks
    warnings = []
    with db.transaction(read_only=True) as connection:
        thinning = survey.thinning(db, connection, SourceTable(db, connection, settings).relation, COUNTED_ROWS)
        thinned = settings.replace(source={"where": thinning})
        source = SourceTable(db, connection, thinned)
        last = survey.last_settled(connection, source)
    fit_date = window.today()
    if last is None:
        lack = "the table has no time column" if source.settled_at() is None else "no call has been settled"
        warning = f"Only `calibrate audit` can work for now: {lack}."
        return Sizing(window.train_days, window.holdout_days, fit_date, f"the defaults, as {lack}", [warning])
    last_day = last.astimezone(ZoneInfo(window.timezone)).date()
    if (fit_date - last_day).days > window.holdout_days:
        fit_date = last_day + timedelta(1)
        warnings.append(f"The last settled call seen is from {last_day}, so the windows suit the fit date {fit_date}.")

    lengths = [Sizes(train, holdout) for holdout, train in product(_HOLDOUTS, _TRAINS)]
    volume = Volume(db, thinned, [fit_date], {*_HOLDOUTS, *map(sum, lengths)})
    calls_in = volume.calls_in(fit_date, lengths)

    def merit(days: Sizes) -> tuple[int, float]:
        """How many groups pass, and the least room that any of those has."""
        rooms = (min(room(sizes, least), ROOM) for sizes in calls_in[days].values())
        passing = [times for times in rooms if times >= 1]
        return len(passing), min(passing, default=0)

    best = max(lengths, key=merit)
    for group, sizes in calls_in[best].items():
        if room(sizes, least) < ROOM / 2:
            fate = "fail min_n until there are more" if room(sizes, least) < 1 else "pass min_n with little to spare"
            warnings.append(f"There are few {calls(group)}: they will {fate}.")
    held = [f"{sizes.train:,} + {sizes.holdout:,} {calls(group)}" for group, sizes in calls_in[best].items()]
    if not held:
        warnings.append("No usable call was found.")
    why = (
        f"before {fit_date} train + holdout have {listed(held) or 'no usable calls'}"
        f"{' in a sample alone' if thinning else ''}; min_n needs {least.min_train_n} + {least.min_holdout_n}"
    )
    return Sizing(best.train, best.holdout, fit_date, why, warnings)
