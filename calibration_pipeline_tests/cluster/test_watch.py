"""Which steps are run again, on a real Redis and a real worker."""

import os
import signal
from functools import partial

import pytest
from celery.exceptions import TaskRevokedError
from dagster_celery.make_app import make_app

from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.orchestration.cluster import watch
from calibration_pipeline.orchestration.cluster.broker import app_arguments
from calibration_pipeline_tests.support.ui import eventually


@pytest.fixture
def worker(start_worker):
    return start_worker("toy", app="calibration_pipeline_tests.cluster.toy_worker")


@pytest.fixture
def app(broker):
    with make_app(app_arguments()) as made:
        yield made


@pytest.fixture
def warned():
    return []


@pytest.fixture
def submit(app, warned, monkeypatch):
    monkeypatch.setattr(watch, "ASK_EVERY_SECONDS", 0)

    def watched(task, *arguments):
        send = partial(app.send_task, task, arguments, queue="dagster", priority=5)
        return watch.WatchedStep(app, "dagster", task, send, warned.append)

    return watched


def test_a_slow_step_and_one_queued_behind_it_run_once(worker, submit, warned):
    steps = [submit("sleep", 20), submit("sleep", 0)]
    eventually(lambda: [step.ready() for step in steps] == [True, True])
    assert ([step.get() for step in steps], warned) == ([20, 0], [])


def test_a_step_that_keeps_killing_its_process_fails_after_three_attempts(worker, submit, warned):
    step = submit("die")
    eventually(step.ready)
    with pytest.raises(CalibrationError, match="die lost its worker 3 times"):
        step.get()
    assert len(warned) == 2


def test_a_step_that_left_the_queue_and_never_began_is_sent_again(app, submit, warned):
    step = submit("sleep", 0)
    assert app.control.purge() == 1
    eventually(lambda: step.ready() or warned)
    assert warned == ["sleep lost its worker. Running it again: attempt 2 of 3."]


def test_a_cancelled_step_does_not_wait_for_a_dead_worker(app, worker, submit, warned):
    step = submit("sleep", 600)
    eventually(lambda: (app.control.inspect().active() or {}).get("celery@toy"))
    os.killpg(worker.pid, signal.SIGKILL)
    step.revoke()
    eventually(step.ready, seconds=30)
    with pytest.raises(TaskRevokedError):
        step.get()
    assert warned == []
