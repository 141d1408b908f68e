"""The one resource that reaches a source's database, and the I/O manager that hands results on through it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

import dagster as dg

from calibration_pipeline.config import Settings, database_url
from calibration_pipeline.errors import InputError
from calibration_pipeline.orchestration import tags
from calibration_pipeline.orchestration.deployment import Deployment
from calibration_pipeline.orchestration.failures import failing_clearly
from calibration_pipeline.orchestration.internals.contexts import run_of
from calibration_pipeline.steps.pipeline import Pipeline
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.history.drafts import Part, load_part, save_part


class CalibrationDatabase(dg.ConfigurableResource[Pipeline]):
    """A source's database, with its settings. The UI shows this config, so it holds no URL, only its variable."""

    url_variable: str
    settings: str
    settings_file: str | None

    @classmethod
    def of(cls, deployment: Deployment) -> "CalibrationDatabase":
        settings = deployment.settings
        as_json = settings.model_dump_json(exclude_unset=True)
        return cls(url_variable=deployment.url_variable, settings=as_json, settings_file=settings.path)

    @contextmanager
    def connect(self) -> Iterator[Pipeline]:
        settings = Settings.model_validate_json(self.settings).read_from(self.settings_file)
        with Database(database_url(self.url_variable), settings.publish) as db:
            yield Pipeline(db, settings)

    @contextmanager
    def yield_for_execution(self, context: dg.InitResourceContext) -> Iterator[Pipeline]:
        with self.connect() as pipeline:
            yield pipeline


class DraftIOManager(dg.IOManager):
    """Keeps what a step found beside the counts that it was found in, so that steps need share no disk."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    def handle_output(self, context: dg.OutputContext, obj: Part) -> None:
        with failing_clearly():
            save_part(self._pipeline.store, obj)

    def load_input(self, context: dg.InputContext) -> Part:
        fit_date = date.fromisoformat(context.asset_partition_key)
        with failing_clearly():
            draft = self._pipeline.draft(fit_date, tags.scan_key(run_of(context)))
            found: Part | None = load_part(self._pipeline.store, draft, context.dagster_type.typing_type)
            if found is None:
                raise InputError(
                    f"{context.asset_key.path[-1]} has not run on the newest counts for {fit_date}, so nothing after "
                    "it can. Materialize the whole chain for that date."
                )
        return found


def resources(deployment: Deployment) -> dict[str, Any]:
    @dg.io_manager(required_resource_keys={deployment.database_key}, description=DraftIOManager.__doc__)
    def drafts(context: dg.InitResourceContext) -> DraftIOManager:
        return DraftIOManager(getattr(context.resources, deployment.database_key))

    return {deployment.database_key: CalibrationDatabase.of(deployment), deployment.io_manager_key: drafts}


def pipeline_of(context: dg.AssetExecutionContext | dg.OpExecutionContext) -> Pipeline:
    """Each source has its own key for the resource, so a step cannot name it as an argument."""
    (key,) = context.op_def.required_resource_keys
    pipeline: Pipeline = getattr(context.resources, key)
    return pipeline
