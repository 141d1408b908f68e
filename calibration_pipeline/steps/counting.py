"""Count the source for any number of fit dates, in one scan."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations

import numpy as np
import pandas as pd

from calibration_pipeline.config import MOST_DAYS, Settings
from calibration_pipeline.digests import digest
from calibration_pipeline.stats.tallies import Tallies
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.history.drafts import Draft
from calibration_pipeline.warehouse.source.roles import SourceTable
from calibration_pipeline.warehouse.source.scan import Scan, Windows, scan, scan_for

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
            passing = [
                [age - holdout, holdout]
                for holdout, age in combinations(ages, 2)
                if since[holdout] >= least.min_holdout_n and since[age] - since[holdout] >= least.min_train_n
            ]
            if passing:
                # Widen if that is enough; a young source may need a shorter holdout.
                return min(passing, key=lambda d: (max(window.holdout_days - d[1], 0), d[0] < window.train_days))
        return None

    def _ages(self, horizon: int) -> list[int]:
        window = self._settings.window
        widening = np.geomspace(1, horizon, 45).round().astype(int).tolist()
        return sorted({*widening, window.holdout_days, window.holdout_days + window.train_days})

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
