"""The assets, one per step, with their checks inline.

No check blocks: thin data is a verdict, and one thin group must not stop the other.
`calibrated_column` publishes what the stored verdicts allow, and then turns the run red on any ERROR.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

import dagster as dg

from calibration_pipeline.config import CheckName, describe_settings
from calibration_pipeline.orchestration import deployment as tags
from calibration_pipeline.orchestration import metadata
from calibration_pipeline.orchestration.deployment import Deployment, check_spec, fail_on_errors, failing_clearly
from calibration_pipeline.steps import analysis
from calibration_pipeline.steps.pipeline import Pipeline

Results = Iterator[dg.MaterializeResult[Any] | dg.AssetCheckResult]


@dataclass(frozen=True)
class Link:
    step: analysis.Step
    after: analysis.Step | None
    checks: tuple[CheckName, ...]
    description: str


CHAIN = (
    Link(
        analysis.settled_rows,
        None,
        ("rows_usable", "source_fresh"),
        "The source's rows in the train and holdout windows, each used or counted under one reason. "
        "This is the one scan: rows stay in the database, and later steps work on its counts.",
    ),
    Link(analysis.deduped_calls, analysis.settled_rows, (), "One call per match."),
    Link(
        analysis.calls_by_arity,
        analysis.deduped_calls,
        ("min_n",),
        "The calls of each group, in the train window and the holdout.",
    ),
    Link(
        analysis.confidence_audit,
        analysis.calls_by_arity,
        ("bucket_min_n", "confidence_monotonic"),
        "How often each level of the raw label hit, by group and by model. Nothing depends on it.",
    ),
    Link(
        analysis.calibration_map,
        analysis.calls_by_arity,
        ("map_monotonic",),
        "For each group, a probability for every level, fitted on the train window alone.",
    ),
    Link(
        analysis.holdout_score,
        analysis.calibration_map,
        ("holdout_skill", "map_drift"),
        "Each map's Brier score on the holdout, beside the raw label's and a constant's.",
    ),
)


def daily_assets(deployment: Deployment) -> list[dg.AssetsDefinition]:
    return [*(_step_asset(deployment, link) for link in CHAIN), _calibrated_column(deployment)]


def _step_asset(deployment: Deployment, link: Link) -> dg.AssetsDefinition:
    name, scale, is_audit = link.step.__name__, deployment.settings.scale, link.step is analysis.confidence_audit
    key, partitions = deployment.key(name), deployment.partitions
    deps = [deployment.key(link.after.__name__)] if link.after else []

    @dg.multi_asset(
        name=deployment.name(name),
        specs=[dg.AssetSpec(key, deps=deps, description=link.description, partitions_def=partitions)],
        group_name=deployment.name("calibration"),
        # Lets a check that could not run give no result, which the UI shows as skipped.
        can_subset=True,
        check_specs=[check_spec(check, key, partitions) for check in link.checks],
    )
    def step(context: dg.AssetExecutionContext, pipeline: dg.ResourceParam[Pipeline]) -> Results:
        fit_date = date.fromisoformat(context.partition_key)
        with failing_clearly(context):
            if link.after is None:
                context.log.info(describe_settings(deployment.settings.path))
                pipeline.count_once(fit_date, _dates_of_its_backfill(context, key), _scan_key(context))
            part = pipeline.step(link.step, fit_date, _scan_key(context))
        shown = getattr(metadata, name)(part, scale)
        if link.after is None:
            shown |= metadata.settings(deployment.settings)
        if context.selected_asset_keys:
            yield dg.MaterializeResult(asset_key=key, metadata=shown)
        for check in sorted(selected.name for selected in context.selected_asset_check_keys):
            if verdicts := [verdict for verdict in part["verdicts"] if verdict["name"] == check]:
                yield metadata.check_result(verdicts, {"diagram": shown["diagram"]} if is_audit else {})
        if is_audit:
            fail_on_errors(part["verdicts"])

    return step


def _calibrated_column(deployment: Deployment) -> dg.AssetsDefinition:
    @dg.asset(
        key=deployment.key("calibrated_column"),
        deps=[deployment.key("holdout_score")],
        description="For every source row, the fit date's probability: a dated column, and the _current view.",
        partitions_def=deployment.partitions,
        group_name=deployment.name("calibration"),
        output_required=False,
        freshness_policy=dg.FreshnessPolicy.time_window(
            fail_window=timedelta(hours=50), warn_window=timedelta(hours=26)
        ),
    )
    def calibrated_column(context: dg.AssetExecutionContext, pipeline: dg.ResourceParam[Pipeline]) -> Results:
        fit_date, run = date.fromisoformat(context.partition_key), context.run
        with failing_clearly(context):
            in_backfill = tags.BACKFILL in run.tags or tags.UI_BACKFILL in run.tags
            report = pipeline.record(fit_date, _scan_key(context), check_first=tags.BACKFILL not in run.tags)
            recorded = {tags.FIT: str(report["fit_id"]), tags.NEW_REVISION: str(report["new_revision"])}
            try:
                if not in_backfill:
                    report = pipeline.publish(report, urgent=tags.CATCH_UP not in run.tags)
                recorded[tags.PUBLISHED] = "true"
            finally:
                context.instance.add_run_tags(run.run_id, recorded)
        pipeline.last_report = report
        if report["published"]:
            yield dg.MaterializeResult(metadata=metadata.calibrated_column(report))
        fail_on_errors(report["checks"], f"Published: {', '.join(report['published']) or 'nothing'}.")

    return calibrated_column


def _scan_key(context: dg.AssetExecutionContext) -> str:
    """A re-execution inherits its tags, but must count afresh."""
    run = context.run
    return run.run_id if run.parent_run_id else run.tags.get(tags.SCAN) or run.tags.get(tags.UI_BACKFILL) or run.run_id


def _dates_of_its_backfill(context: dg.AssetExecutionContext, asset: dg.AssetKey) -> list[date]:
    run = context.run
    backfill = (
        None
        if run.parent_run_id or tags.UI_BACKFILL not in run.tags
        else context.instance.get_backfill(run.tags[tags.UI_BACKFILL])
    )
    if backfill is None:
        return []
    keys = backfill.partition_names or []
    if backfill.is_asset_backfill:
        graph = context.job_def.asset_layer.asset_graph
        target = backfill.get_asset_backfill_data(graph).target_subset
        keys = list(target.get_partitions_subset(asset).get_partition_keys())
    return [date.fromisoformat(key) for key in keys]
