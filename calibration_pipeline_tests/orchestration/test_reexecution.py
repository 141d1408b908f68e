"""A re-execution from the UI starts with all of its parent's tags."""

from pathlib import Path

import dagster as dg
import pytest

from calibration_pipeline.orchestration import calibration_definitions
from calibration_pipeline.orchestration.deployment import DAILY_JOB
from calibration_pipeline.orchestration.launch import QUIET
from calibration_pipeline_tests.support.calls import COLUMN, FIT_DATE
from calibration_pipeline_tests.support.sensor import open_alerts

DATED = "calibration.ai_predictions_dated"


def daily_job():
    return calibration_definitions().resolve_job_def(DAILY_JOB)


@pytest.fixture
def execute():
    """Runs the daily job, or some steps of an earlier run of it."""
    Path("home").mkdir()
    with dg.DagsterInstance.local_temp("home", overrides={"telemetry": {"enabled": False}}) as instance:

        def run(parent=None, steps=None, tags=None):
            options = dg.ReexecutionOptions(parent.run_id, steps or []) if parent else None
            all_tags = parent.tags if parent else {"dagster/partition": str(FIT_DATE), **(tags or {})}
            with dg.execute_job(
                dg.reconstructable(daily_job), instance, QUIET, all_tags, reexecution_options=options
            ) as result:
                return instance.get_run_by_id(result.run_id)

        run.instance = instance
        yield run


def test_the_last_step_alone_publishes_what_the_others_found(db, execute):
    db.run("CREATE SCHEMA calibration; CREATE TABLE calibration.ai_predictions_dated ()")
    failed = execute()
    db.run(f"DROP TABLE {DATED}")
    again = execute(failed, ["calibrated_column"])
    assert (failed.is_success, again.is_success, db.dated_columns(DATED)) == (False, True, [COLUMN])
    assert open_alerts(calibration_definitions(), execute.instance) == {}


def test_a_step_that_records_nothing_neither_pages_nor_clears(db, execute):
    Path("calibration.toml").write_text("checks.min_train_n = 10_000")
    again = execute(execute(), ["confidence_audit"])
    assert again.is_success
    assert list(open_alerts(calibration_definitions(), execute.instance)) == ["min_n"]


def test_a_run_of_an_ended_backfill_publishes_by_itself(db, execute):
    assert execute(execute(tags={"calibration/backfill": "ended"})).is_success
    assert db.dated_columns(DATED) == [COLUMN]
