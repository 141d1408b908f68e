"""Run the daily job as Dagster does, and read what its UI would show."""

from dataclasses import dataclass

import dagster as dg

from calibration_pipeline.orchestration import calibration_definitions
from calibration_pipeline.orchestration.deployment import DAILY_JOB
from calibration_pipeline.orchestration.launch import QUIET
from calibration_pipeline_tests.support.calls import FIT_DATE
from calibration_pipeline_tests.support.running import on_table


@dataclass
class Run:
    result: dg.ExecuteInProcessResult

    @property
    def green(self):
        return self.result.success

    @property
    def checks(self):
        return {check.check_name: check for check in self.result.get_asset_check_evaluations()}

    @property
    def failed(self):
        return {name: check.severity.value for name, check in self.checks.items() if not check.passed}

    @property
    def assets(self):
        made = (event.materialization for event in self.result.get_asset_materialization_events())
        return {m.asset_key.path[-1]: {key: entry.value for key, entry in m.metadata.items()} for m in made}

    @property
    def failure(self):
        return " ".join(event.step_failure_data.error.to_string() for event in self.result.get_step_failure_events())


def definitions(**sections):
    return calibration_definitions(on_table(sections))


def materialize(instance, fit_date=FIT_DATE, *, only=None, tags=None, **sections):
    job = definitions(**sections).resolve_job_def(DAILY_JOB)
    selection = only and [dg.AssetKey(name) for name in only]
    return Run(
        job.execute_in_process(
            QUIET, instance, partition_key=str(fit_date), raise_on_error=False, asset_selection=selection, tags=tags
        )
    )
