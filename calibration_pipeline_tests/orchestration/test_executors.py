"""Choosing the executor. `make cluster-test` runs the Celery one."""

import sys

import pytest

from calibration_pipeline.config import parse_settings
from calibration_pipeline.errors import InputError
from calibration_pipeline.orchestration import calibration_definitions
from calibration_pipeline.orchestration.deployment import DAILY_JOB


def test_steps_run_in_process_by_default():
    assert calibration_definitions(parse_settings({})).resolve_job_def(DAILY_JOB).executor_def.name == "in_process"


def test_celery_without_its_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "dagster_celery", None)
    with pytest.raises(InputError, match=r"needs the celery extra \(missing: dagster_celery.*pip install"):
        calibration_definitions(parse_settings({"schedule": {"executor": "celery"}}))
