"""The daily assets, with their checks.

No check blocks: thin data is a verdict, and one thin group must not stop the other.
`calibrated_column` publishes what the verdicts allow, and then turns the run red on any ERROR.
"""

from datetime import date, timedelta

import dagster as dg

from calibration_pipeline.config import describe_settings
from calibration_pipeline.orchestration import metadata, pages, tags
from calibration_pipeline.orchestration.deployment import DAILY_ASSETS, Asset, Deployment
from calibration_pipeline.orchestration.failures import fail_on_errors, failing_clearly
from calibration_pipeline.orchestration.internals.backfills import dates_of_backfill
from calibration_pipeline.orchestration.outputs import Outputs, Page, corrected, made, skipped_in_reexecution
from calibration_pipeline.orchestration.resources import draft_of, pipeline_of
from calibration_pipeline.orchestration.served import refresh_pages
from calibration_pipeline.steps import analysis
from calibration_pipeline.steps.analysis import Audited, Counted, Maps, Scores


def daily_assets(deployment: Deployment) -> list[dg.AssetsDefinition]:
    settled_rows = Asset(
        "settled_rows",
        "The source's rows in the train and holdout windows, each used or counted under one reason. "
        "This is the one scan: rows stay in the database, and later steps work on its counts.",
        checks=DAILY_ASSETS["settled_rows"],
        after=deployment.deps,
    )
    deduped_calls = Asset(
        "deduped_calls",
        "One call for each match, model and segment; for pooled figures, one for each match.",
        after=[deployment.key("settled_rows")],
    )
    calls_by_arity = Asset(
        "calls_by_arity",
        "The calls of each group, in the train window and the holdout.",
        checks=DAILY_ASSETS["calls_by_arity"],
        after=[deployment.key("deduped_calls")],
        hands_on=True,
    )
    audit = Asset(
        "confidence_audit",
        "How often each level of the raw label hit, by group and by model. No map depends on it.",
        checks=DAILY_ASSETS["confidence_audit"],
        hands_on=True,
    )
    maps = Asset(
        "calibration_map",
        "For each group, a probability for every level, by model and segment, that follows change.",
        checks=DAILY_ASSETS["calibration_map"],
        hands_on=True,
    )
    scores = Asset(
        "holdout_score",
        "The method replayed on the holdout, beside the raw label and a constant; and what was really served.",
        checks=DAILY_ASSETS["holdout_score"],
        hands_on=True,
    )
    fresh = dg.FreshnessPolicy.time_window(fail_window=timedelta(hours=50), warn_window=timedelta(hours=26))
    column = Asset(
        "calibrated_column",
        "For every source row, the fit date's probability: a dated column, and the _current view.",
        options={"freshness_policy": fresh},
    )
    everything = {"counted": calls_by_arity.name, "audited": audit.name, "maps": maps.name, "scores": scores.name}
    return [
        deployment.step(count, settled_rows, deduped_calls, calls_by_arity, daily=True),
        deployment.step(confidence_audit, audit, ins={"counted": calls_by_arity.name}, daily=True),
        deployment.step(calibration_map, maps, ins={"counted": calls_by_arity.name}, daily=True),
        deployment.step(holdout_score, scores, ins={"maps": maps.name}, daily=True),
        deployment.step(calibrated_column, column, ins=everything, daily=True),
    ]


def count(context: dg.AssetExecutionContext) -> Outputs:
    pipeline = pipeline_of(context)
    fit_date = date.fromisoformat(context.partition_key)
    key = tags.scan_key(context.run)
    context.log.info(describe_settings(pipeline.settings.path))
    with failing_clearly(context.retry_number):
        selected = {*context.selected_asset_keys, *(check.asset_key for check in context.selected_asset_check_keys)}
        for asset in selected:
            if asset.path[-1] == "settled_rows":
                # The first run of a backfill from the UI counts for all its dates.
                others = dates_of_backfill(context, key, asset) if tags.UI_BACKFILL in context.run.tags else []
                pipeline.count({fit_date, *others}, key)
        draft = draft_of(context.run, pipeline, fit_date)
    counted = analysis.check_counts(draft, pipeline.settings)
    yield from made(context, *pages.of_counts(counted, pipeline.settings))


def confidence_audit(context: dg.AssetExecutionContext, counted: Counted) -> Outputs:
    settings = pipeline_of(context).settings
    yield from made(context, pages.of_audit(analysis.audit(counted.draft, settings), counted, settings))


def calibration_map(context: dg.AssetExecutionContext, counted: Counted) -> Outputs:
    pipeline = pipeline_of(context)
    maps = analysis.fit_maps(counted.draft, pipeline.settings)
    with failing_clearly(context.retry_number):
        page = pages.of_maps(maps, counted, pipeline)
    yield from made(context, page)


def holdout_score(context: dg.AssetExecutionContext, maps: Maps) -> Outputs:
    pipeline = pipeline_of(context)
    with failing_clearly(context.retry_number):
        scores = analysis.score_maps(maps, pipeline.settings, pipeline.store)
        counted = pipeline.part(Counted, maps.draft)
    yield from made(context, pages.of_scores(scores, counted))


def calibrated_column(
    context: dg.AssetExecutionContext, counted: Counted, audited: Audited, maps: Maps, scores: Scores
) -> Outputs:
    pipeline = pipeline_of(context)
    run = context.run
    publication = None
    with failing_clearly(context.retry_number):
        outdated = _outdated_pages(context, counted, audited, maps, scores)
    for page in outdated:
        yield from corrected(context, page)
    with failing_clearly(context.retry_number):
        if not tags.in_command_backfill(run):
            pipeline.preflight()
        recorded = pipeline.record(counted, audited, maps, scores)
        done = {tags.FIT: str(recorded.fit_id), tags.NEW_REVISION: str(recorded.new)}
        try:
            fit = pipeline.fit(recorded.fit_id)
            if not tags.in_backfill(run):
                publication = pipeline.publish(fit, urgent=tags.CATCH_UP not in run.tags)
            done[tags.FINISHED] = "true"
        finally:
            tags.write(context, pipeline.settings, done)
    if fit.published:
        yield from made(context, Page("calibrated_column", metadata.calibrated_column(fit, recorded, publication)))
    if not tags.in_backfill(run) and (trouble := refresh_pages(context.instance, pipeline, run.run_id)):
        context.log.warning(trouble)
    fail_on_errors(fit.checks, f"Published: {', '.join(fit.published) or 'nothing'}.")


def _outdated_pages(
    context: dg.AssetExecutionContext, counted: Counted, audited: Audited, maps: Maps, scores: Scores
) -> list[Page]:
    """A map that its holdout withholds, and in a re-execution what was counted afresh for steps that did not run."""
    pipeline = pipeline_of(context)
    settings = pipeline.settings
    names = skipped_in_reexecution(context, DAILY_ASSETS)
    if any(verdict.withholds for verdict in scores.checks):
        names.add("calibration_map")
    if not names:
        return []
    every = [
        *pages.of_counts(counted, settings),
        pages.of_audit(audited, counted, settings),
        pages.of_maps(maps, counted, pipeline, scores.checks),
        pages.of_scores(scores, counted),
    ]
    return [page for page in every if page.asset in names]
