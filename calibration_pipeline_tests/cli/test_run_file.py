from datetime import timedelta
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, logit

from calibration_pipeline.config import Window
from calibration_pipeline_tests.support.calls import COLUMN, synthetic_calls
from calibration_pipeline_tests.support.real_data import real_data

FORECASTS = ("--confidence", "prob1", "--outcome", "prob1_outcome", "--time", "date", "--scale", "probability")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("mlb_games.csv", FORECASTS),
        ("nba_games.csv", FORECASTS),
        ("gastro.csv", ("--confidence", "confidence", "--outcome", "correct", "--scale", "0-10")),
        ("llm-five-tasks.csv", ("--confidence", "stated_confidence", "--outcome", "correct", "--scale", "probability")),
    ],
)
@pytest.mark.slow
def test_real_files_come_back_untouched_with_a_filled_column(calibrate, name, options):
    report = calibrate("run", real_data(name), *options, "--out", "out.csv", "--json").json
    lines = [line.rpartition(",")[0] for line in Path("out.csv").read_text().splitlines()]
    assert lines == real_data(name).read_text().splitlines()
    out, (group,) = pd.read_csv("out.csv"), report["groups"]
    knots = pd.DataFrame(group["map"])
    labels = pd.to_numeric(out[options[1]], errors="coerce")
    if "probability" in options:
        expected = expit(np.interp(logit(labels), logit(knots["confidence"]), logit(knots["probability"])))
    else:
        expected = np.interp(labels, knots["confidence"], knots["probability"])
    assert out[report["column"]].to_numpy() == pytest.approx(expected, abs=1e-8, nan_ok=True)
    assert group["n_holdout"] / report["rows"]["used"] == pytest.approx(0.2, abs=0.01)


def calls(**options):
    return synthetic_calls(**options)[1].drop(columns="id")


def run_on(calibrate, frame, *options, **sections):
    frame.to_csv("calls.csv", index=False)
    return calibrate("run", "calls.csv", "--json", *options, **sections)


def test_the_latest_fifth_is_held_out_and_without_following_does_not_shape_the_map(calibrate):
    unfollowed = {"map": {"follow": False}}
    frame = calls(per_match=1)
    before = run_on(calibrate, frame, **unfollowed).json
    assert (before["fit_date"], before["column"], before["windows"]["holdout"]) == (
        "2026-03-01",
        COLUMN,
        ["2026-02-02", "2026-02-28"],
    )
    held = frame["created_at"] >= "2026-02-02"
    assert sum(group["n_holdout"] for group in before["groups"]) == held.sum()
    after = run_on(calibrate, frame.assign(hit_1x2=frame["hit_1x2"] ^ held), **unfollowed).json
    assert [group["map"] for group in after["groups"]] == [group["map"] for group in before["groups"]]


@pytest.mark.parametrize("without", [["created_at"], ["created_at", "match_id"]])
@pytest.mark.slow
def test_with_no_time_a_seeded_fifth_is_held_out_whatever_the_row_order(calibrate, without):
    frame = calls(per_match=1).drop(columns=without)
    first, shuffled = (run_on(calibrate, rows).json for rows in (frame, frame.sample(frac=1, random_state=0)))
    assert first["groups"] == shuffled["groups"]
    assert sum(group["n_holdout"] for group in first["groups"]) == 800
    assert any("no time column, so a seeded random fifth" in note for note in first["notes"])


def test_window_settings_are_used_when_given(calibrate):
    report = run_on(calibrate, calls(), "--train-days", 60, "--holdout-days", 20, "--date", "2026-02-21").json
    assert report["windows"] == {"train": ["2025-12-03", "2026-01-31"], "holdout": ["2026-02-01", "2026-02-20"]}


def test_a_thin_file_fails_and_writes_nothing(calibrate):
    result = run_on(calibrate, calls(matches=100), "--out", "out.csv")
    assert (result.code, result.json["column"], Path("out.csv").exists()) == (1, None, False)


def test_the_input_is_never_written_over(calibrate):
    result = run_on(calibrate, calls(), "--out", "calls.csv")
    assert result.code == 2
    assert "confidence_calibrated" not in Path("calls.csv").read_text()


def test_a_file_that_ends_today_is_fitted_for_tomorrow(calibrate):
    tomorrow = Window().today() + timedelta(1)
    result = run_on(calibrate, calls(end=tomorrow))
    assert (result.code, result.json["fit_date"]) == (0, str(tomorrow))


@pytest.mark.parametrize(
    ("rows", "options", "cause"),
    [
        (slice(None), ("--date", "2020-01-01"), "The file has no settled calls before 2020-01-01."),
        (slice(1), (), "Too few"),
    ],
)
def test_a_file_with_too_little_says_so(calibrate, rows, options, cause):
    result = run_on(calibrate, calls()[rows], *options)
    assert result.code == 1
    assert any(cause in check["message"] for check in result.json["checks"] if check["severity"] == "ERROR")


def test_an_absurd_time_is_refused(calibrate):
    result = run_on(calibrate, calls(matches=5).assign(created_at="9999-12-31"))
    assert (result.code, len(result.err.splitlines())) == (2, 1)
