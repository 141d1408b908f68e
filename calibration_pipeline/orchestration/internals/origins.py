"""Which code location a command's run belongs to.

A run made in process has none, and Dagster has no public way to give it one. The UI then leaves the run off its
first page, and cannot re-execute it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import dagster as dg
from dagster._core.remote_origin import RegisteredCodeLocationOrigin, RemoteJobOrigin, RemoteRepositoryOrigin

_OF_CALIBRATE_UI = RemoteRepositoryOrigin(
    RegisteredCodeLocationOrigin("calibration_pipeline.definitions"), "__repository__"
)


@contextmanager
def in_location_of(instance: dg.DagsterInstance, sensor_name: str, job_name: str) -> Iterator[None]:
    """Runs made meanwhile belong where the daemon has seen the sensor, or else to `calibrate ui`."""
    states = instance.all_instigator_state() if instance.schedule_storage else []
    seen = (state.origin.repository_origin for state in states if state.instigator_name == sensor_name)
    origin = RemoteJobOrigin(next(seen, _OF_CALIBRATE_UI), job_name)
    vars(instance)["create_run_for_job"] = partial(instance.create_run_for_job, remote_job_origin=origin)
    try:
        yield
    finally:
        del vars(instance)["create_run_for_job"]
