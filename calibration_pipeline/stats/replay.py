"""Forecasts for the holdout's calls, each by a map that could have been known on the day of the call."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

import numpy as np

from calibration_pipeline.stats.evidence import Evidence, Mask, Subject
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.maps.faults import without_faults, without_suspects
from calibration_pipeline.stats.maps.fitting import Method, fit_calls
from calibration_pipeline.stats.maps.pooling import MOST_OWN_CURVES
from calibration_pipeline.stats.scales import Floats, Ints

# The replay refits as often as it can within about this many rows and members' curves, but at least twice.
ROW_BUDGET = 300_000
ROWS_A_MEMBER = 50
ROWS_AN_OWN_CURVE = 600
MOST_STEPS = 14


@dataclass(frozen=True, eq=False)
class Forecasts:
    """Calls and what each was forecast. In a cell of a continuous scale, hits and misses differ a little."""

    calls: Evidence
    on_hit: Floats
    on_miss: Floats

    @classmethod
    def by(cls, maps: Callable[[int], CalibrationMap | None], index: Ints, calls: Evidence) -> "Forecasts":
        """Each row by the map of its `index`. Rows that have none are left out."""
        on_hit = np.full(len(calls), np.nan)
        on_miss = on_hit.copy()
        for each in np.unique(index):
            if fitted := maps(int(each)):
                rows = index == each
                positions = np.concatenate([calls.hit_position[rows], calls.miss_position[rows]])
                values = fitted.for_calls(calls.scale.coordinate_at(positions), calls.keys, np.tile(calls.key[rows], 2))
                on_hit[rows], on_miss[rows] = np.split(values, 2)
        return cls(calls, on_hit, on_miss)[~np.isnan(on_hit)]

    @classmethod
    def of(cls, fitted: CalibrationMap, calls: Evidence) -> "Forecasts":
        return cls.by(lambda _: fitted, np.zeros(len(calls), np.int64), calls)

    @property
    def mean(self) -> Floats:
        return self.on_miss + (self.on_hit - self.on_miss) * self.calls.hits / self.calls.n

    def __getitem__(self, rows: Mask) -> "Forecasts":
        return Forecasts(self.calls[rows], self.on_hit[rows], self.on_miss[rows])


class Replay:
    """The method as it would have run on earlier days. Each step is fitted once, when first asked for.

    With a `delay`, a map knows only the calls that were that many days old on its day.
    """

    def __init__(
        self, evidence: Evidence, method: Method, follow: bool, accepted: Collection[Subject], delay: int = 0
    ) -> None:
        self._delay = delay
        self._evidence = evidence
        self._method = method
        self._follow = follow
        self._accepted = accepted
        self._fits: dict[tuple[int, bool], tuple[CalibrationMap | None, float]] = {}
        periods = evidence.periods
        members = sum(len(part.values) for part in evidence.parts)
        work = len(evidence) + ROWS_A_MEMBER * members + ROWS_AN_OWN_CURVE * min(members, MOST_OWN_CURVES)
        steps = int(np.clip(ROW_BUDGET // max(work, 1), 2, MOST_STEPS))
        first = max(int(periods.index(periods.holdout_days + delay)), 0)
        stop = max(int(periods.index(1 + delay)), 0) + 1
        stride = -(-(stop - first) // steps) if follow else periods.count
        # Calls made before the holdout began get steps that double in length, since few are made long before.
        earlier = first - min(stride, 2) * 2 ** np.arange(first.bit_length())
        self._steps = np.unique([0, min(1, first), *earlier.clip(0), *range(first, stop, stride)])
        ages = np.append(periods.edges[self._steps[self._steps >= first]], delay)
        self.step_days = int(-np.diff(ages.clip(max=periods.holdout_days + delay)).min())

    def train_map(self) -> CalibrationMap | None:
        """The train window's map, which follows nothing."""
        return self._fit(self._evidence.periods.first_of_holdout, follow=False)[0]

    def forecasts(self, calls: Evidence) -> Forecasts:
        return Forecasts.by(lambda step: self._fit(step, self._follow)[0], self._step_of(calls), calls)

    def constant(self, calls: Evidence) -> Floats:
        """The hit rate that was known when each call was made."""
        steps, index = np.unique(self._step_of(calls), return_inverse=True)
        return np.array([self._fit(int(step), self._follow)[1] for step in steps])[index]

    def _step_of(self, calls: Evidence) -> Ints:
        """The last step that knows only periods whose outcomes were known before the day of the call."""
        period = self._evidence.periods.index(calls.call_age + self._delay).clip(0)
        steps: Ints = self._steps[np.searchsorted(self._steps, period, side="right") - 1]
        return steps

    def _fit(self, step: int, follow: bool) -> tuple[CalibrationMap | None, float]:
        follow = follow and self._evidence.periods.dated
        if (step, follow) not in self._fits:
            known, _ = without_faults(self._evidence.before(step), self._accepted)
            if follow:
                known = without_suspects(known, self._accepted, step)
            if len(known):
                fitted, _ = fit_calls(known, method=self._method, follow_until=step if follow else None)
                hit_rate = known.group.hits @ known.stands_for / (known.group.weight @ known.stands_for)
                self._fits[step, follow] = (fitted, float(hit_rate))
            else:
                self._fits[step, follow] = (None, np.nan)
        return self._fits[step, follow]
