"""When and how far the meaning of a label moved, for the whole group, a model or a segment.

One *effect* gives each member of a partition at most one change: a step at some period, a steady slide since some
period, or one odd period. Its time and size are averaged over their posterior, with "no change" among the
possibilities, so that steady calls move the map by next to nothing. Effects are added while they find something, and
each is refitted to what the others leave (Wang, Sarkar, Carbonetto and Stephens 2020, A simple new approach to
variable selection in regression, which also applies this to change points).
"""

from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np
from scipy.special import expit

from calibration_pipeline.stats.call_counts import Periods
from calibration_pipeline.stats.evidence import Evidence, Partition
from calibration_pipeline.stats.maps.grid import Grid
from calibration_pipeline.stats.maps.knots import log_odds_of
from calibration_pipeline.stats.scales import Floats, Ints

# Prior odds of each course within the windows, for the group and for each of a few members.
STEP_ODDS = 0.06
SLIDE_ODDS = 0.02
ODD_PERIOD_ODDS = 0.02
# With more members than this, the odds are shared among them, so that thousands raise no more false moves.
FEW_MEMBERS = 5
# Equally likely standard deviations of a change in log-odds: of its level, its slope and its curvature.
SIZES = np.array([[0.25, 0, 0], [0.7, 0, 0], [0.3, 0.25, 0.05], [1.0, 0.6, 0.3]])
MOST_EFFECTS = 5
REFITS = 2


@dataclass(frozen=True, eq=False)
class Effect:
    """Every array but `knot` has a row for each member of `part`."""

    part: Partition
    knot: Ints
    """Of each row of the evidence."""
    shapes: Floats
    """A level, a slope and a curvature at each knot, orthonormal over the member's calls."""
    path: Floats
    """The coefficient of each shape in each period, and last on the fit date."""
    level_variance: Floats
    """The posterior variance of the first coefficient on the fit date."""
    probability: Floats
    """That there was a change at all."""
    since: Ints
    """The period in which it most likely began."""
    gradual: np.ndarray
    evidence: float
    """The log Bayes factor against no change in any member."""

    @property
    def found(self) -> bool:
        return bool(self.probability.max(initial=0) > 0.5)

    def curves(self, period: int = -1) -> Floats:
        """Log-odds to add at each knot, by default on the fit date; the last row is for calls of no member."""
        curves = (self.shapes @ self.path[:, period, :, None])[..., 0]
        return np.vstack([curves, np.zeros(self.shapes.shape[1])])

    def on_rows(self, evidence: Evidence) -> Floats:
        log_odds = np.zeros(len(evidence))
        if self.probability.any():
            for k in range(SIZES.shape[1]):
                shape = self.part.at_rows(self.shapes[..., k], self.knot)
                shape *= self.part.at_rows(self.path[..., k], evidence.period)
                log_odds += shape
        return log_odds


def find_changes(evidence: Evidence, grid: Grid, offset: Floats, until: int) -> list[Effect]:
    """The effects on top of the rows' log-odds `offset`, from calls in the periods before `until`."""
    courses = _courses(evidence.periods, until)
    if not len(courses.now):
        return []
    # Shapes are fitted one by one, so they must be orthogonal where the information is: at the top, if hits are rare.
    worth = 1.0 if grid.scale.discrete else expit(offset) * expit(-offset)
    parts = [part for part in (evidence.group, *evidence.parts) if part.values]
    searches = [_Search.of(evidence, grid, part, courses, worth) for part in parts]
    chosen: list[_Search] = []
    effects: list[Effect] = []
    log_odds = offset
    for _ in range(MOST_EFFECTS):
        # One model's change also shows in the group, and the group's in every model: the likeliest cause goes first.
        search, effect = _best(searches, expit(log_odds))
        chosen.append(search)
        effects.append(effect)
        if not effect.found:
            break
        log_odds = log_odds + effect.on_rows(evidence)
        for _, index in product(range(REFITS), range(len(effects))):
            refitted = chosen[index].fit(expit(log_odds), effects[index].path)
            log_odds += refitted.on_rows(evidence) - effects[index].on_rows(evidence)
            effects[index] = refitted
    return effects


def _best(searches: list["_Search"], p: Floats) -> tuple["_Search", Effect]:
    return max(((each, each.fit(p)) for each in searches), key=lambda pair: (pair[1].found, pair[1].evidence))


@dataclass(frozen=True, eq=False)
class _Courses:
    """The ways in which a change of size 1 can run in time, a row for each."""

    values: Floats
    now: Floats
    odds: Floats
    since: Ints
    gradual: np.ndarray


@cache
def _courses(periods: Periods, until: int) -> _Courses:
    edges = 1 - periods.edges[: until + 1] / periods.edges[0]
    width = np.diff(edges)
    middle = edges[:-1] + width / 2
    period = np.arange(until)
    rows = []
    for start in range(until):
        if start:
            rows.append((period >= start, 1.0, STEP_ODDS * (width[start - 1] + width[start]) / 2, start, False))
        if 0 < start < until - 1:
            rows.append((period == start, 0.0, ODD_PERIOD_ODDS * width[start], start, False))
        # A slide is carried on to the fit date, which takes more than a few periods to justify.
        if start < until - 6:
            slide = (middle - edges[start]).clip(0) / (edges[-1] - edges[start])
            rows.append((slide, 1.0, SLIDE_ODDS * width[start], start, True))
    values, now, odds, since, gradual = (np.array([row[k] for row in rows]) for k in range(5))
    return _Courses(values.astype(float), now, odds, since, gradual)


@dataclass(frozen=True, eq=False)
class _Search:
    """What stays the same between fits of an effect to one partition."""

    evidence: Evidence
    knot: Ints
    part: Partition
    courses: _Courses
    shapes: Floats
    dispersion: Floats
    independence: Floats
    odds: Floats

    @classmethod
    def of(cls, evidence: Evidence, grid: Grid, part: Partition, courses: _Courses, worth: Floats | float) -> "_Search":
        n = part.table(part.weight * worth, grid.knot, len(grid))
        shapes = _orthonormal_shapes(n, np.linspace(0, 1, len(grid)) if grid.scale.discrete else grid.line)
        odds = courses.odds * FEW_MEMBERS / max(n.any(axis=1).sum(), FEW_MEMBERS)
        return cls(
            evidence,
            grid.knot,
            part,
            courses,
            shapes,
            evidence.dispersions(part),
            evidence.independence(part),
            odds,
        )

    def fit(self, p: Floats, current: Floats | None = None) -> Effect:
        """One Newton step from the rows' probabilities `p`, which include the effect's `current` path."""
        score, information = self._quadratic(p)
        if current is not None:
            score += information * current[:, :-1].mT
        values = self.courses.values
        # Each member's usual level is unknown, so only a course's departure from its own mean is evidence.
        total = information.sum(axis=2, keepdims=True) + 1e-9
        usual = score.sum(axis=2, keepdims=True) / total
        mean = _along(information, values) / total
        contrast = _along(score - usual * information, values)
        precision = (_along(information, values**2) - total * mean**2).clip(0)

        count = len(score)
        # Most of thousands of members are too steady to be worth the exponentials below.
        moving = (contrast**2 / (precision + 1)).sum(axis=1).max(axis=1) >= 2.5 * np.log(count)
        contrast = contrast[moving, None]
        precision = precision[moving, None]
        # Axes: member, size, shape, course. The Bayes factor of a normal prior is Wakefield's (2009, Bayes factors
        # for genome-wide association studies).
        prior = SIZES[:, :, None] ** 2
        variance = prior / (1 + precision * prior)
        estimate = contrast * variance
        log_odds = (contrast * estimate - np.log1p(precision * prior)).sum(axis=2) / 2 + np.log(self.odds / len(SIZES))
        top = log_odds.max(axis=(1, 2), initial=0)
        weight = np.exp(log_odds - top[:, None, None])
        total_weight = np.exp(-top) + weight.sum(axis=(1, 2))
        weight /= total_weight[:, None, None]

        probability = np.zeros(count)
        probability[moving] = weight.sum(axis=(1, 2))
        size = (weight[:, :, None] * estimate).sum(axis=1)
        path = np.zeros((count, values.shape[1] + 1, SIZES.shape[1]))
        with_now = np.column_stack([values, self.courses.now])
        path[moving] = (size @ with_now - (size * mean[moving]).sum(axis=2, keepdims=True)).mT
        # A large change also moves the mean of the log-odds, which the curves fitted without it cannot know.
        path[..., 0] += (2 * probability[:, None] - 1).clip(0) * usual[:, 0] * total[:, 0] / (total[:, 0] + 1)

        reach = self.courses.now - mean[moving, :1]
        square = (weight * reach**2 * (estimate[:, :, 0] ** 2 + variance[:, :, 0])).sum(axis=(1, 2))
        level_variance = np.zeros(count)
        level_variance[moving] = (square - (size[:, :1] * reach).sum(axis=(1, 2)) ** 2).clip(0)
        likeliest = np.zeros(count, np.int64)
        likeliest[moving] = weight.sum(axis=1).argmax(axis=1)
        return Effect(
            part=self.part,
            knot=self.knot,
            shapes=self.shapes,
            path=path,
            level_variance=level_variance,
            probability=probability,
            since=self.courses.since[likeliest],
            gradual=self.courses.gradual[likeliest],
            evidence=float(self.independence[moving] @ (top + np.log(total_weight) - np.log1p(self.odds.sum()))),
        )

    def _quadratic(self, p: Floats) -> tuple[Floats, Floats]:
        """The log-likelihood's slope and curvature, by member, shape and period."""
        part = self.part
        until = self.courses.values.shape[1]

        table = part.tabulator(self.evidence.period, until)

        def by_shape(per_row: Floats, shapes: Floats) -> Floats:
            others = (table(per_row * part.at_rows(shapes[..., k], self.knot)) for k in (1, 2))
            return np.stack([table(per_row), *others], axis=1)

        score = by_shape(part.hits - part.weight * p, self.shapes)
        information = by_shape(part.weight * p * (1 - p), self.shapes**2)
        information *= _damping(table(part.weight), table(part.weight * p), score[:, 0])[:, None]
        return score / self.dispersion[:, None, :until], information / self.dispersion[:, None, :until]


def _along(by_period: Floats, courses: Floats) -> Floats:
    """Sums over periods, weighted by each course, as one matrix product."""
    return (by_period.reshape(-1, courses.shape[1]) @ courses.T).reshape(*by_period.shape[:-1], -1)


def _damping(n: Floats, expected: Floats, residual: Floats) -> Floats:
    """How far a Newton step would overshoot, as it does threefold when a hit rate of 95% falls to 60%."""
    rate = ((expected + 1e-9) / (n + 2e-9)).clip(1e-9, 1 - 1e-9)
    gap = residual / (n + 2)
    newton = np.abs(gap) / (rate * (1 - rate))
    overshoot: Floats = newton / (np.abs(log_odds_of(rate + gap) - log_odds_of(rate)) + 1e-6)
    return overshoot.clip(1)


def _orthonormal_shapes(n: Floats, label: Floats) -> Floats:
    """Polynomials of degree 0, 1 and 2 in the label, for each row of calls by knot."""
    share = n / np.maximum(n.sum(axis=1, keepdims=True), 1e-12)

    def mean(values: Floats) -> Floats:
        average: Floats = (share * values).sum(axis=1, keepdims=True)
        return average

    def standardized(values: Floats) -> Floats:
        centred = values - mean(values)
        return centred / np.sqrt(mean(centred**2) + 1e-4)

    # Clipped, so that a rare label far from the rest neither decides a slope nor is flung about by one.
    line = standardized(standardized(label).clip(-2.5, 2.5)).clip(-4, 4)
    bend = standardized(line**2 - line * mean(line**3)).clip(-4, 4)
    return np.stack([np.ones_like(line), line, bend], axis=2)
