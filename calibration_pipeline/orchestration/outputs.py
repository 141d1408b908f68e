"""What a step yields. A run may have selected only some of the step's assets and checks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import dagster as dg

from calibration_pipeline.orchestration import metadata
from calibration_pipeline.orchestration.deployment import DAILY_ASSETS, ROUTING_ASSETS, Deployment
from calibration_pipeline.orchestration.internals import asset_events
from calibration_pipeline.orchestration.internals.runs import materialized_assets
from calibration_pipeline.orchestration.metadata import Metadata
from calibration_pipeline.orchestration.resources import pipeline_of
from calibration_pipeline.results import Verdict

Outputs = Iterator[dg.MaterializeResult[Any] | dg.AssetCheckResult | dg.AssetMaterialization | dg.AssetCheckEvaluation]


@dataclass(frozen=True)
class Page:
    """What the UI shows of one asset, by its name without the source's prefix."""

    asset: str
    shown: Metadata
    verdicts: Sequence[Verdict] = ()
    earlier: Sequence[Verdict] = ()
    """Those of earlier steps, which may be why one of this asset's checks has none."""
    if_failed: Metadata = field(default_factory=dict)
    value: object = None

    def result(self, check: dg.AssetCheckKey) -> dg.AssetCheckResult:
        """A check that yields nothing would show as a red "Execution failed"."""
        if own := [verdict for verdict in self.verdicts if verdict.name == check.name]:
            return metadata.check_result(check.asset_key, own, self.if_failed)
        return metadata.not_judged_after(check, [*self.earlier, *self.verdicts])


def made(context: dg.AssetExecutionContext, *pages: Page) -> Outputs:
    """The step's own assets, then their checks."""
    keys = {key.path[-1]: key for key in context.selected_asset_keys}
    by_asset = {page.asset: page for page in pages}
    for page in pages:
        if page.asset not in keys:
            continue
        if page.value is None:
            yield dg.MaterializeResult(asset_key=keys[page.asset], metadata=page.shown)
        else:
            yield dg.MaterializeResult(asset_key=keys[page.asset], metadata=page.shown, value=page.value)
    for check in sorted(context.selected_asset_check_keys, key=lambda check: check.name):
        yield by_asset[check.asset_key.path[-1]].result(check)


def skipped_in_reexecution(context: dg.AssetExecutionContext, names: Iterable[str]) -> set[str]:
    """Those of the assets that still show what the parent run found. Empty in any other run."""
    if not context.run.parent_run_id:
        return set()
    deployment = Deployment(pipeline_of(context).settings)
    done = materialized_assets(context.instance, context.run) | context.selected_asset_keys
    return {name for name in names if deployment.key(name) not in done}


def corrected(context: dg.AssetExecutionContext, page: Page) -> Outputs:
    """An asset of an earlier step, with its checks, as this step now knows it."""
    asset = Deployment(pipeline_of(context).settings).key(page.asset)
    partition = context.partition_key if page.asset in DAILY_ASSETS else None
    last = asset_events.last_materialization(context.instance, asset, partition)
    # The tags hold the data version, by which Dagster would otherwise call later assets out of date.
    versions = last.asset_materialization.tags if last and last.asset_materialization else None
    yield dg.AssetMaterialization(asset, metadata=page.shown, partition=partition, tags=versions)
    for name in (DAILY_ASSETS | ROUTING_ASSETS)[page.asset]:
        check = dg.AssetCheckKey(asset, name)
        yield asset_events.evaluation_of(context.instance, check, partition, page.result(check))
