"""The one resource that reaches a source's database, and the I/O manager that hands results on through it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from typing import Any

import dagster as dg

from calibration_pipeline.config import Settings, database_url, describe_settings
from calibration_pipeline.errors import InputError
from calibration_pipeline.orchestration import tags
from calibration_pipeline.orchestration.deployment import Deployment
from calibration_pipeline.orchestration.failures import failing_clearly
from calibration_pipeline.orchestration.internals.contexts import run_of
from calibration_pipeline.steps.pipeline import Pipeline
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.history.drafts import Draft, Part, load_part, save_part


@dataclass(frozen=True)
class CalibrationDatabase:
    """A source's database, with its settings."""

    url_variable: str
    settings: Settings

    @classmethod
    def of(cls, deployment: Deployment) -> "CalibrationDatabase":
        return cls(deployment.url_variable, deployment.settings)

    @contextmanager
    def connect(self) -> Iterator[Pipeline]:
        with Database(database_url(self.url_variable), self.settings.publish) as db:
            yield Pipeline(db, self.settings)


def draft_of(run: dg.DagsterRun, pipeline: Pipeline, fit_date: date) -> Draft:
    """A re-execution counts afresh, whichever step it starts at: the rows or the settings may have been mended."""
    key = tags.scan_key(run)
    if run.parent_run_id:
        pipeline.count([fit_date], key)
    return pipeline.draft(fit_date, key)


class DraftIOManager(dg.IOManager):
    """Keeps what a step found beside the counts that it was found in, so that steps need share no disk."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    def handle_output(self, context: dg.OutputContext, obj: Part) -> None:
        with failing_clearly():
            save_part(self._pipeline.store, obj)

    def load_input(self, context: dg.InputContext) -> Part:
        fit_date = date.fromisoformat(context.asset_partition_key)
        run = run_of(context)
        kind = context.dagster_type.typing_type
        with failing_clearly():
            draft = draft_of(run, self._pipeline, fit_date)
            found: Part | None = (
                self._pipeline.part(kind, draft) if run.parent_run_id else load_part(self._pipeline.store, draft, kind)
            )
            if found is None:
                raise InputError(
                    f"{context.asset_key.path[-1]} has not run on the newest counts for {fit_date}, so nothing after "
                    "it can. Materialize the whole chain for that date."
                )
        return found


def resources(deployment: Deployment) -> dict[str, Any]:
    # The settings are no part of a run's config, which a re-execution inherits. Runs of earlier versions have them
    # there, so any config is allowed, and ignored.
    @dg.resource(
        config_schema=dg.Field(Any, is_required=False),
        description=f"The database that {deployment.url_variable} names. {describe_settings(deployment.settings.path)}",
    )
    def database(_: dg.InitResourceContext) -> Iterator[Pipeline]:
        with CalibrationDatabase.of(deployment).connect() as pipeline:
            yield pipeline

    @dg.io_manager(required_resource_keys={deployment.database_key}, description=DraftIOManager.__doc__)
    def drafts(context: dg.InitResourceContext) -> DraftIOManager:
        return DraftIOManager(getattr(context.resources, deployment.database_key))

    return {deployment.database_key: database, deployment.io_manager_key: drafts}


def pipeline_of(context: dg.AssetExecutionContext | dg.OpExecutionContext) -> Pipeline:
    """Each source has its own key for the resource, so a step cannot name it as an argument."""
    (key,) = context.op_def.required_resource_keys
    pipeline: Pipeline = getattr(context.resources, key)
    return pipeline
