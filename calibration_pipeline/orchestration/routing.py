"""The definitions that a source of tiers adds: routing, checked daily, and a sample each quarter.

As in the daily job no check blocks. The last asset turns the run red on any ERROR, once the view is in place.
"""

from collections.abc import Iterator, Sequence

import dagster as dg

from calibration_pipeline.checks.verdicts import Verdict
from calibration_pipeline.checks.words import ROUTING_CHECKS
from calibration_pipeline.orchestration import metadata
from calibration_pipeline.orchestration.assets import Results
from calibration_pipeline.orchestration.deployment import (
    PUBLISHED,
    Deployment,
    check_spec,
    fail_on_errors,
    failing_clearly,
)
from calibration_pipeline.tiers import sampling
from calibration_pipeline.tiers.routing import Routing

ROUTING_JOB, SAMPLE_JOB = "tier_routing", "quarterly_sample"
_SHOWN = ("segment", "tier", "n", "accuracy", "verdict", "route", "provisional")


def routing_definitions(deployment: Deployment) -> dg.Definitions:
    chain = [_study_verdicts(deployment), _routing_table(deployment), _routed_view(deployment)]
    sample = _review_sample(deployment)
    daily = dg.define_asset_job(
        deployment.name(ROUTING_JOB),
        chain,
        description=deployment.described("Judge the newest study, publish its routes, check its reach."),
    )
    quarterly = dg.define_asset_job(
        deployment.name(SAMPLE_JOB), [sample], description=deployment.described("Draw the next review sample.")
    )
    at = deployment.settings.schedule.at

    @dg.resource(description="The database that CALIBRATION_DATABASE_URL names, and the settings.")
    def routing() -> Iterator[Routing]:
        with deployment.connect() as pipeline:
            yield Routing(pipeline.db, pipeline.settings)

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
    return dg.Definitions(
        assets=[*chain, sample], jobs=[daily, quarterly], schedules=schedules, resources={"routing": routing}
    )


def _study_verdicts(deployment: Deployment) -> dg.AssetsDefinition:
    key = deployment.key("study_verdicts")

    @dg.asset(
        key=key,
        description="For each segment and tier, how many rows of the newest study people found correct.",
        group_name=deployment.name("routing"),
        check_specs=[check_spec(n, key) for n in ROUTING_CHECKS[:3]],
    )
    def study_verdicts(context: dg.AssetExecutionContext, routing: dg.ResourceParam[Routing]) -> Results:
        with failing_clearly(context):
            report = routing.judge()
        shown = {"study": report["study"], **report["rows"]} | metadata.notes([*filter(None, [report["hint"]])])
        yield dg.MaterializeResult(metadata=shown | metadata.settings(deployment.settings))
        yield from _results(report["checks"])

    return study_verdicts


def _routing_table(deployment: Deployment) -> dg.AssetsDefinition:
    @dg.asset(
        key=deployment.key("routing_table"),
        deps=[deployment.key("study_verdicts")],
        description="For each segment and tier, a probability and a route. Every version is kept.",
        group_name=deployment.name("routing"),
    )
    def routing_table(context: dg.AssetExecutionContext, routing: dg.ResourceParam[Routing]) -> Results:
        with failing_clearly(context):
            report = routing.publish()
        shown = metadata.notes(["No study has been saved, so the table is empty."])
        if report:
            routes = [{name: tier[name] for name in _SHOWN} for tier in report["tiers"][: metadata.MOST_ROWS]]
            shown = {name: report[name] for name in ("version", "new_version")} | {"routes": metadata.table(routes)}
        yield dg.MaterializeResult(metadata=shown)

    return routing_table


def _routed_view(deployment: Deployment) -> dg.AssetsDefinition:
    key = deployment.key("routed_view")

    @dg.multi_asset(
        name=deployment.name("routed_view"),
        specs=[
            dg.AssetSpec(
                key,
                deps=[deployment.key("routing_table")],
                description="For every source row, its tier's probability and its route: the _routed view.",
            )
        ],
        group_name=deployment.name("routing"),
        # Lets a check that could not run give no result, which the UI shows as skipped.
        can_subset=True,
        check_specs=[check_spec(n, key) for n in ROUTING_CHECKS[3:]],
    )
    def routed_view(context: dg.AssetExecutionContext, routing: dg.ResourceParam[Routing]) -> Results:
        with failing_clearly(context):
            verdicts = routing.serve()
        context.instance.add_run_tags(context.run.run_id, {PUBLISHED: "true"})
        if context.selected_asset_keys:
            yield dg.MaterializeResult(asset_key=key, metadata={"view": routing.report["view"]})
        selected = {check.name for check in context.selected_asset_check_keys}
        yield from _results([verdict for verdict in verdicts if verdict["name"] in selected])
        fail_on_errors(routing.report["checks"])

    return routed_view


def _review_sample(deployment: Deployment) -> dg.AssetsDefinition:
    @dg.asset(
        key=deployment.key("review_sample"),
        description="The rows that people should verify next. `calibrate sample` writes them to a sheet.",
        group_name=deployment.name("routing"),
    )
    def review_sample(context: dg.AssetExecutionContext, routing: dg.ResourceParam[Routing]) -> Results:
        with failing_clearly(context):
            report = sampling.describe(sampling.draw_for_the_quarter(routing.store), routing.settings)
        context.instance.add_run_tags(context.run.run_id, {PUBLISHED: "true"})
        strata = metadata.table(report["strata"][: metadata.MOST_ROWS])
        shown = {"study": report["study"], "rows": report["rows"], "strata": strata}
        yield dg.MaterializeResult(metadata=shown | metadata.notes(report["notes"]))

    return review_sample


def _results(verdicts: Sequence[Verdict]) -> Iterator[dg.AssetCheckResult]:
    return (metadata.check_result([verdict], {}) for verdict in verdicts)
