"""Dagster's Celery execution loop, with every step watched for the loss of its worker.

dagster-celery has no public hook for submitting a step, and an executor's arguments are private types.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

import dagster as dg
from dagster._core.execution.context.system import PlanOrchestrationContext
from dagster._core.execution.plan.plan import ExecutionPlan
from dagster._core.execution.plan.step import ExecutionStep
from dagster._core.execution.retries import RetryMode
from dagster_celery.core_execution_loop import core_celery_execution_loop
from dagster_celery.executor import _submit_task

from calibration_pipeline.orchestration.cluster.broker import app_arguments
from calibration_pipeline.orchestration.cluster.watch import WatchedStep


class _WatchingExecutor(dg.Executor):
    @property
    def retries(self) -> RetryMode:
        return RetryMode.ENABLED

    def app_args(self) -> dict[str, Any]:
        """The loop builds its Celery app from these."""
        return app_arguments()

    def execute(
        self, plan_context: PlanOrchestrationContext, execution_plan: ExecutionPlan
    ) -> Iterator[dg.DagsterEvent]:
        yield from core_celery_execution_loop(plan_context, execution_plan, _submit_watched)


def _submit_watched(
    app: Any, context: PlanOrchestrationContext, step: ExecutionStep, queue: str, *rest: Any
) -> WatchedStep:
    submit = partial(_submit_task, app, context, step, queue, *rest)
    return WatchedStep(app, queue, step.key, submit, context.for_step(step).log.warning)


@dg.executor(name="celery", requirements=dg.multiple_process_executor_requirements())
def celery_executor(_: dg.InitExecutorContext) -> dg.Executor:
    """Runs each step on a Celery worker, through the Redis that CALIBRATION_BROKER_URL names."""
    return _WatchingExecutor()
