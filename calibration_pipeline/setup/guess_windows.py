"""Windows that suit a source's volume, counted as a run would count them."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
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
# An outcome with less than this share is rare. A gap in odds counts from ten of them, so a holdout should have more.
RARE = 0.1
RARE_EVENTS = 20
_LONGEST_FOR_RARE = 90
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


def size_windows(db: Database, settings: Settings, outcomes: survey.Outcomes, as_of: datetime | None) -> Sizing:
    """A big table is thinned first: windows that suffice for a part of it suffice for the whole.

    `outcomes` are those of the whole table, and `as_of` is when its data ends.
    """
    window = settings.window
    least = settings.checks
    delay = window.label_delay_days or 0
    warnings = []
    with db.transaction(read_only=True) as connection:
        thinning = survey.thinning(db, connection, SourceTable(db, connection, settings).relation, COUNTED_ROWS)
        thinned = settings.replace(source={"where": thinning})
        source = SourceTable(db, connection, thinned)
        last = as_of if delay else survey.last_settled(connection, source)
        sampled = sum(survey.outcomes(connection, source).n) if thinning else sum(outcomes.n)
    fit_date = window.today()
    if last is None:
        lack = "the table has no time column" if source.settled_at() is None else "no call has been settled"
        warning = f"Only `calibrate audit` can work for now: {lack}."
        return Sizing(window.train_days, window.holdout_days, fit_date, f"the defaults, as {lack}", [warning])
    last_day = last.astimezone(ZoneInfo(window.timezone)).date()
    # Calls do not mature in a table that nobody updates.
    if (fit_date - last_day).days > (1 if delay else window.holdout_days):
        fit_date = last_day + timedelta(1)
        ended = "The data ends on" if delay else "The last settled call seen is from"
        warnings.append(f"{ended} {last_day}, so the windows suit the fit date {fit_date}.")

    # The replay can wait for outcomes as real runs do only if that leaves it half of the train window.
    trains = [days for days in _TRAINS if days >= 2 * delay] or [2 * delay]
    lengths = [Sizes(train, holdout) for holdout, train in product(_HOLDOUTS, trains)]
    volume = Volume(db, thinned, [fit_date], {*_HOLDOUTS, *map(sum, lengths)})
    calls_in = volume.calls_in(fit_date, lengths)

    is_rare = 0 < outcomes.rarer_share < RARE
    rare_per_call = min(outcomes.n) / max(sampled, 1)

    def rare_in(days: Sizes) -> tuple[float, float]:
        """About how many of the rarer outcome the whole table has in the train window and in the holdout."""
        groups = calls_in[days].values()
        return sum(n.train for n in groups) * rare_per_call, sum(n.holdout for n in groups) * rare_per_call

    def merit(days: Sizes) -> tuple[int, float, float]:
        """How many groups pass, the least room that any of those has, and how near rare outcomes are to enough."""
        train, holdout = rare_in(days)
        enough = min(train / (3 * RARE_EVENTS), holdout / RARE_EVENTS, 1)
        rooms = (min(room(sizes, least), ROOM) for sizes in calls_in[days].values())
        passing = [times for times in rooms if times >= 1]
        return len(passing), min(passing, default=0), enough if is_rare and days.holdout <= _LONGEST_FOR_RARE else 0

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
    if delay:
        why += f". Only calls made before {window.end_for(fit_date)} count, and the replay needs twice the delay"
    if is_rare and held:
        rarer = "hits" if outcomes.n[1] < outcomes.n[0] else "misses"
        events = rare_in(best)[1]
        why += f". As {rarer} are rare, the holdout is to have {RARE_EVENTS} of them; it has about {events:,.0f}"
        if events < RARE_EVENTS / 2:
            warnings.append(f"The holdout has only about {events:.0f} {rarer}, so only a large drift can be noticed.")
    return Sizing(best.train, best.holdout, fit_date, why, warnings)
