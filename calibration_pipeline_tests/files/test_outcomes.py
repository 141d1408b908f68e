"""Outcomes from a prediction and the truth, words that are neither hit nor miss, and weights."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import brier_score_loss

import calibration_pipeline as cp
from calibration_pipeline.errors import InputError
from calibration_pipeline_tests.files.reading import calls_of, listed, table_of

COMPARED = {"predicted": "said", "actual": "truth"}


def compared(folder, rows):
    return calls_of(table_of(folder, "\n".join(["confidence;said;truth", "8;x;x", *rows])), **COMPARED)


@pytest.mark.parametrize(
    ("row", "outcome"),
    [
        ("8; cat ;cat", 1),
        ("8;cat;dog", 0),
        ("8;1;1.0", 1),
        ("8;0.50;0,5", 1),
        ("8;TRUE;1.0", 1),
        ("8;Jos\xe9;Jose\u0301", 1),
        ("8;007;7", 0),
        ("8;1,000;1", 0),
        ("8;12345678901234567890;12345678901234567891", 0),
        ("8;home;draw", 0),
        ("8;none;none", 1),
        ("8;cat;", None),
        ("8;cat;NA", None),
        ("NA;NA;NA", None),
        ("8;;cat", 0.5),
    ],
)
def test_a_hit_is_a_prediction_that_equals_the_truth(tmp_path, row, outcome):
    assert listed(compared(tmp_path, [row]).frame.outcome) == [1, outcome]


def test_a_difference_of_case_is_a_miss_with_a_note(tmp_path):
    calls = compared(tmp_path, ["8;Cat;cat"])
    assert listed(calls.frame.outcome) == [1, 0]
    assert "upper and lower case: 1, first in column 'truth', line 3" in calls.notes[0]


def test_columns_that_can_never_agree_are_refused(tmp_path):
    with pytest.raises(InputError, match=r"no value in common.*'cat'.*'3'"):
        calls_of(table_of(tmp_path, "confidence,said,truth\n8,cat,3\n8,dog,4"), **COMPARED)


def test_a_missing_outcome_names_the_other_way(tmp_path):
    with pytest.raises(InputError, match="--predicted and --actual"):
        calls_of(table_of(tmp_path, "confidence,said,truth\n8,cat,cat"))


def test_a_word_beyond_those_listed_is_void_and_named(tmp_path):
    table = table_of(tmp_path, "confidence,correct\n8,UP\n8,DOWN\n8,FLAT\n8,FLAT\n8,")
    calls = calls_of(table, hit_values="up", miss_values="down")
    assert listed(calls.frame.outcome) == [1, 0, 0.5, 0.5, None]
    assert "'FLAT' (2)" in calls.notes[0]
    with pytest.raises(InputError, match=r"has 'dwn' \(--miss-values\).*'DOWN'"):
        calls_of(table, hit_values="up", miss_values="dwn")


@pytest.fixture
def sampled():
    rng = np.random.default_rng(0)
    stated = rng.uniform(0.3, 1, 600)
    truth = np.where(rng.random(600) < stated, 1.0, 2.0)
    return pd.DataFrame({"confidence": stated, "said": 1, "truth": truth, "w": rng.uniform(0.5, 20, 600)})


def test_weights_reach_the_audit_in_every_way(sampled, calibrate):
    hit = sampled["truth"] == 1
    sampled.to_csv("calls.csv", index=False)
    options = ("--scale", "probability", "--predicted", "said", "--actual", "truth", "--weight", "w", "--json")
    # The options replace the outcome of the settings.
    reports = [calibrate("audit", "calls.csv", *options, source={"outcome": "other"}).json]
    for weight in ("w", sampled["w"], sampled["w"].tolist()):
        reports.append(cp.audit(sampled, scale="probability", sample_weight=weight, **COMPARED).to_dict())
    for report in reports:
        (found,) = report["groups"]
        assert found["hit_rate"] == pytest.approx(np.average(hit, weights=sampled["w"]), abs=1e-4)
        brier = brier_score_loss(hit, sampled["confidence"], sample_weight=sampled["w"])
        assert found["brier"] == pytest.approx(brier, abs=1e-4)


def test_a_bad_weight_is_malformed_and_zero_leaves_a_row_out(sampled):
    calls = sampled.astype({"w": object})
    calls.loc[:5, "w"] = [None, -1, np.inf, "many", 0, None]
    calls.loc[5, "truth"] = np.nan
    report = cp.audit(calls, scale="probability", sample_weight="w", **COMPARED).to_dict()
    assert (report["rows"]["used"], report["rows"]["malformed"]["bad_weight"]) == (594, 4)
    assert any("no number: 4, first in column 'w', row 1" in note for note in report["notes"])
