"""Curves for segments, pooled toward their group's by empirical Bayes.

A segment's log-odds are the group's plus a deviation: none, a shift, or a change of shape, each in several
sizes. How common each kind is gets estimated from all the segments together, as in adaptive shrinkage
(Stephens 2017, False discovery rates: a new deal). So one odd segment among thousands is found without
loosening the rest.
"""

from collections.abc import Iterator, Mapping

import numpy as np
from scipy.special import expit, logit, softmax

from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.maps.knots import on_knots, ranks, rising
from calibration_pipeline.stats.maps.laplace import log_likelihood
from calibration_pipeline.stats.maps.smooth import smooth_curve
from calibration_pipeline.stats.scales import Floats, Scale

MIN_CALLS = 30
SIZES = (0.1, 0.25, 0.6, 1.5)
WAVES = 9
# The log-likelihood ratio that the segments must reach against "all alike" for any to get a map.
MIN_EVIDENCE = 3.0
# A segment that stays this close to its group in log-odds, half a point at most, needs no map of its own.
ALIKE = 0.02
MAX_STEPS = 30
EM_STEPS = 100


def pooled_maps(segments: Mapping[str, Counts], scale: Scale, group_n: Floats, group_hits: Floats) -> dict[str, Floats]:
    """Knots for the segments that have the calls, and the reason, to leave the group's map."""
    names = sorted(name for name, counts in segments.items() if counts.total >= MIN_CALLS)
    if not names:
        return {}
    n, hits = on_knots([segments[name] for name in names], scale)
    # The curve before it is made to rise: a dip that every segment shares is no difference between them.
    base = logit(smooth_curve(group_n, group_hits, scale)[0].clip(1e-9, 1 - 1e-9))
    basis = _basis(base, group_n)
    seen = n.any(axis=0)
    fits = list(_deviations(base[seen], basis[seen], n[:, seen], hits[:, seen]))
    deviations, log_evidence = (np.stack(part, axis=1) for part in zip(*fits, strict=True))
    membership, evidence = _memberships(log_evidence)
    if evidence < MIN_EVIDENCE:
        return {}
    deviation = (membership[:, None] @ deviations)[:, 0] @ basis.T
    own = np.flatnonzero(np.abs(deviation[:, seen]).max(axis=1) > ALIKE)
    if not own.size:
        return {}
    # A few calls spread like the group's say where a segment's unseen labels would fall.
    maps = rising(expit(base + deviation[own]), n[own] + MIN_CALLS * group_n / group_n.sum())
    return {names[index]: knots for index, knots in zip(own, maps, strict=True)}


def _basis(base: Floats, n: Floats) -> Floats:
    """A shift, a stretch of the group's curve, and the slowest waves of a random walk along the scale."""
    along = (ranks(n) + (np.arange(len(n)) + 0.5) / len(n)) / 2
    order = np.arange(1, min(WAVES, len(n) - 1) + 1)
    shapes = np.column_stack([0.4 * base, 0.6 * np.cos(np.pi * along[:, None] * order) / order])
    return np.column_stack([np.ones(len(n)), shapes - n @ shapes / n.sum()])


def _deviations(base: Floats, basis: Floats, n: Floats, hits: Floats) -> Iterator[tuple[Floats, Floats]]:
    """For each kind of deviation, "none" first: every segment's coefficients and log evidence.

    One quadratic approximation of the likelihood places the modes of all the kinds.
    """
    score, information = _quadratic(base, basis, n, hits)
    yield np.zeros_like(score), log_likelihood(base, n, hits)
    for used in (1, basis.shape[1]):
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
    count, width = len(n), basis.shape[1]
    products = (basis[:, :, None] * basis[:, None, :]).reshape(len(basis), -1)
    ridge = np.eye(width) / SIZES[-1] ** 2
    mode, score, information = (
        np.zeros((count, width)),
        np.zeros((count, width)),
        np.zeros((count, width, width)),
    )

    def density(rows: np.ndarray, at: Floats) -> Floats:
        value: Floats = log_likelihood(base + at @ basis.T, n[rows], hits[rows]) - (at @ ridge * at).sum(1) / 2
        return value

    moving = np.arange(count)
    height = density(moving, mode)
    for _ in range(MAX_STEPS):
        at = mode[moving]
        p = expit(base + at @ basis.T)
        expected = n[moving] * p
        information[moving] = curvature = (expected * (1 - p) @ products).reshape(-1, width, width)
        score[moving] = (hits[moving] - expected) @ basis + (curvature @ at[..., None])[..., 0]
        step = np.linalg.solve(curvature + ridge, score[moving, :, None])[..., 0] - at
        reach = np.abs(step @ basis.T).max(axis=1)
        far = reach > 0.1
        moving, step = moving[far], step[far] * np.minimum(1, 3 / reach[far, None])
        if not moving.size:
            break
        pending = moving
        for _ in range(MAX_STEPS):
            tried = density(pending, mode[pending] + step)
            rose = tried >= height[pending]
            mode[pending[rose]] += step[rose]
            height[pending[rose]] = tried[rose]
            pending, step = pending[~rose], step[~rose] / 2
            if not pending.size:
                break
    return score, information


def _memberships(log_evidence: Floats) -> tuple[Floats, float]:
    """Each segment's probability of each kind, and the log-likelihood ratio of the mixture to "all alike"."""
    likelihood = softmax(log_evidence, axis=1)
    count, kinds = likelihood.shape
    # Two imagined segments, one of them like its group, keep a handful of real ones from ruling a kind out.
    imagined = np.array([1, *[1 / (kinds - 1)] * (kinds - 1)])
    share = imagined / 2
    for _ in range(EM_STEPS):
        share = (share * (1 / (likelihood @ share) @ likelihood) + imagined) / (count + 2)
    mixed = likelihood @ share
    total = log_evidence.max(axis=1) + np.log(mixed / likelihood.max(axis=1))
    return likelihood * share / mixed[:, None], float((total - log_evidence[:, 0]).sum())
