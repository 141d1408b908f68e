"""Whether stated probabilities are surely off, on average or in places, for a whole family of calls at once.

Every test is exact and takes a bucket's calls to share their mean label. That errs towards no finding, since calls with
unlike probabilities vary less (Hoeffding 1956). With weights, sizes are effective ones.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.special import betainc, chdtrc

from calibration_pipeline.stats.buckets import Edges
from calibration_pipeline.stats.counts import Counts, run_starts
from calibration_pipeline.stats.gaps import enough_events, large_in_odds, odds_ratio
from calibration_pipeline.stats.intervals import exact
from calibration_pipeline.stats.scales import Floats
from calibration_pipeline.stats.weights import effective_size

# A label is off if it seems to be by more than the first, and surely is by more than the second.
NOTABLE_GAP = 0.03
SURE_GAP = 0.01
# It is close if it surely is within this on average, and seems to be in its buckets.
CLOSE_GAP = 0.05

State = Literal["too_high", "too_low", "in_places", "close", "unknown"]


@dataclass(frozen=True)
class Place:
    """A bucket, by its index in the edges."""

    bucket: int
    n: int
    stated: float
    hit_rate: float


@dataclass(frozen=True, kw_only=True)
class Reading:
    state: State
    n: int
    stated: float
    hit_rate: float
    right_on_average: bool
    in_odds: bool
    """Whether the average is surely off by more than the odds gap."""
    distance: tuple[float, float]
    """How far off it surely is: in points, and then in log-odds, which orders those that are near an end."""
    place: Place | None
    """If it is off in places, the worst. If it is off on average, any that is surely off the other way."""

    @property
    def off(self) -> bool:
        return self.state not in ("close", "unknown")


class _Gaps:
    """Each cell's hit rate against its mean label. The intervals hold all at once, but for a chance of `alpha`."""

    def __init__(self, cells: Counts, alpha: float, odds_gap: float) -> None:
        self.stated = cells.position.clip(0, 1)
        self.seen = cells.rates
        # Where weights depend on the outcome, so does the size. The label is tested at its own rate too.
        self.n = np.minimum(cells.effective_n, effective_size(cells.weight, cells.if_hit, cells.if_miss, self.stated))
        self.gap = self.stated - self.seen
        interval = exact(self.seen * self.n, self.n, alpha / len(self.n))
        nearest = self.stated.clip(*interval)
        self.sure = np.abs(self.stated - nearest)
        self.sure_log_odds = np.abs(np.log(odds_ratio(self.stated, nearest)))
        self.in_points = (np.abs(self.gap) > NOTABLE_GAP) & (self.sure > SURE_GAP)
        self.in_odds = large_in_odds(self.seen, self.stated, interval, self.n, odds_gap=odds_gap)
        self.off = self.in_points | self.in_odds

    def surprise(self) -> Floats:
        """Minus the log of the two-sided p-value of being within SURE_GAP."""
        hits = self.seen * self.n
        misses = self.n - hits
        at_least = np.where(hits > 0, betainc(hits, misses + 1, (self.stated + SURE_GAP).clip(0, 1)), 1)
        at_most = np.where(misses > 0, betainc(misses, hits + 1, (1 - self.stated + SURE_GAP).clip(0, 1)), 1)
        return np.asarray(-np.log((2 * np.minimum(at_least, at_most)).clip(1e-300, 1)))

    def close(self, odds_gap: float) -> np.ndarray:
        """Near an end, points say nothing: there it takes enough events, and odds that seem right."""
        low, high = exact(self.seen * self.n, self.n)
        in_points = np.maximum(high - self.stated, self.stated - low) <= CLOSE_GAP
        in_odds = np.abs(np.log(odds_ratio(self.stated, self.seen))) <= np.log(odds_gap)
        return np.asarray(in_points & in_odds & enough_events(self.seen, self.stated, self.n))


def read_family(family: Sequence[Counts], edges: Edges, *, min_n: int, odds_gap: float, alpha: float) -> list[Reading]:
    """If all of them state the truth, the chance that any is called off is at most `alpha`.

    Half of that goes to the averages, and a quarter each to single buckets and to a member's buckets together.
    Nothing is claimed of a member or a bucket with under `min_n` calls.
    """
    if not family:
        return []
    cells = Counts.chain(family)
    member = np.repeat(np.arange(len(family)), [len(each.n) for each in family])
    index = edges.index(cells.position)
    totals = cells.pooled(run_starts(member))
    starts = run_starts(member * len(edges.upper) + index)
    buckets = cells.pooled(starts)
    member = member[starts]
    index = index[starts]
    judged = buckets.n >= min_n

    def summed(per_bucket: np.ndarray) -> Floats:
        return np.asarray(np.bincount(member, np.where(judged, per_bucket, 0), len(family)), float)

    whole = _Gaps(totals, alpha / 2, odds_gap)
    parts = _Gaps(buckets, alpha / 4, odds_gap)
    share = buckets.weight / totals.weight[member]
    # The root-mean-square gap, less what noise adds to it.
    noise = parts.seen * (1 - parts.seen) / np.maximum(parts.n - 1, 1)
    typical = np.sqrt(summed(share * (parts.gap**2 - noise)).clip(0))
    # Fisher's method finds a wrong slope that no one bucket shows.
    together = chdtrc(2 * summed(judged).clip(1), 2 * summed(parts.surprise())) < alpha / 4 / len(family)
    in_places = together & (typical > NOTABLE_GAP) | (summed(parts.in_odds) > 0)
    on_average = whole.off & (totals.n >= min_n)
    right_on_average = whole.close(odds_gap) & ~whole.off
    close = right_on_average & (typical <= CLOSE_GAP) & (summed(judged) > 0)
    points = np.maximum(whole.sure, summed(share * parts.sure))
    log_odds = np.maximum(whole.sure_log_odds, summed(share * parts.sure_log_odds))
    bounds = np.searchsorted(member, np.arange(len(family) + 1))

    def worst(candidates: np.ndarray) -> Place | None:
        if not len(candidates):
            return None
        k = max(candidates, key=lambda k: (parts.off[k], parts.sure[k], abs(parts.gap[k]) * parts.n[k] ** 0.5))
        return Place(int(index[k]), int(buckets.n[k]), float(parts.stated[k]), float(parts.seen[k]))

    def reading(k: int) -> Reading:
        its = np.arange(bounds[k], bounds[k + 1])
        its = its[judged[its]]
        state: State = "close" if close[k] else "unknown"
        place = None
        if on_average[k]:
            state = "too_high" if whole.gap[k] > 0 else "too_low"
            place = worst(its[parts.off[its] & (parts.gap[its] * whole.gap[k] < 0)])
        elif in_places[k]:
            state = "in_places"
            place = worst(its)
        return Reading(
            state=state,
            n=int(totals.n[k]),
            stated=float(whole.stated[k]),
            hit_rate=float(whole.seen[k]),
            right_on_average=bool(right_on_average[k]),
            in_odds=bool(whole.in_odds[k]),
            distance=(float(points[k]) if points[k] > SURE_GAP else 0.0, float(log_odds[k])),
            place=place,
        )

    return [reading(k) for k in range(len(family))]
