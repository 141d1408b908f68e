"""Backfills launched from the UI. Dagster has no public way to list them, or to ask for a backfill's partitions."""

from datetime import date

import dagster as dg
from dagster._core.execution.backfill import BULK_ACTION_TERMINAL_STATUSES, BulkActionsFilter


def ended_backfills(instance: dg.DagsterInstance, limit: int) -> list[str]:
    """The ids of the latest that have ended or were cancelled."""
    ended = instance.get_backfills(BulkActionsFilter(statuses=BULK_ACTION_TERMINAL_STATUSES), limit=limit)
    return [backfill.backfill_id for backfill in ended]


def dates_of_backfill(context: dg.AssetExecutionContext, backfill_id: str, asset: dg.AssetKey) -> list[date]:
    backfill = context.instance.get_backfill(backfill_id)
    if backfill is None:
        return []
    keys = backfill.partition_names or []
    if backfill.is_asset_backfill:
        target = backfill.get_asset_backfill_data(context.job_def.asset_layer.asset_graph).target_subset
        keys = list(target.get_partitions_subset(asset).get_partition_keys())
    return [date.fromisoformat(key) for key in keys]
