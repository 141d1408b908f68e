"""Whole fits in one call, for tests and benchmarks."""

from dataclasses import dataclass

import numpy as np

import calibration_pipeline as cp
from calibration_pipeline.config import Checks
from calibration_pipeline.stats.drift import Gaps
from calibration_pipeline.stats.group_fit import Learned, Replayed, learn, replay_holdout

GAPS = Gaps(Checks().drift_gap, Checks().odds_gap)


@dataclass(frozen=True, eq=False)
class LearnedAndReplayed(Replayed, Learned):
    pass


def fit_group(evidence, *, method="smooth", follow=True, accepted=(), replaced=None, served=None):
    learned = learn(evidence, method, follow, accepted)
    replayed = replay_holdout(evidence, method, follow, accepted, gaps=GAPS, replaced=replaced, served=served)
    return LearnedAndReplayed(**vars(learned), **vars(replayed))


def fit_counts(counts, scale, method="smooth"):
    labels = [scale.label(position) for position in counts.position]
    times = np.concatenate([counts.hits, counts.n - counts.hits])
    return cp.fit(labels * 2, np.repeat([1, 0], len(labels)), scale=scale.name, method=method, counts=times)
