"""The sensor that reads finished runs and posts alerts about them."""

import json
import time
from collections.abc import Collection, Sequence
from dataclasses import asdict
from datetime import UTC, datetime

import dagster as dg

from calibration_pipeline.checks.words import DAILY_CHECKS
from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.orchestration import tags
from calibration_pipeline.orchestration.deployment import DAILY_JOB, Deployment
from calibration_pipeline.orchestration.failures import crash_reason
from calibration_pipeline.orchestration.internals.runs import planned_assets
from calibration_pipeline.orchestration.resources import CalibrationDatabase
from calibration_pipeline.results import Verdict
from calibration_pipeline.steps import alerts
from calibration_pipeline.steps.alerts import CRASH, Alert
from calibration_pipeline.tiers.routing import last_served
from calibration_pipeline.warehouse.history.store import existing_store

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
        after = state.get("after", time.time() - _FIRST_LOOK_SECONDS)
        newest = state.get("newest", "")
        known = [Alert(**alert) for alert in state.get("open", [])]
        said: list[str] = []
        today = deployment.settings.window.today()
        for record in _finished_since(context.instance, after):
            run = record.dagster_run
            after = max(after, record.end_time or 0)
            if tags.in_backfill(run):
                continue
            # Any job of the deployment may hold our assets, beside its owner's or another source's.
            planned = planned_assets(context.instance, run)
            if run.job_name not in job_names and assets.isdisjoint(planned):
                continue
            other_steps = {step for asset, step in planned.items() if asset not in assets}
            fit_date = run.tags.get(tags.PARTITION, "")
            # What an older date found says nothing about how things stand now.
            outdated = bool(fit_date) and fit_date < newest
            seen, judged = read_run(deployment, context.instance, run, other_steps, with_findings=not outdated)
            if judged & set(DAILY_CHECKS):
                newest = fit_date
            known, news = alerts.update(known, seen, judged, today, fit_date or str(today), deployment.link(run.run_id))
            said += news
        known, reminders = alerts.remind(known, today)
        # If the post fails the cursor stays, and the next tick says it all again.
        alerts.post(deployment.settings.source.title, [*said, *reminders])
        context.update_cursor(json.dumps({"after": after, "newest": newest, "open": [*map(asdict, known)]}))
        return dg.SkipReason(f"{len(known)} open; {len(said) + len(reminders)} to report.")

    return sensor


def _finished_since(instance: dg.DagsterInstance, after: float) -> list[dg.RunRecord]:
    finished = [dg.DagsterRunStatus.SUCCESS, dg.DagsterRunStatus.FAILURE]
    # Some storages keep the time of an update to the second.
    changed = dg.RunsFilter(statuses=finished, updated_after=datetime.fromtimestamp(after - 2, UTC))
    records = [record for record in instance.get_run_records(changed) if (record.end_time or 0) > after]
    return sorted(records, key=lambda record: record.end_time or 0)


def read_run(
    deployment: Deployment,
    instance: dg.DagsterInstance,
    run: dg.DagsterRun,
    other_steps: Collection[str] = (),
    *,
    with_findings: bool = True,
) -> tuple[list[Alert], set[str]]:
    """A run's alerts, and the checks that it can clear. `other_steps` are those that make someone else's assets."""
    link = deployment.link(run.run_id)
    fit_date = run.tags.get(tags.PARTITION)
    day = fit_date or str(deployment.settings.window.today())
    finished = tags.read(run, deployment.settings, tags.FINISHED)
    # Someone else's crash is ours too only if it kept our work from being done.
    crash = crash_reason(instance, run, ignored_steps=other_steps if finished else ())
    verdicts = []
    try:
        verdicts = _stored_verdicts(deployment, run) if with_findings else []
    except CalibrationError as error:
        crash = crash or f"Its verdicts could not be read: {error}"
    seen = alerts.alerts_in(verdicts, day, link)
    judged: set[str] = {verdict.name for verdict in verdicts}
    if "rows_usable" in judged:
        judged.update(DAILY_CHECKS)  # also those of a group that has no calls any more
    # Materializing a fit date from the UI runs Dagster's own implicit job, and counts as the daily one.
    crashed = CRASH + (deployment.name(DAILY_JOB) if fit_date else run.job_name)
    if crash:
        seen.append(Alert(crashed, crash, day, link))
    if crash or finished or (run.is_success and not fit_date):
        judged.add(crashed)
    return seen, judged


def _stored_verdicts(deployment: Deployment, run: dg.DagsterRun) -> list[Verdict]:
    recorded = tags.recorded_by(run, deployment.settings)
    if not (recorded or tags.read(run, deployment.settings, tags.ROUTED)):
        return []
    with CalibrationDatabase.of(deployment).connect() as pipeline:
        if recorded:
            return pipeline.fit(recorded.fit_id).checks
        return last_served(existing_store(pipeline.db, pipeline.settings)).checks
