"""Count the source for any number of fit dates, in one scan."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

import numpy as np
import pandas as pd

from calibration_pipeline.config import MOST_DAYS, Settings
from calibration_pipeline.stats.tallies import Tallies
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.drafts import Draft
from calibration_pipeline.warehouse.history import digest
from calibration_pipeline.warehouse.scan import Scan, Windows, scan, scan_for
from calibration_pipeline.warehouse.source import SourceTable

# Part of every fingerprint. Raise it when the same counts come to give another map or verdict.
ANALYSIS_VERSION = 1


def settings_digest(settings: Settings, fit_date: date) -> str:
    return digest([ANALYSIS_VERSION, settings.shaping_a_fit(fit_date)])


class Counting:
    """The scan happens on construction and changes nothing in the database."""

    def __init__(
        self, db: Database, settings: Settings, fit_dates: Sequence[date], *, by_row_order: bool = False
    ) -> None:
        self._db, self._settings, self.dates = db, settings, fit_dates
        with db.transaction(read_only=True) as connection:
            source, self._counted_at = SourceTable(db, connection, settings), db.now(connection)
        self._scan = scan_for(source, fit_dates, count_ties=by_row_order)
        self._further_back: dict[int, Scan] = {}

    def draft(self, fit_date: date) -> Draft:
        tallies = self._scan.tallies(Windows.of(fit_date, self._settings.window))
        of_settings = settings_digest(self._settings, fit_date)
        fingerprint = digest([fit_date, of_settings, _hash(tallies.levels), _hash(tallies.models)])
        draft = Draft(fit_date, fingerprint, of_settings, self._counted_at, tallies, {})
        return replace(draft, wider_windows={group: self._wider(fit_date, group) for group in self._thin(tallies)})

    def _thin(self, tallies: Tallies) -> list[str]:
        least = self._settings.checks
        if not tallies.within("holdout").settled:
            return []
        sizes = tallies.sizes().items()
        return [g for g, (train, holdout) in sizes if train < least.min_train_n or holdout < least.min_holdout_n]

    def _wider(self, fit_date: date, group: str) -> list[int] | None:
        """The train_days and holdout_days that would give a thin group enough calls, from a look further back."""
        window, least = self._settings.window, self._settings.checks
        span = window.train_days + window.holdout_days
        for horizon in sorted({min(4 * span, MOST_DAYS), MOST_DAYS}):
            ages, counted = self._ages(horizon), self._look_back(horizon)
            since = counted.calls_by_age(fit_date, ages).get(group, dict.fromkeys(ages, 0))
            enough = [a for a in ages if a >= window.holdout_days and since[a] >= least.min_holdout_n]
            for holdout in enough[:1]:
                for age in ages:
                    if age - holdout >= window.train_days and since[age] - since[holdout] >= least.min_train_n:
                        return [age - holdout, holdout]
        return None

    def _ages(self, horizon: int) -> list[int]:
        window = self._settings.window
        widening = np.geomspace(window.holdout_days, horizon, 30).round().astype(int).tolist()
        return sorted({*widening, window.holdout_days + window.train_days})

    def _look_back(self, horizon: int) -> Scan:
        if horizon not in self._further_back:
            plain = self._settings.replace(source={"model": "", "segment": ""})
            with self._db.transaction(read_only=True) as connection:
                source = SourceTable(self._db, connection, plain)
            days = {day - timedelta(age) for day in self.dates for age in [0, *self._ages(horizon)]}
            self._further_back[horizon] = scan(source, sorted(days))
        return self._further_back[horizon]


def _hash(frame: pd.DataFrame) -> str:
    return hashlib.sha256(pd.util.hash_pandas_object(frame, index=False).to_numpy().tobytes()).hexdigest()
