"""A backfill through the real daemon, PostgreSQL instance storage, Redis and two workers, one of them killed."""

import os
import shutil
import signal
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import dagster as dg
import pytest
import redis

from calibration_pipeline_tests.support.calls import ORIGINAL, checksum, load
from calibration_pipeline_tests.support.postgres import PASSWORD
from calibration_pipeline_tests.support.real_data import REPOSITORY
from calibration_pipeline_tests.support.ui import dagster_ui, eventually

DATES = ["2026-02-25", "2026-02-26", "2026-02-27", "2026-02-28"]
Event = dg.DagsterEventType


@pytest.fixture
def storage(server, tmp_path, monkeypatch):
    """Dagster's own database, set up by the example in the docs."""
    database, home = server.database(), tmp_path / "home"
    home.mkdir()
    shutil.copy(REPOSITORY / "docs" / "cluster" / "dagster.yaml", home)
    monkeypatch.setenv("DAGSTER_HOME", str(home))
    monkeypatch.setenv("DAGSTER_POSTGRES_URL", database.url.replace("postgresql:", "postgresql+psycopg2:"))
    return database


def end_state(db):
    of_fits = "JOIN calibration.fits f ON f.id = fit_id"
    return {
        "columns": db.dated_columns(),
        "table": checksum(db, ", ".join([ORIGINAL, *db.dated_columns()])),
        "view": checksum(
            db, "id, confidence_calibrated, confidence_calibrated_as_of", "calibration.ai_predictions_current"
        ),
        "fits": db.run("SELECT fit_date, revision, fingerprint, status FROM calibration.fits ORDER BY 1, 2"),
        "maps": db.run(f"SELECT fit_date, group_name, segment, knots FROM calibration.maps {of_fits} ORDER BY 1, 2, 3"),
        # served_calibration goes by the earlier dates that were recorded by then, and these run side by side.
        "verdicts": db.run(
            f"SELECT fit_date, check_name, group_name, passed, message FROM calibration.verdicts {of_fits} "
            "WHERE check_name <> 'served_calibration' ORDER BY 1, 2, 3"
        ),
    }


def entries(instance, of_type=None):
    return [entry for run in instance.get_runs() for entry in instance.all_logs(run.run_id, of_type=of_type)]


def workers_by_step(instance):
    """For each run and step, the workers that took it, in order."""
    taken = {}
    for entry in entries(instance, Event.ENGINE_EVENT):
        if worker := entry.dagster_event.engine_event_data.metadata.get("Celery worker"):
            taken.setdefault((entry.run_id, entry.step_key), []).append(worker.value.removeprefix("celery@"))
    return taken


def kill_a_worker_in_a_step(db, instance, workers):
    """A lock holds the step in place, and stays until the loss is noticed: the survivor's step is slow, not lost."""
    with db.connect(autocommit=False) as connection:
        connection.execute("LOCK calibration.fits IN EXCLUSIVE MODE")
        locked_at = time.time()

        def held_steps():
            started = entries(instance, Event.STEP_START)
            return [
                (e.run_id, e.step_key) for e in started if e.step_key == "calibrated_column" and e.timestamp > locked_at
            ]

        step = eventually(held_steps)[0]
        (victim,) = workers_by_step(instance)[step]
        os.killpg(workers[victim].pid, signal.SIGKILL)
        killed_at = time.time()
        eventually(lambda: any("lost its worker" in e.user_message for e in instance.all_logs(step[0])), seconds=60)
        print(f"The loss was noticed after {time.time() - killed_at:.0f} s.")
    return step


def test_a_backfill_that_loses_a_worker_ends_as_runs_in_process_do(
    db, server, storage, broker, start_worker, webhook, calibrate, monkeypatch, tmp_path
):
    alone = load(server.database())
    with monkeypatch.context() as patch:
        patch.setenv("CALIBRATION_DATABASE_URL", alone.url)
        patch.delenv("DAGSTER_HOME")
        patch.delenv("CALIBRATION_WEBHOOK_URL")
        assert [calibrate("run", "--date", day, publish={"target": "table"}).code for day in DATES] == [0] * len(DATES)

    far_off = datetime.now(UTC) + timedelta(hours=12)
    settings = (
        f'[schedule]\nexecutor = "celery"\nat = {far_off:%H:%M:00}\n[publish]\nwait_seconds = 300\ntarget = "table"\n'
    )
    Path("calibration.toml").write_text(settings)
    workers = {name: start_worker(name, settings) for name in ("one", "two")}
    command = [sys.executable, "-m", "calibration_pipeline", "ui"]
    with (
        dg.DagsterInstance.get() as instance,
        Path("dagster.log").open("w") as log,
        dagster_ui(command, stdout=log, stderr=subprocess.STDOUT) as ui,
    ):
        ui.backfill(assetSelection=ui.assets(), partitionNames=DATES)
        eventually(lambda: any(run.is_finished for run in instance.get_runs()), seconds=300)
        assert not any(run.is_failure for run in instance.get_runs())
        killed = kill_a_worker_in_a_step(db, instance, workers)
        (summary,) = eventually(lambda: [text for text in webhook.texts if "Backfill" in text], seconds=300)
        eventually(lambda: all(run.is_finished for run in instance.get_runs()))
        assert [run.is_success for run in instance.get_runs()] == [True] * (len(DATES) + 1)
        taken, events = workers_by_step(instance), repr(entries(instance))
        snapshots = repr([instance.get_job_snapshot(run.job_snapshot_id) for run in instance.get_runs()])
        finished_by = {
            taken[e.run_id, e.step_key][-1]
            for e in entries(instance, Event.STEP_SUCCESS)
            if (e.run_id, e.step_key) in taken
        }
        shown = ui.query("{ instance { info } }")["info"]

    assert f"{DATES[0]} to {DATES[-1]}: 4 new." in summary
    assert len(db.dated_columns()) == len(DATES)
    assert end_state(db) == end_state(alone)
    assert finished_by == {"one", "two"}
    assert {step: sorted(names) for step, names in taken.items() if len(names) > 1} == {killed: ["one", "two"]}
    for name in workers:
        assert [path.name for path in (tmp_path / name).iterdir()] == ["calibration.toml"]

    # Redis and both databases have the same password.
    dump = subprocess.run([server.bin / "pg_dump", storage.url], capture_output=True, text=True, check=True).stdout
    with redis.Redis.from_url(broker) as client:
        results = repr(client.mget(client.keys("celery-task-meta-*")))
    files = {str(path): path.read_text(errors="replace") for path in tmp_path.rglob("*") if path.is_file()}
    places = files | {"storage": dump, "events": events, "snapshots": snapshots, "UI": shown, "results": results}
    assert [place for place, text in places.items() if PASSWORD in text] == []
