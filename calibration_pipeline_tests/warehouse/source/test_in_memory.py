"""A frame is counted by DuckDB, and must give what PostgreSQL gives for the same rows."""

import os
import signal
import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import calibration_pipeline as cp
from calibration_pipeline.config import Settings
from calibration_pipeline.errors import DatabaseError, InputError
from calibration_pipeline.warehouse.source.in_memory import embedded
from calibration_pipeline_tests.support.calls import COLUMN, FIT_DATE, load, synthetic_calls
from calibration_pipeline_tests.support.running import run


def rate(calls):
    return 0.3 + 0.04 * calls["confidence"] - 0.2 * (calls["model_id"] == "beta")


@pytest.mark.parametrize(
    ("scale", "label"),
    [("probability", lambda p: p), ("logprob", np.log), ("score", lambda p: 1e6 * (p - 0.5))],
)
def test_a_weighted_file_is_counted_as_postgresql_counts_it(empty, calibrate, scale, label):
    fixtures, calls = synthetic_calls(500, per_match=4, rate=rate)
    load(empty, (fixtures, calls))
    empty.run("ALTER TABLE ai_predictions ALTER confidence TYPE float8, ADD weight float8; TRUNCATE ai_predictions")
    rng = np.random.default_rng(0)
    calls["confidence"] = label(calls["confidence"] / 10 - rng.random(len(calls)) / 5)
    calls.loc[:4, "confidence"] = [np.nan, np.inf, -np.inf, 1e308, 0]
    calls["weight"] = rng.lognormal(size=len(calls))
    empty.copy("ai_predictions", calls.to_csv(index=False))
    calls.merge(fixtures.rename(columns={"id": "match_id"})).sort_values("id").to_csv("calls.csv", index=False)
    options = ("--scale", scale, "--weight", "weight", "--json")
    from_file = calibrate("audit", "calls.csv", *options).json
    from_database = calibrate("audit", *options).json
    assert from_file["rows"]["used"] > 490
    for key in ("rows", "groups", "models"):
        assert from_file[key] == from_database[key]


@pytest.mark.slow
def test_a_files_column_is_the_one_that_postgresql_is_filled_with(empty, calibrate):
    fixtures, calls = synthetic_calls(rate=rate)
    calls.loc[0, "pick"] = "unknown"
    calls.loc[1, "confidence"] = 11
    load(empty, (fixtures, calls))
    calls.merge(fixtures.rename(columns={"id": "match_id"})).sort_values("id").to_csv("calls.csv", index=False)
    days = {"train_days": 90, "holdout_days": 30}
    run(empty, window=days)
    report = calibrate("run", "calls.csv", "--date", FIT_DATE, "--out", "out.csv", "--json", window=days).json
    filled = np.array(empty.run(f"SELECT {COLUMN} FROM ai_predictions ORDER BY id"), float).ravel()
    out = pd.read_csv("out.csv")
    assert out[COLUMN].to_numpy() == pytest.approx(filled, abs=1e-12, nan_ok=True)
    assert out[COLUMN].nunique() > 10, "models have maps of their own"
    assert report["rows_written"] == len(calls) - 2


def test_one_segment_column_is_never_read_for_another():
    calls = pd.DataFrame({"confidence": 7, "correct": [0, 1], "League": "a", "league": "b", "É": "c", "é": "d"})
    with pytest.raises(InputError, match="'League' and 'league' differ only in upper and lower case"):
        cp.audit(calls, segment=["League", "league"])
    (figures,) = cp.audit(calls, segment=["É", "é"]).to_dict()["groups"]
    assert [segment["name"] for segment in figures["segments"]] == ["c / d"]


@pytest.fixture
def frame_db():
    with embedded(pd.DataFrame({"id": [1], "confidence": [5.0]}), Settings()) as (db, _):
        yield db


def test_it_reads_no_file(frame_db):
    Path("other.csv").write_text("a\n1\n")
    with pytest.raises(DatabaseError, match="disabled"), frame_db.transaction() as connection:
        connection.exec_driver_sql("SELECT * FROM read_csv('other.csv')")


def test_a_signal_ends_a_query(frame_db):
    long_query = "SELECT max(sha256(CAST(range AS TEXT))) FROM range(50000000)"
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with (
            subprocess.Popen(["sh", "-c", f"sleep 0.3; kill -INT {os.getpid()}"]),
            pytest.raises(KeyboardInterrupt),
            frame_db.transaction() as connection,
        ):
            list(frame_db.dialect.read_typed(connection, long_query, {}))
    finally:
        signal.signal(signal.SIGINT, earlier)
