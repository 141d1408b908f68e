"""`calibrate audit`: published reference values, through the command line."""

import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pandas as pd
import pytest

from calibration_pipeline.setup.demo import CALLS, HITS
from calibration_pipeline_tests.support.calls import from_counts, synthetic_calls
from calibration_pipeline_tests.support.real_data import real_data


def written(counts):
    from_counts(counts).to_csv("calls.csv", index=False)
    return "calls.csv"


def test_the_published_audit(calibrate):
    result = calibrate("audit", written(dict(enumerate(zip(CALLS, HITS, strict=True), 1))), "--json")
    (group,) = result.json["groups"]
    expected = {"n": 45_721, "hit_rate": 0.5691, "mean_confidence": 0.4940, "bias": -0.0751, "ece": 0.1332}
    expected |= {"brier": 0.2689, "brier_constant": 0.2452, "mcb": 0.0247, "dsc": 0.0010}
    assert {key: round(group[key], 4) for key in expected} == expected
    assert [round(end, 4) for k in (3, 9) for end in group["buckets"][k]["ci95"]] == [0.5903, 0.6108, 0.4498, 0.6981]
    assert [(i["from"], i["to"], i["confirmed"]) for i in group["inversions"]] == [
        (4, 5, True),
        (4, 6, True),
        (9, 10, False),
    ]
    assert round(group["inversions"][-1]["p_value"], 3) == 0.010
    assert (result.code, result.json["status"]) == (1, "fail")


def test_newcombes_intervals(calibrate):
    file = written({1: (20, 0), 2: (29, 1), 3: (148, 15), 4: (263, 81)})
    buckets = calibrate("audit", file, "--min-bucket-n", 1, "--json").json["groups"][0]["buckets"]
    assert [[round(end, 4) for end in b["ci95"]] for b in buckets] == [
        [0, 0.1611],
        [0.0061, 0.1718],
        [0.0624, 0.1605],
        [0.2553, 0.3662],
    ]


def test_niamey(calibrate):
    options = ("--confidence", "EMOS", "--outcome", "obs", "--scale", "probability", "--json")
    (group,) = calibrate("audit", real_data("niamey.csv"), *options).json["groups"]
    assert [float(f"{group[key]:.3g}") for key in ("brier", "mcb", "dsc", "unc")] == [0.232, 0.0183, 0.0305, 0.244]


def test_the_45_published_model_scores(calibrate):
    options = ("--match", "question", "--model", "model", "--scale", "0-10", "--min-model-n", 90, "--json")
    models = {m["model"]: m for m in calibrate("audit", real_data("gastro.csv"), *options).json["models"]}
    published = pd.read_csv(real_data("gastro-published.csv"))
    assert len(published) == 45
    for name, n, brier in published.itertuples(index=False):
        assert models[name]["brier"] == pytest.approx(brier, abs=1e-9)
        assert models[name]["n"] == n or pd.isna(n)


def test_a_file_and_the_database_give_the_same_audit_and_select_is_enough(db, calibrate, monkeypatch):
    fixtures, calls = synthetic_calls()
    calls.merge(fixtures.rename(columns={"id": "match_id"})).sort_values("id").to_csv("calls.csv", index=False)
    reader = db.role("reader")
    db.run(f"GRANT SELECT ON ai_predictions, matches TO {reader.user}")
    monkeypatch.setenv("CALIBRATION_DATABASE_URL", reader.url)
    from_file = calibrate("audit", "calls.csv", "--segment", "league", "--json").json
    from_database = calibrate("audit", "--segment", "matches.league", "--json", "--html", "audit.html").json
    for key in ("status", "rows", "groups", "models", "checks"):
        assert from_file[key] == from_database[key]
    assert db.value("SELECT to_regnamespace('calibration')") is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["absent.csv"], "absent.csv"),
        (["calls.csv", "--model", "llm"], "'llm'"),
        (["calls.csv"], "--scale"),
        (["calls.csv", "--scale", "probability", "--html", "calls.csv"], "will not write over"),
        (["calls.csv", "--dedupe", "last"], "source.dedupe = 'last'"),
    ],
)
def test_bad_input_names_its_cause(calibrate, arguments, cause):
    written({0.3: (50, 10), 0.8: (50, 40)})
    result = calibrate("audit", *arguments)
    assert (result.code, result.out) == (2, "")
    assert cause in result.err


@pytest.fixture
def sqlite(monkeypatch):
    """Makes calls.db, whose one match kicks off on 2026-01-02, from (settled, hit, created_at) rows."""

    def make(*rows):
        with closing(sqlite3.connect("calls.db")) as db, db:
            db.executescript(
                """CREATE TABLE matches (id INTEGER PRIMARY KEY, kickoff_at DATE, settled_at DATE);
                INSERT INTO matches VALUES (1, '2026-01-02', '2026-01-03');
                CREATE TABLE ai_predictions (id INTEGER PRIMARY KEY, match_id INT DEFAULT 1, model_id TEXT,
                    pick TEXT DEFAULT '1', confidence INT DEFAULT 5, settled BOOLEAN,
                    hit_1x2 BOOLEAN, created_at TIMESTAMP)"""
            )
            db.executemany("INSERT INTO ai_predictions (settled, hit_1x2, created_at) VALUES (?, ?, ?)", rows)
        monkeypatch.setenv("CALIBRATION_DATABASE_URL", "sqlite:///calls.db")

    return make


def test_sqlite_booleans_may_be_words_and_a_dated_kick_off_lasts_the_day(calibrate, sqlite):
    sqlite(("true", "TRUE", "2026-01-02 18:00"), ("false", 1, "2026-01-01"), (1, "f", "2026-01-03 00:00"))
    report = calibrate("audit", "--json").json
    assert [report["rows"]["excluded"][reason] for reason in ("unsettled", "late")] == [1, 1]
    assert report["groups"][0]["hit_rate"] == 1


def test_a_time_that_sqlite_cannot_read_is_refused(calibrate, sqlite):
    sqlite((1, 1, "2026-01-01 10:00:00+00"))
    assert "holds '2026-01-01 10:00:00+00'" in calibrate("audit").err


def test_a_report_never_replaces_another_kind_of_file(calibrate, sqlite):
    sqlite((1, 1, "2026-01-01"))
    assert calibrate("audit", "--html", "calls.db").code == 2
    assert calibrate("audit", "--json").json["rows"]["used"] == 1


def test_a_closed_pipe_is_not_reported_as_a_failed_check():
    command = [sys.executable, "-m", "calibration_pipeline", "audit", written({5: (50, 25)})]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert process.returncode == -signal.SIGPIPE
