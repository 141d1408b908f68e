"""Chargebacks arrive after 12 days and clean cases close after 45, from the first command to the served values."""

from datetime import date
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from calibration_pipeline.config import Window
from calibration_pipeline_tests.support import arrivals as stories
from calibration_pipeline_tests.support.running import run

TODAY = Window().today()
END = Window().start_of(TODAY)


def chargebacks(seed=0, n=30_000, new_days=70):
    """Fraud is half as common as the old model states, and as common as the new one does."""
    rng = np.random.default_rng(seed)
    old = stories.stream(rng, n, 200, rare=True, model="old").eval("truth = stated / 2")
    new = stories.stream(rng, n // 2, new_days, rare=True, model="new").eval("truth = stated")
    calls = pd.concat([old, new], ignore_index=True)
    hit = rng.random(len(calls)) < calls["truth"]
    return calls.assign(hit=hit, lag=np.where(hit, 12, 45))


@pytest.mark.parametrize("dated", [True, False], ids=["dated", "undated"])
def test_init_and_run_serve_unbiased_values_to_an_old_and_a_new_model(empty, calibrate, dated):
    calls = chargebacks()
    stories.load(empty, calls, END)
    empty.run("ALTER TABLE calls " + ("RENAME settled_at TO labelled_at" if dated else "DROP settled_at"))
    drafted = calibrate("init", "--json").json
    settings = drafted["settings"]
    window = settings["window"]
    assert (window["label_delay_days"], drafted["fit_date"]) == (45, str(TODAY))
    assert "Hits are known sooner than misses" in drafted["reasons"]["window"]["label_delay_days"]
    assert calls.query(f"45 <= age < {45 + window['holdout_days']}")["hit"].sum() >= 15

    report = run(empty, TODAY, **settings | {"publish": {"target": "table"}})
    served = np.array(empty.run(f"SELECT {report['column']} FROM calls ORDER BY id"), float)[:, 0]
    for _, own in calls.assign(served=served).groupby("model"):
        assert own["served"].sum() == pytest.approx(own["truth"].sum(), rel=0.3)


def test_doctor_names_the_setting_and_doubts_one_that_is_too_short(empty, calibrate):
    stories.load(empty, stories.late_hits(np.random.default_rng(0), 3_000), END)

    def diagnosis(**window):
        checks = calibrate("doctor", "--json", source=stories.SOURCE, window=window).json["checks"]
        return next((check["status"], check["fix"]) for check in checks if check["name"] == "late_outcomes")

    assert diagnosis() == ("fail", "Set label_delay_days = 20 under [window].")
    assert diagnosis(label_delay_days=5)[0] == "warn"
    assert diagnosis(label_delay_days=20) == ("pass", "")


@pytest.mark.parametrize("options", [(), ("--label-delay-days", 20)], ids=["noticed", "given"])
def test_a_file_is_fitted_on_mature_calls_and_every_row_gets_a_value(calibrate, options):
    calls = stories.late_hits(np.random.default_rng(0), 20_000).query("age < 60")
    stories.with_dates(calls, END).to_csv("calls.csv", index=False)
    report = calibrate("run", "calls.csv", "--scale", "probability", "--out", "out.csv", "--json", *options).json
    assert date.fromisoformat(report["fit_date"]) == TODAY
    assert any("Misses are known sooner" in note for note in report["notes"]) == (not options)
    (group,) = report["groups"]
    assert group["n_train"] + group["n_holdout"] == (calls["age"] > 20).sum()
    out = pd.read_csv(Path("out.csv"))
    assert out[report["column"]].to_numpy() == pytest.approx(out["confidence"].to_numpy(), abs=0.04)


def test_a_file_of_one_day_of_mature_calls_leaves_out_the_young_ones(calibrate):
    calls = stories.late_hits(np.random.default_rng(0), 2_000)
    calls["age"] = np.where(calls["age"] < 120, 5, 30)
    stories.with_dates(calls, END).to_csv("calls.csv", index=False)
    options = ("--scale", "probability", "--label-delay-days", 20, "--json")
    (group,) = calibrate("run", "calls.csv", *options).json["groups"]
    assert group["n_train"] + group["n_holdout"] == (calls["age"] == 30).sum()
