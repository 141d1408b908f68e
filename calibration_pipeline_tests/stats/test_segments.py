import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import expit, logit
from sklearn.isotonic import IsotonicRegression

import calibration_pipeline as cp
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.maps.calibration_map import Adjustment, CalibrationMap
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline_tests.support.fitting import fit_counts
from calibration_pipeline_tests.support.real_data import real_data
from calibration_pipeline_tests.support.sources import shifted, source

TEN = Scale.parse("1-10")
RATE = np.linspace(0.4, 0.8, 10)
both_methods = pytest.mark.parametrize("method", ["smooth", "isotonic"])


def fit_rows(n, hits, method="smooth", scale=TEN, position=TEN.knots):
    """Each row is a segment, named by its index."""
    segment, cell = np.indices(n.shape).reshape(2, -1)
    labels = np.tile([scale.label(each) for each in position[cell]], 2)
    counts = np.concatenate([hits.ravel(), (n - hits).ravel()])
    outcome = np.repeat([1, 0], n.size)
    return cp.fit(labels, outcome, scale=scale.name, method=method, counts=counts, segment=np.tile(segment, 2))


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
def test_a_segment_leaves_the_groups_map_gradually_as_its_calls_grow(method):
    gaps = []
    for calls in range(0, 64, 4):
        n = np.array([[1000] * 10, [1000] * 10, [0] * 4 + [calls] + [0] * 5])
        fitted = fit_rows(n, np.rint(n * [RATE - 0.1, RATE + 0.1, np.full(10, 0.25)]).astype(int), method)
        gaps.append(fitted.predict(5, segment="unknown") - fitted.predict(5, segment="2"))
    assert gaps[0] == 0
    assert gaps[-1] > 0.2
    assert np.diff(gaps).min() > 0
    assert np.diff(gaps).max() < gaps[-1] / 3


def test_huge_segments_get_their_own_isotonic_truth():
    rates = np.array([RATE, np.repeat([0.05, 0.9], 5), RATE[::-1] ** 2])
    fitted = fit_sample(rates, 10**8)
    for index, rate in enumerate(rates):
        truth = IsotonicRegression().fit_transform(TEN.knots, rate)
        assert fitted.segments[str(index)] == pytest.approx(truth, abs=0.004)


def test_pooling_beats_both_one_map_and_separate_maps():
    rng = np.random.default_rng(1)
    rates = expit(logit(RATE) + rng.normal(0, 0.3, (60, 1)))
    n = np.full(rates.shape, 8)
    hits = rng.binomial(n, rates)
    fitted = fit_rows(n, hits)
    pooled = [fitted.predict(range(1, 11), segment=index) for index in range(60)]
    separate = [fit_counts(Counts.of(TEN.knots, n[0], row), TEN).probabilities for row in hits]
    errors = [np.mean((maps - rates) ** 2) for maps in (pooled, separate, fitted.probabilities)]
    assert errors[0] < 0.8 * min(errors[1:])


def test_one_odd_segment_among_thousands_is_found_alone():
    rates = np.tile(RATE, (2000, 1))
    rates[7] -= 0.35
    fitted = fit_sample(rates, 20)
    assert fitted.segments["7"].mean() == pytest.approx(rates[7].mean(), abs=0.09)  # 3 standard errors
    assert len(fitted.segments) < 20


def fit_source(calls):
    return cp.fit(calls["label"], calls["hit"], model=calls["model"], match=calls["match"])


def cloned(calls, copies):
    return pd.concat([calls.assign(model=f"clone {k}") for k in range(copies)])


@pytest.mark.parametrize("matches", [30, 500])
def test_clones_get_their_models_map_and_do_not_look_different(matches):
    for seed in range(8):
        calls = source(seed, days=1, matches=matches)
        clones = fit_source(cloned(calls, 300))
        assert clones.columns == ()
        assert clones.probabilities == pytest.approx(fit_source(calls).probabilities, abs=0.001)


def test_one_other_model_among_clones_keeps_its_own_map():
    calls = source(0, days=1, matches=1000)
    other = shifted(calls, -0.2).assign(model="other")
    few = fit_source(pd.concat([cloned(calls, 1), other]))
    many = fit_source(pd.concat([cloned(calls, 300), other]))
    for model, tolerance in (("clone 0", 0.01), ("other", 0.02)):
        gaps = many.predict(calls["label"], model=model) - few.predict(calls["label"], model=model)
        assert np.abs(gaps).mean() < tolerance


def test_a_match_with_358_calls_weighs_as_one():
    calls = source(0, days=1, matches=300)
    match = calls.head(1).assign(match=-1, label=8, hit=0)
    crowded = fit_source(pd.concat([calls, cloned(match, 358)]))
    single = fit_source(pd.concat([calls, cloned(match, 1)]))
    assert crowded.columns == ()
    assert crowded.probabilities == pytest.approx(single.probabilities, abs=1e-5)


def test_thousands_of_models_that_are_alike_store_next_to_nothing():
    fitted = fit_source(source(0, days=1, matches=60_000, models=3700, callers=3, shared=0.7))
    assert len(fitted.parts) + len(fitted.combinations) < 10


def test_renaming_models_and_reordering_rows_changes_no_map():
    calls = source(0, days=1, matches=800, models=5, spread=0.5, shared=0.5)
    names = {f"m{k}": f"n{4 - k}" for k in range(5)}
    one = fit_source(calls)
    other = fit_source(calls.assign(model=calls["model"].map(names)).sample(frac=1, random_state=0))
    for name, renamed in names.items():
        given = one.predict(range(1, 11), model=name)
        assert given == pytest.approx(other.predict(range(1, 11), model=renamed), abs=1e-8)
        assert given.tolist() != one.probabilities.tolist()


def test_a_stored_map_follows_its_formula_and_never_falls():
    shared = np.linspace(0.3, 0.75, 10)
    parts = {("model", "a"): Adjustment(0.4, -0.9), ("segment.s", "x"): Adjustment(-0.1, -0.7)}
    stored = CalibrationMap(TEN, shared, shared, shared, None, ("model", "segment.s"), 0.2, parts, {("b", "x"): RATE})
    fitted = CalibrationMap.from_dict(TEN, json.loads(json.dumps(stored.to_dict())))
    levels = range(1, 11)
    assert fitted.predict(levels, model="a") == pytest.approx(expit(0.6 + 0.1 * (logit(shared) - 0.2)), abs=1e-12)
    assert fitted.predict(levels, model="a", segment="x") == pytest.approx([expit(0.5)] * 10, abs=1e-12)
    assert fitted.predict(levels, model="b", segment="x").tolist() == RATE.tolist()
    assert fitted.predict(levels, model="b", segment="y").tolist() == shared.tolist()


def test_knots_of_a_segment_are_linear_in_between():
    scale = Scale.parse("probability")
    shared = 0.1 + 0.8 * scale.knots
    own = 0.1 + 0.8 * scale.knots**3
    fitted = CalibrationMap(scale, shared, shared, shared, columns=("segment.s",), combinations={("x",): own})
    labels = np.array([0, 0.123456, 0.995, 1])
    assert fitted.predict(labels, segment="x") == pytest.approx(np.interp(labels, scale.knots, own), abs=1e-14)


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
    fitted = fit_rows(n, hits, method, scale, position)
    for knots in fitted.segments.values():
        assert knots.shape == fitted.positions.shape
        assert (np.diff(knots) >= 0).all()
        assert 0 < knots[0] <= knots[-1] < 1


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


def test_a_model_alone_on_its_levels_is_not_given_the_rate_of_the_levels_below():
    fitted = cp.fit(
        [4, 4, 5, 5, 9, 9, 10, 10],
        [1, 0] * 4,
        counts=[1600, 400, 1700, 300, 1000, 1000, 1100, 900],
        model=["modest"] * 4 + ["boastful"] * 4,
    )
    assert fitted.predict([4, 5], model="modest") == pytest.approx([0.8, 0.85], abs=0.02)
    assert fitted.predict([9, 10], model="boastful") == pytest.approx([0.5, 0.55], abs=0.02)
