"""The one write that ends a backfill launched from the UI, and the sensor that starts it."""

import json
from collections.abc import Iterator

import dagster as dg

from calibration_pipeline.orchestration import tags
from calibration_pipeline.orchestration.deployment import FINISH_JOB, Deployment
from calibration_pipeline.orchestration.failures import failing_clearly
from calibration_pipeline.orchestration.internals.backfills import ended_backfills
from calibration_pipeline.orchestration.internals.runs import planned_assets
from calibration_pipeline.orchestration.resources import pipeline_of
from calibration_pipeline.orchestration.served import refresh_pages
from calibration_pipeline.steps import alerts, backfill

_ENDS = "calibration/ends_backfill"


def finish_backfill_job(deployment: Deployment) -> dg.JobDefinition:
    @dg.op(name=deployment.name("write_columns"), required_resource_keys={deployment.database_key})
    def write_columns(context: dg.OpExecutionContext) -> None:
        backfill_id = context.run.tags.get(_ENDS)
        runs = _runs_of(context.instance, backfill_id) if backfill_id else []
        # A backfill from the UI may span the assets of several sources.
        runs = [run for run in runs if _publishes(deployment, context.instance, run)]
        recorded = [fit for run in runs if (fit := tags.recorded_by(run, deployment.settings))]
        with failing_clearly(context.retry_number):
            report = backfill.finish(pipeline_of(context), recorded, unfinished=len(runs) - len(recorded))
            refresh_pages(context.instance, pipeline_of(context))
            context.log.info(f"{report.rows_written:,} rows written. {report.text}")
            if backfill_id:
                alerts.post(deployment.settings.source.title, report.text, deployment.link(f"b/{backfill_id}"))
        tags.write(context, deployment.settings, {tags.FINISHED: "true"})

    @dg.job(
        name=deployment.name(FINISH_JOB),
        executor_def=dg.in_process_executor,
        description="Makes the columns and views match the history, in one pass. Safe to launch at any time.",
    )
    def job() -> None:
        write_columns()

    return job


def backfill_sensor(deployment: Deployment, job_name: str) -> dg.SensorDefinition:
    @dg.sensor(
        name=deployment.name("backfill_ended"),
        job_name=job_name,
        minimum_interval_seconds=15,
        default_status=dg.DefaultSensorStatus.RUNNING,
        description="Writes the columns once, when a backfill ends or is cancelled.",
    )
    def sensor(context: dg.SensorEvaluationContext) -> Iterator[dg.RunRequest]:
        handled = json.loads(context.cursor or "[]")
        ended = ended_backfills(context.instance, limit=50)
        for backfill_id in ended:
            if backfill_id in handled:
                continue
            if any(_publishes(deployment, context.instance, run) for run in _runs_of(context.instance, backfill_id)):
                yield dg.RunRequest(run_key=backfill_id, tags={_ENDS: backfill_id})
        context.update_cursor(json.dumps(ended))

    return sensor


def _runs_of(instance: dg.DagsterInstance, backfill_id: str) -> list[dg.DagsterRun]:
    return list(instance.get_runs(dg.RunsFilter(tags={tags.UI_BACKFILL: backfill_id})))


def _publishes(deployment: Deployment, instance: dg.DagsterInstance, run: dg.DagsterRun) -> bool:
    return deployment.key("calibrated_column") in planned_assets(instance, run)
