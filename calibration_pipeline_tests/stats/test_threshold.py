import numpy as np
import pytest

import calibration_pipeline as cp
from calibration_pipeline_tests.support.calls import from_counts
from calibration_pipeline_tests.support.simulation import broken_guarantees


def threshold(counts, target=0.95, **options):
    return cp.audit(from_counts(counts), target_accuracy=target, **options).to_dict()["groups"][0]["threshold"]


def test_the_lowest_sure_threshold_and_its_coverage():
    found = threshold({7: (1000, 800), 8: (1000, 960), 9: (1000, 985), 10: (10, 9)})
    assert found == {"confidence": 8, "n": 2010, "accuracy": 1954 / 2010, "coverage": 2010 / 3010}


@pytest.mark.parametrize(("n", "found"), [(58, False), (59, True)])
def test_a_perfect_record_needs_59_calls(n, found):
    assert bool(threshold({"high": (n, n)}, scale="tiers")) == found


def test_there_may_be_none():
    assert threshold({9: (1000, 955)}) is None


@pytest.mark.parametrize("rates", [np.full(10, 0.9499), np.linspace(0.9, 0.96, 10), np.linspace(0.8, 0.999, 10)])
@pytest.mark.parametrize("n", [50, 2000])
def test_the_guarantee_holds(rates, n):
    assert broken_guarantees(rates, n, 0.95, 500) <= 0.05


def test_a_target_given_in_percent_is_refused():
    with pytest.raises(cp.CalibrationError, match="between 0 and 1"):
        threshold({9: (10, 9)}, target=95)
