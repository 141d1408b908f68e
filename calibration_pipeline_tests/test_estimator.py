"""`cp.Calibrator`, by scikit-learn's own checks and against `cp.fit`."""

import pickle
import re
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.metrics import brier_score_loss
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.utils import estimator_checks

import calibration_pipeline as cp
from calibration_pipeline_tests.support.real_data import REPOSITORY

MANUAL = (REPOSITORY / "docs/export.md").read_text()
CANNOT_APPLY = dict(re.findall(r"^\| `(check_\w+)` \| (.*) \|$", MANUAL, re.MULTILINE))


@pytest.fixture(scope="module")
def calls():
    rng = np.random.default_rng(0)
    X = pd.DataFrame({"score": rng.uniform(size=900), "region": rng.choice(np.array(["north", "south", None]), 900)})
    X["version"] = rng.integers(2, size=900)
    return X, rng.uniform(size=900) < X["score"].to_numpy() ** np.where(X["region"] == "north", 4, 1)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::sklearn.exceptions.SkipTestWarning")
def test_scikit_learns_checks_pass_but_for_those_that_the_manual_names():
    results = estimator_checks.check_estimator(cp.Calibrator(), expected_failed_checks=CANNOT_APPLY)
    assert {each["check_name"] for each in results if each["status"] == "xfail"} == set(CANNOT_APPLY)
    estimator_checks.check_dataframe_column_names_consistency("Calibrator", cp.Calibrator())


@pytest.mark.parametrize("method", ["smooth", "isotonic"])
def test_it_gives_the_values_of_fit(calls, method):
    X, y = calls
    weights = np.where(y, 1, 3)
    segment = X[["region", "version"]]
    fitted = cp.fit(X["score"], y, scale="probability", method=method, segment=segment, sample_weight=weights)
    assert fitted.values_with_maps("segment.region")
    expected = fitted.predict(X["score"], segment=segment)
    for given in (X, X.to_numpy(), X.to_numpy().tolist()):
        calibrator = cp.Calibrator("probability", method).fit(given, np.where(y, "won", "lost"), weights)
        restored = pickle.loads(pickle.dumps(calibrator))
        np.testing.assert_array_equal(restored.predict_proba(given), np.column_stack([1 - expected, expected]))
        np.testing.assert_array_equal(restored.transform(given), expected[:, None])
        np.testing.assert_array_equal(restored.predict(given), np.where(expected > 0.5, "won", "lost"))


def test_pos_label_names_the_class_that_the_score_speaks_for(calls):
    X, y = calls
    words = np.where(y, "hit", "miss")
    with pytest.warns(UserWarning, match="pass pos_label='hit'"):
        cp.Calibrator().fit(X["score"], words)
    calibrator = cp.Calibrator(pos_label="hit").fit(X["score"], words)
    expected = cp.fit(X["score"], y, scale="score").predict([0.05, 0.99])
    np.testing.assert_array_equal(calibrator.predict_proba([0.05, 0.99])[:, 0], expected)
    assert calibrator.predict([0.05, 0.99]).tolist() == ["miss", "hit"]
    with pytest.raises(ValueError, match="pos_label is 'won', but y has"):
        cp.Calibrator(pos_label="won").fit(X, words)


def test_tiers_alone_come_in_any_shape(calls):
    X, y = calls
    tiers = pd.cut(X["score"], 3, labels=["low", "medium", "high"])
    expected = cp.fit(tiers, y, scale="tiers").predict(tiers)
    for given in (tiers, tiers.tolist(), tiers.to_frame(), tiers.to_numpy(str)[:, None]):
        np.testing.assert_array_equal(cp.Calibrator("tiers").fit(given, y).predict_proba(given)[:, 1], expected)


def test_a_pipeline_is_cloned_and_cross_validated(calls):
    X, y = calls
    chosen = make_column_transformer(("passthrough", ["score"]))
    pipeline = make_pipeline(chosen, cp.Calibrator("probability")).set_output(transform="pandas")
    score = X["score"].to_numpy()
    expected = [
        -brier_score_loss(y[test], cp.fit(score[train], y[train], scale="probability").predict(score[test]))
        for train, test in KFold(3).split(X)
    ]
    assert cross_val_score(clone(pipeline), X, y, cv=KFold(3), scoring="neg_brier_score") == pytest.approx(expected)
    assert list(pipeline.fit_transform(X, y)) == ["calibrator0"]


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        ([0.1, None], [0, 1], r"missing \(NaN\) at index 1"),
        ([0.1, 7], [0, 1], "7 is not on the scale 'probability'"),
        ([["north", 0.1], ["south", 0.2]], [0, 1], "must be numbers"),
        ([0.1, 0.2], [1, 1], "one class"),
        ([0.1, 0.2], ["won", None], "y is missing at index 1"),
        ([0.1, 0.2, 0.3], [0, 1], "shape"),
    ],
)
def test_bad_input_is_named(X, y, message):
    with pytest.raises(ValueError, match=message):
        cp.Calibrator("probability").fit(X, y)


def test_the_manuals_example_beats_its_raw_scores():
    names = {}
    exec(re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)[-1], names)
    assert -names["scores"].mean() < brier_score_loss(names["y"], names["X"]["score"]) - 0.02


@pytest.mark.slow
def test_the_package_works_without_scikit_learn_and_names_the_extra():
    code = """
import sys
from calibration_pipeline import *
fit([2, 9], [0, 1])
assert "sklearn" not in sys.modules
sys.modules["sklearn"] = None
from calibration_pipeline import Calibrator"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert "pip install '.[sklearn]'" in done.stderr.splitlines()[-1]
