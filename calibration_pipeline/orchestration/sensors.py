"""Sensors: alerts about runs, and the one write that ends a backfill launched from the UI."""

import json
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

import dagster as dg
from dagster._core.execution.backfill import BULK_ACTION_TERMINAL_STATUSES, BulkActionsFilter

from calibration_pipeline.checks.words import DAILY_CHECKS
from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.orchestration import deployment as tags
from calibration_pipeline.orchestration.deployment import Deployment, failing_clearly
from calibration_pipeline.orchestration.routing_alerts import routing_alerts
from calibration_pipeline.steps import alerts, backfill
from calibration_pipeline.steps.alerts import CRASH, Alert
from calibration_pipeline.steps.pipeline import Pipeline
from calibration_pipeline.warehouse.publish.sync import sync

FINISHED = [dg.DagsterRunStatus.SUCCESS, dg.DagsterRunStatus.FAILURE]
_ENDS = "calibration/ends_backfill"
_FIRST_LOOK_SECONDS = 24 * 3600


def alert_sensor(deployment: Deployment, job_names: Sequence[str], assets: set[dg.AssetKey]) -> dg.SensorDefinition:
    @dg.sensor(
        name=deployment.name("calibration_alerts"),
        default_status=dg.DefaultSensorStatus.RUNNING,
        description=(
            "Posts to CALIBRATION_WEBHOOK_URL when an ERROR finding or a crash appears or clears, and weekly between."
        ),
    )
    def sensor(context: dg.SensorEvaluationContext) -> dg.SkipReason:
        state = json.loads(context.cursor or "{}")
        after, newest = state.get("after", time.time() - _FIRST_LOOK_SECONDS), state.get("newest", "")
        known, said = [Alert(**alert) for alert in state.get("open", [])], list[str]()
        today = deployment.settings.window.today()
        for record in _finished_since(context.instance, after):
            run, after = record.dagster_run, max(after, record.end_time or 0)
            ours = run.job_name in job_names or assets & set(run.asset_selection or ())
            if not ours or tags.BACKFILL in run.tags or tags.UI_BACKFILL in run.tags:
                continue
            fit_date = run.tags.get("dagster/partition", "")
            # What an older date found says nothing about how things stand now.
            seen, judged = _read_run(deployment, context.instance, run, with_findings=fit_date >= newest)
            newest = fit_date if judged & set(DAILY_CHECKS) else newest
            known, news = alerts.update(known, seen, judged, today, fit_date or str(today), deployment.link(run.run_id))
            said += news
        known, reminders = alerts.remind(known, today)
        # If the post fails the cursor stays, and the next tick says it all again.
        alerts.post(deployment.settings.source.title, [*said, *reminders])
        context.update_cursor(json.dumps({"after": after, "newest": newest, "open": [*map(asdict, known)]}))
        return dg.SkipReason(f"{len(known)} open; {len(said) + len(reminders)} to report.")

    return sensor


def _finished_since(instance: dg.DagsterInstance, after: float) -> list[dg.RunRecord]:
    # Some storages keep the time of an update to the second.
    changed = dg.RunsFilter(statuses=FINISHED, updated_after=datetime.fromtimestamp(after - 2, UTC))
    records = [record for record in instance.get_run_records(changed) if (record.end_time or 0) > after]
    return sorted(records, key=lambda record: record.end_time or 0)


def _read_run(
    deployment: Deployment, instance: dg.DagsterInstance, run: dg.DagsterRun, *, with_findings: bool
) -> tuple[list[Alert], set[str]]:
    """A run's alerts, and the checks that it can clear."""
    link, today = deployment.link(run.run_id), deployment.settings.window.today()
    seen, judged = routing_alerts(instance, run.run_id, today, link)
    crash = crash_reason(instance, run)
    if tags.FIT in run.tags and with_findings:
        try:
            with deployment.connect() as pipeline:
                report = pipeline.report(int(run.tags[tags.FIT]))
            seen, ran = alerts.alerts_in(report, link), {check["name"] for check in report["checks"]}
            judged = set(DAILY_CHECKS) if "rows_usable" in ran else ran
        except CalibrationError as error:
            crash = crash or f"Its verdicts could not be read: {error}"
    # Materializing a fit date from the UI runs Dagster's own implicit job, and counts as the daily one.
    fit_date = run.tags.get("dagster/partition")
    crashed = CRASH + (deployment.name(tags.DAILY_JOB) if fit_date else run.job_name)
    if crash:
        seen.append(Alert(crashed, crash, fit_date or str(today), link))
    finished = tags.PUBLISHED in run.tags or (run.is_success and not fit_date)
    return seen, judged | ({crashed} if crash or finished else set())


def crash_reason(instance: dg.DagsterInstance, run: dg.DagsterRun) -> str | None:
    """None for a run that is green, or red only because a check failed."""
    if run.status != dg.DagsterRunStatus.FAILURE:
        return None
    entries = instance.all_logs(run.run_id, of_type=dg.DagsterEventType.STEP_FAILURE)
    for failure in (entry.get_dagster_event().step_failure_data for entry in entries):
        ours, error = failure.user_failure_data, failure.error
        if ours and tags.FAILED_CHECKS in ours.metadata:
            continue
        return (ours and ours.description) or (error and (error.cause or error).message.strip()) or "A step failed."
    return None if entries else "The run ended before its steps did."


def finish_backfill_job(deployment: Deployment) -> dg.JobDefinition:
    @dg.op(name=deployment.name("write_columns"))
    def write_columns(context: dg.OpExecutionContext, pipeline: dg.ResourceParam[Pipeline]) -> None:
        backfill_id = context.run.tags.get(_ENDS)
        runs = context.instance.get_runs(dg.RunsFilter(tags={tags.UI_BACKFILL: backfill_id})) if backfill_id else []
        with failing_clearly(context):
            synced = sync(pipeline.store, urgent=False)
            fits = [(int(r.tags[tags.FIT]), r.tags[tags.NEW_REVISION] == "True") for r in runs if tags.FIT in r.tags]
            summary = backfill.summarise(pipeline.store, backfill.recorded_changes(pipeline, fits))
            unfinished = [f"{len(runs) - len(fits):,} runs crashed or were cancelled."] * (len(runs) > len(fits))
            text = " ".join([summary["summary"], *unfinished, *summary["notes"], *synced.notes])
            context.log.info(f"{synced.rows_written:,} rows written. {text}")
            if backfill_id:
                alerts.post(deployment.settings.source.title, [f"{text}\n{deployment.link(f'b/{backfill_id}')}"])
        context.instance.add_run_tags(context.run.run_id, {tags.PUBLISHED: "true"})

    @dg.job(
        name=deployment.name("finish_backfill"),
        executor_def=dg.in_process_executor,
        description="Makes the columns and views match the history, in one pass. Safe to launch at any time.",
    )
    def job() -> None:
        write_columns()

    return job


def backfill_sensor(deployment: Deployment, job_name: str, daily_job: str) -> dg.SensorDefinition:
    @dg.sensor(
        name=deployment.name("backfill_ended"),
        job_name=job_name,
        minimum_interval_seconds=15,
        default_status=dg.DefaultSensorStatus.RUNNING,
        description="Writes the columns once, when a backfill ends or is cancelled.",
    )
    def sensor(context: dg.SensorEvaluationContext) -> Iterator[dg.RunRequest]:
        handled: list[Any] = json.loads(context.cursor or "[]")
        ended = context.instance.get_backfills(BulkActionsFilter(statuses=BULK_ACTION_TERMINAL_STATUSES), limit=50)
        for backfill_id in (each.backfill_id for each in ended if each.backfill_id not in handled):
            runs = context.instance.get_runs(dg.RunsFilter(tags={tags.UI_BACKFILL: backfill_id}))
            last = deployment.key("calibrated_column")
            if any(run.job_name == daily_job or last in (run.asset_selection or ()) for run in runs):
                yield dg.RunRequest(run_key=backfill_id, tags={_ENDS: backfill_id})
        context.update_cursor(json.dumps([each.backfill_id for each in ended]))

    return sensor
