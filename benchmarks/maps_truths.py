"""Synthetic truths: how often each label is used, and how often it hits."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit

from calibration_pipeline.stats.scales import Floats, Scale

SHAPES = (
    "flat", "calibrated", "overconfident", "underconfident", "weak", "steep",
    "stepped", "rare", "crowded", "non-monotone", "irregular",
)  # fmt: skip
SCALES = ("1-10", "1-10", "1-10", "0-10", "1-5", "percent", "probability", "tiers")


@dataclass(frozen=True, eq=False)
class Truth:
    scale: Scale
    position: Floats
    share: Floats
    rate: Floats


def synthetic(shape: str, rng: np.random.Generator) -> Truth:
    """A random truth of this shape, on a random scale."""
    scale = Scale.parse(str(rng.choice(SCALES)))
    position = scale.knots
    if scale.name == "percent":
        position = position[[*range(0, 100, 5), 98, 99, 100]]
    margin = (scale.knots[1] - scale.knots[0]) / 4
    x = np.array([0.3, 0.6, 0.85]) if scale.tiers else position.clip(margin, 1 - margin)
    share = _usage(shape, x, rng)
    log_odds = _log_odds(shape, x, share, rng)
    if shape != "calibrated" and scale.name != "probability":
        # Labels that people and language models choose have quirks of their own, the rare ones most.
        quirk = rng.choice([0, 0.05, 0.12, 0.25]) * (share * len(x)).clip(0.05) ** -0.3
        log_odds = log_odds + quirk * rng.standard_t(5, len(x))
    return Truth(scale, position, share, expit(log_odds))


def _usage(shape: str, x: Floats, rng: np.random.Generator) -> Floats:
    if shape == "crowded" or (shape in ("overconfident", "irregular") and rng.random() < 0.5):
        density = np.exp(rng.uniform(4, 14) * x) + rng.uniform(0, 20)
    elif shape == "rare" and rng.random() < 0.5:
        density = np.exp(-rng.uniform(2, 10) * x)
    else:
        width = rng.choice([0.08, 0.15, 0.2, 0.3, 2]) * (2 if len(x) < 6 else 1)
        density = np.exp(-(((x - rng.uniform(0.35, 0.85)) / width) ** 2) / 2) + 1e-4
    share: Floats = density * rng.lognormal(0, rng.choice([0.1, 0.5]), len(x))
    return share / float(share.sum())


def _log_odds(shape: str, x: Floats, share: Floats, rng: np.random.Generator) -> Floats:
    stated, uniform = logit(x), rng.uniform
    level, centred = rng.normal(0.4, 0.8), x - share @ x
    either = centred * 5 if rng.random() < 0.5 else stated - share @ stated
    match shape:
        case "flat":
            curve = np.full(len(x), level)
        case "calibrated":
            curve = stated * rng.normal(1, 0.04) + rng.normal(0, 0.03)
        case "overconfident":
            curve = uniform(0.25, 0.9) * stated - uniform(0, 0.8)
        case "underconfident":
            curve = uniform(0.8, 1.6) * stated + uniform(0, 0.7)
        case "weak":
            curve = level + uniform(0.05, 0.35) * either
        case "steep":
            curve = level + uniform(1, 2.5) * either
        case "stepped":
            edges = rng.choice(x, rng.integers(1, 4), p=share)
            curve = (x[:, None] >= edges) @ uniform(0.3, 1.5, len(edges))
            curve = level + curve - share @ curve
        case "rare":
            curve = uniform(-4.5, -2.5) + uniform(0.1, 1) * either
        case "crowded":
            curve = uniform(0, 3.3) + uniform(0.1, 1.1) * either
        case "non-monotone":
            wave = np.sin(uniform(4, 12) * x + uniform(0, 2 * np.pi))
            curve = level + uniform(-0.1, 0.5) * either + uniform(0.1, 0.6) * wave
        case _:
            rises = rng.gamma(4 / len(x), uniform(0.2, 1.2), len(x)).cumsum()
            curve = level + rises - share @ rises
    return np.asarray(curve, float)
