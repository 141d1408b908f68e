"""How models, segments and their combinations depart from the shared curve, pooled by empirical Bayes.

Log-odds add up: the shared curve, a deviation for the call's value in each key column, and one for its
combination of values. Each is fitted to what the others leave (backfitting: Hastie and Tibshirani 1990,
Generalized Additive Models). A deviation is nothing, a shift, a change of slope or a change of shape, each in
several sizes. How common each kind is gets estimated from all the values of a column together, as in adaptive
shrinkage (Stephens 2017, False discovery rates: a new deal). So one odd model among thousands is found without
loosening the rest.
"""

from collections.abc import Iterator

import numpy as np
from scipy.special import expit, softmax

from calibration_pipeline.stats.evidence import Evidence, Mask, Partition
from calibration_pipeline.stats.maps.grid import Grid
from calibration_pipeline.stats.maps.knots import MOST_CALLS, log_odds_of, ranks
from calibration_pipeline.stats.maps.laplace import log_likelihood
from calibration_pipeline.stats.maps.smooth import smooth_curve
from calibration_pipeline.stats.scales import Floats

SIZES = (0.1, 0.25, 0.6, 1.5)
WAVES = 9
# The first columns of the basis are a shift and two kinds of slope.
TREND_COLUMNS = 3
# Deviations fade in as the log-likelihood ratio against "all alike" rises from here.
LEAST_EVIDENCE = 1.0
# Where models or segments differ, their combinations probably do too.
LEAST_FOR_COMBINATIONS = -2.0
# Evidence that members differ lies in their squared contrasts, which are far less correlated than their outcomes
# unless they are nearly clones. On the LLM data sets a power of 2 discounted real differences.
CONTRAST_POWER = 4
# The weight that a combination's own curve reaches where it clearly differs, and for how many that is fitted.
OWN_WEIGHT = 0.6
MOST_OWN_CURVES = 100
# That of a call which hits about 95% of the time.
LEAST_ORDINARY_VARIANCE = 0.05
# With more members than this, a quick test comes first, since usually they do not differ.
MANY_MEMBERS = 200
# Among them, one plainly differs if its log-likelihood ratio exceeds the logarithm of their number by this.
PLAIN_EVIDENCE = 1.0
MAX_STEPS = 30
EM_STEPS = 40
MANY_EM_STEPS = 400
MANY_IMAGINED = 10


def deviation_basis(curve: Floats, n: Floats, grid: Grid) -> Floats:
    """A shift, a stretch of the shared curve, a line, and the slowest waves of a random walk along the scale."""
    label = (grid.along(n) * (len(n) - 1) + 0.5) / len(n)
    along = (ranks(n) + label) / 2
    order = np.arange(1, min(WAVES, len(n) - 1) + 1)
    shapes = np.column_stack([0.2 * curve, 1.2 * label, 0.8 * np.cos(np.pi * along[:, None] * order) / order])
    return np.column_stack([np.ones(len(n)), shapes - n @ shapes / n.sum()])


def pooled_deviations(
    evidence: Evidence, grid: Grid, offset: Floats, moved: Floats | float, basis: Floats
) -> list[Floats]:
    """For each of `evidence.parts`, what each member adds at each knot to the log-odds `offset` of the rows.

    `moved` is what changes in time add to each row. Each result has one more row, of zeros, for calls of no member.
    """
    deviations = [np.zeros((len(part.values) + 1, len(basis))) for part in evidence.parts]
    log_odds = offset + moved

    def refit(index: int, least_evidence: float = LEAST_EVIDENCE) -> None:
        part = evidence.parts[index]
        fitted = _fit_members(evidence, grid, part, log_odds, deviations[index][:-1], basis, least_evidence)
        step = np.vstack([fitted, np.zeros(len(basis))]) - deviations[index]
        if step.any():
            log_odds[:] += step[part.member, grid.knot]
            deviations[index] += step

    columns = range(len(evidence.keys))
    for index in columns:
        refit(index)
    differing = [index for index in columns if deviations[index].any()]
    if len(differing) > 1:
        # The first column has taken credit for what belongs to the later ones.
        for index in differing * 2:
            refit(index)
    if not evidence.parts:
        return deviations
    # If one column decides the others, as when they are constant, combinations are that column over again.
    finest = int(np.argmax([len(part.values) for part in evidence.single_columns]))
    if len(columns) > 1 and len(evidence.parts[-1].of_key) > len(set(evidence.parts[finest].of_key)):
        finest = len(columns)
        refit(finest, LEAST_FOR_COMBINATIONS if differing else LEAST_EVIDENCE)
    deviations[finest] += _toward_own_curves(grid, evidence.parts[finest], log_odds, moved, deviations[finest])
    return deviations


def _toward_own_curves(
    grid: Grid, part: Partition, log_odds: Floats, moved: Floats | float, deviation: Floats
) -> Floats:
    """What to add so that members that differ get an average of their pooled curve and one fitted to them alone.

    Pooling assumes that a member's curve is the shared one bent a little. Its own curve assumes no such thing, and
    two forecasts that err differently do better averaged (Bates and Granger 1969, The combination of forecasts).
    """
    step = np.zeros_like(deviation)
    if not deviation.any():
        return step
    size = deviation.shape[1]
    n = part.table(part.weight, grid.knot, size)
    # How plainly a member's calls would show a deviation of the size that is usual among members.
    strength = n.sum(axis=1) * (n * deviation[:-1] ** 2).sum() / n.sum()
    if not grid.scale.discrete:
        # Where one outcome is rare, a call shows little.
        p = expit(log_odds)
        strength *= min(1, np.average(p * (1 - p), weights=part.weight) / LEAST_ORDINARY_VARIANCE)
    least = np.sort(strength)[-MOST_OWN_CURVES - 1] if len(strength) > MOST_OWN_CURVES else 0.0
    least = max(least, 1.0)
    steady = part.weight * expit(log_odds - moved)
    expected = part.table(steady, grid.knot, size)
    # The hits that there would have been without the changes in time.
    hits = part.table(part.hits + steady - part.weight * expit(log_odds), grid.knot, size).clip(0, n)
    for member in np.flatnonzero((strength > least) & deviation[:-1].any(axis=1)):
        kept = min(1, MOST_CALLS / n[member].max())
        own = smooth_curve(n[member] * kept, hits[member] * kept, grid)[0]
        seen = np.flatnonzero(n[member])
        pooled = expected[member, seen] / n[member, seen]
        weight = OWN_WEIGHT * (1 - least / strength[member])
        gap = log_odds_of(pooled + weight * (own[seen] - pooled)) - log_odds_of(pooled)
        step[member] = np.interp(np.arange(size), seen, gap)
    return step


def _fit_members(
    evidence: Evidence,
    grid: Grid,
    part: Partition,
    log_odds: Floats,
    current: Floats,
    basis: Floats,
    least_evidence: float,
) -> Floats:
    """The posterior mean of each member's deviation. `log_odds` includes the `current` one."""
    n, hits, expected = (
        part.table(per_row, grid.knot, len(basis))
        for per_row in (part.weight, part.hits, part.weight * expit(log_odds))
    )
    deviations = np.zeros_like(current)
    members = n.any(axis=1)
    seen = n.any(axis=0)
    if not members.any():
        return deviations
    cells = np.ix_(members, seen)
    base = log_odds_of(expected[cells] / np.maximum(n[cells], 1e-12)) - current[cells]
    kept = min(1, MOST_CALLS / n.max())
    n = n[cells] * kept
    hits = hits[cells] * kept
    if len(n) > MANY_MEMBERS and not _may_differ(base, basis[seen], n, hits):
        return deviations
    fits = list(_kinds(base, basis[seen], n, hits))
    modes, log_evidence = (np.stack(each, axis=1) for each in zip(*fits, strict=True))
    independence = evidence.independence(part, CONTRAST_POWER)[members]

    def posterior_means(among: Mask) -> Floats:
        membership, against_alike = _memberships(log_evidence[among], independence[among])
        belief = -np.expm1(min(least_evidence - against_alike, 0))
        means: Floats = belief * (membership[:, None] @ modes[among])[:, 0] @ basis.T
        return means

    found = posterior_means(np.ones(len(n), bool))
    # That a few plainly differ says nothing of the many, which must show differences among themselves.
    rest = log_evidence.max(axis=1) - log_evidence[:, 0] < np.log(len(n)) + PLAIN_EVIDENCE
    if MANY_MEMBERS < rest.sum() < len(n):
        may_differ = _may_differ(base[rest], basis[seen], n[rest], hits[rest])
        found[rest] = posterior_means(rest) if may_differ else 0
    deviations[members] = found
    return deviations


def _may_differ(base: Floats, basis: Floats, n: Floats, hits: Floats) -> bool:
    """Whether score tests along the basis find one member far out, or all of them too widely spread."""
    p = expit(base)
    information = n * p * (1 - p) @ basis**2
    # Adding 1 keeps members with a call or two from counting for much.
    squares = ((hits - n * p) @ basis) ** 2 / (information + 1)
    expected = information / (information + 1)
    excess = (expected * (squares - expected)).sum(axis=0)
    return bool(squares.max() > 2 * np.log(len(n)) + 8 or (excess > 2.5 * np.sqrt(2 * (expected**4).sum(0))).any())


def _kinds(base: Floats, basis: Floats, n: Floats, hits: Floats) -> Iterator[tuple[Floats, Floats]]:
    """For each kind of deviation, "none" first: every member's coefficients and log evidence.

    One quadratic approximation of the likelihood places the modes of all the kinds.
    """
    score, information = _quadratic(base, basis, n, hits)
    yield np.zeros_like(score), log_likelihood(base, n, hits)
    for used in (1, TREND_COLUMNS, basis.shape[1]):
        strength, axes = np.linalg.eigh(information[:, :used, :used])
        strength = strength.clip(0)
        along_axes = (score[:, None, :used] @ axes)[:, 0]
        for size in SIZES:
            mode = np.zeros_like(score)
            mode[:, :used] = (axes @ (along_axes / (strength + size**-2))[..., None])[..., 0]
            cost = (mode**2).sum(axis=1) / size**2 + np.log1p(strength * size**2).sum(axis=1)
            yield mode, log_likelihood(base + mode @ basis.T, n, hits) - cost / 2


def _quadratic(base: Floats, basis: Floats, n: Floats, hits: Floats) -> tuple[Floats, Floats]:
    """The linear and quadratic terms of each log-likelihood, expanded at its mode under the widest prior."""
    count = len(n)
    width = basis.shape[1]
    products = (basis[:, :, None] * basis[:, None, :]).reshape(len(basis), -1)
    ridge = np.eye(width) / SIZES[-1] ** 2
    mode = np.zeros((count, width))
    score = np.zeros((count, width))
    information = np.zeros((count, width, width))

    def density(rows: np.ndarray, at: Floats) -> Floats:
        value: Floats = log_likelihood(base[rows] + at @ basis.T, n[rows], hits[rows]) - (at @ ridge * at).sum(1) / 2
        return value

    moving = np.arange(count)
    height = density(moving, mode)
    for _ in range(MAX_STEPS):
        at = mode[moving]
        p = expit(base[moving] + at @ basis.T)
        expected = n[moving] * p
        information[moving] = curvature = (expected * (1 - p) @ products).reshape(-1, width, width)
        score[moving] = (hits[moving] - expected) @ basis + (curvature @ at[..., None])[..., 0]
        step = np.linalg.solve(curvature + ridge, score[moving, :, None])[..., 0] - at
        reach = np.abs(step @ basis.T).max(axis=1)
        far = reach > 0.1
        moving = moving[far]
        step = step[far] * np.minimum(1, 3 / reach[far, None])
        if not moving.size:
            break
        pending = moving
        for _ in range(MAX_STEPS):
            tried = density(pending, mode[pending] + step)
            rose = tried >= height[pending]
            mode[pending[rose]] += step[rose]
            height[pending[rose]] = tried[rose]
            pending = pending[~rose]
            step = step[~rose] / 2
            if not pending.size:
                break
    return score, information


def _memberships(log_evidence: Floats, independence: Floats) -> tuple[Floats, float]:
    """Each member's probability of each kind, and the log-likelihood ratio of the mixture to "all alike"."""
    likelihood = softmax(log_evidence, axis=1)
    count, kinds = likelihood.shape
    # Two imagined members, one of them like its group, keep a handful of real ones from ruling a kind out.
    imagined = np.array([1, *[1 / (kinds - 1)] * (kinds - 1)])
    share = imagined / 2
    steps = EM_STEPS
    if count > MANY_MEMBERS:
        # Thin members say little, so the shares move slowly, and need a firmer lean toward "no deviation".
        imagined[0] = MANY_IMAGINED
        steps = MANY_EM_STEPS
    total = independence.sum() + imagined.sum()
    for _ in range(steps):
        share = (share * (independence / (likelihood @ share) @ likelihood) + imagined) / total
    mixed = likelihood @ share
    ratios = log_evidence.max(axis=1) + np.log(mixed / likelihood.max(axis=1)) - log_evidence[:, 0]
    # The mean of likelihood ratios is valid evidence under any dependence (Vovk and Wang 2021, E-values:
    # calibration, combination and applications), and finds one odd model among hundreds of clones.
    against_alike = max(independence @ ratios, np.logaddexp.reduce(ratios) - np.log(count))
    return likelihood * share / mixed[:, None], float(against_alike)
