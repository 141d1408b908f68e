"""A worker with the product's settings, and tasks that are slow or die."""

import os
import signal
import time

from dagster_celery.make_app import make_app

from calibration_pipeline.orchestration.cluster.broker import app_arguments

app = make_app(app_arguments())


@app.task(name="sleep")
def sleep(seconds):
    time.sleep(seconds)
    return seconds


@app.task(name="die")
def die():
    os.kill(os.getpid(), signal.SIGKILL)
