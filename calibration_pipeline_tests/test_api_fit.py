import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

import calibration_pipeline as cp
from calibration_pipeline.errors import InputError

both_methods = pytest.mark.parametrize("method", ["smooth", "isotonic"])


def knots(fitted):
    return fitted.to_rows(), {name: values.tolist() for name, values in fitted.segments.items()}


@pytest.fixture
def calls():
    rng = np.random.default_rng(0)
    percent, segment = rng.integers(0, 10_001, 1500) / 100, rng.choice(["a", "b"], 1500)
    hit = rng.random(1500) < 0.1 + percent / 200 + 0.3 * (segment == "a")
    return pd.DataFrame({"percent": percent, "hit": hit, "segment": segment, "times": rng.integers(0, 4, 1500)})


def fit_calls(calls, **options):
    return cp.fit(calls["percent"], calls["hit"], scale="percent", segment=calls["segment"], **options)


@both_methods
def test_counts_equal_repeated_rows(calls, method):
    counted = fit_calls(calls, counts=calls["times"], method=method)
    assert set(counted.segments) == {"a", "b"}
    assert knots(counted) == knots(fit_calls(calls.loc[calls.index.repeat(calls["times"])], method=method))


@both_methods
def test_row_order_does_not_matter(calls, method):
    shuffled = calls.sample(frac=1, random_state=0)
    assert knots(fit_calls(calls, method=method)) == knots(fit_calls(shuffled, method=method))


@both_methods
def test_percent_equals_probability(calls, method):
    percent = cp.fit(calls["percent"], calls["hit"], scale="percent", method=method)
    probability = cp.fit(calls["percent"] / 100, calls["hit"], scale="probability", method=method)
    assert percent.probabilities.tolist() == probability.probabilities.tolist()


def test_float_edges_are_one_value():
    exact = cp.fit([0.3, 0.3, 0.7, 0.7], [0, 1, 1, 1], scale="probability")
    assert knots(exact) == knots(cp.fit([0.3, 3 * 0.1, 0.7, 7 * 0.1], [0, 1, 1, 1], scale="probability"))


@both_methods
def test_the_ends_of_the_scale_are_fitted(method):
    fitted = cp.fit([0, 0, 1, 1], [0, 1, 0, 1], counts=[800, 200, 300, 700], scale="probability", method=method)
    assert fitted.predict([0, 1]) == pytest.approx([0.2, 0.7], abs=0.005)


def test_tiers_are_read_by_name():
    fitted = cp.fit(["low", "Low", "high", "HIGH"], [0, 1, 0, 1], counts=[50, 50, 10, 90], scale="tiers")
    low, medium, high = fitted.predict(["low", "medium", "high"])
    assert 0.45 < low < medium < high < 0.92


def test_a_missing_label_is_predicted_as_nan():
    assert np.isnan(cp.fit([3, 9], [0, 1]).predict([3, None])).tolist() == [False, True]


@pytest.mark.parametrize(
    ("confidence", "outcome", "options", "message"),
    [
        ([], [], {}, "no calls to fit"),
        ([3], [1], {"counts": [0]}, "no calls to fit"),
        ([3, 4], [1], {}, r"shape \(2,\) but outcome has \(1,\)"),
        ([3], [1], {"segment": ["a", "b"]}, r"segment has \(2,\)"),
        ([[3]], [[1]], {}, r"shape \(1, 1\)"),
        ([3, 11], [0, 1], {}, "11 is not on the scale '1-10'"),
        ([7.5], [1], {}, "7.5 is not on the scale"),
        ([85], [1], {"scale": "probability"}, "85 is not on the scale 'probability'"),
        (["sure"], [1], {}, "must be numbers"),
        (["sure"], [1], {"scale": "tiers"}, "'sure' is not on the scale 'tiers'"),
        ([3, None], [0, 1], {}, "missing at index 1"),
        ([3, 4], [0, 0.5], {}, "outcome 0.5 at index 1"),
        ([3, 4], [0, np.nan], {}, "outcome nan at index 1"),
        ([3], ["won"], {}, "outcome 'won' at index 0"),
        ([3], [1], {"counts": [-1]}, "counts -1 at index 0"),
        ([3], [1], {"counts": [1.5]}, "counts 1.5 at index 0"),
        ([3], [1], {"scale": "10-1"}, "scale '10-1'"),
        ([3], [1], {"method": "platt"}, "method"),
    ],
)
def test_bad_input_is_named(confidence, outcome, options, message):
    with pytest.raises(cp.CalibrationError, match=message):
        cp.fit(confidence, outcome, **options)


def test_predicting_off_the_scale_is_an_error():
    with pytest.raises(cp.CalibrationError, match="0 is not on the scale"):
        cp.fit([3, 9], [0, 1]).predict([0])


@pytest.mark.parametrize(("segment", "names"), [([1, 2], ["1", "2"]), ([True, False], ["true", "false"])])
def test_predict_takes_a_segment_for_each_label_named_as_in_sql(segment, names):
    fitted = cp.fit([3] * 4, [0, 1, 0, 1], counts=[900, 100, 100, 900], segment=np.repeat(segment, 2))
    assert sorted(fitted.segments) == sorted(names)
    assert fitted.predict([3, 3, 3], segment=[*segment, None]) == pytest.approx([0.1, 0.9, 0.5], abs=0.01)
    assert fitted.predict([3], segment=segment[1]) == pytest.approx([0.9], abs=0.01)


@pytest.fixture(scope="module")
def tips():
    """Two models and two leagues, whose effects add up in log-odds. Model b never calls league y."""
    rng = np.random.default_rng(0)
    tips = pd.DataFrame({"label": rng.integers(3, 9, 60_000), "version": rng.choice([1, 2], 60_000)})
    tips["model"] = rng.choice(["a", "b"], len(tips))
    tips["league"] = np.where(tips["model"] == "a", rng.choice(["x", "y"], len(tips)), "x")
    log_odds = 0.2 * (tips["label"] - 5) + 0.6 * (tips["model"] == "b") - 0.8 * (tips["league"] == "y")
    return tips.assign(truth=expit(log_odds), hit=rng.random(len(tips)) < expit(log_odds))


@pytest.fixture(scope="module")
def by_all(tips):
    return cp.fit(tips["label"], tips["hit"], model=tips["model"], segment=tips[["league", "version"]])


def test_each_model_and_segment_gets_its_truth(tips, by_all):
    given = by_all.predict(tips["label"], model=tips["model"], segment=tips[["version", "league"]])
    assert np.abs(given - tips["truth"]).mean() < 0.005


def test_an_unseen_combination_gets_what_is_known_of_its_parts(by_all):
    unseen = pd.DataFrame({"league": ["y"], "version": [3]})
    assert by_all.predict([5], model="b", segment=unseen) == pytest.approx(expit(0.6 - 0.8), abs=0.025)


def test_leaving_the_model_out_warns_and_none_asks_for_the_shared_map(by_all):
    with pytest.warns(UserWarning, match="model=None"):
        left_out = by_all.predict([5])
    assert left_out == by_all.predict([5], model=None) == by_all.predict([5], model="unknown")
    assert left_out == by_all.probabilities[4]


def test_several_segment_columns_must_be_named(by_all):
    with pytest.raises(cp.CalibrationError, match="a frame with the columns league, version"):
        by_all.predict([5], model="a", segment=["x"])


def test_the_band_covers_the_labels_in_use(by_all):
    assert by_all.band == by_all.predict([3, 8], model=None).tolist()
    assert [row["confidence"] for row in by_all.to_rows() if row["extrapolated"]] == [1, 2, 9, 10]


def test_a_match_may_be_a_frame_but_not_blank():
    match = pd.DataFrame({"set": ["a", "a", None, "b"], "question": [1, 1, 1, 1]})
    once = cp.fit([5, 5, 5], [1, 0, 0])
    assert knots(cp.fit([5] * 4, [1, 1, 0, 0], match=match)) == knots(once)
    with pytest.raises(cp.CalibrationError, match="match is missing at index 1"):
        cp.fit([5, 5], [0, 1], match=[1, None])


def test_sample_weights_undo_the_sampling_of_misses():
    rng = np.random.default_rng(1)
    stated = expit(rng.normal(-4.5, 1, 200_000))
    hit = rng.random(len(stated)) < stated
    kept = hit | (rng.random(len(stated)) < 0.05)
    fitted = cp.fit(stated[kept], hit[kept], scale="probability", sample_weight=np.where(hit, 1, 20)[kept])
    assert fitted.predict([0.005, 0.02, 0.05]) == pytest.approx([0.005, 0.02, 0.05], rel=0.15)


def test_the_unit_of_weights_does_not_matter_and_zero_leaves_a_row_out(calls):
    weighted = fit_calls(calls, sample_weight=(calls["times"] > 0) * 1000.0)
    plain = fit_calls(calls[calls["times"] > 0])
    assert weighted.predict([10, 50, 90], segment="a") == pytest.approx(plain.predict([10, 50, 90], segment="a"), 1e-4)


@pytest.mark.parametrize("weight", [-1, np.nan, np.inf, "x"])
def test_a_bad_sample_weight_is_refused(weight):
    with pytest.raises(InputError, match=r"sample_weight .* at index 1"):
        cp.fit([1, 2], [0, 1], sample_weight=np.array([1, weight], object))


def test_series_are_not_paired_across_different_indexes(calls):
    with pytest.raises(InputError, match="confidence and outcome have different indexes"):
        cp.fit(calls["percent"], calls["hit"].sort_values(), scale="percent")
    with pytest.raises(InputError, match="outcome and segment have different indexes"):
        cp.fit(calls["percent"].to_numpy(), calls["hit"], scale="percent", segment=calls[["segment"]][::-1])


def test_scores_that_differ_too_little_are_refused(calls):
    with pytest.raises(InputError, match="Subtract their offset"):
        cp.fit(1e6 + calls["percent"], calls["hit"], scale="score")


def test_predict_refuses_series_whose_indexes_differ():
    fitted = cp.fit([2, 9], [0, 1])
    with pytest.raises(cp.CalibrationError, match="different indexes"):
        fitted.predict(pd.Series([2, 9]), model=pd.Series(["a", "b"], [1, 0]))


def test_a_missing_label_has_no_probability_on_a_map_with_one_knot():
    known, missing = cp.fit([3] * 4, [0, 1, 0, 1], scale="score").predict([3, np.nan])
    assert known == pytest.approx(0.5, abs=0.01)
    assert np.isnan(missing)
