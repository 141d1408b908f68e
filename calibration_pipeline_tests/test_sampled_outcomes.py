"""Weights, selective review and a label delay, from the rows to the values served."""

from datetime import timedelta

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest
from sklearn.metrics import brier_score_loss

import calibration_pipeline as cp
from calibration_pipeline.steps.counting import Counting
from calibration_pipeline_tests.support import sampled
from calibration_pipeline_tests.support.calls import FIT_DATE
from calibration_pipeline_tests.support.running import check, group, pipeline_of, run


def drawn(design, n=20_000, centre=2.5, seed=0):
    rng = np.random.default_rng(seed)
    everyone = sampled.population(rng, n, centre)
    return everyone, design(rng, everyone)


def audit(calls, **options):
    return cp.audit(calls, scale="probability", sample_weight=calls.get("weight"), **options).to_dict()


def test_weighted_figures_equal_numpy_and_scikit_learn():
    _, calls = drawn(sampled.uneven_weights)
    report = audit(calls)
    figures = group(report, "all")
    assert figures["n"] == len(calls)
    assert figures["hit_rate"] == pytest.approx(np.average(calls["correct"], weights=calls["weight"]), rel=1e-9)
    brier = brier_score_loss(calls["correct"], calls["confidence"], sample_weight=calls["weight"])
    assert figures["brier"] == pytest.approx(brier, rel=1e-4)
    for model in report["models"]:
        own = calls[calls["model_id"] == model["model"]]
        kish = own["weight"].sum() ** 2 / (own["weight"] ** 2).sum()
        width = 2 * 1.96 * np.sqrt(model["hit_rate"] * (1 - model["hit_rate"]) / kish)
        assert model["ci95"][1] - model["ci95"][0] == pytest.approx(width, rel=0.1)


@pytest.mark.parametrize("unit", [1e-90, 1e-6, 1, 7, 1e9, 1e90])
def test_equal_weights_change_nothing(unit):
    calls, _ = drawn(sampled.uneven_weights, 2_000)
    for model in audit(calls.assign(weight=unit))["models"]:
        hits = calls["correct"][calls["model_id"] == model["model"]]
        assert model["ci95"] == pytest.approx(binomtest(int(hits.sum()), len(hits)).proportion_ci(method="wilson"))


def test_whole_weights_add_up_to_ten_digits():
    calls = pd.DataFrame({"confidence": 0.55, "correct": [0, 1] * 30, "weight": [2, 3, 20] * 20})
    (bucket,) = group(audit(calls), "all")["buckets"]
    assert bucket["weight"] == pytest.approx(500, rel=1e-10)


def test_keeping_every_rare_hit_is_nearly_as_good_as_keeping_every_call():
    everyone, calls = drawn(sampled.one_miss_in_twenty, 60_000, centre=-7)
    for part, whole in zip(audit(calls)["models"], audit(everyone)["models"], strict=True):
        assert 1 < np.ptp(part["ci95"]) / np.ptp(whole["ci95"]) < 1.4


def test_a_bad_weight_is_malformed_and_zero_leaves_a_row_out(empty):
    _, calls = drawn(sampled.uneven_weights, 4_000)
    source = sampled.in_table(empty, calls, FIT_DATE)
    empty.run(
        "UPDATE calls SET weight = (ARRAY[NULL, -1, 'NaN', 'Infinity', 0]::float8[])[id] WHERE id BETWEEN 1 AND 5"
    )
    rows = run(empty, source=source)["rows"]
    assert (rows["malformed"]["bad_weight"], rows["excluded"]["zero_weight"], rows["used"]) == (4, 1, len(calls) - 5)


@pytest.mark.parametrize(
    ("design", "centre", "n"), [(sampled.one_miss_in_twenty, -7, 200_000), (sampled.doubtful_reviewed, 2.5, 30_000)]
)
def test_a_run_serves_each_model_its_truth(empty, design, centre, n):
    everyone, calls = drawn(design, n, centre)
    report = run(empty, source=sampled.in_table(empty, calls, FIT_DATE))
    assert [c["name"] for c in report["checks"] if c["severity"] == "ERROR"] == []
    assert check(report, "rows_usable")["passed"]
    assert group(report, "all")["audit"]["hit_rate"] == pytest.approx(everyone["truth"].mean(), rel=0.04)
    served = empty.run(
        """SELECT sum(weight * confidence_calibrated) / sum(weight * truth)
        FROM calls JOIN calibration.calls_current USING (id) GROUP BY model_id"""
    )
    assert [ratio for (ratio,) in served] == pytest.approx([1, 1], rel=0.08 if centre < 0 else 0.02)


@pytest.mark.parametrize("design", [sampled.doubtful_reviewed, sampled.reviewed_by_model])
def test_a_selective_review_is_weighted_up_to_all_calls(design):
    everyone, calls = drawn(design, 60_000)
    report = audit(calls, target_accuracy=0.88)
    figures = group(report, "all")
    assert figures["hit_rate"] == pytest.approx(everyone["truth"].mean(), abs=0.01)
    assert calls["correct"].mean() < everyone["truth"].mean() - 0.08
    accepted = everyone[everyone["confidence"] >= figures["threshold"]["confidence"]]
    assert figures["threshold"]["accuracy"] == pytest.approx(accepted["truth"].mean(), abs=0.01)
    assert figures["threshold"]["coverage"] == pytest.approx(len(accepted) / len(everyone), abs=0.015)
    assert figures["threshold"]["n"] == calls["correct"][accepted.index].count()
    assert "takes review not to depend on the outcome" in report["notes"][0]
    assert check(report, "rows_usable")["passed"]


def test_nothing_is_claimed_where_none_were_reviewed():
    everyone, _ = drawn(sampled.doubtful_reviewed)
    report = audit(
        everyone.assign(correct=everyone["correct"].where(everyone["confidence"] <= 0.99)), target_accuracy=0.8
    )
    assert [each["threshold"] for each in (*report["groups"], *report["models"])] == [None] * 3
    assert f"There are {(everyone['confidence'] > 0.99).sum():,} calls of a kind of which none" in report["notes"][1]


def only_reviewed(report, calls):
    return group(report, "all")["hit_rate"] == pytest.approx(calls["correct"].mean()) and not report["notes"]


def test_void_pending_and_future_calls_are_not_weighted_up_to():
    _, calls = drawn(sampled.doubtful_reviewed, 4_000)
    blank = calls["correct"].isna()
    now = pd.Timestamp.now("UTC")
    assert not only_reviewed(audit(calls), calls)
    assert only_reviewed(audit(calls.assign(correct=calls["correct"].astype(object).fillna("void"))), calls)
    assert only_reviewed(audit(calls.assign(settled=~blank)), calls)
    assert only_reviewed(audit(calls.assign(kickoff_at=now + pd.to_timedelta(np.where(blank, 5, -5), "D"))), calls)


def test_weights_are_never_weighted_up_again():
    _, calls = drawn(sampled.doubtful_reviewed, 4_000)
    assert group(audit(calls.assign(weight=2.0)), "all")["hit_rate"] == pytest.approx(calls["correct"].mean())


def test_a_review_at_random_is_left_alone():
    everyone, _ = drawn(sampled.doubtful_reviewed)
    calls = everyone.assign(correct=everyone["correct"].where(np.random.default_rng(1).random(len(everyone)) < 0.1))
    assert only_reviewed(audit(calls), calls)


def test_a_delay_ends_the_windows_earlier_and_a_backfill_knows_no_later_outcome(empty):
    calls, _ = drawn(sampled.uneven_weights, 6_000)
    source = sampled.in_table(empty, calls, FIT_DATE, days=160) | {"settled_at": "known_at"}
    empty.run("ALTER TABLE calls ADD known_at timestamptz")
    empty.run("UPDATE calls SET known_at = created_at + mod(id, 37) * '1 day'::interval")
    dates = [FIT_DATE - timedelta(k) for k in (9, 4, 0)]
    with pipeline_of(empty, source=source, window={"label_delay_days": 30}) as pipeline:
        together = Counting(pipeline.db, pipeline.settings, dates)
        for day in dates:
            draft = together.draft(day)
            assert draft.fingerprint == Counting(pipeline.db, pipeline.settings, [day]).draft(day).fingerprint
            counted = "SELECT count(*) FROM calls WHERE created_at >= %s AND created_at < %s AND known_at < %s"
            expected = empty.value(counted, [day - timedelta(134), day - timedelta(30), day])
            assert draft.tallies.used == draft.tallies.calls["n"].sum() == expected


def test_a_database_compares_the_prediction_with_the_truth(empty, calibrate):
    empty.run(
        """CREATE TABLE calls AS SELECT id, 0.8::float8 AS confidence, 'cat' AS guess,
        (ARRAY['cat', ' cat ', 'cat', 'dog', '', NULL])[mod(id, 6) + 1] AS truth FROM generate_series(1, 600) id"""
    )
    absent = dict.fromkeys(("match", "pick", "settled", "model", "created_at"), "")
    source = {"table": "calls", "scale": "probability"} | absent
    assert "--predicted" in calibrate("audit", source=source).err
    figures = group(calibrate("audit", "--json", "--predicted", "guess", "--actual", "truth").json, "all")
    assert (figures["n"], figures["hit_rate"]) == (400, 0.75)


@pytest.mark.parametrize("design", [sampled.one_miss_in_twenty, sampled.one_hit_in_twenty])
def test_rows_sampled_one_by_one_from_shared_matches_stand_for_all_calls(empty, design):
    rng = np.random.default_rng(0)
    once = sampled.population(rng, 20_000, 0).assign(match_id=lambda calls: calls.index)
    calls = design(rng, pd.concat([once.assign(model_id=model) for model in "abc"], ignore_index=True))
    assert group(audit(calls), "all")["hit_rate"] == pytest.approx(once["truth"].mean(), abs=0.02)
    fitted = cp.fit(
        calls["confidence"],
        calls["correct"],
        scale="probability",
        match=calls["match_id"],
        sample_weight=calls["weight"],
    )
    assert fitted.predict(once["confidence"]).mean() == pytest.approx(once["truth"].mean(), abs=0.02)


@pytest.mark.parametrize("days", [12, 30])
def test_a_run_allows_for_a_review_that_began_lately(empty, days):
    everyone, _ = drawn(sampled.doubtful_reviewed, 30_000)
    lately = (everyone.index > len(everyone) * (1 - days / 104)) & (everyone.index % 5 == 0)
    calls = everyone.assign(correct=everyone["correct"].where((everyone["confidence"] < 0.9) | lately))
    report = run(empty, source=sampled.in_table(empty, calls, FIT_DATE))
    assert group(report, "all")["audit"]["hit_rate"] == pytest.approx(everyone["truth"].mean(), abs=0.02)
    assert len(report["notes"]) == 1


def test_a_model_gets_no_threshold_over_labels_at_which_none_of_its_calls_was_reviewed():
    everyone, _ = drawn(sampled.doubtful_reviewed, 8_000)
    lucky = (everyone["model_id"] == "strong") & (everyone.index % 500 == 0)
    calls = everyone.assign(correct=everyone["correct"].where((everyone["confidence"] < 0.9) | lucky))
    report = audit(calls, target_accuracy=0.6)
    assert [m["threshold"] for m in report["models"] if m["model"] == "weak"] == [None]
    assert "'weak', some labels have no call with an outcome" in report["notes"][-1]


def test_a_threshold_on_a_real_column_selects_its_rows_in_sql(empty, calibrate):
    calls, _ = drawn(sampled.doubtful_reviewed, 8_000)
    source = sampled.in_table(empty, calls.round({"confidence": 2}), FIT_DATE)
    empty.run("ALTER TABLE calls ALTER confidence TYPE real")
    for target in (0.88, 0.9, 0.92, 0.93):
        found = group(calibrate("audit", "--json", "--target-accuracy", target, source=source).json, "all")["threshold"]
        assert empty.value(f"SELECT count(*) FROM calls WHERE confidence >= {found['confidence']}") == found["n"]


def test_log_probabilities_of_whole_sequences_are_refused():
    with pytest.raises(cp.CalibrationError, match='scale "score"'):
        cp.fit(np.linspace(-80, -40, 100), np.arange(100) % 2, scale="logprob")
