"""From a tier's verified rows to its verdict and route, and from the tiers to the whole population."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from calibration_pipeline.stats.intervals import Z95, wilson

TierVerdict = Literal["overconfident", "well_calibrated", "underconfident", "insufficient_sample", "model_not_studied"]


@dataclass(frozen=True)
class Judgement:
    n: int
    hits: int
    accuracy: float | None
    ci95: list[float] | None
    probability: float | None
    """What the view serves: half a hit and half a miss are added, so that it is never 0 or 1."""
    verdict: TierVerdict
    route: str
    provisional: bool
    more_needed: int | None
    """Verified rows that would settle it if the accuracy held. None on a bound, where no number would."""


def judge_tier(
    rank: int, hits: int, n: int, *, bounds: Sequence[float], routes: Sequence[str], min_n: int
) -> Judgement:
    """`rank` counts from 0 for the lowest tier. An accuracy on a bound belongs to the range above it.

    >>> judge_tier(0, 47, 50, bounds=(0.7, 0.9), routes=("person", "spot", "auto"), min_n=50).route
    'spot'
    """
    if not n:
        return Judgement(0, 0, None, None, None, "insufficient_sample", routes[0], True, min_n)
    edges = [Fraction(str(bound)) for bound in bounds]
    accuracy = Fraction(hits, n)
    ci95 = [float(end) for end in wilson(hits, n)]
    # The ranks of the tiers whose ranges hold the accuracy and the two ends of its interval.
    measured = bisect_right(edges, accuracy)
    lowest = bisect_right(edges, Fraction(ci95[0]))
    highest = bisect_right(edges, Fraction(ci95[1]))
    provisional = lowest != highest
    if n < min_n:
        return Judgement(n, hits, hits / n, ci95, None, "insufficient_sample", routes[0], provisional, min_n - n)
    verdict = verdict_of(rank, measured)
    # A tier moves down as soon as its accuracy says so, but up only as far as its whole interval does.
    route = routes[min(measured, max(rank, lowest))]
    more = _more_needed(accuracy, n, edges) if provisional else 0
    return Judgement(n, hits, hits / n, ci95, (hits + 0.5) / (n + 1), verdict, route, provisional, more)


def verdict_of(rank: int, measured: int) -> TierVerdict:
    """For a tier of this rank whose accuracy lies in the range of the rank `measured`."""
    if measured == rank:
        return "well_calibrated"
    return "overconfident" if measured < rank else "underconfident"


def _more_needed(accuracy: Fraction, n: int, edges: Sequence[Fraction]) -> int | None:
    """Wilson's interval leaves out b exactly when n (accuracy - b)² > z² b (1 - b)."""
    if accuracy in edges:
        return None
    return max(math.floor(Z95**2 * b * (1 - b) / (accuracy - b) ** 2) + 1 for b in edges) - n


@dataclass(frozen=True)
class RouteLoad:
    route: str
    rows: int
    share: float
    expected_errors: float


@dataclass(frozen=True)
class Weighted:
    """Figures for the population, in which each stratum counts by its size."""

    population: int
    unmeasured: int
    accuracy: float | None
    review_load: float
    errors_let_through: float
    routes: list[RouteLoad]


def weigh(strata: Sequence[tuple[Judgement, float]], total: int, routes: Sequence[str]) -> Weighted:
    """For `total` rows, from each stratum's judgement and size.

    Rows of a stratum with no verdict take the first route and are left out of the accuracy.
    """
    measured = [(j.route, size, size * (j.n - j.hits) / j.n) for j, size in strata if j.n]
    covered = round(sum(size for _, size, _ in measured))
    sent = {route: round(sum(size for taken, size, _ in measured if taken == route)) for route in routes}
    sent[routes[0]] += total - sum(sent.values())
    loads = []
    for route, rows in sent.items():
        errors = math.fsum(wrong for taken, _, wrong in measured if taken == route)
        loads.append(RouteLoad(route, rows, rows / total, errors))
    return Weighted(
        population=total,
        unmeasured=total - covered,
        accuracy=1 - math.fsum(wrong for *_, wrong in measured) / covered if covered else None,
        review_load=loads[0].share,
        errors_let_through=math.fsum(load.expected_errors for load in loads[1:]),
        routes=loads,
    )
