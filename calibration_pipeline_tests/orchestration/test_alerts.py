import tomllib
from datetime import timedelta

import dagster as dg
import numpy as np
import pytest

from calibration_pipeline.config import Window
from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.orchestration.deployment import ROUTING_JOB
from calibration_pipeline.orchestration.launch import QUIET
from calibration_pipeline.steps import alerts
from calibration_pipeline_tests.support.calls import FIT_DATE, healthy, load
from calibration_pipeline_tests.support.in_dagster import definitions, materialize
from calibration_pipeline_tests.support.tiers import SOURCE, create_documents

YESTERDAY = FIT_DATE - timedelta(1)


@pytest.fixture
def tick(instance, webhook):
    """Evaluate the sensor; gives what it posted."""
    cursor = None

    def evaluate():
        nonlocal cursor
        before = len(webhook.texts)
        with dg.build_sensor_context(instance, cursor) as context:
            cursor = definitions().resolve_sensor_def("calibration_alerts").evaluate_tick(context).cursor
        return "".join(webhook.texts[before:])

    return evaluate


@pytest.fixture
def inverted(empty):
    return load(empty, rate=lambda c: np.where((c["confidence"] == 6) & (c["pick"].str.len() == 1), 0.15, healthy(c)))


def test_a_finding_pages_once_then_weekly_and_clears_when_its_lines_are_pasted(inverted, instance, tick, monkeypatch):
    first = materialize(instance, YESTERDAY)
    text = tick()
    assert "ERROR on 2026-02-28: confidence_monotonic (single calls, levels 2 to 6)" in text
    assert "Single calls at confidence 6 hit" in text
    assert f"http://127.0.0.1:3000/runs/{first.result.run_id}" in text
    assert "crash" not in text

    materialize(instance)
    assert tick() == ""
    next_week = Window().today() + timedelta(7)
    monkeypatch.setattr(Window, "today", lambda _: next_week)
    assert "Still open on 2026-03-01" in tick()
    assert tick() == ""

    assert materialize(instance, **tomllib.loads(text.split("```")[1])).green
    assert "Cleared on 2026-03-01: confidence_monotonic" in tick()


def test_a_different_finding_still_pages_and_a_skipped_check_clears_nothing(inverted, instance, tick):
    materialize(instance)
    tick()
    materialize(instance, FIT_DATE + timedelta(20))
    text = tick()
    assert "source_fresh" in text
    assert "confidence_monotonic" not in text


def test_older_dates_and_backfills_neither_page_nor_clear(inverted, instance, tick):
    materialize(instance)
    tick()
    materialize(instance, YESTERDAY, checks={"alpha": 1e-30, "min_train_n": 10_000})
    materialize(instance, tags={"calibration/backfill": "b"}, checks={"alpha": 1e-30, "min_train_n": 10_000})
    assert tick() == ""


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


def test_a_post_is_retried_and_names_stay_text(webhook, monkeypatch):
    monkeypatch.setattr(alerts, "FIRST_WAIT_SECONDS", 0)
    webhook.failures = 3
    alerts.post("calls", ["model <!channel> & co"])
    assert webhook.texts == ["calibration-pipeline: calls\n\nmodel &lt;!channel&gt; &amp; co"]


def test_an_alert_that_could_not_be_posted_is_not_lost(inverted, instance, tick, webhook, monkeypatch):
    monkeypatch.setattr(alerts, "FIRST_WAIT_SECONDS", 0)
    materialize(instance)
    webhook.failures = 4
    with pytest.raises(CalibrationError, match="HTTP 503") as failure:
        tick()
    assert "secret-token" not in str(failure.value)
    assert "ERROR on 2026-03-01" in tick()


def test_a_failed_routing_check_pages(empty, instance, webhook):
    create_documents(empty)
    defs = definitions(source=SOURCE)
    defs.resolve_job_def(ROUTING_JOB).execute_in_process(QUIET, instance, raise_on_error=False)
    with dg.build_sensor_context(instance) as context:
        defs.resolve_sensor_def("calibration_alerts").evaluate_tick(context)
    (text,) = webhook.texts
    assert ": study_fresh\n" in text
    assert "crash" not in text


def test_an_older_date_does_not_clear_a_crash(db, instance, tick):
    db.run("ALTER TABLE ai_predictions ADD confidence_calibrated_20260301 int")
    materialize(instance)
    assert "has a column of its own" in tick()
    assert materialize(instance, YESTERDAY).green
    assert tick() == ""
