"""What Dagster's contexts know and do not offer in public."""

import dagster as dg


def run_of(context: dg.InputContext) -> dg.DagsterRun:
    """An I/O manager needs the run's tags, to find the counts that a backfill's runs share."""
    return context.step_context.dagster_run
