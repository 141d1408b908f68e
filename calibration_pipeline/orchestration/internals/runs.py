"""Which assets a run is for. `asset_selection` is empty for a whole job, and Dagster has no public way to ask."""

import dagster as dg


def planned_assets(instance: dg.DagsterInstance, run: dg.DagsterRun) -> dict[dg.AssetKey, str]:
    """Each asset that the run set out to materialize, with the key of its step."""
    entries = instance.all_logs(run.run_id, of_type=dg.DagsterEventType.ASSET_MATERIALIZATION_PLANNED)
    events = [entry.get_dagster_event() for entry in entries]
    return {event.asset_key: event.step_key or "" for event in events if event.asset_key}


def materialized_assets(instance: dg.DagsterInstance, run: dg.DagsterRun) -> set[dg.AssetKey]:
    """So far, in this run itself."""
    entries = instance.all_logs(run.run_id, of_type=dg.DagsterEventType.ASSET_MATERIALIZATION)
    return {key for entry in entries if (key := entry.get_dagster_event().asset_key)}
