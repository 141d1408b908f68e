import numpy as np
import pytest
from scipy.stats import fisher_exact

from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.inversions import rises
from calibration_pipeline_tests.support import simulation
from calibration_pipeline_tests.support.simulation import FLAT, INVERTED, RISING, SCALE, audits, inversion_alarms


def inversions(n, hits, **options):
    counts = Counts.of(SCALE.knots[: len(hits)], np.broadcast_to(n, len(hits)), hits)
    return audits({"all": counts}, **options)[0].inversions


@pytest.mark.parametrize("hits", [(54, 50), (60, 56)])
def test_a_fall_of_exactly_the_gap_is_no_inversion(hits):
    assert inversions(100, hits) == []


def test_a_fall_just_over_the_gap_is_reported_with_fishers_p():
    (found,) = inversions(100, (55, 50))
    assert (found.drop, found.confirmed) == (0.05, False)
    assert found.p_value == pytest.approx(fisher_exact([[55, 45], [50, 50]], "greater").pvalue)


def test_a_slow_slide_is_confirmed():
    found = inversions(5000, [4000 - 150 * k for k in range(10)])
    assert all(i.confirmed for i in found)
    assert (1, 10) in [(i.lower, i.higher) for i in found]


def test_a_thin_bucket_is_stepped_over():
    (found,) = inversions([100, 29, 100], [60, 0, 54])
    assert (found.lower, found.higher) == (1, 3)


def test_alpha_one_confirms_every_inversion():
    assert [i.confirmed for i in inversions(100, (55, 50, 70), alpha=1)] == [True]


@pytest.mark.parametrize("n", [30, 1000])
def test_healthy_labels_rarely_raise_an_error(n):
    assert inversion_alarms(FLAT, n, 2000) <= 0.05
    assert inversion_alarms(RISING, n, 200) <= 0.01


def test_a_ten_point_inversion_is_caught():
    assert inversion_alarms(INVERTED, 1000, 400) >= 0.9


def test_segments_share_one_error_rate():
    rng = np.random.default_rng(0)
    family = {f"flat {k}": simulation.sample(rng, FLAT, 100) for k in range(300)}
    family["inverted"] = simulation.sample(rng, np.linspace(0.8, 0.3, 10), 200)
    assert [a.name for a in audits(family) if any(i.confirmed for i in a.inversions)] == ["inverted"]


@pytest.mark.parametrize("n", [(30, 30), (30, 3000), (5000, 200), (40_000, 40_000)])
def test_two_buckets_rise_just_where_fishers_test_says_so(n):
    for hits in range(n[1] // 2, n[1], 1 + n[1] // 100):
        (audit,) = audits({"all": Counts.of(SCALE.knots[:2], n, [n[0] // 2, hits])})
        p_value = fisher_exact([[hits, n[1] - hits], [n[0] // 2, n[0] // 2]], "greater").pvalue
        assert rises(audit.buckets, 0.01) == (p_value <= 0.01)
