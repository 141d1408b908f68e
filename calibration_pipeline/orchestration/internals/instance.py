"""The instance that commands record their runs in: the stock one's files, written more quickly.

Dagster has no public way to swap one storage of a dagster.yaml and keep the rest, or to turn off compute logs.
"""

from pathlib import Path

import dagster as dg
import yaml
from dagster._core.instance.ref import InstanceRef
from dagster._core.storage.noop_compute_log_manager import NoOpComputeLogManager

from calibration_pipeline.orchestration.internals.event_log import PooledEventLog


def stored_instance(home: Path) -> dg.DagsterInstance:
    configured = yaml.safe_load((home / "dagster.yaml").read_bytes()) or ()
    if any(str(key).endswith("storage") for key in configured):
        return dg.DagsterInstance.from_config(str(home))
    config = {"base_dir": str(home / "history" / "runs")}
    ours = {
        "event_log_storage": {"module": PooledEventLog.__module__, "class": PooledEventLog.__name__, "config": config},
        # The steps print nothing here, and capturing the console starts four processes for each run.
        "compute_logs": {"module": NoOpComputeLogManager.__module__, "class": NoOpComputeLogManager.__name__},
    }
    overrides = {key: value for key, value in ours.items() if key not in configured}
    return dg.DagsterInstance.from_ref(InstanceRef.from_dir(str(home), overrides=overrides))
