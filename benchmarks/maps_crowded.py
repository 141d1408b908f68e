"""Log loss on scores that crowd near 0 or 1, beside scikit-learn's calibrators."""

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit, log_expit, logit, xlogy
from sklearn.isotonic import IsotonicRegression
from sklearn.linear_model import LogisticRegression

import calibration_pipeline as cp
from calibration_pipeline.stats.scales import Floats

REPEATS = 20
# The mean and spread of the stated log-odds, the true probability as a function of them, and the calls to fit on.
TRUTHS: dict[str, tuple[float, float, Callable[[Floats], Floats], int]] = {
    "rare, calibrated": (-6.5, 1.5, expit, 30_000),
    "rare, trained on resampled data": (-2, 2, lambda z: expit(z - 4), 20_000),
    "rare, with a floor": (-7, 3, lambda z: 0.002 + 0.6 * expit(z), 20_000),
    "sure, overconfident": (9, 4, lambda z: expit(0.25 * z - 0.6), 2_000),
    "sure, with a ceiling": (8, 4, lambda z: 0.93 * expit(0.7 * z - 1), 2_000),
    "sure, one step": (9, 4, lambda z: np.where(z > 9, 0.95, 0.6), 2_000),
    "both ends, far too sure": (0, 15, lambda z: expit(0.12 * z), 2_000),
}


def crowded_scores(data: Path) -> Iterator[pd.DataFrame]:
    """Log loss on the unseen calls of real files, then excess log loss on synthetic truths over isotonic's."""
    rng = np.random.default_rng(0)
    rows = []
    for name in ("gpt4-token-probabilities", "cifar10-resnet"):
        calls = pd.read_csv(data / f"{name}.csv")
        score, hit = calls["confidence"].to_numpy(float).clip(0, 1), calls["correct"].to_numpy(float)
        for size in (500, 5000) * REPEATS:
            train, test = np.split(rng.permutation(len(hit)), [size])
            rows.append({"file": name, "calls": size} | _losses(score[train], hit[train], score[test], hit[test]))
    yield pd.DataFrame(rows).groupby(["file", "calls"]).mean().round(4)

    rows = []
    for name, (mean, spread, truth, size) in TRUTHS.items():
        for _ in range(REPEATS):
            seen, unseen = rng.normal(mean, spread, (2, size))
            losses = _losses(expit(seen), 1.0 * (rng.random(size) < truth(seen)), expit(unseen), truth(unseen))
            least = _log_loss(truth(unseen), truth(unseen))
            rows.append({"truth": name} | {method: loss - least for method, loss in losses.items()})
    excess = pd.DataFrame(rows).groupby("truth").mean()
    yield excess.div(excess["isotonic"], axis=0).round(2)


def _losses(score: Floats, hit: Floats, new: Floats, truth: Floats) -> dict[str, float]:
    def logistic(terms: Callable[[Floats], Floats]) -> Floats:
        seen, unseen = (terms(logit(each.clip(1e-12, 1 - 1e-12))) for each in (score, new))
        return np.asarray(LogisticRegression(C=1e4, max_iter=500).fit(seen, hit).predict_proba(unseen)[:, 1])

    edge = 0.5 / len(hit)
    forecasts = {
        "smooth": cp.fit(score, hit, scale="probability").predict(new),
        'as a bare "score"': cp.fit(score, hit, scale="score").predict(new),
        "isotonic": IsotonicRegression(out_of_bounds="clip").fit(score, hit).predict(new).clip(edge, 1 - edge),
        "Platt": logistic(lambda z: z[:, None]),
        "beta": logistic(lambda z: np.column_stack([log_expit(z), log_expit(-z)])),
    }
    return {method: _log_loss(truth, forecast) for method, forecast in forecasts.items()}


def _log_loss(truth: Floats, forecast: Floats) -> float:
    return float(-np.mean(xlogy(truth, forecast) + xlogy(1 - truth, 1 - forecast)))
