import pytest
from scipy.stats import binomtest

from calibration_pipeline.stats.intervals import wilson
from calibration_pipeline.tiers.judging import judge_tier
from calibration_pipeline.tiers.reviews import Review, Study, merge

LOW, MEDIUM, HIGH = range(3)
RULES = {"bounds": (0.7, 0.9), "routes": ("human_review", "spot_check", "auto_process"), "min_n": 50}


@pytest.mark.parametrize(
    ("rank", "hits", "n", "verdict", "route", "provisional"),
    [
        (HIGH, 72, 100, "overconfident", "spot_check", True),
        (MEDIUM, 65, 100, "overconfident", "human_review", True),
        (LOW, 45, 100, "well_calibrated", "human_review", False),
        (HIGH, 60, 100, "overconfident", "human_review", False),
        (HIGH, 85, 100, "overconfident", "spot_check", True),
        (LOW, 37, 50, "underconfident", "human_review", True),
        (LOW, 47, 50, "underconfident", "spot_check", True),
        (LOW, 50, 50, "underconfident", "auto_process", False),
        (MEDIUM, 47, 50, "underconfident", "spot_check", True),
        (HIGH, 49, 49, "insufficient_sample", "human_review", False),
        (HIGH, 0, 0, "insufficient_sample", "human_review", True),
        (HIGH, 63, 70, "well_calibrated", "auto_process", True),
        (MEDIUM, 49, 70, "well_calibrated", "spot_check", True),
        (HIGH, 9 * 10**16 - 1, 10**17, "overconfident", "spot_check", True),
    ],
)
def test_known_routes(rank, hits, n, verdict, route, provisional):
    judged = judge_tier(rank, hits, n, **RULES)
    assert (judged.verdict, judged.route, judged.provisional) == (verdict, route, provisional)


def test_the_interval_is_scipys():
    assert judge_tier(LOW, 37, 50, **RULES).ci95 == pytest.approx(binomtest(37, 50).proportion_ci(method="wilson"))


@pytest.mark.parametrize("hits", [65, 72, 85, 93])
def test_more_needed_is_the_fewest_that_settle(hits):
    def crosses(n):
        low, high = wilson(n * hits / 100, n)
        return any(low < bound <= high for bound in RULES["bounds"])

    n = 100 + judge_tier(HIGH, hits, 100, **RULES).more_needed
    assert crosses(n - 1)
    assert not crosses(n)


def test_no_sample_settles_an_accuracy_on_a_bound():
    assert judge_tier(HIGH, 90, 100, **RULES).more_needed is None


@pytest.mark.parametrize("hits", [0, 60])
def test_the_probability_is_never_certain(hits):
    assert 0 < judge_tier(HIGH, hits, 60, **RULES).probability < 1


@pytest.mark.parametrize("order", [1, -1])
def test_a_top_up_keeps_the_first_population_and_undoes_no_verdict(order):
    sizes = {("", "high"): 90, ("", "low"): 10}
    first = Study("2026-01-01-a", [Review("1", "", "high", "", True)], sizes, 100)
    top_up = Study("2026-01-01-a", [Review("1", "", "high", "")], {("", "high"): 900}, 1000)
    assert merge([first, top_up][::order]) == first
