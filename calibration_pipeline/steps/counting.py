"""Count the source for any number of fit dates, in one scan."""

import hashlib
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import combinations

import numpy as np
import pandas as pd
import pyarrow as pa

from calibration_pipeline.checks.basis import delay_needed
from calibration_pipeline.config import MOST_DAYS, Settings
from calibration_pipeline.digests import digest
from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.arrival_signs import may_be_late
from calibration_pipeline.stats.call_counts import Periods
from calibration_pipeline.stats.tallies import Sizes
from calibration_pipeline.steps.arrivals import arrivals_of
from calibration_pipeline.steps.volume import Volume, room
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.history.drafts import Draft
from calibration_pipeline.warehouse.source.kept_days import KeptDay
from calibration_pipeline.warehouse.source.roles import SourceTable
from calibration_pipeline.warehouse.source.scan import Windows, scan_for

# Part of every fingerprint. Raise it when the same counts come to give another map or verdict.
ANALYSIS_VERSION = 4


def settings_digest(settings: Settings, fit_date: date) -> str:
    return digest([ANALYSIS_VERSION, settings.shaping_a_fit(fit_date)])


class Counting:
    """The scan happens on construction and changes nothing in the database."""

    def __init__(
        self,
        db: Database,
        settings: Settings,
        fit_dates: Sequence[date],
        *,
        by_row_order: bool = False,
        kept: Mapping[date, KeptDay] | None = None,
    ) -> None:
        self._db = db
        self._settings = settings
        self._dates = fit_dates
        with db.transaction(read_only=True) as connection:
            source = SourceTable(db, connection, settings)
            self._counted_at = db.now(connection)
        self._scan = scan_for(source, fit_dates, count_ties=by_row_order, kept=kept)
        self.to_keep = self._scan.to_keep
        release_memory()
        self._newest = self._scan.tallies(Windows.of(max(fit_dates), settings.window))
        self._further_back: dict[int, Volume] = {}
        if settings.window.label_delay_days is None:
            self._require_no_late_outcomes(source)

    def _require_no_late_outcomes(self, source: SourceTable) -> None:
        window = self._settings.window
        if Periods.of(window).dated and may_be_late(self._newest, window.holdout_days):
            arrivals = arrivals_of(source, max(self._dates))
            if arrivals.delay_days:
                raise InputError(delay_needed(arrivals.delay_days, arrivals.finding))

    def draft(self, fit_date: date) -> Draft:
        tallies = self._newest
        if fit_date != max(self._dates):
            tallies = self._scan.tallies(Windows.of(fit_date, self._settings.window))
        of_settings = settings_digest(self._settings, fit_date)
        fingerprint = digest([fit_date, of_settings, *map(_hash, (tallies.levels, tallies.calls))])
        passing_days = {}
        for group, calls in tallies.sizes().items():
            thin = tallies.fresh and room(calls, self._settings.checks) < 1
            if thin and (days := self._passing_days(fit_date, group)):
                passing_days[group] = days
        return Draft(fit_date, fingerprint, of_settings, self._counted_at, tallies, passing_days)

    def _passing_days(self, fit_date: date, group: str) -> Sizes | None:
        """Windows that would give a thin group enough calls, from a look a little further back, then all the way."""
        window = self._settings.window
        span = window.train_days + window.holdout_days
        for horizon in sorted({min(4 * span, MOST_DAYS), MOST_DAYS}):
            ages = sorted({*np.geomspace(1, horizon, 45).round().astype(int).tolist(), window.holdout_days, span})
            if horizon not in self._further_back:
                self._further_back[horizon] = Volume(self._db, self._settings, self._dates, ages)
            lengths = (Sizes(age - holdout, holdout) for holdout, age in combinations(ages, 2))
            passing = [
                days
                for days, calls in self._further_back[horizon].calls_in(fit_date, lengths).items()
                if group in calls and room(calls[group], self._settings.checks) >= 1
            ]
            if passing:
                # Widen if that is enough; a young source may need a shorter holdout.
                return min(
                    passing, key=lambda d: (max(window.holdout_days - d.holdout, 0), d.train < window.train_days)
                )
        return None


def release_memory() -> None:
    """Hand freed memory back. Counting frees far more than it keeps, in pieces that later steps cannot use."""
    pa.system_memory_pool().release_unused()


def _hash(frame: pd.DataFrame) -> str:
    return hashlib.sha256(pd.util.hash_pandas_object(frame, index=False).to_numpy().tobytes()).hexdigest()
