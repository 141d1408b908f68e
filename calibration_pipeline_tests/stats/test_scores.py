import numpy as np
import pytest
from scipy.stats import ttest_rel

import calibration_pipeline as cp
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.scores import score_holdout
from calibration_pipeline_tests.support.simulation import FLAT, RISING, drift_alarms


@pytest.mark.parametrize("scale", ["1-10", "probability", "0-1000"])
def test_scores_from_counts_equal_those_from_rows(scale):
    rng = np.random.default_rng(1)
    labels = {"1-10": rng.integers(1, 11, 6000), "probability": rng.random(6000), "0-1000": rng.integers(0, 1001, 6000)}
    label = labels[scale]
    stated = label / {"1-10": 10, "probability": 1, "0-1000": 1000}[scale]
    hit = (rng.random(6000) < 0.3 + 0.4 * stated).astype(int)
    fitted = cp.fit(label[:4000], hit[:4000], scale=scale)
    train, holdout = (
        Counts.from_calls(stated[part], hit[part], fitted.scale) for part in np.split(np.arange(6000), [4000])
    )
    score = score_holdout(fitted, train, {"": holdout})

    ours, raw = (fitted.predict(label[4000:]) - hit[4000:]) ** 2, (stated[4000:] - hit[4000:]) ** 2
    constant = (hit[:4000].mean() - hit[4000:]) ** 2
    assert (score.brier, score.brier_raw, score.brier_constant) == pytest.approx(
        (ours.mean(), raw.mean(), constant.mean()), abs=1e-10
    )
    assert score.versus_raw.ci95 == pytest.approx(ttest_rel(ours, raw).confidence_interval(), abs=2e-5)
    assert score.versus_constant.ci95 == pytest.approx(ttest_rel(ours, constant).confidence_interval(), abs=2e-5)


def test_drift_is_quiet_on_stable_days_and_loud_on_a_shift():
    assert drift_alarms(RISING, 0, 1000) <= 0.01
    assert drift_alarms(FLAT, -0.1, 100) >= 0.9
