"""The asset `being_served`: which fit each group serves now, and what is open on the newest fit date.

It has no partitions, so no run of an older date can cover it. Runs bring it up to date as they end; a sensor does so
after what ends no run, such as a rollback or a crash.
"""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

import dagster as dg

from calibration_pipeline.checks.words import calls
from calibration_pipeline.digests import digest
from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.orchestration import metadata, tags
from calibration_pipeline.orchestration.deployment import Deployment
from calibration_pipeline.orchestration.failures import crash_reason, failing_clearly
from calibration_pipeline.orchestration.internals import asset_events
from calibration_pipeline.orchestration.metadata import Metadata
from calibration_pipeline.orchestration.newest import end_on_newest_date
from calibration_pipeline.orchestration.resources import CalibrationDatabase, pipeline_of
from calibration_pipeline.results import Severity
from calibration_pipeline.steps.pipeline import Pipeline
from calibration_pipeline.steps.versions import Serving, describe_serving

ASSET = "being_served"
CHECK = "nothing_open"
_DIGEST = "calibration/shown"


def served_asset(deployment: Deployment) -> dg.AssetsDefinition:
    key = deployment.key(ASSET)
    purpose = "The newest fit date has no finding and did not crash, it is recent, and no rollback is in force."

    @dg.asset(
        key=key,
        description=(
            "Start here: which fit each group serves now, since when, and what is open on the newest fit date. "
            "It keeps itself up to date; materializing it only reads the history."
        ),
        group_name=deployment.name("calibration"),
        check_specs=[dg.AssetCheckSpec(CHECK, asset=key, description=purpose)],
        required_resource_keys={deployment.database_key},
    )
    def being_served(context: dg.AssetExecutionContext) -> Iterator[dg.MaterializeResult[Any]]:
        with failing_clearly(context.retry_number):
            shown, result = _present(context.instance, pipeline_of(context))
        yield dg.MaterializeResult(metadata=shown, check_results=[result], tags={_DIGEST: _digest(shown)})

    return being_served


def served_sensor(deployment: Deployment) -> dg.SensorDefinition:
    @dg.sensor(
        name=deployment.name("keep_pages_current"),
        minimum_interval_seconds=30,
        default_status=dg.DefaultSensorStatus.RUNNING,
        description=f"Keeps {ASSET} up to date, and the daily assets' pages on the newest fit date. It starts no run.",
    )
    def sensor(context: dg.SensorEvaluationContext) -> dg.SkipReason:
        with CalibrationDatabase.of(deployment).connect() as pipeline:
            trouble = refresh_pages(context.instance, pipeline)
        return dg.SkipReason(trouble or "The pages are up to date.")

    return sensor


def refresh_pages(instance: dg.DagsterInstance, pipeline: Pipeline, ending_run_id: str = "") -> str | None:
    """Reports only what has changed. A history that cannot be read fails no run: the reason is returned."""
    deployment = Deployment(pipeline.settings)
    key = deployment.key(ASSET)
    end_on_newest_date(instance, deployment, ending_run_id)
    trouble = None
    try:
        shown, result = _present(instance, pipeline)
    except CalibrationError as error:
        trouble = f"What is served is not known, because the history could not be read: {error}"
        shown, result = _with_result({}, [("ERROR", trouble)])
    last = asset_events.last_materialization(instance, key)
    made = last.asset_materialization if last else None
    if not (made and made.tags and made.tags.get(_DIGEST) == _digest(shown)):
        instance.report_runless_asset_event(
            dg.AssetMaterialization(key, metadata=shown, tags={_DIGEST: _digest(shown)})
        )
        check = dg.AssetCheckKey(key, CHECK)
        asset_events.report_evaluation(instance, asset_events.evaluation_of(instance, check, None, result))
    return trouble


def _present(instance: dg.DagsterInstance, pipeline: Pipeline) -> tuple[Metadata, dg.AssetCheckResult]:
    serving = describe_serving(pipeline.db, pipeline.settings)
    findings = [*_crash(instance, pipeline, serving), *_findings(pipeline, serving)]
    return _with_result(metadata.being_served(serving), findings)


def _with_result(shown: Metadata, findings: list[tuple[Severity, str]]) -> tuple[Metadata, dg.AssetCheckResult]:
    """Errors come first, and alone make the check's description."""
    errors = [text for severity, text in findings if severity == "ERROR"]
    warnings = [text for severity, text in findings if severity == "WARN"]
    listed: Metadata = {f"ERROR {k}": text for k, text in enumerate(errors, 1)}
    listed |= {f"WARN {k}": text for k, text in enumerate(warnings, 1)}
    result = dg.AssetCheckResult(
        check_name=CHECK,
        passed=not findings,
        severity=dg.AssetCheckSeverity.WARN if warnings and not errors else dg.AssetCheckSeverity.ERROR,
        description=metadata.as_text(" ".join(errors or warnings)) or "Nothing is open.",
    )
    return (listed or {"open findings": "None."}) | shown, result


def _crash(instance: dg.DagsterInstance, pipeline: Pipeline, serving: Serving) -> Iterator[tuple[Severity, str]]:
    attempt = asset_events.newest_attempt(instance, Deployment(pipeline.settings).key("calibrated_column"))
    if attempt is None or tags.read(attempt.run, pipeline.settings, tags.FINISHED):
        return
    outdated = serving.newest and attempt.partition < str(serving.newest.fit_date)
    if not outdated and (reason := crash_reason(instance, attempt.run)):
        yield "ERROR", f"The run of {attempt.partition} crashed. {reason}"


def _findings(pipeline: Pipeline, serving: Serving) -> Iterator[tuple[Severity, str]]:
    fit = serving.newest
    if fit is None:
        yield "WARN", "No date has been fitted yet, so nothing is served. Run `calibrate run`."
        return
    if serving.held_at:
        yield "WARN", f"Rolled back to {serving.held_at}: no new fit is served until `calibrate rollback --release`."
    if fit.fit_date < pipeline.settings.window.today() - timedelta(1):
        yield "WARN", f"No date after {fit.fit_date} has been fitted. Look at the schedule and its last runs."
    for verdict in fit.checks:
        if verdict.severity:
            about = f", {calls(verdict.group)}" if verdict.group else ""
            yield verdict.severity, f"{verdict.name} on {fit.fit_date}{about}: {verdict.message}"


def _digest(shown: Metadata) -> str:
    return digest({name: repr(value) for name, value in shown.items()})[:32]
