"""Assemble one source's definitions, for a deployment, the command line and the tests alike."""

import sys
from collections.abc import Iterable
from pathlib import Path

import dagster as dg

from calibration_pipeline.config import URL_VARIABLE, Settings, settings_path
from calibration_pipeline.errors import InputError
from calibration_pipeline.orchestration.alerts import alert_sensor
from calibration_pipeline.orchestration.assets import daily_assets
from calibration_pipeline.orchestration.backfills import backfill_sensor, finish_backfill_job
from calibration_pipeline.orchestration.deployment import DAILY_JOB, Dependency, Deployment
from calibration_pipeline.orchestration.resources import resources
from calibration_pipeline.orchestration.routing import routing_definitions
from calibration_pipeline.orchestration.schedule import daily_schedule
from calibration_pipeline.orchestration.served import served_asset, served_sensor
from calibration_pipeline.steps.broken_settings import Salvaged, salvage


def calibration_definitions(
    config: str | Path | Settings | None = None,
    *,
    url_variable: str = URL_VARIABLE,
    deps: Iterable[Dependency] = (),
    schedule: bool = True,
) -> dg.Definitions:
    """One source's assets, checks, jobs, schedules and sensors, to merge with your own. It sets nothing global.

    `config` is the settings file, and is found as the commands find it if left out. `url_variable` names the
    environment variable that holds the database's URL. `deps` go upstream of the asset that reads the source.
    """
    found = Salvaged(config) if isinstance(config, Settings) else find_settings(config)
    if not found.usable:
        raise InputError(found.mistake)
    return definitions_of(Deployment(found.settings, url_variable, tuple(deps)), schedule=schedule)


def find_settings(config: str | Path | None = None) -> Salvaged:
    """An acceptance that cannot be read is left out. The alert sensor tells of it."""
    # Dagster does not change into a code location's working directory, but puts it first on the path while loading.
    path = settings_path(Path(config) if config else None, folder=Path(sys.path[0]))
    return salvage(path) if path else Salvaged(Settings())


def definitions_of(deployment: Deployment, *, schedule: bool = True) -> dg.Definitions:
    settings = deployment.settings
    parts = []
    if settings.fits_daily:
        parts.append(_daily_definitions(deployment, schedule))
    # Tiers that are only named can be fitted each day, with no routes.
    if settings.scale.tiers and (settings.tiers.routable or not settings.fits_daily):
        parts.append(routing_definitions(deployment, schedule))
    jobs = [job.name for part in parts for job in part.jobs or ()]
    assets = {key for part in parts for a in part.assets or () if isinstance(a, dg.AssetsDefinition) for key in a.keys}
    shared = dg.Definitions(sensors=[alert_sensor(deployment, jobs, assets)], resources=resources(deployment))
    return dg.Definitions.merge(shared, *parts)


def _daily_definitions(deployment: Deployment, schedule: bool) -> dg.Definitions:
    assets = daily_assets(deployment)
    daily = deployment.job(DAILY_JOB, assets, "One fit date: count, audit, fit, score, check, publish.")
    finish = finish_backfill_job(deployment)
    return dg.Definitions(
        assets=[*assets, served_asset(deployment)],
        jobs=[daily, finish],
        schedules=[daily_schedule(deployment, daily.name)] if schedule else [],
        sensors=[backfill_sensor(deployment, finish.name), served_sensor(deployment)],
    )
