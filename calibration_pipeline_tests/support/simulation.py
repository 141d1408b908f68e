"""How often the statistical checks fire on seeded synthetic samples, for tests and for benchmarks/alarms.py."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit, softmax

from calibration_pipeline.config import Checks
from calibration_pipeline.stats.audit import audit_family
from calibration_pipeline.stats.buckets import Edges
from calibration_pipeline.stats.cells import place
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.departures import read_family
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


def audits(family, alpha=DEFAULTS.alpha, edges=EDGES):
    return audit_family(
        family, edges, min_n=DEFAULTS.min_bucket_n, gap=DEFAULTS.inversion_gap, odds_gap=DEFAULTS.odds_gap, alpha=alpha
    )


def readings(family, edges=EDGES):
    return read_family(family, edges, min_n=DEFAULTS.min_bucket_n, odds_gap=DEFAULTS.odds_gap, alpha=DEFAULTS.alpha)


def inversion_alarms(rates, n, trials):
    rng = np.random.default_rng(n)
    drawn = (audits({"all": sample(rng, rates, n)})[0] for _ in range(trials))
    return np.mean([any(inversion.confirmed for inversion in audit.inversions) for audit in drawn])


def broken_guarantees(rates, n, target, trials):
    """The share of trials whose threshold has a true accuracy under the target."""
    rng = np.random.default_rng(n)
    found = (find_threshold(sample(rng, rates, n), SCALE, target) for _ in range(trials))
    return np.mean([bool(t) and rates[t.confidence - 1 :].mean() < target for t in found])


class Alarms(NamedTuple):
    confirmed: float
    any_fall: float
    not_a_probability: float


def crowded_alarms(centre, n, trials, *, flat=False, misses_kept=1):
    """The shares of audits that find fault with a calibrated score whose log-odds lie around `centre`.

    If `flat`, every label hits equally often. Kept misses are weighted up to all.
    """
    rng = np.random.default_rng(n)
    scale = Scale.parse("probability")
    offsets = np.linspace(-6, 6, 121)
    stated, shares = expit(centre + offsets), softmax(-(offsets**2) / 6)
    rates = np.full(len(stated), shares @ stated) if flat else stated
    found = []
    for _ in range(trials):
        calls = rng.multinomial(n, shares)
        hits = rng.binomial(calls, rates)
        kept = rng.binomial(calls - hits, misses_kept)
        cell, _ = place(stated, scale)
        tally = pd.concat(
            [
                pd.DataFrame({"cell": cell, "n": hits, "hits": hits, "stands_for": 1.0}),
                pd.DataFrame({"cell": cell, "n": kept, "hits": 0, "stands_for": 1 / misses_kept}),
            ]
        )
        counts = Counts.from_tally(tally[tally["n"] > 0].assign(if_hit=1.0, if_miss=1 / misses_kept), scale)
        edges = Edges.of(counts, scale, DEFAULTS.min_bucket_n)
        (audit,) = audits({"all": counts}, edges=edges)
        (reading,) = readings([counts], edges)
        found.append([any(i.confirmed for i in audit.inversions), bool(audit.inversions), reading.off])
    return Alarms(*np.mean(found, axis=0))
