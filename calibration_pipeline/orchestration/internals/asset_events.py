"""Reading an asset's events by partition, and reporting them again.

Dagster's public `report_runless_asset_event` stamps an event with the present time, which would make a stale asset
look fresh. It also raises on the second result of one check for one partition.
"""

from contextlib import suppress
from dataclasses import dataclass

import dagster as dg
import sqlalchemy as sa
from dagster._core.definitions.asset_checks.asset_check_evaluation import AssetCheckEvaluationTargetMaterializationData
from dagster._core.event_api import PartitionKeyFilter
from dagster._core.events import StepMaterializationData
from dagster._core.instance.utils import RUNLESS_JOB_NAME, RUNLESS_RUN_ID
from dagster._core.storage.event_log.schema import AssetCheckExecutionsTable
from dagster._core.storage.event_log.sql_event_log import SqlEventLogStorage


@dataclass(frozen=True)
class Attempt:
    """The latest run that set out to materialize an asset's newest partition."""

    partition: str
    run: dg.DagsterRun
    storage_id: int


def newest_attempt(instance: dg.DagsterInstance, asset: dg.AssetKey) -> Attempt | None:
    planned = instance.get_latest_storage_id_by_partition(asset, dg.DagsterEventType.ASSET_MATERIALIZATION_PLANNED)
    if not planned:
        return None
    partition = max(planned)
    info = instance.get_latest_planned_materialization_info(asset, partition)
    run = instance.get_run_by_id(info.run_id) if info else None
    return Attempt(partition, run, planned[partition]) if run else None


def last_run_id(instance: dg.DagsterInstance, asset: dg.AssetKey) -> str | None:
    """Of the run that last planned or materialized the asset."""
    return next((record.asset_entry.last_run_id for record in instance.get_asset_records([asset])), None)


def last_materialization(
    instance: dg.DagsterInstance, asset: dg.AssetKey, partition: str | None = None
) -> dg.EventLogRecord | None:
    wanted = dg.AssetRecordsFilter(asset, asset_partitions=[partition] if partition else None)
    return next(iter(instance.fetch_materializations(wanted, limit=1).records), None)


def last_evaluation(
    instance: dg.DagsterInstance, check: dg.AssetCheckKey, partition: str | None = None
) -> dg.AssetCheckEvaluation | None:
    """None if the check's last run gave no result, or has given none yet."""
    only = PartitionKeyFilter(key=partition) if partition else None
    records = instance.event_log_storage.get_asset_check_execution_history(check, limit=1, partition_filter=only)
    found = records[0].evaluation if records else None
    return found if isinstance(found, dg.AssetCheckEvaluation) else None


def evaluation_of(
    instance: dg.DagsterInstance,
    check: dg.AssetCheckKey,
    partition: str | None,
    result: dg.AssetCheckResult | dg.AssetCheckEvaluation,
) -> dg.AssetCheckEvaluation:
    """The UI shows a result only if it points at its partition's last materialization."""
    made = last_materialization(instance, check.asset_key, partition)
    target = None
    if made:
        target = AssetCheckEvaluationTargetMaterializationData(
            storage_id=made.storage_id, run_id=made.run_id, timestamp=made.timestamp
        )
    return dg.AssetCheckEvaluation(
        asset_key=check.asset_key,
        check_name=check.name,
        passed=result.passed,
        metadata=result.metadata,
        target_materialization_data=target,
        severity=result.severity,
        description=result.description,
        blocking=False,
        partition=partition,
    )


def report_materialization(instance: dg.DagsterInstance, made: dg.AssetMaterialization, timestamp: float) -> None:
    event = dg.DagsterEvent(
        event_type_value=dg.DagsterEventType.ASSET_MATERIALIZATION.value,
        event_specific_data=StepMaterializationData(made),
        job_name=RUNLESS_JOB_NAME,
    )
    instance.report_dagster_event(event, run_id=RUNLESS_RUN_ID, timestamp=timestamp)


def report_evaluation(instance: dg.DagsterInstance, evaluation: dg.AssetCheckEvaluation) -> None:
    """It replaces any result that was reported for the partition outside a run. Those of runs stay."""
    storage = instance.event_log_storage
    if evaluation.partition and isinstance(storage, SqlEventLogStorage):
        earlier = sa.delete(AssetCheckExecutionsTable).filter_by(
            asset_key=evaluation.asset_key.to_string(),
            check_name=evaluation.check_name,
            partition=evaluation.partition,
            run_id=RUNLESS_RUN_ID,
        )
        with storage.index_connection() as connection:
            connection.execute(earlier)
    # Another process may have reported the same result meanwhile.
    with suppress(sa.exc.IntegrityError):
        instance.report_runless_asset_event(evaluation)
