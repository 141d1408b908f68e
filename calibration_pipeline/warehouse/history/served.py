"""The maps that the `_current` view gave on past days."""

from datetime import date, timedelta

from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.warehouse.history.maps import load_map
from calibration_pipeline.warehouse.history.store import Store

# A day's calls are taken to have got the map that was in force at this time of it.
NOON = timedelta(hours=12)


class ServedMaps:
    """One group's, by a day's age on the fit date.

    A day from before the log began, as a backfill's are, is reconstructed: it gets the map that a run on that day
    would have left in force.
    """

    def __init__(self, store: Store, group: str, fit_date: date) -> None:
        self._store = store
        self._group = group
        self._fit_date = fit_date
        # A backfill's next date asks for nearly the same maps. Those that it does not ask for are then let go.
        self._of_last_date = store.served_maps.get(group, {})
        self._maps: dict[int, CalibrationMap] = {}
        store.served_maps[group] = self._maps
        self.reconstructed: set[date] = set()
        """Of the days that were asked for and had a map."""
        served = store.tables.served
        serving = store.tables.serving
        with store.db.transaction(read_only=True) as connection:
            self._log = store.rows(connection, served, served.c.group_name == group)
            self._published = store.rows(connection, serving, serving.c.group_name == group)

    def __call__(self, age: int) -> CalibrationMap | None:
        day = self._fit_date - timedelta(age)
        fit_id = self._logged_on(day)
        if fit_id is None:
            fit_id = self._reconstructed_on(day)
            if fit_id is None:
                return None
            self.reconstructed.add(day)
        if fit_id in self._of_last_date:
            self._maps[fit_id] = self._of_last_date[fit_id]
        if fit_id not in self._maps:
            with self._store.db.transaction(read_only=True) as connection:
                self._maps[fit_id] = load_map(self._store, connection, fit_id, self._group)
        return self._maps[fit_id]

    def any_on(self, day: date) -> bool:
        return self._logged_on(day) is not None or self._reconstructed_on(day) is not None

    def _logged_on(self, day: date) -> int | None:
        noon = (self._store.settings.window.start_of(day) + NOON).timestamp()
        logged = [entry for entry in self._log if entry.since <= noon]
        return int(logged[-1].fit_id) if logged else None

    def _reconstructed_on(self, day: date) -> int | None:
        runs = sorted((entry for entry in self._log if entry.for_date <= day), key=lambda entry: entry.for_date)
        candidates = runs if runs and runs[-1].held else [row for row in self._published if row.fit_date <= day]
        return int(candidates[-1].fit_id) if candidates else None
