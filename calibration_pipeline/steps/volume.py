"""How many calls windows of other lengths would hold. `min_n` advises from this, and `init` drafts from it."""

from collections.abc import Iterable
from datetime import date, timedelta

from calibration_pipeline.config import Checks, Settings
from calibration_pipeline.stats.tallies import Sizes
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.source.roles import SourceTable
from calibration_pipeline.warehouse.source.scan import scan


class Volume:
    """One scan, for windows that begin at any of `ages`, in days, before any of the fit dates."""

    def __init__(self, db: Database, settings: Settings, fit_dates: Iterable[date], ages: Iterable[int]) -> None:
        self._ages = sorted({0, *ages})
        self._window = settings.window
        with db.transaction(read_only=True) as connection:
            source = SourceTable(db, connection, settings.replace(source={"segment": ""}))
        ends = [self._window.end_for(day) for day in fit_dates]
        self._scan = scan(source, sorted({end - timedelta(age) for end in ends for age in self._ages}))

    def calls_in(self, fit_date: date, lengths: Iterable[Sizes]) -> dict[Sizes, dict[str, Sizes]]:
        """For each pair of window lengths, the calls of each group that is in use."""
        since = self._scan.calls_by_age(self._window.end_for(fit_date), self._ages)
        return {
            days: {group: Sizes(n[sum(days)] - n[days.holdout], n[days.holdout]) for group, n in since.items()}
            for days in lengths
        }


def room(calls: Sizes, limits: Checks) -> float:
    """How many times over the calls pass `min_n`; under 1 they fail it."""
    return min(calls.train / limits.min_train_n, calls.holdout / limits.min_holdout_n)
