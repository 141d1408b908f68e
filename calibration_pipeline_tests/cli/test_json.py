"""Each command's JSON is pinned, since programs read it. CALIBRATION_UPDATE_SNAPSHOTS=1 writes the files anew."""

import json
import os
from datetime import date
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from calibration_pipeline.config import Window
from calibration_pipeline_tests.support.calls import FIT_DATE, from_counts, healthy, load, synthetic_calls
from calibration_pipeline_tests.support.running import TABLE
from calibration_pipeline_tests.support.tiers import SOURCE, create_documents, fill, plain_sheet

SNAPSHOTS = Path(__file__).with_name("snapshots")
RUN = ("run", "--date", FIT_DATE)


def assert_same(found, pinned, path):
    if isinstance(pinned, dict) and isinstance(found, dict):
        assert sorted(found) == sorted(pinned), path
        for key in pinned:
            assert_same(found[key], pinned[key], f"{path}.{key}")
    elif isinstance(pinned, list) and isinstance(found, list):
        assert len(found) == len(pinned), path
        for index, pair in enumerate(zip(found, pinned, strict=True)):
            assert_same(*pair, f"{path}[{index}]")
    else:
        assert type(found) is type(pinned), path
        assert found == (pytest.approx(pinned, abs=1e-7) if isinstance(pinned, float) else pinned), path


@pytest.fixture
def pinned(calibrate, monkeypatch):
    monkeypatch.setattr(Window, "today", lambda _: FIT_DATE)

    def compare(name, *arguments, **sections):
        result = calibrate(*arguments, "--json", **sections)
        assert result.out, result.err
        found, path = json.loads(result.out.replace(str(Path.cwd()), "/folder")), SNAPSHOTS / f"{name}.json"
        if os.environ.get("CALIBRATION_UPDATE_SNAPSHOTS"):
            lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in sorted(found.items()))
            path.write_text("{\n" + ",\n".join(lines) + "\n}\n")
        assert_same(found, json.loads(path.read_text()), name)

    return compare


def troubled(calls):
    """An inversion for all, another in one league, and a model that got worse in the holdout."""
    rate = np.where((calls["confidence"] == 6) & (calls["pick"].str.len() == 1), 0.15, healthy(calls))
    rate = np.where((calls["confidence"] == 10) & (calls["league"] == "east"), 0.2, rate)
    return rate * np.where((calls["age"] < 14) & (calls["model_id"] == "gamma"), 0.1, 1)


def test_audit_of_a_database(db, pinned):
    db.run("UPDATE ai_predictions SET confidence = 11 WHERE id % 90 = 0")
    pinned("audit", "audit", "--segment", "matches.league")


def test_audits_of_files(pinned):
    from_counts({0.15: (12, 3), 0.5: (200, 130), 0.7: (200, 110), 0.95: (300, 280), 1: (400, 396)}).to_csv("scores.csv")
    pinned("audit_scores", "audit", "scores.csv", "--scale", "probability", "--target-accuracy", 0.9)
    tiers = from_counts({"low": (100, 45), "medium": (100, 85), "high": (100, 52)}).assign(model_id="m")
    tiers.to_csv("tiers.csv")
    pinned("audit_tiers", "audit", "tiers.csv", "--scale", "tiers", "--target-accuracy", 0.99, "--min-model-n", 9)
    pd.DataFrame({"confidence": [3, 4], "correct": None}).to_csv("nothing.csv")
    pinned("audit_nothing", "audit", "nothing.csv")


def test_runs_backfill_and_history(db, pinned, calibrate):
    pinned("run", *RUN, publish=TABLE)
    pinned("run_again", *RUN)
    pinned("run_stale", "run", "--date", "2020-01-01")
    pinned("run_first_days", "run", "--date", "2025-10-25")
    db.run("UPDATE ai_predictions SET hit_1x2 = NOT hit_1x2, created_at = now() WHERE match_id % 50 = 0")
    pinned("backfill", "backfill", "--from", "2026-02-28", "--to", FIT_DATE)
    calibrate("pin", "2026-02-28")
    calibrate("rollback", "2026-02-28")
    pinned("history", "history")


def test_a_troubled_run(empty, pinned):
    load(empty, matches=8000, per_match=1, rate=troubled)
    known = {"check": "confidence_monotonic", "group": "two_way", "reason": "Known", "until": date(2030, 1, 1)}
    settings = {"source": {"segment": "matches.league"}, "checks": {"min_holdout_n": 400}, "accept": [known]}
    pinned("run_troubled", *RUN, **settings)


def test_a_run_on_a_file(pinned):
    synthetic_calls(per_match=1)[1].drop(columns=["id", "created_at", "pick"]).to_csv("calls.csv", index=False)
    pinned("run_file", "run", "calls.csv", "--out", "out.csv")


def test_studies(empty, pinned):
    pinned("study_plain", "study", plain_sheet(high=(60, 100), medium=(85, 100), low=(5, 10)))
    pinned("study_overconfident", "study", plain_sheet(high=(72, 100), medium=(65, 100)))
    create_documents(empty)
    pinned("sample", "sample", "--out", "sheet.csv", source=SOURCE | {"segment": "kind"})
    pinned("study", "study", fill("sheet.csv", high=57, medium=48, low=30))
    empty.run("INSERT INTO documents VALUES ('a', NULL, '3.10', 'letter'), ('b', 'high', '4', 'letter')")
    pinned("study_saved", "study", "sheet.csv", "--save")


def test_init(db, pinned):
    pinned("init", "init")
