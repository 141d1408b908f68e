from datetime import UTC, date, datetime

import dagster as dg

from calibration_pipeline_tests.support.in_dagster import definitions
from calibration_pipeline_tests.support.postgres import free_port
from calibration_pipeline_tests.support.running import run


def requested():
    defs = definitions(schedule={"catch_up_days": 3})
    schedule = defs.resolve_schedule_def("daily_calibration_schedule")
    assert (schedule.default_status, schedule.cron_schedule) == (dg.DefaultScheduleStatus.RUNNING, "0 6 * * *")
    tick = datetime(2026, 3, 1, 6, tzinfo=UTC)
    with dg.build_schedule_context(None, tick, repository_def=defs.get_repository_def()) as context:
        return [request.partition_key for request in schedule.evaluate_tick(context).run_requests]


def test_it_asks_for_today_first_and_for_dates_without_verdicts(db):
    run(db, date(2026, 2, 27), checks={"min_train_n": 10_000})
    assert requested() == ["2026-03-01", "2026-02-28", "2026-02-26"]


def test_it_asks_for_today_even_if_the_database_is_down(monkeypatch):
    monkeypatch.setenv("CALIBRATION_DATABASE_URL", f"postgresql://me@127.0.0.1:{free_port()}/calls")
    assert requested() == ["2026-03-01"]
