"""Windows that suit a source's volume, counted as a run would count them."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import product
from zoneinfo import ZoneInfo

from calibration_pipeline.checks.words import calls, listed
from calibration_pipeline.config import Settings
from calibration_pipeline.setup import survey
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.source.roles import SourceTable
from calibration_pipeline.warehouse.source.scan import scan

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
    window, least, warnings = settings.window, settings.checks, []
    with db.transaction(read_only=True) as connection:
        thinning = survey.thinning(db, connection, SourceTable(db, connection, settings).relation, COUNTED_ROWS)
        source = SourceTable(db, connection, settings.replace(source={"model": "", "where": thinning}))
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

    ages = sorted({0, *_HOLDOUTS, *map(sum, product(_HOLDOUTS, _TRAINS))}, reverse=True)
    since = scan(source, [fit_date - timedelta(age) for age in ages]).calls_by_age(fit_date, ages)

    def sizes(holdout: int, train: int) -> dict[str, tuple[int, int]]:
        return {group: (n[holdout + train] - n[holdout], n[holdout]) for group, n in since.items()}

    def room(days: tuple[int, int]) -> dict[str, float]:
        return {g: min(a / least.min_train_n, b / least.min_holdout_n, ROOM) for g, (a, b) in sizes(*days).items()}

    def merit(days: tuple[int, int]) -> tuple[int, float]:
        passing = [times for times in room(days).values() if times >= 1]
        return len(passing), min(passing, default=0)

    holdout, train = best = max(product(_HOLDOUTS, _TRAINS), key=merit)
    for group, times in room(best).items():
        if times < ROOM / 2:
            fate = "fail min_n until there are more" if times < 1 else "pass min_n with little to spare"
            warnings.append(f"There are few {calls(group)}: they will {fate}.")
    held = [f"{a:,} + {b:,} {calls(group)}" for group, (a, b) in sizes(*best).items()]
    why = (
        f"before {fit_date} train + holdout have {listed(held) or 'no usable calls'}"
        f"{' in a sample alone' * bool(thinning)}; "
        f"min_n needs {least.min_train_n} + {least.min_holdout_n}"
    )
    return Sizing(train, holdout, fit_date, why, warnings if held else [*warnings, "No usable call was found."])
