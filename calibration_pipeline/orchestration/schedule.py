"""The daily schedule. Dagster never makes up a missed tick, so each tick asks for the dates that were missed."""

from datetime import date, timedelta

import dagster as dg

from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.orchestration.deployment import Deployment
from calibration_pipeline.orchestration.resources import CalibrationDatabase
from calibration_pipeline.orchestration.retention import drop_old_logs
from calibration_pipeline.orchestration.tags import CATCH_UP
from calibration_pipeline.steps.versions import dates_without_verdicts


def daily_schedule(deployment: Deployment, job_name: str) -> dg.ScheduleDefinition:
    settings = deployment.settings.schedule

    @dg.schedule(
        name=deployment.name("daily_calibration_schedule"),
        job_name=job_name,
        cron_schedule=f"{settings.at.minute} {settings.at.hour} * * *",
        execution_timezone=deployment.settings.window.timezone,
        default_status=dg.DefaultScheduleStatus.RUNNING,
        description=f"Today's fit, and that of any of the last {settings.catch_up_days} days with no stored verdicts.",
    )
    def schedule(context: dg.ScheduleEvaluationContext) -> list[dg.RunRequest]:
        if context.instance_ref:
            drop_old_logs(context.instance)
        today = context.scheduled_execution_time.date()
        recent = [today - timedelta(age) for age in range(1, settings.catch_up_days + 1)]
        missed: list[date] = []
        try:
            with CalibrationDatabase.of(deployment).connect() as pipeline:
                missed = dates_without_verdicts(pipeline.db, pipeline.settings, recent)
        except CalibrationError as error:
            # Today's run is still asked for: it retries, and if it fails someone is told.
            context.log.warning(f"Could not look for missed dates: {error}")
        tags_by_day = {today: {"dagster/priority": "10"}} | {day: {CATCH_UP: "true"} for day in missed}
        return [
            dg.RunRequest(run_key=f"{today}/{day}", partition_key=str(day), tags=tags)
            for day, tags in tags_by_day.items()
            if day >= settings.first_fit_date
        ]

    return schedule
