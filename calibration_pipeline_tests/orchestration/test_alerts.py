import json
import time
import tomllib
from datetime import timedelta

import dagster as dg
import numpy as np
import pytest

from calibration_pipeline.checks.verdicts import not_judged
from calibration_pipeline.config import Window, parse_settings
from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.orchestration.deployment import ROUTING_JOB, Deployment
from calibration_pipeline.orchestration.launch import QUIET, Launcher
from calibration_pipeline.steps import delivery
from calibration_pipeline.steps.alerts import Alert, Observed, update
from calibration_pipeline_tests.support.calls import FIT_DATE, healthy, load
from calibration_pipeline_tests.support.in_dagster import definitions, materialize
from calibration_pipeline_tests.support.running import pipeline_of
from calibration_pipeline_tests.support.sensor import Sensor
from calibration_pipeline_tests.support.services import Answer, serving, slack
from calibration_pipeline_tests.support.tiers import SOURCE, create_documents

YESTERDAY = FIT_DATE - timedelta(1)


@pytest.fixture
def tick(instance, webhook):
    return Sensor(instance, webhook)


@pytest.fixture
def inverted(empty):
    return load(empty, rate=lambda c: np.where((c["confidence"] == 6) & (c["pick"].str.len() == 1), 0.15, healthy(c)))


def test_a_finding_pages_once_then_weekly_is_accepted_and_pages_when_that_expires(
    inverted, instance, tick, monkeypatch
):
    monkeypatch.setenv("CALIBRATION_UI_URL", "http://127.0.0.1:3111")
    materialize(instance, FIT_DATE - timedelta(2))
    text = tick()
    assert "ERROR on 2026-02-27: confidence_monotonic (single calls, levels 2 to 6)" in text
    assert "Single calls at confidence 6 hit" in text
    assert "\nhttp://127.0.0.1:3111/assets/confidence_audit?view=checks&checkDetail=confidence_monotonic\n" in text
    assert "`calibrate runbook confidence_monotonic`" in text
    assert "crash" not in text

    materialize(instance, YESTERDAY)
    assert tick() == ""
    today = Window().today()
    monkeypatch.setattr(Window, "today", lambda _: today + timedelta(6))
    assert tick() == ""
    monkeypatch.setattr(Window, "today", lambda _: today + timedelta(7))
    assert "Still open on 2026-02-28" in tick()
    assert tick() == ""

    (pasted,) = tomllib.loads(text.split("```")[1])["accept"]
    accept = [pasted | {"until": YESTERDAY}]
    assert materialize(instance, YESTERDAY, accept=accept).green
    text = tick()
    assert "Accepted until 2026-02-28: confidence_monotonic" in text
    assert "Cleared" not in text
    monkeypatch.setattr(Window, "today", lambda _: today + timedelta(14))
    assert tick() == ""

    materialize(instance, accept=accept)
    text = tick()
    assert "ERROR on 2026-03-01: confidence_monotonic" in text
    assert "Its acceptance expired after 2026-02-28." in text


def test_the_address_in_the_settings_comes_before_the_one_that_is_served(monkeypatch):
    monkeypatch.setenv("CALIBRATION_UI_URL", "http://127.0.0.1:3111")
    settings = parse_settings({"schedule": {"ui_url": "https://dagster.example/"}})
    assert Deployment(settings).link("1") == "https://dagster.example/runs/1"


def test_an_alert_does_not_say_that_a_withheld_group_is_published(inverted, instance, tick):
    materialize(instance, checks={"min_train_n": 10_000})
    text = tick()
    assert "confidence_monotonic" in text
    assert "any earlier map goes on serving. That is because of min_n." in text
    assert "does not stop publishing" not in text


def test_a_check_that_could_not_be_judged_clears_nothing():
    alert = Alert("map_drift", "It fell.", "2026-02-28", "", "single", told_on="2026-02-28")
    observed = Observed("2026-03-01", "", [], verdicts=[not_judged("map_drift", "single", "too few calls")])
    assert update([alert], observed, FIT_DATE) == ([alert], [])


def test_a_different_finding_still_pages_and_a_skipped_check_clears_nothing(inverted, instance, tick):
    materialize(instance)
    tick()
    materialize(instance, FIT_DATE + timedelta(20))
    text = tick()
    assert "source_fresh" in text
    assert "confidence_monotonic" not in text


def test_older_dates_neither_page_nor_clear(inverted, instance, tick):
    materialize(instance)
    tick()
    for tags in ({}, {"calibration/backfill": "b"}):
        materialize(instance, YESTERDAY, tags=tags, checks={"alpha": 1e-30, "min_train_n": 10_000})
    assert tick() == ""


@pytest.mark.parametrize("tag", ["calibration/backfill", "dagster/backfill"])
def test_a_backfill_that_breaks_or_mends_the_newest_date_is_told_when_it_ends(db, instance, tick, tag):
    for day in (FIT_DATE, YESTERDAY):
        materialize(instance, day, tags={tag: "breaks"}, checks={"min_train_n": 10_000})
    text = tick()
    assert "ERROR on 2026-03-01: min_n" in text
    assert "2026-02-28" not in text

    materialize(instance, tags={tag: "mends"})
    another = instance.add_run(dg.DagsterRun("daily", tags={tag: "mends"}, status=dg.DagsterRunStatus.STARTED))
    assert tick() == ""
    instance.report_run_canceled(another)
    assert "Cleared on 2026-03-01: min_n" in tick()
    assert tick() == ""


def test_a_cursor_of_the_first_release_keeps_its_open_alerts_and_its_place(db, instance, tick):
    materialize(instance, YESTERDAY, checks={"min_holdout_n": 10_000})
    alert = {"check": "source_fresh", "reason": "Stale.", "fit_date": "2026-02-28", "link": "", "group": ""}
    alert |= {"segment": "", "levels": None, "span": [0, 1], "told_on": str(Window().today())}
    tick.cursor = json.dumps({"after": time.time(), "newest": "2026-02-28", "open": [alert]})
    assert tick() == ""
    materialize(instance)
    assert "Cleared on 2026-03-01: source_fresh" in tick()


def test_a_crash_pages_and_clears(db, instance, tick):
    db.run("ALTER TABLE ai_predictions RENAME confidence TO sureness")
    materialize(instance)
    text = tick()
    assert "crash of daily_calibration\npublic.ai_predictions has no column 'confidence'" in text
    materialize(instance)
    assert tick() == ""
    db.run("ALTER TABLE ai_predictions RENAME sureness TO confidence")
    materialize(instance)
    assert "Cleared on 2026-03-01: crash of daily_calibration" in tick()


def test_an_alert_that_could_not_be_posted_is_not_lost(inverted, instance, tick, webhook, monkeypatch):
    monkeypatch.setattr(delivery, "FIRST_WAIT_SECONDS", 0)
    materialize(instance)
    webhook.failures = 4
    with pytest.raises(CalibrationError, match="HTTP 503") as failure:
        tick()
    assert "secret-token" not in str(failure.value)
    assert "ERROR on 2026-03-01" in tick()


def test_a_webhook_that_hangs_holds_up_neither_the_sensor_nor_another(inverted, instance, tick, webhook, monkeypatch):
    monkeypatch.setattr(delivery, "MOST_SECONDS", 0.5)
    materialize(instance)
    with serving(slack, first=[Answer(200, hangs=True)]) as slow:
        monkeypatch.setenv("CALIBRATION_WEBHOOK_URL", f"{slow.url}/services/T1/B1/secret {webhook.url}")
        began = time.monotonic()
        assert "ERROR on 2026-03-01" in tick()
        assert time.monotonic() - began < 5
        assert "no answer in time" in tick.said
        assert "secret" not in tick.said + tick.cursor
        assert tick() == ""
        (late,) = slow.taken
    assert "ERROR on 2026-03-01" in late["text"]


def test_a_long_retry_after_is_kept_from_tick_to_tick(inverted, instance, tick, monkeypatch):
    materialize(instance)
    with serving(slack, first=[Answer(429, {"Retry-After": "600"})]) as busy:
        monkeypatch.setenv("CALIBRATION_WEBHOOK_URL", f"{busy.url}/services/T1/B1/secret")
        tick()
        tick()
        assert (len(busy.times), busy.taken) == (1, [])
        later = time.time() + 601
        monkeypatch.setattr(time, "time", lambda: later)
        tick()
        assert len(busy.taken) == 1


def test_a_failed_routing_check_pages(empty, instance, webhook):
    create_documents(empty)
    defs = definitions(source=SOURCE)
    defs.resolve_job_def(ROUTING_JOB).execute_in_process(QUIET, instance, raise_on_error=False)
    with dg.build_sensor_context(instance) as context:
        defs.resolve_sensor_def("calibration_alerts").evaluate_tick(context)
    text = "".join(webhook.texts)
    assert ": study_fresh\n" in text
    assert "crash" not in text


def test_an_older_date_does_not_clear_a_crash(db, instance, tick):
    db.run("ALTER TABLE ai_predictions ADD confidence_calibrated_20260301 int")
    materialize(instance)
    assert "has a column of its own" in tick()
    assert materialize(instance, YESTERDAY).green
    assert tick() == ""


def test_mending_an_older_dates_crash_does_not_clear_todays(db, instance, tick):
    db.run("ALTER TABLE ai_predictions RENAME confidence TO renamed")
    materialize(instance)
    materialize(instance, YESTERDAY)
    assert tick().count("ERROR on") == 1
    db.run("ALTER TABLE ai_predictions RENAME renamed TO confidence")
    materialize(instance, YESTERDAY)
    assert tick() == ""


def test_a_backfill_is_not_taken_to_have_ended_between_two_of_its_runs(inverted, instance, tick):
    with pipeline_of(inverted) as pipeline:
        launcher = Launcher(pipeline, instance)
        launcher.fit(YESTERDAY, "key", last=FIT_DATE)
        assert tick() == ""
        launcher.fit(FIT_DATE, "key", last=FIT_DATE)
    assert f"ERROR on {FIT_DATE}" in tick()
