"""Where a run's steps execute: in the run's own process, or on Celery workers."""

from importlib.util import find_spec

import dagster as dg

from calibration_pipeline.config import Schedule
from calibration_pipeline.errors import InputError


def choose_executor(schedule: Schedule) -> dg.ExecutorDefinition:
    if schedule.executor == "in_process":
        return dg.in_process_executor
    if missing := [name for name in ("dagster_celery", "dagster_postgres", "redis") if not find_spec(name)]:
        raise InputError(
            f'schedule.executor = "celery" needs the celery extra (missing: {", ".join(missing)}). '
            "Install it with `pip install '.[celery]'`, or remove the setting. See docs/scaling.md."
        )
    from calibration_pipeline.orchestration.internals.celery_executor import celery_executor

    return celery_executor
