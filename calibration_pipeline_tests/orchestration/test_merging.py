"""Two sources in a deployment that has assets, an I/O manager and an executor of its own."""

from datetime import timedelta
from pathlib import Path

import dagster as dg
import pytest

from calibration_pipeline.orchestration import backfills, calibration_definitions
from calibration_pipeline.orchestration.launch import QUIET
from calibration_pipeline_tests.support.calls import COLUMN, FIT_DATE, load
from calibration_pipeline_tests.support.postgres import PASSWORD
from calibration_pipeline_tests.support.running import run


class Remembering(dg.IOManager):
    def __init__(self):
        self.values = {}

    def handle_output(self, context, obj):
        self.values[context.asset_key.path[-1]] = obj

    def load_input(self, context):
        return self.values[context.asset_key.path[-1]]


@dg.asset
def tips():
    return 20


@dg.asset
def total(tips):
    return tips + 1


@pytest.fixture
def theirs():
    return Remembering()


@pytest.fixture
def merged(theirs):
    Path("tips.toml").write_text('source.name = "tips_site"')
    Path("fraud.toml").write_text('source = {name = "fraud", pick = ""}\nwindow.holdout_days = 20')
    mine = dg.Definitions(
        assets=[tips, total],
        jobs=[dg.define_asset_job("mine", [tips, total])],
        resources={"io_manager": theirs},
        executor=dg.multiprocess_executor,
    )
    return dg.Definitions.merge(
        mine,
        calibration_definitions("tips.toml", deps=[dg.AssetKey("tips")]),
        calibration_definitions("fraud.toml", url_variable="FRAUD_DATABASE_URL", schedule=False),
    )


def test_all_three_run_each_with_its_own_settings_and_storage(db, server, instance, merged, theirs, monkeypatch):
    fraud = load(server.database(), seed=1)
    monkeypatch.setenv("FRAUD_DATABASE_URL", fraud.url)
    dg.Definitions.validate_loadable(merged)
    assert merged.resolve_job_def("mine").execute_in_process(QUIET, instance).success
    for job in ("tips_site_daily_calibration", "fraud_daily_calibration"):
        assert merged.resolve_job_def(job).execute_in_process(QUIET, instance, partition_key=str(FIT_DATE)).success
    assert theirs.values == {"tips": 20, "total": 21}
    fits = """SELECT name, settings #>> '{window,holdout_days}', report ->> 'published'
              FROM calibration.fits JOIN calibration.sources s ON s.id = source_id"""
    assert db.run(fits) == [("tips_site", "14", '["single","two_way"]')]
    assert fraud.run(fits) == [("fraud", "20", '["all"]')]
    assert PASSWORD not in repr([instance.get_job_snapshot(run.job_snapshot_id) for run in instance.get_runs()])


def test_nothing_global_is_set(merged):
    executors = {job: merged.resolve_job_def(job).executor_def.name for job in ("mine", "fraud_daily_calibration")}
    assert executors == {"mine": "multiprocess", "fraud_daily_calibration": "in_process"}
    ours = calibration_definitions("tips.toml")
    assert (ours.executor, set(ours.resources)) == (
        None,
        {"tips_site_calibration_database", "tips_site_calibration_drafts"},
    )


def test_deps_go_upstream_and_a_schedule_can_be_left_out(merged):
    parents = {spec.key: {dep.asset_key for dep in spec.deps} for spec in merged.resolve_all_asset_specs()}
    assert parents[dg.AssetKey(["tips_site", "settled_rows"])] == {dg.AssetKey("tips")}
    assert parents[dg.AssetKey(["fraud", "settled_rows"])] == set()
    assert [schedule.job_name for schedule in merged.schedules] == ["tips_site_daily_calibration"]


@pytest.fixture
def together(db, server, monkeypatch):
    """One job of the user's with all the assets of two sources. `fraud` has too few calls to publish."""
    fraud = load(server.database(), seed=1)
    monkeypatch.setenv("FRAUD_DATABASE_URL", fraud.url)
    Path("tips.toml").write_text('source.name = "tips"')
    Path("fraud.toml").write_text('source.name = "fraud"\nchecks.min_train_n = 10_000')
    yield dg.Definitions.merge(
        dg.Definitions(jobs=[dg.define_asset_job("everything")]),
        calibration_definitions("tips.toml"),
        calibration_definitions("fraud.toml", url_variable="FRAUD_DATABASE_URL"),
    )
    fraud.drop()


def run_job(defs, instance, job="everything", **options):
    return defs.resolve_job_def(job).execute_in_process(
        QUIET, instance, partition_key=str(FIT_DATE), raise_on_error=False, **options
    )


def alerts_of(source, defs, instance, webhook):
    before = len(webhook.texts)
    with dg.build_sensor_context(instance) as context:
        defs.resolve_sensor_def(f"{source}_calibration_alerts").evaluate_tick(context)
    return "".join(webhook.texts[before:])


def test_each_source_in_a_job_of_the_users_pages_for_its_own_findings(db, together, instance, webhook):
    run(db, FIT_DATE - timedelta(1), source={"name": "tips"})  # so that the two new fits have different ids
    run_job(together, instance)
    assert "ERROR on 2026-03-01: min_n" in alerts_of("fraud", together, instance, webhook)
    assert alerts_of("tips", together, instance, webhook) == ""


def test_a_source_that_finished_is_not_paged_for_the_crash_of_another(db, together, instance, webhook):
    db.run("ALTER TABLE ai_predictions RENAME confidence TO sureness")
    run_job(together, instance)
    assert "has no column 'confidence'" in alerts_of("tips", together, instance, webhook)
    assert "crash" not in alerts_of("fraud", together, instance, webhook)


def test_a_url_variable_that_is_not_set_is_named_in_the_alert(together, instance, webhook, monkeypatch):
    monkeypatch.delenv("FRAUD_DATABASE_URL")
    run_job(together, instance, "fraud_daily_calibration")
    assert "\nFRAUD_DATABASE_URL is not set" in alerts_of("fraud", together, instance, webhook)


def test_a_backfill_of_a_job_of_the_users_is_published_when_it_ends(db, together, instance, webhook, monkeypatch):
    run_job(together, instance, tags={"dagster/backfill": "nightly"})
    monkeypatch.setattr(backfills, "ended_backfills", lambda *_, **__: ["nightly"])
    with dg.build_sensor_context(instance, definitions=together) as context:
        (request,) = together.resolve_sensor_def("tips_backfill_ended").evaluate_tick(context).run_requests
    assert (
        together.resolve_job_def("tips_finish_backfill").execute_in_process(QUIET, instance, tags=request.tags).success
    )
    assert db.dated_columns("calibration.tips_dated") == [COLUMN]
    assert "Backfill of tips, 2026-03-01 to 2026-03-01: 1 new." in webhook.texts[-1]
