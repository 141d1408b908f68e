"""The default curve: an average over priors on what a label means, each weighted by its evidence.

This is Bayesian model averaging (Hoeting, Madigan, Raftery and Volinsky 1999). A few calls leave the weight
with the simple priors; many calls move it to those that can follow any shape.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit, softmax

from calibration_pipeline.stats.intervals import Z95
from calibration_pipeline.stats.maps.grid import Grid
from calibration_pipeline.stats.maps.knots import ranks
from calibration_pipeline.stats.maps.laplace import GaussianPriors, posteriors
from calibration_pipeline.stats.scales import Floats


class Prior(NamedTuple):
    """A prior on the log-odds of a hit. Each slope is uncertain by `slope_cv` times its size."""

    weight: float
    bias_sd: float
    """How far the average call is from what it states; at `UNTIED` the label says nothing about that."""
    logit_slope: float
    """On the log-odds of the label: 1 is calibrated."""
    linear_slope: float
    slope_cv: float
    ends_sd: float
    """For the lowest and the highest label, which often stand for more than a number."""
    departure_sd: float
    departure_length: float
    """The share of the scale over which a departure from the trend fades."""
    rank_slope: float = 0
    """On the share of calls with a lower label."""


UNTIED = 2.0
# Chosen for low Brier regret on the synthetic truths of benchmarks/maps_truths.py, not on real tables.
# fmt: off
PRIORS = (
    #     weight  bias  logit  linear  cv  ends  departure
    Prior(7,    0.03,   1,    0,    0.03, 0,   0.02, 1),     # calibrated
    Prior(3,    0.5,    1,    0,    0.3,  0,   0.1,  0.02),  # roughly calibrated
    Prior(7,    UNTIED, 0,    0,    0,    0,   0.02, 1),     # flat
    Prior(3,    UNTIED, 0,    0,    0,    0,   0.1,  0.02),
    Prior(7,    UNTIED, 0,    1,    0.6,  0,   0.02, 1),     # weak
    Prior(12,   UNTIED, 0.2,  0,    0.6,  0,   0.25, 0.02),
    Prior(12,   UNTIED, 0.5,  0,    0.45, 0,   0.02, 1),     # overconfident
    Prior(4,    UNTIED, 0.5,  0,    0.45, 0,   0.3,  0.5),
    Prior(6,    UNTIED, 1.2,  0,    0.5,  0,   0.02, 1),     # steep
    Prior(3,    UNTIED, 1.2,  0,    0.5,  0,   0.25, 0.02),
    Prior(6,    UNTIED, 0,    6,    0.5,  0,   0.05, 0.02),
    Prior(9,    UNTIED, 0,    0,    0,    0.4, 0.7,  1),     # irregular
    Prior(17,   UNTIED, 0,    2.5,  0.45, 0.4, 0.6,  0.15),
    Prior(2,    UNTIED, 0.5,  0,    0.45, 0.4, 0.6,  0.15),
    Prior(1,    UNTIED, 0,    6,    0.5,  0.4, 0.6,  0.15),
    Prior(3,    UNTIED, 0,    2.5,  1,    1,   2,    0.5),   # anything
)
# What classifiers' scores do besides.
CONTINUOUS_PRIORS = (
    *PRIORS,
    Prior(5,    UNTIED, 1,    0,    0.05, 0,   0.02, 1),     # right but for the base rate, as after resampling
    Prior(8,    UNTIED, 0.27, 0,    0.5,  0,   0.02, 1),     # far too sure, as token probabilities are
    Prior(6,    UNTIED, 0,    0,    0.6,  0,   0.3,  0.5, rank_slope=2.5),  # levels off at both ends
)
# fmt: on


def smooth_curve(n: Floats, hits: Floats, grid: Grid) -> tuple[Floats, Floats, Floats]:
    """The probability at each knot and the ends of its 95% interval, not yet made to rise."""
    priors = PRIORS if grid.scale.discrete else CONTINUOUS_PRIORS
    fits = posteriors(_on_knots(priors, n, hits, grid), n, hits)
    weight = softmax(fits.log_evidence + np.log([prior.weight for prior in priors]))
    centre = weight @ fits.log_odds
    # A stiff prior that is nearly right fits well but is too sure, so the interval leans on looser ones.
    doubt = weight * [prior.departure_sd for prior in priors]
    half = Z95 * np.sqrt(doubt / doubt.sum() @ (fits.variance + (fits.log_odds - centre) ** 2))
    return weight @ expit(fits.log_odds), expit(centre - half), expit(centre + half)


def _on_knots(priors: Sequence[Prior], n: Floats, hits: Floats, grid: Grid) -> GaussianPriors:
    size = len(n)
    trends = np.stack([grid.log_odds, expit(grid.log_odds), ranks(n)], axis=1)
    average = n @ trends / n.sum()
    ends = np.eye(size)[:, [0, -1]]
    shapes = np.column_stack([np.ones(size), trends - average, ends])

    columns = np.array(priors).T
    _, bias_sd, logit_slope, linear_slope, slope_cv, ends_sd, departure_sd, departure_length, rank_slope = columns
    slopes = np.column_stack([logit_slope, linear_slope, rank_slope])
    if not grid.scale.states_probability:
        bias_sd = np.full_like(bias_sd, UNTIED)
    sd = np.column_stack([bias_sd, slopes * slope_cv[:, None], ends_sd, ends_sd])
    # Half by label and half by rank, so that crowded labels have room to differ.
    distance = np.diff(grid.line + ranks(n)).clip(1e-3) / 2
    level = np.where(bias_sd < UNTIED, average[0], _untied_level(n, hits, grid))
    return GaussianPriors(
        mean=level[:, None] + slopes @ (trends - average).T,
        basis=shapes * sd[:, None, :],
        departure_sd=departure_sd,
        correlation=np.exp(-distance / departure_length[:, None]),
    )


def _untied_level(n: Floats, hits: Floats, grid: Grid) -> float:
    """Even odds, or as near to them as leaves the hit rate unsurprising: rare events must not be pulled upward."""
    if grid.scale.discrete:
        return 0.0
    level = logit((hits.sum() + 0.5) / (n.sum() + 1))
    return float(level - np.clip(level, -UNTIED / 2, UNTIED / 2))
