"""Assemble the definitions, for production, the command line and the tests alike."""

from collections.abc import Iterator

import dagster as dg

from calibration_pipeline.config import Settings
from calibration_pipeline.orchestration.assets import daily_assets
from calibration_pipeline.orchestration.deployment import Deployment
from calibration_pipeline.orchestration.schedule import daily_schedule
from calibration_pipeline.orchestration.sensors import alert_sensor, backfill_sensor, finish_backfill_job
from calibration_pipeline.steps.pipeline import Pipeline

DAILY_JOB = "daily_calibration"


def build_definitions(settings: Settings) -> dg.Definitions:
    deployment = Deployment(settings)
    assets, finish = daily_assets(deployment), finish_backfill_job(deployment)
    daily = dg.define_asset_job(
        deployment.name(DAILY_JOB),
        assets,
        description="One fit date: count, audit, fit, score, check, publish.",
    )

    @dg.resource(description="The database that CALIBRATION_DATABASE_URL names, and the settings.")
    def pipeline() -> Iterator[Pipeline]:
        with deployment.connect() as connected:
            yield connected

    return dg.Definitions(
        assets=assets,
        jobs=[daily, finish],
        schedules=[daily_schedule(deployment, daily.name)],
        sensors=[
            alert_sensor(deployment, [daily.name, finish.name], {asset.key for asset in assets}),
            backfill_sensor(deployment, finish.name, daily.name),
        ],
        # Steps hand nothing to each other but through the database.
        resources={"pipeline": pipeline, "io_manager": dg.mem_io_manager},
        executor=dg.in_process_executor,
    )
