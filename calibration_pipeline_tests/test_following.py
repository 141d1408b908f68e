"""Daily runs on synthetic calls whose true probabilities are known, judged by the values that are served."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import numpy as np
import pandas as pd
import pytest

from calibration_pipeline.config import parse_settings
from calibration_pipeline.report import wording
from calibration_pipeline.steps.auditing import audit_table
from calibration_pipeline.steps.file_run import run_file
from calibration_pipeline.steps.versions import roll_back
from calibration_pipeline_tests.support import sources
from calibration_pipeline_tests.support.calls import FIT_DATE
from calibration_pipeline_tests.support.publishing import Sqlite
from calibration_pipeline_tests.support.running import check, pipeline_of, publish

DAYS = 60
SOURCE = {"table": "calls", "match": "match", "model": "model", "confidence": "label", "outcome": "hit"}
SETTINGS = {
    "source": SOURCE | {"pick": "", "settled": "", "join_table": ""},
    "window": {"train_days": 30},
    "publish": {"target": "view"},
}


def on(day):
    return FIT_DATE + timedelta(day - DAYS)


def differing_models():
    calls = sources.source(3, days=DAYS, matches=120, models=3)
    return sources.shifted(calls, calls["model"].map({"m0": 0.12, "m1": 0.0, "m2": -0.12}).astype(float))


def load(db, calls):
    made = pd.Timestamp(on(0), tz="UTC") + pd.to_timedelta(calls["day"] * 24 + calls.get("hour", 9), "h")
    db.run("""CREATE TABLE calls (id serial PRIMARY KEY, match int, model text, label int, hit int, truth float8,
                                  day int, created_at timestamptz)""")
    rows = calls[["match", "model", "label", "hit", "truth", "day"]].assign(created_at=made).reset_index(drop=True)
    db.copy("calls", rows.to_csv(index_label="id"))


def errors(db):
    """For each model, the root-mean-square gap between what is served now and the last day's truth."""
    query = f"""SELECT model, sqrt(avg((confidence_calibrated - truth) ^ 2)) FROM calls
                JOIN calibration.calls_current USING (id) WHERE day = {DAYS - 1} GROUP BY 1 ORDER BY 1"""
    return dict(db.run(query))


def run(db, day, **sections):
    with pipeline_of(db, **SETTINGS | sections) as pipeline:
        return publish(pipeline, on(day)).dump()


def severity(report, name):
    return check(report, name, "all")["severity"]


@pytest.fixture
def updated(empty):
    """On day 48 the model m1 gets 20 points worse."""
    calls = differing_models()
    load(empty, sources.shifted(calls, -0.2 * ((calls["model"] == "m1") & (calls["day"] >= 48))))
    return empty


def test_an_update_pages_and_is_followed_for_that_model_alone(updated):
    assert severity(run(updated, 48), "map_drift") is None
    (finding,) = check(run(updated, 50), "map_drift", "all")["findings"]
    assert finding["model"] == "m1"
    for day in (52, 54, 57):
        run(updated, day)
    report = run(updated, DAYS)
    assert report["status"] == "warn"
    assert "followed since" in check(report, "map_drift", "all")["message"]
    assert max(errors(updated).values()) < 0.03
    (move,) = report["groups"][0]["changes"]
    assert (move["model"], move["since"]) == ("m1", str(on(48)))
    assert move["after"] - move["before"] == pytest.approx(-0.2, abs=0.04)


def test_a_rollback_to_before_an_update_fails_served_calibration(updated):
    assert "have settled yet" in check(run(updated, 46), "served_calibration", "all")["message"]
    with pipeline_of(updated, **SETTINGS) as pipeline:
        roll_back(pipeline.store, on(46), None)
    for day in (50, 53, 56):
        run(updated, day)
    verdict = check(run(updated, DAYS), "served_calibration", "all")
    assert [finding["model"] for finding in verdict["findings"]] == ["m1"]
    assert "older ones were served" in verdict["message"]
    assert "reconstructed" in verdict["message"]


def test_the_audit_of_served_values_agrees_with_plain_sql(updated):
    for day in (46, 53):
        run(updated, day)
    with pipeline_of(updated, **SETTINGS) as pipeline:
        report = audit_table(pipeline.db, pipeline.settings, served=True)
    assert check(report.dump(), "rows_usable")["passed"]
    expected = updated.run("""SELECT model, count(*), avg(confidence_calibrated_as_of - hit) FROM calls
                              JOIN calibration.calls_current USING (id) WHERE day >= 46 GROUP BY 1 ORDER BY 3 DESC""")
    assert [(m.model, m.n, m.bias) for m in report.models] == [
        (m, n, pytest.approx(b, abs=1e-8)) for m, n, b in expected
    ]


@pytest.mark.parametrize("broken", [["m0", "m1", "m2"], ["m0"]])
@pytest.mark.parametrize("outcome", ["0", "1 - hit"])
def test_broken_outcomes_page_and_are_not_followed(empty, broken, outcome):
    load(empty, differing_models())
    empty.run(f"UPDATE calls SET hit = {outcome} WHERE day >= {DAYS - 5} AND model = ANY(%s)", [broken])
    report = run(empty, DAYS)
    assert [c["name"] for c in report["checks"] if c["severity"] == "ERROR"] == ["outcomes_plausible"]
    assert max(errors(empty).values()) < 0.03


def test_accepted_outcomes_are_followed_and_accepted_drift_does_not_accept_them(empty):
    load(empty, differing_models())
    empty.run(f"UPDATE calls SET hit = 0 WHERE day >= {DAYS - 5} AND model = 'm0'")
    known = {"model": "m0", "reason": "It is real", "until": FIT_DATE}
    assert severity(run(empty, DAYS, accept=[known | {"check": "map_drift"}]), "outcomes_plausible") == "ERROR"
    assert severity(run(empty, DAYS, accept=[known | {"check": "outcomes_plausible"}]), "outcomes_plausible") is None
    assert [error > 0.4 for error in errors(empty).values()] == [True, False, False]


def test_replaced_calls_that_are_off_are_reported(empty):
    calls = differing_models()
    first_thoughts = sources.shifted(calls, -0.2).assign(hour=7)
    load(empty, pd.concat([first_thoughts, calls.assign(hour=9)]))
    report = run(empty, DAYS)
    holdout = first_thoughts[first_thoughts["day"] >= DAYS - 14]
    replaced = report["groups"][0]["replaced"]
    assert (replaced["n"], replaced["hit_rate"]) == (len(holdout), pytest.approx(np.mean(holdout["hit"]), abs=1e-5))
    assert any("replaced are served too" in note and "dedupe" in note for note in report["notes"])


@pytest.mark.parametrize(("blank", "noted"), [("m0", True), ("m1", False)])
def test_calls_without_a_model_that_are_off_are_reported(empty, blank, noted):
    load(empty, differing_models())
    empty.run("UPDATE calls SET model = NULL WHERE model = %s", [blank])
    assert any(note.startswith("Calls without a model settled") for note in run(empty, DAYS)["notes"]) == noted


def test_a_files_report_tells_matches_from_calls(tmp_path):
    calls = sources.source(3, days=DAYS, matches=60, models=3)
    calls = sources.shifted(calls, 0.2 * (calls["day"] >= DAYS - 5))
    calls.assign(created_at=calls["day"].map(on)).to_csv(tmp_path / "calls.csv")
    columns = {role: SOURCE[role] for role in ("match", "model", "confidence", "outcome")}
    report = run_file(tmp_path / "calls.csv", parse_settings({"source": columns}), None, None, publish)
    (group,) = report.groups
    assert wording.fitted_on(group).startswith(
        "Matches: 2,880 in the train window and 720 in the holdout, whose score is over 2,160 calls."
    )
    assert wording.changes("all", group.changes)[0].startswith("The map has moved by")
    assert check(report.dump(), "served_calibration", "all")["message"].startswith("A file has no history")


def test_calls_made_before_the_train_window_are_scored_as_they_settled(empty):
    load(empty, differing_models())
    empty.run("ALTER TABLE calls ADD asked_at timestamptz; UPDATE calls SET asked_at = created_at - interval '1 year'")
    report = run(empty, DAYS, source=SETTINGS["source"] | {"created_at": "asked_at", "settled_at": "created_at"})
    assert (report["published"], report["groups"][0]["holdout"]["n"]) == (["all"], 14 * 360)
    assert any("scored by what was known when they settled" in note for note in report["notes"])


def test_steady_calls_with_a_label_delay_raise_nothing(empty):
    load(empty, sources.source(3, days=190, matches=60, models=2, spread=0.3))
    late = {"train_days": 90, "label_delay_days": 45}
    run(empty, 130, window=late)
    report = run(empty, 190, window=late)
    assert [severity(report, name) for name in ("holdout_skill", "map_drift", "served_calibration")] == [None] * 3
    assert "not surely off" in check(report, "served_calibration", "all")["message"]
    assert (report["groups"][0]["changes"], report["groups"][0]["holdout"]["n"]) == ([], 14 * 120)


def test_a_first_run_pages_for_a_change_that_it_follows(updated):
    verdict = check(run(updated, DAYS), "map_drift", "all")
    assert (verdict["severity"], "already follows" in verdict["message"]) == ("ERROR", True)
    assert severity(run(updated, DAYS + 1), "map_drift") == "WARN"


def test_sqlite_serves_and_audits_with_the_most_segment_columns(tmp_path):
    db = Sqlite(tmp_path / "calls.db")
    calls = differing_models().assign(**{name: lambda c, k=k: c["match"] % k for k, name in enumerate("abcd", 2)})
    calls["created_at"] = pd.Timestamp(on(0)) + pd.to_timedelta(calls["day"], "D")
    with closing(sqlite3.connect(db.path)) as connection:
        calls.rename_axis("id").to_sql("calls", connection, dtype={"id": "INTEGER PRIMARY KEY"})
    with pipeline_of(db, **SETTINGS | {"source": SETTINGS["source"] | {"segment": list("abcd")}}) as pipeline:
        publish(pipeline, on(50))
        pipeline.count([on(day) for day in range(DAYS - 1100, DAYS, 40)], "long")
        report = audit_table(pipeline.db, pipeline.settings, served=True)
    expected = db.run("""SELECT model, avg(confidence_calibrated_as_of) FROM calls
                         JOIN calibration_calls_current USING (id) GROUP BY 1""")
    assert {m.model: m.mean_confidence for m in report.models} == pytest.approx(dict(expected))
