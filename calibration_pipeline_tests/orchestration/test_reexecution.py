"""A re-execution from the UI starts with all of its parent's tags."""

from pathlib import Path

import dagster as dg
import pytest
import tomlkit
from dagster._core.definitions.reconstruct import ReconstructableJob

from calibration_pipeline.checks.words import ROUTING_CHECKS
from calibration_pipeline.orchestration import calibration_definitions
from calibration_pipeline.orchestration.deployment import DAILY_JOB, ROUTING_JOB
from calibration_pipeline.orchestration.launch import QUIET
from calibration_pipeline_tests.support.calls import COLUMN, FIT_DATE
from calibration_pipeline_tests.support.sensor import open_alerts
from calibration_pipeline_tests.support.tiers import SOURCE, create_documents

DATED = "calibration.ai_predictions_dated"


def daily_job():
    return calibration_definitions().resolve_job_def(DAILY_JOB)


@pytest.fixture
def execute():
    """Runs the daily job, or some steps of an earlier run of it."""
    Path("home").mkdir()
    with dg.DagsterInstance.local_temp("home", overrides={"telemetry": {"enabled": False}}) as instance:

        def run(parent=None, steps=None, tags=None, config=QUIET, job=daily_job):
            ReconstructableJob.get_definition.cache_clear()  # as in a new process, which reads the settings again
            ReconstructableJob.get_repository_definition.cache_clear()
            options = dg.ReexecutionOptions(parent.run_id, steps or []) if parent else None
            partition = {"dagster/partition": str(FIT_DATE)} if job is daily_job else {}
            all_tags = parent.tags if parent else partition | (tags or {})
            with dg.execute_job(
                dg.reconstructable(job), instance, config, all_tags, reexecution_options=options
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


def results_of(instance, run):
    entries = instance.all_logs(run.run_id, of_type=dg.DagsterEventType.ASSET_CHECK_EVALUATION)
    return {result.check_name: result for result in (entry.dagster_event.event_specific_data for entry in entries)}


def test_an_acceptance_counts_though_the_parents_config_has_the_old_settings(db, execute):
    Path("calibration.toml").write_text("checks.min_train_n = 10_000")
    old = {"url_variable": "CALIBRATION_DATABASE_URL", "settings": '{"checks": {"min_train_n": 10000}}'}
    config = QUIET | {"resources": {"calibration_database": {"config": old}}}
    failed = execute(config=config)
    with Path("calibration.toml").open("a") as settings:
        settings.write(f'\naccept = [{{check = "min_n", reason = "Off-season", until = {FIT_DATE}}}]')
    again = execute(failed, ["calibrated_column"], config=config)
    assert (failed.is_success, again.is_success) == (False, True)
    assert "Accepted until" in results_of(execute.instance, again)["min_n"].description
    assert db.run("SELECT revision, status FROM calibration.fits ORDER BY 1") == [(1, "fail"), (2, "warn")]


def routing_job():
    return calibration_definitions().resolve_job_def(ROUTING_JOB)


def test_the_last_routing_step_alone_judges_the_study_again(empty, execute):
    create_documents(empty)
    Path("calibration.toml").write_text(tomlkit.dumps({"source": SOURCE}))
    again = execute(execute(job=routing_job), ["routed_view"], job=routing_job)
    results = results_of(execute.instance, again)
    assert set(results) == set(ROUTING_CHECKS)
    assert results["study_coverage"].description.startswith("Not judged, because study_fresh failed. No study")
