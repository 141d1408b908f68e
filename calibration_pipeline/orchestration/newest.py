"""Keep each daily asset's page on its newest fit date.

Dagster shows whatever ran last, so a run of an older date would hide today's failure. The newest date's events are
then reported again: outside any run, so that nobody is paged, and with their own time, so that nothing looks fresher.
"""

import dagster as dg

from calibration_pipeline.orchestration import metadata
from calibration_pipeline.orchestration.deployment import DAILY_ASSETS, Deployment
from calibration_pipeline.orchestration.failures import crash_reason
from calibration_pipeline.orchestration.internals import asset_events
from calibration_pipeline.orchestration.internals.asset_events import Attempt


def end_on_newest_date(instance: dg.DagsterInstance, deployment: Deployment, ending_run_id: str = "") -> None:
    """It reports nothing if the pages are right already, or about an asset that another run is still working on."""
    for name, checks in DAILY_ASSETS.items():
        asset = deployment.key(name)
        attempt = asset_events.newest_attempt(instance, asset)
        last_run = instance.get_run_by_id(asset_events.last_run_id(instance, asset) or "")
        if attempt is None:
            continue
        if any(run and not run.is_finished and run.run_id != ending_run_id for run in (attempt.run, last_run)):
            continue
        repeated = _repeat_materialization(instance, asset, attempt, has_checks=bool(checks))
        for check in checks:
            _repeat_result(instance, dg.AssetCheckKey(asset, check), attempt, even_if_last=repeated)


def _repeat_materialization(
    instance: dg.DagsterInstance, asset: dg.AssetKey, attempt: Attempt, *, has_checks: bool
) -> bool:
    last = asset_events.last_materialization(instance, asset)
    if last is None or last.partition_key is None:
        return False
    partition = max(instance.get_materialized_partitions(asset), default=last.partition_key)
    newest = asset_events.last_materialization(instance, asset, partition)
    if partition == last.partition_key or newest is None or newest.asset_materialization is None:
        return False
    # Under its partition, the event would turn a date green whose later run failed. With none, it would void every
    # date's check results.
    failed_since = partition == attempt.partition and attempt.storage_id > newest.storage_id
    if failed_since and has_checks:
        return False
    made = newest.asset_materialization
    origin = {"from run": dg.MetadataValue.dagster_run(newest.run_id)} if newest.run_id else {}
    again = dg.AssetMaterialization(
        asset,
        description=f"Fit date {partition}, shown again after a run of an older date.",
        metadata={**made.metadata, **origin},
        partition=None if failed_since else partition,
        tags=made.tags,
    )
    asset_events.report_materialization(instance, again, newest.timestamp)
    return True


def _repeat_result(
    instance: dg.DagsterInstance, check: dg.AssetCheckKey, attempt: Attempt, *, even_if_last: bool
) -> None:
    last = asset_events.last_evaluation(instance, check)
    if last and last.partition == attempt.partition and not even_if_last:
        return
    result: dg.AssetCheckResult | dg.AssetCheckEvaluation | None
    result = asset_events.last_evaluation(instance, check, attempt.partition)
    if result is None:
        crash = crash_reason(instance, attempt.run)
        if crash is None:
            return
        result = metadata.not_judged(check, f"the run of {attempt.partition} crashed. {crash}")
    asset_events.report_evaluation(instance, asset_events.evaluation_of(instance, check, attempt.partition, result))
