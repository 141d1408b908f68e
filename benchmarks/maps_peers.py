"""The methods compared, each as a function from counts to probabilities at some positions."""

from collections.abc import Callable

import numpy as np
from scipy.optimize import isotonic_regression
from scipy.special import expit, logit

from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.scales import Floats, Scale
from calibration_pipeline_tests.support.fitting import fit_counts

Calibrator = Callable[[Counts, Scale, Floats], Floats]


def smooth(counts: Counts, scale: Scale, at: Floats) -> Floats:
    return fit_counts(counts, scale).at(scale.coordinate_at(at))


def shrunk_isotonic(counts: Counts, scale: Scale, at: Floats) -> Floats:
    return fit_counts(counts, scale, method="isotonic").at(scale.coordinate_at(at))


def isotonic(counts: Counts, scale: Scale, at: Floats) -> Floats:
    return np.interp(at, counts.position, isotonic_regression(counts.hits / counts.n, weights=counts.n).x)


def platt(counts: Counts, scale: Scale, at: Floats) -> Floats:
    """A logistic curve in the score, with the softened targets of Platt (1999)."""
    hits, misses = counts.hits.sum(), (counts.n - counts.hits).sum()
    softened = counts.hits * (hits + 1) / (hits + 2) + (counts.n - counts.hits) / (misses + 2)
    slope, intercept = _logistic(np.vander(counts.position, 2), counts.n.astype(float), softened)
    probability: Floats = expit(slope * at + intercept)
    return probability


def beta(counts: Counts, scale: Scale, at: Floats) -> Floats:
    """Beta calibration (Kull, Silva Filho and Flach 2017); a term that would make it fall is dropped."""

    def terms(position: Floats) -> Floats:
        # Labels of exactly 0 and 1 would otherwise dominate the fit.
        margin = 0.25 / scale.high if scale.discrete else 0.001
        x = position.clip(margin, 1 - margin)
        return np.column_stack([np.log(x), -np.log1p(-x), np.ones(len(x))])

    kept = [0, 1, 2]
    while True:
        fitted = _logistic(terms(counts.position)[:, kept], counts.n.astype(float), counts.hits.astype(float))
        if (fitted[:-1] >= 0).all():
            probability: Floats = expit(terms(at)[:, kept] @ fitted)
            return probability
        del kept[int(fitted[:-1].argmin())]


def venn_abers(counts: Counts, scale: Scale, at: Floats) -> Floats:
    """Isotonic fits with the new call as a miss and as a hit, merged (Vovk, Petej and Fedorova 2015)."""

    def merged(position: float) -> float:
        index = int(np.searchsorted(counts.position, position))
        n, hits = counts.n.astype(float), counts.hits.astype(float)
        if index == len(n) or counts.position[index] != position:
            n, hits = np.insert(n, index, 0), np.insert(hits, index, 0)
        new = np.arange(len(n)) == index
        low, high = (isotonic_regression((hits + y * new) / (n + new), weights=n + new).x[index] for y in (0, 1))
        return float(high / (1 - low + high))

    return np.array([merged(position) for position in at])


def _logistic(terms: Floats, n: Floats, hits: Floats) -> Floats:
    """Maximum likelihood, with a ridge just large enough for separable samples."""
    ridge = 1e-6

    def loss(coefficients: Floats) -> float:
        log_odds = terms @ coefficients
        return float(n @ np.logaddexp(0, log_odds) - hits @ log_odds + ridge * coefficients @ coefficients / 2)

    fitted = np.zeros(terms.shape[1])
    fitted[-1] = logit((hits.sum() + 0.5) / (n.sum() + 1))
    for _ in range(100):
        p = expit(terms @ fitted)
        hessian = (terms.T * n * p * (1 - p)) @ terms + ridge * np.eye(len(fitted))
        step = np.linalg.solve(hessian, terms.T @ (hits - n * p) - ridge * fitted)
        before = loss(fitted)
        while loss(fitted + step) > before:
            step /= 2
        fitted += step
        if before - loss(fitted) < 1e-8:
            break
    return fitted


METHODS: dict[str, Calibrator] = {
    "smooth": smooth,
    "isotonic (ours)": shrunk_isotonic,
    "isotonic": isotonic,
    "Platt": platt,
    "beta": beta,
    "Venn-Abers": venn_abers,
}
