"""One group's fit and replay in one call, for tests and benchmarks."""

from dataclasses import dataclass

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
