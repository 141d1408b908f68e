"""Each check, made to fail in a real run: its message, its severity, the run's colour, and what was published."""

from dataclasses import replace
from datetime import date, timedelta

import numpy as np
import pytest

from calibration_pipeline.checks.words import DAILY_CHECKS
from calibration_pipeline.steps import analysis
from calibration_pipeline_tests.support.calls import COLUMN, DRAWN, FIT_DATE, healthy, load
from calibration_pipeline_tests.support.in_dagster import materialize

BOTH = ["single", "two_way"]
RECENT = "match_id IN (SELECT id FROM matches WHERE settled_at >= '2026-02-26')"


def published(db):
    """The groups that have values in the column, which the _current view must agree with."""
    if not db.dated_columns():
        assert db.value("SELECT count(confidence_calibrated) FROM calibration.ai_predictions_current") == 0
        return []
    rows = db.run(
        f"""SELECT DISTINCT length(pick), {COLUMN} = confidence_calibrated FROM ai_predictions
        JOIN calibration.ai_predictions_current USING (id) WHERE {COLUMN} IS NOT NULL ORDER BY 1"""
    )
    assert all(agrees for _, agrees in rows)
    return [BOTH[length - 1] for length, _ in rows]


def inverted(calls):
    return np.where((calls["confidence"] == 6) & (calls["pick"].str.len() == 1), 0.15, healthy(calls))


def test_a_healthy_source_passes_all_eight_for_its_date(db, instance):
    run = materialize(instance)
    assert (run.green, run.failed, published(db)) == (True, {}, BOTH)
    assert {name: check.partition for name, check in run.checks.items()} == dict.fromkeys(DAILY_CHECKS, str(FIT_DATE))


@pytest.mark.parametrize(
    ("damage", "severity", "message"),
    [
        ("confidence = 85 WHERE id % 10 = 0", "ERROR", "with a confidence off the scale 1-10"),
        (
            f"pick = 'over' WHERE {RECENT}",
            "ERROR",
            "of the last 3 days (100.0%) are malformed: 184 with an unknown pick",
        ),
        ("hit_1x2 = NULL", "ERROR", "None of the 6,400 rows can be used: 6,400 without an outcome"),
        (f"confidence = 0 WHERE id % 50 = 0 AND NOT {RECENT}", "WARN", "are malformed"),
        ("confidence = NULL WHERE id % 4 = 0", "WARN", "are excluded"),
    ],
)
def test_rows_usable(db, instance, damage, severity, message):
    db.run(f"UPDATE ai_predictions SET {damage}")
    run = materialize(instance)
    assert run.failed["rows_usable"] == severity
    assert message in run.checks["rows_usable"].description
    assert (run.green, published(db)) == ((True, BOTH) if severity == "WARN" else (False, []))


def test_source_fresh_is_the_only_finding(empty, instance):
    load(empty, end=FIT_DATE - timedelta(14))
    run = materialize(instance)
    assert (run.green, published(empty)) == (False, [])
    assert run.failed == dict.fromkeys(DAILY_CHECKS, "WARN") | {"source_fresh": "ERROR"}
    for name in set(DAILY_CHECKS) - {"source_fresh"}:
        assert run.checks[name].description.startswith("Not judged, because source_fresh failed. No call was settled")
    assert "No call was settled in the 14 days before the fit date" in run.checks["source_fresh"].description


def test_source_fresh_warns_after_three_quiet_days(db, instance):
    db.run(f"DELETE FROM ai_predictions WHERE {RECENT}")
    run = materialize(instance)
    assert (run.green, run.failed, published(db)) == (True, {"source_fresh": "WARN"}, BOTH)


@pytest.mark.parametrize("window", [{"train_days": 14, "holdout_days": 2}, {"train_days": 90, "holdout_days": 118}])
def test_min_n_withholds_one_group_and_names_windows_that_pass(db, instance, window):
    thin = {"window": window}
    run = materialize(instance, **thin)
    assert (run.green, run.failed["min_n"], published(db)) == (False, "ERROR", ["single"])
    message = run.checks["min_n"].description
    assert message.startswith("Too few two-way calls: ")
    train_days, holdout_days = (int(message.split(f"{key} = ")[1].split()[0]) for key in thin["window"])
    assert materialize(instance, window={"train_days": train_days, "holdout_days": holdout_days}).checks["min_n"].passed


def test_the_first_day_is_a_min_n_message(empty, instance):
    load(empty, matches=200, days=1)
    run = materialize(instance)
    assert (run.green, run.failed["min_n"], published(empty)) == (False, "ERROR", [])
    assert "No windows would pass yet" in run.checks["min_n"].description
    assert "Could not be judged" in run.checks["holdout_skill"].description


def test_a_group_that_is_never_used_is_no_failure(db, instance):
    db.run("DELETE FROM ai_predictions WHERE length(pick) = 2")
    run = materialize(instance)
    assert (run.green, run.failed, published(db)) == (True, {}, ["single"])


def test_bucket_min_n(db, instance):
    run = materialize(instance, checks={"min_bucket_n": 240})
    assert (run.green, run.failed, published(db)) == (True, {"bucket_min_n": "WARN"}, BOTH)
    assert "of two-way calls lie in buckets of under 240" in run.checks["bucket_min_n"].description


def test_bucket_min_n_lists_thin_buckets_when_it_passes(db, instance):
    db.run("UPDATE ai_predictions SET confidence = 1, pick = '1' WHERE match_id = 3000")
    check = materialize(instance).checks["bucket_min_n"]
    assert check.passed
    assert "confidence 1 (n=1)" in check.description


def test_confidence_monotonic_is_red_and_still_publishes(empty, instance):
    load(empty, rate=inverted)
    run = materialize(instance)
    assert (run.green, run.failed, published(empty)) == (False, {"confidence_monotonic": "ERROR"}, BOTH)
    check = run.checks["confidence_monotonic"]
    ((n, rate),) = empty.run(
        f"""SELECT count(*), avg(hit_1x2::int) FROM (SELECT DISTINCT ON (match_id) p.* FROM ai_predictions p
        JOIN matches m ON m.id = match_id WHERE settled_at >= '2025-11-17'
        ORDER BY {DRAWN}) k
        WHERE confidence = 6 AND length(pick) = 1"""
    )
    assert check.description.startswith(f"Single calls at confidence 6 hit {rate:.1%} (n={n}), ")
    assert "below confidence 4" in check.description
    assert "This does not stop publishing" in check.description
    assert check.metadata["details"].records[-1].data["lower level"].startswith("4 hits")
    assert "data:image/svg+xml" in check.metadata["diagram"].value


def test_an_unconfirmed_inversion_warns(empty, instance):
    load(empty, rate=inverted)
    run = materialize(instance, checks={"alpha": 1e-30})
    assert (run.green, run.failed) == (True, {"confidence_monotonic": "WARN"})
    assert "may be noise" in run.checks["confidence_monotonic"].description


def test_an_inversion_in_one_segment_is_named(empty, instance):
    load(
        empty, matches=6000, rate=lambda c: np.where(c["model_id"] == "beta", 0.8 - 0.04 * c["confidence"], healthy(c))
    )
    message = materialize(instance, source={"segment": "model_id"}).checks["confidence_monotonic"].description
    assert "in segment 'beta'" in message
    assert "alpha" not in message


@pytest.mark.parametrize(
    ("knot", "value", "message"), [(5, 0.01, "falls at confidence 6"), (9, 1.0, "claims certainty at confidence 10")]
)
def test_map_monotonic(db, instance, monkeypatch, knot, value, message):
    learn = analysis.learn

    def faulty(evidence, *arguments):
        learned = learn(evidence, *arguments)
        wrong = replace(learned.map, probabilities=np.where(np.arange(10) == knot, value, learned.map.probabilities))
        return replace(learned, map=wrong) if evidence.hits.sum() > 0.6 * evidence.n.sum() else learned

    monkeypatch.setattr(analysis, "learn", faulty)
    run = materialize(instance)
    assert (run.green, run.failed["map_monotonic"], published(db)) == (False, "ERROR", ["single"])
    assert f"The map for two-way calls {message}" in run.checks["map_monotonic"].description


def test_holdout_skill_withholds_a_map_that_loses_to_the_constant(empty, instance):
    def strong(calls):
        return np.where(calls["pick"].str.len() == 1, 0.095 * calls["confidence"] - 0.09, healthy(calls))

    load(empty, rate=lambda c: np.where((c["age"] < 14) & (c["pick"].str.len() == 1), 0.48, strong(c)))
    run = materialize(instance, map={"follow": False})
    assert (run.green, run.failed["holdout_skill"], published(empty)) == (False, "ERROR", ["two_way"])
    assert "worse than a constant forecast's" in run.checks["holdout_skill"].description
    shown = run.assets["calibration_map"]
    assert "single calls is withheld by holdout_skill. No earlier map is served" in shown["WITHHELD"]
    assert {key for key in shown if key.endswith(("withheld map", ": map"))} == {"single: withheld map", "two_way: map"}


def test_map_drift_names_the_model_and_still_publishes(empty, instance):
    load(
        empty,
        matches=8000,
        per_match=1,
        rate=lambda c: healthy(c) * np.where((c["age"] < 14) & (c["model_id"] == "gamma"), 0.4, 1),
    )
    run = materialize(instance, map={"follow": False})
    assert (run.green, run.failed["map_drift"], published(empty)) == (False, "ERROR", BOTH)
    message = run.checks["map_drift"].description
    assert "calls of model 'gamma' settled since" in message
    assert "alpha" not in message


@pytest.mark.parametrize(
    ("change", "severity"),
    [
        ({}, "WARN"),
        ({"levels": [1, 10]}, "WARN"),
        ({"levels": [5, 8]}, "ERROR"),
        ({"group": "two_way"}, "ERROR"),
        ({"check": "map_drift"}, "ERROR"),
        ({"until": date(2026, 2, 28)}, "ERROR"),
    ],
)
def test_only_the_accepted_finding_is_accepted(empty, instance, change, severity):
    load(empty, rate=inverted)
    known = {"check": "confidence_monotonic", "group": "single", "levels": [4, 6], "reason": "Known", "until": FIT_DATE}
    run = materialize(instance, accept=[known | change])
    assert (run.green, run.failed) == (severity == "WARN", {"confidence_monotonic": severity})
    assert ("Accepted until 2026-03-01: Known." in run.checks["confidence_monotonic"].description) == run.green


@pytest.mark.parametrize(
    ("check", "options"), [("min_n", {"matches": 150}), ("source_fresh", {"end": date(2026, 2, 1)})]
)
def test_accepting_never_publishes_a_withheld_map(empty, instance, check, options):
    load(empty, **options)
    run = materialize(instance, accept=[{"check": check, "reason": "Off-season", "until": FIT_DATE}])
    assert (run.green, run.failed[check], published(empty)) == (True, "WARN", [])


def test_probabilities_on_the_percent_scale_are_withheld(db, instance):
    db.run("ALTER TABLE ai_predictions ALTER confidence TYPE float8 USING confidence / 10.0")
    run = materialize(instance, source={"scale": "percent"})
    assert (run.failed["rows_usable"], published(db)) == ("ERROR", [])
    assert 'set scale = "probability"' in run.checks["rows_usable"].description
