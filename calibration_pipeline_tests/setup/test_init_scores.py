"""`init` on tables of scores: their scales, their truth, and the time of their labels."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import numpy as np
import pytest

from calibration_pipeline.errors import InputError
from calibration_pipeline.setup.guess_scale import numeric_scale
from calibration_pipeline_tests.support.arrivals import stream, with_dates

END = datetime(2026, 3, 1, tzinfo=UTC)
RNG = np.random.default_rng(0)
SURE = RNG.beta(8, 0.4, 500)
RARE_LOGITS = RNG.normal(-6, 1.5, 500)


@pytest.mark.parametrize(
    ("column", "values", "scale"),
    [
        ("c", np.log(SURE), "logprob"),
        ("answerLogProb", np.log(SURE / 2), "logprob"),
        ("fraud_logit", RARE_LOGITS, "logit"),
        ("log_odds", RNG.normal(0, 2, 500), "logit"),
        ("svm_score", RNG.normal(0, 2, 500), "score"),
        ("risk_score", RNG.integers(300, 850, 500), "score"),
        ("c", RNG.uniform(0, 10, 500), "0.0-10.0"),
        ("c", RNG.integers(2, 11, 500) / 2, "1.0-5.0"),
        ("c", [*SURE, *[1.00001] * 100], "probability"),
        ("risk_pct", 100 * np.exp(RARE_LOGITS), "percent"),
    ],
)
def test_scales_by_values_and_names(column, values, scale):
    assert numeric_scale(column, list(values))[0] == scale


@pytest.mark.parametrize(
    ("values", "offered"),
    [
        (RARE_LOGITS, '"logprob".*"logit"'),
        (RARE_LOGITS + 6, '"logit".*"score"'),
        (100 * np.exp(RARE_LOGITS), "percent"),
    ],
)
def test_it_asks_where_two_scales_fit(values, offered):
    with pytest.raises(InputError, match=offered):
        numeric_scale("c", list(values))


@pytest.fixture
def init(calibrate, monkeypatch, tmp_path):
    def drafted(table):
        with closing(sqlite3.connect("calls.db")) as connection:
            table.to_sql("calls", connection, index=False, dtype={"id": "INTEGER PRIMARY KEY"})
        monkeypatch.setenv("CALIBRATION_DATABASE_URL", f"sqlite:///{tmp_path / 'calls.db'}")
        return calibrate("init", "--table", "calls", "--json")

    return drafted


@pytest.fixture
def calls():
    return with_dates(stream(np.random.default_rng(0), 1_000).assign(lag=0), END)


def test_a_prediction_and_its_truth_stand_in_for_an_outcome(init, calls):
    truth = np.where(calls.pop("outcome") == 1, "cat", "dog")
    report = init(calls.assign(predicted_label="cat", true_label=truth, sample_weight=2)).json
    source = report["settings"]["source"]
    assert (source["predicted"], source["actual"], source["weight"]) == ("predicted_label", "true_label", "")
    assert "sample_weight" in report["reasons"]["source"]["weight"]
    assert "no usable calls" not in report["reasons"]["window"]["train_days"]


def test_a_score_that_decides_the_prediction_is_the_score_of_the_class(init, calls):
    table = calls.rename(columns={"outcome": "actual"}).assign(predicted=calls["confidence"] > 0.5)
    source = init(table).json["settings"]["source"]
    assert (source["outcome"], "predicted" in source) == ("actual", False)


def test_with_no_truth_at_all_both_ways_are_named(init, calls):
    assert "--predicted and --actual" in init(calls.drop(columns="outcome")).err


@pytest.mark.parametrize("name", ["labelled_at", "label_date", "label_created_at", "chargeback_at"])
def test_the_time_of_a_label_is_never_that_of_the_call(init, calls, name):
    table = calls.rename(columns={"settled_at": name, "created_at": "transaction_time"})
    source = init(table).json["settings"]["source"]
    assert (source["settled_at"], source["created_at"]) == (name, "transaction_time")


def test_a_column_that_dates_only_frauds_gives_the_delay_but_places_no_call(init):
    calls = stream(np.random.default_rng(0), 12_000, rare=True)
    table = with_dates(calls.assign(lag=np.where(calls["hit"], 60, np.inf)), END)
    table = table.fillna({"outcome": 0})
    names = {"outcome": "is_fraud", "settled_at": "chargeback_at", "confidence": "fraud_score"}
    settings = init(table.rename(columns=names)).json["settings"]
    assert (settings["source"]["outcome"], settings["source"]["settled_at"]) == ("is_fraud", "")
    assert (settings["window"]["label_delay_days"], settings["window"]["train_days"]) == (60, 120)
