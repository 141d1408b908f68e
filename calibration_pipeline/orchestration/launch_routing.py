"""Run the routing job in this process, for the command line."""

from pathlib import Path

from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.orchestration.build import build_definitions
from calibration_pipeline.orchestration.deployment import Deployment
from calibration_pipeline.orchestration.interrupts import passing_on_interrupts
from calibration_pipeline.orchestration.launch import QUIET, open_instance
from calibration_pipeline.orchestration.routing import ROUTING_JOB
from calibration_pipeline.orchestration.sensors import crash_reason
from calibration_pipeline.tiers.routing import Routing
from calibration_pipeline.tiers.study import Report


def run_routing(routing: Routing, home: Path | None) -> Report:
    """A failed check is a result; a crash is raised."""
    settings = routing.settings.replace(source={"scale": "tiers"})
    job = build_definitions(settings).resolve_job_def(Deployment(settings).name(ROUTING_JOB))
    with open_instance(home) as instance:
        with passing_on_interrupts():
            result = job.execute_in_process(
                run_config=QUIET, instance=instance, resources={"routing": routing}, raise_on_error=False
            )
        if "view" not in routing.report:
            reason = crash_reason(instance, result.dagster_run) or "the run was interrupted"
            raise CalibrationError(f"the verdicts are saved, but the routing job failed: {reason}")
    return routing.report
