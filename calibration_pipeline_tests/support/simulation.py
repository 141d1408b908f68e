"""How often the statistical checks fire on seeded synthetic samples, for tests and for benchmarks/alarms.py."""

import numpy as np

from calibration_pipeline.config import Checks
from calibration_pipeline.stats.audit import audit_family
from calibration_pipeline.stats.buckets import Edges
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.stats.threshold import find_threshold

SCALE, DEFAULTS = Scale.parse("1-10"), Checks()
EDGES = Edges.tenths(SCALE)
FLAT = np.full(10, 0.5)
RISING = 0.455 + 0.01 * np.arange(10)
INVERTED = np.array([0.35, 0.4, 0.45, 0.5, 0.55, 0.45, 0.6, 0.65, 0.7, 0.75])


def sample(rng, rates, n):
    n = np.broadcast_to(n, 10)
    return Counts.of(SCALE.knots, n, rng.binomial(n, rates))[n > 0]


def audits(family, alpha=DEFAULTS.alpha):
    return audit_family(
        family, EDGES, min_n=DEFAULTS.min_bucket_n, gap=DEFAULTS.inversion_gap, odds_gap=DEFAULTS.odds_gap, alpha=alpha
    )


def inversion_alarms(rates, n, trials):
    rng = np.random.default_rng(n)
    drawn = (audits({"all": sample(rng, rates, n)})[0] for _ in range(trials))
    return np.mean([any(inversion.confirmed for inversion in audit.inversions) for audit in drawn])


def broken_guarantees(rates, n, target, trials):
    """The share of trials whose threshold has a true accuracy under the target."""
    rng = np.random.default_rng(n)
    found = (find_threshold(sample(rng, rates, n), SCALE, target) for _ in range(trials))
    return np.mean([bool(t) and rates[t.confidence - 1 :].mean() < target for t in found])
