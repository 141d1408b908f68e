"""What the alert sensor reads from a run of the routing assets."""

from datetime import date

import dagster as dg

from calibration_pipeline.checks.words import ROUTING_CHECKS
from calibration_pipeline.steps.alerts import Alert


def routing_alerts(instance: dg.DagsterInstance, run_id: str, today: date, link: str) -> tuple[list[Alert], set[str]]:
    """The run's ERROR findings, and the checks that it can clear. Both are empty for any other run."""
    entries = instance.all_logs(run_id, of_type=dg.DagsterEventType.ASSET_CHECK_EVALUATION)
    results = [entry.get_dagster_event().asset_check_evaluation_data for entry in entries]
    ours = [result for result in results if result.check_name in ROUTING_CHECKS]
    failed = [result for result in ours if not result.passed and result.severity == dg.AssetCheckSeverity.ERROR]
    return [Alert(r.check_name, r.description or "", str(today), link) for r in failed], {r.check_name for r in ours}
