"""Binomial regression under many Gaussian priors at once, by Laplace's approximation.

Under each prior the log-odds at the knots are `mean + basis @ z + departure`. The coefficients z are standard
normal. The departure is an Ornstein-Uhlenbeck process, whose precision is tridiagonal, so that a step costs
time in proportion to the knots. See Rasmussen and Williams (2006), Gaussian Processes for Machine Learning,
section 3.4. Every array has a row per prior.
"""

from dataclasses import dataclass

import numpy as np
from scipy.linalg.lapack import dpttrf, dpttrs
from scipy.special import expit

from calibration_pipeline.stats.scales import Floats

MAX_STEPS = 40
MAX_HALVINGS = 12
LONGEST_STEP = 4.0
# In log posterior density. Newton's method squares the error, so the step after this gain is negligible.
TOLERANCE = 1e-3


@dataclass(frozen=True, eq=False)
class GaussianPriors:
    mean: Floats
    basis: Floats
    departure_sd: Floats
    correlation: Floats
    """Between the departures at neighbouring knots."""


@dataclass(frozen=True, eq=False)
class Posteriors:
    log_odds: Floats
    variance: Floats
    log_evidence: Floats


def log_likelihood(log_odds: Floats, n: Floats, hits: Floats) -> Floats:
    """Summed over the knots, without the binomial coefficients."""
    softplus = np.maximum(log_odds, 0) + np.log1p(np.exp(-np.abs(log_odds)))
    total: Floats = (hits * log_odds - n * softplus).sum(axis=-1)
    return total


def posteriors(priors: GaussianPriors, n: Floats, hits: Floats) -> Posteriors:
    """Climb to each prior's mode.

    No step lowers the density, so a prior that runs out of steps only understates its own evidence.
    """
    precision = _Tridiagonal.of_departures(priors)
    pulled_basis = precision.times(priors.basis)
    columns = priors.basis.shape[2]

    def curve(state: Floats) -> Floats:
        log_odds: Floats = priors.mean + (priors.basis @ state[:, :columns, None])[..., 0] + state[:, columns:]
        return log_odds

    def density(state: Floats) -> Floats:
        z = state[:, :columns]
        departure = state[:, columns:]
        penalty = (z**2).sum(axis=1) + (departure * precision.times(departure[..., None])[..., 0]).sum(axis=1)
        value: Floats = log_likelihood(curve(state), n, hits) - penalty / 2
        return value

    def newton(log_odds: Floats) -> tuple[Floats, _Tridiagonal, Floats, Floats]:
        """The mode if the likelihood were quadratic around these log-odds, and the factors that gave it."""
        p = expit(log_odds)
        weight = n * p * expit(-log_odds)
        response = weight * (log_odds - priors.mean) + hits - n * p
        system = _Tridiagonal(precision.diagonal + weight, precision.beside)
        solved = system.solve(np.concatenate([weight[..., None] * priors.basis, response[..., None]], axis=2))
        reduced = pulled_basis.mT @ solved
        schur = np.eye(columns) + reduced[..., :-1]
        z = np.linalg.solve(schur, reduced[..., -1:])
        departure = solved[..., -1:] - solved[..., :-1] @ z
        mode = np.concatenate([z, departure], axis=1, dtype=np.float64)[..., 0]
        return mode, system, schur, solved[..., :-1]

    rate = (hits.sum() + 0.5) / (n.sum() + 1)
    observed = np.log(hits + 2 * rate) - np.log(n - hits + 2 * (1 - rate))
    state = newton(np.broadcast_to(observed, priors.mean.shape))[0]
    height = density(state)
    for _ in range(MAX_STEPS):
        log_odds = curve(state)
        target, system, schur, absorbed = newton(log_odds)
        reach = np.abs(curve(target) - log_odds)[:, n > 0].max(axis=1, keepdims=True)
        step = (target - state) * LONGEST_STEP / np.maximum(reach, LONGEST_STEP)
        # With billions of calls, rounding alone moves the density by more than the tolerance.
        noise = TOLERANCE + 1e-13 * np.abs(height)
        for _ in range(MAX_HALVINGS):
            gain = density(state + step) - height
            fell = gain < -noise
            if not fell.any():
                break
            step[fell] /= 2
        state[~fell] += step[~fell]
        height[~fell] += gain[~fell]
        if (gain < noise).all():
            break

    free = priors.basis - absorbed
    variance = system.inverse_diagonal() + (free @ np.linalg.inv(schur) * free).sum(axis=2)
    volume = system.log_determinant() - precision.log_determinant() + np.linalg.slogdet(schur).logabsdet
    return Posteriors(curve(state), variance, height - volume / 2)


@dataclass(frozen=True, eq=False)
class _Tridiagonal:
    """Positive definite matrices, which LAPACK sees as the blocks of one long matrix."""

    diagonal: Floats
    beside: Floats
    """Between each knot and the next; zero after the last, which keeps the blocks apart."""

    @classmethod
    def of_departures(cls, priors: GaussianPriors) -> "_Tridiagonal":
        after = np.zeros(priors.mean.shape)
        after[:, :-1] = priors.correlation
        variance = priors.departure_sd[:, None] ** 2
        innovation = 1 / (1 - after**2)
        diagonal = innovation + np.roll(innovation, 1, axis=1) - 1
        return cls(diagonal / variance, -after * innovation / variance)

    def times(self, columns: Floats) -> Floats:
        product = self.diagonal[..., None] * columns
        product[:, :-1] += self.beside[:, :-1, None] * columns[:, 1:]
        product[:, 1:] += self.beside[:, :-1, None] * columns[:, :-1]
        return product

    def solve(self, columns: Floats) -> Floats:
        pivots, multipliers, _ = dpttrf(self.diagonal.ravel(), self.beside.ravel()[:-1])
        solved: Floats = dpttrs(pivots, multipliers, columns.reshape(len(pivots), -1))[0]
        return solved.reshape(columns.shape)

    def log_determinant(self) -> Floats:
        total: Floats = np.log(self._pivots(1)).sum(axis=1)
        return total

    def inverse_diagonal(self) -> Floats:
        return 1 / (self._pivots(1) + self._pivots(-1) - self.diagonal)

    def _pivots(self, direction: int) -> Floats:
        pivots: Floats = dpttrf(self.diagonal.ravel()[::direction], self.beside.ravel()[:-1][::direction])[0]
        return pivots[::direction].reshape(self.diagonal.shape)
