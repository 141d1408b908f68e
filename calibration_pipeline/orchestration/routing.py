"""The definitions that a source of tiers adds: routing, checked daily, and a sample each quarter.

As in the daily job no check blocks. The last asset turns the run red on any ERROR, once the view is in place.
"""

import dagster as dg

from calibration_pipeline.orchestration import metadata, tags
from calibration_pipeline.orchestration.deployment import ROUTING_ASSETS, ROUTING_JOB, SAMPLE_JOB, Asset, Deployment
from calibration_pipeline.orchestration.failures import fail_on_errors, failing_clearly
from calibration_pipeline.orchestration.outputs import Outputs, Page, corrected, made, skipped_in_reexecution
from calibration_pipeline.orchestration.resources import pipeline_of
from calibration_pipeline.tiers import routing, sampling


def routing_definitions(deployment: Deployment, schedule: bool) -> dg.Definitions:
    verdicts = Asset(
        "study_verdicts",
        "For each segment and tier, how many rows of the newest study people found correct.",
        checks=ROUTING_ASSETS["study_verdicts"],
    )
    table = Asset(
        "routing_table",
        "For each segment and tier, a probability and a route. Every version is kept.",
        after=[deployment.key(verdicts.name)],
    )
    view = Asset(
        "routed_view",
        "For every source row, its tier's probability and its route: the _routed view.",
        checks=ROUTING_ASSETS["routed_view"],
        after=[deployment.key(table.name), *deployment.deps],
    )
    drawn = Asset(
        "review_sample",
        "The rows that people should verify next. `calibrate sample` writes them to a sheet.",
        after=deployment.deps,
    )
    chain = [
        deployment.step(study_verdicts, verdicts, daily=False),
        deployment.step(routing_table, table, daily=False),
        deployment.step(routed_view, view, daily=False),
    ]
    sample = deployment.step(review_sample, drawn, daily=False)
    daily = deployment.job(ROUTING_JOB, chain, "Judge the newest study, publish its routes, check its reach.")
    quarterly = deployment.job(SAMPLE_JOB, [sample], "Draw the next review sample.")
    at = deployment.settings.schedule.at
    schedules = [
        dg.ScheduleDefinition(
            name=f"{job.name}_schedule",
            job_name=job.name,
            cron_schedule=f"{at.minute} {at.hour} {days} *",
            execution_timezone=deployment.settings.window.timezone,
            default_status=dg.DefaultScheduleStatus.RUNNING,
            description=job.description,
        )
        for job, days in ((daily, "* *"), (quarterly, "1 1,4,7,10"))
    ]
    return dg.Definitions(assets=[*chain, sample], jobs=[daily, quarterly], schedules=schedules if schedule else [])


def study_verdicts(context: dg.AssetExecutionContext) -> Outputs:
    yield from made(context, _judge_study(context))


def _judge_study(context: dg.AssetExecutionContext) -> Page:
    pipeline = pipeline_of(context)
    with failing_clearly(context.retry_number):
        study = routing.judge_study_in_force(pipeline.store)
    return Page("study_verdicts", metadata.study_verdicts(study, pipeline.settings), study.checks)


def routing_table(context: dg.AssetExecutionContext) -> Outputs:
    yield from made(context, _publish_routes(context))


def _publish_routes(context: dg.AssetExecutionContext) -> Page:
    pipeline = pipeline_of(context)
    with failing_clearly(context.retry_number):
        saved = routing.publish_routes(pipeline.store)
    if saved:
        tags.write(context, pipeline.settings, {tags.NEW_REVISION: str(saved.new_version)})
    return Page("routing_table", metadata.routing_table(saved))


def routed_view(context: dg.AssetExecutionContext) -> Outputs:
    pipeline = pipeline_of(context)
    skipped = skipped_in_reexecution(context, ROUTING_ASSETS)
    if "study_verdicts" in skipped:
        yield from corrected(context, _judge_study(context))
    if "routing_table" in skipped:
        yield from corrected(context, _publish_routes(context))
    with failing_clearly(context.retry_number):
        served = routing.serve_routes(pipeline.store)
    tags.write(context, pipeline.settings, {tags.ROUTED: "true", tags.FINISHED: "true"})
    yield from made(context, Page("routed_view", {"view": served.view}, served.checks))
    fail_on_errors(served.checks)


def review_sample(context: dg.AssetExecutionContext) -> Outputs:
    pipeline = pipeline_of(context)
    with failing_clearly(context.retry_number):
        sample = sampling.describe(sampling.draw_for_the_quarter(pipeline.store), pipeline.settings)
    tags.write(context, pipeline.settings, {tags.FINISHED: "true"})
    strata = metadata.first_rows("strata", [vars(stratum) for stratum in sample.strata])
    shown: metadata.Metadata = {"study": sample.study, "rows": sample.rows, **strata}
    yield from made(context, Page("review_sample", shown | metadata.notes(sample.notes)))
