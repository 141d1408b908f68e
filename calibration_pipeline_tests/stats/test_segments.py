import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import expit, logit
from sklearn.isotonic import IsotonicRegression

import calibration_pipeline as cp
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.maps.fitting import fit_map
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline_tests.support.real_data import real_data

TEN = Scale.parse("1-10")
RATE = np.linspace(0.4, 0.8, 10)
both_methods = pytest.mark.parametrize("method", ["smooth", "isotonic"])


def fit_rows(n, hits, method="smooth", scale=TEN, position=TEN.knots):
    """Each row is a segment, named by its index."""
    segments = {str(i): Counts.of(position, n[i], hits[i])[n[i] > 0] for i in range(len(n))}
    group = Counts.of(position, n.sum(axis=0), hits.sum(axis=0))
    return fit_map(group[group.n > 0], scale, method=method, segments=segments)


def fit_sample(rates, per_level, method="smooth"):
    n = np.broadcast_to(per_level, np.shape(rates))
    return fit_rows(n, np.random.default_rng(0).binomial(n, rates), method)


@both_methods
@pytest.mark.parametrize(("count", "per_level"), [(1, 500), (2, 500), (40, 50), (3000, 4)])
def test_segments_that_are_alike_get_no_maps(method, count, per_level):
    assert fit_sample(np.tile(RATE, (count, 1)), per_level, method).segments == {}


@both_methods
def test_a_dip_that_all_segments_share_is_no_difference(method):
    dipping = RATE - 0.2 * (np.arange(10) == 5)
    assert fit_sample(np.tile(dipping, (5, 1)), 5000, method).segments == {}


@both_methods
def test_a_thin_or_unknown_segment_gets_the_groups_map(method):
    fitted = fit_sample([RATE - 0.2, RATE + 0.1, RATE * 0], [[100], [100], [2]], method)
    assert set(fitted.segments) == {"0", "1"}
    for name in ("2", "unknown"):
        assert (fitted.predict([3, 9], segment=name) == fitted.predict([3, 9])).all()


def test_huge_segments_get_their_own_isotonic_truth():
    rates = np.array([RATE, np.repeat([0.05, 0.9], 5), RATE[::-1] ** 2])
    fitted = fit_sample(rates, 10**8)
    for index, rate in enumerate(rates):
        truth = IsotonicRegression().fit_transform(TEN.knots, rate)
        assert fitted.segments[str(index)] == pytest.approx(truth, abs=0.002)


def test_pooling_beats_both_one_map_and_separate_maps():
    rng = np.random.default_rng(1)
    rates = expit(logit(RATE) + rng.normal(0, 0.3, (60, 1)))
    n = np.full(rates.shape, 8)
    hits = rng.binomial(n, rates)
    fitted = fit_rows(n, hits)
    pooled = [fitted.at(TEN.knots, str(index)) for index in range(60)]
    separate = [fit_map(Counts.of(TEN.knots, n[0], row), TEN).probabilities for row in hits]
    errors = [np.mean((maps - rates) ** 2) for maps in (pooled, separate, fitted.probabilities)]
    assert errors[0] < 0.8 * min(errors[1:])


def test_one_odd_segment_among_thousands_is_found_alone():
    rates = np.tile(RATE, (2000, 1))
    rates[7] -= 0.35
    fitted = fit_sample(rates, 20)
    assert fitted.segments["7"].mean() == pytest.approx(rates[7].mean(), abs=0.08)
    assert len(fitted.segments) < 20


def test_the_order_of_segments_does_not_matter():
    segments = {name: Counts.of([0.3, 0.8], [90, 60], [hits, 50]) for name, hits in (("a", 20), ("b", 70))}
    group = Counts.of([0.3, 0.8], [180, 120], [90, 100])
    one, other = (fit_map(group, TEN, segments=dict(order(segments.items()))) for order in (list, reversed))
    assert one.segments["a"].tolist() == other.segments["a"].tolist()


@both_methods
@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(
    name=st.sampled_from(["1-10", "0-1", "probability", "tiers"]),
    count=st.integers(1, 6),
    most_calls=st.integers(1, 12),
    seed=st.integers(0, 1000),
)
def test_any_segments_give_publishable_maps(method, name, count, most_calls, seed):
    rng, scale = np.random.default_rng(seed), Scale.parse(name)
    position = scale.knots if scale.discrete else np.unique(rng.integers(0, 1001, 15)) / 1000
    shape = (count, len(position))
    n = (10 ** rng.uniform(0, most_calls, shape)).astype(int) * (rng.random(shape) < 0.6)
    n[:, 0] += 1
    hits = rng.binomial(n, rng.uniform(-0.5, 1.5, shape).clip(0, 1))
    for knots in fit_rows(n, hits, method, scale, position).segments.values():
        assert knots.shape == scale.knots.shape
        assert (np.diff(knots) >= 0).all()
        assert 0 < knots[0] <= knots[-1] < 1
        assert (knots == knots.round(9)).all()


@pytest.fixture(scope="module")
def answers():
    return pd.read_csv(real_data("llm-five-tasks.csv"))


def holdout_change(answers, segment):
    """Brier with the segments' maps, less Brier with the single map, on unseen questions."""
    question = answers.groupby(["qset", "question_id"]).ngroup().to_numpy()
    train = (np.random.default_rng(1).random(question.max() + 1) < 0.5)[question]
    confidence, hit = answers["stated_confidence"].to_numpy(), answers["correct"].to_numpy(int)
    fitted = cp.fit(confidence[train], hit[train], scale="probability", segment=segment[train])
    single = fitted.predict(confidence)
    pooled = single.copy()
    for name in fitted.segments:
        pooled[segment == name] = fitted.predict(confidence[segment == name], segment=name)
    return np.mean(((pooled - hit) ** 2 - (single - hit) ** 2)[~train])


@pytest.mark.parametrize("column", ["qset", "llm"])
def test_real_segments_beat_the_single_map(answers, column):
    assert holdout_change(answers, answers[column].to_numpy(str)) < -0.003


@pytest.mark.parametrize("count", [3, 50, 1000])
def test_random_segments_cost_nothing(answers, count):
    segment = np.random.default_rng(0).integers(count, size=len(answers)).astype(str)
    assert holdout_change(answers, segment) < 0.0005
