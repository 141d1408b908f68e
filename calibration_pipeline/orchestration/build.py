"""Assemble the definitions, for production, the command line and the tests alike."""

from collections.abc import Iterator
from datetime import date

import dagster as dg

from calibration_pipeline.config import Settings
from calibration_pipeline.orchestration.assets import daily_assets
from calibration_pipeline.orchestration.deployment import DAILY_JOB, Deployment
from calibration_pipeline.orchestration.executors import NoHandOver, choose_executor
from calibration_pipeline.orchestration.schedule import daily_schedule
from calibration_pipeline.orchestration.sensors import alert_sensor, backfill_sensor, finish_backfill_job
from calibration_pipeline.steps.pipeline import Pipeline


def build_definitions(settings: Settings, also: date | None = None) -> dg.Definitions:
    deployment, parts = Deployment(settings, also), []
    if settings.fits_daily:
        parts.append(_daily_definitions(deployment))
    if settings.scale.tiers:
        from calibration_pipeline.orchestration.routing import routing_definitions

        parts.append(routing_definitions(deployment))
    jobs = [job.name for part in parts for job in part.jobs or ()]
    assets = {a.key for part in parts for a in part.assets or () if isinstance(a, dg.AssetsDefinition)}
    shared = dg.Definitions(
        sensors=[alert_sensor(deployment, jobs, assets)],
        resources={"io_manager": NoHandOver()},
        executor=choose_executor(settings.schedule),
    )
    return dg.Definitions.merge(shared, *parts)


def _daily_definitions(deployment: Deployment) -> dg.Definitions:
    assets, finish = daily_assets(deployment), finish_backfill_job(deployment)
    daily = dg.define_asset_job(
        deployment.name(DAILY_JOB),
        assets,
        description=deployment.described("One fit date: count, audit, fit, score, check, publish."),
    )

    @dg.resource(description="The database that CALIBRATION_DATABASE_URL names, and the settings.")
    def pipeline() -> Iterator[Pipeline]:
        with deployment.connect() as connected:
            yield connected

    return dg.Definitions(
        assets=assets,
        jobs=[daily, finish],
        schedules=[daily_schedule(deployment, daily.name)],
        sensors=[backfill_sensor(deployment, finish.name, daily.name)],
        resources={"pipeline": pipeline},
    )
