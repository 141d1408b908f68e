import os
import time
from pathlib import Path

import dagster as dg
import pytest

from calibration_pipeline.cli.home import dagster_home
from calibration_pipeline.orchestration.launch import open_instance


@dg.asset
def anything():
    pass


@pytest.mark.parametrize("own", [True, False])
def test_old_logs_go_from_the_commands_own_home_and_assets_keep_their_history(own, monkeypatch):
    if not own:
        monkeypatch.setenv("DAGSTER_HOME", str(Path("theirs").resolve()))
    home = dagster_home()
    with open_instance(home) as instance:
        old, recent = (dg.materialize([anything], instance=instance).run_id for _ in range(2))
    for run_id, days in ((old, 91), (recent, 89)):
        os.utime(home / "history" / "runs" / f"{run_id}.db", (time.time() - days * 86_400,) * 2)
    with open_instance(home) as instance:
        assert (bool(instance.all_logs(old)), bool(instance.all_logs(recent))) == (not own, True)
        assert instance.get_run_by_id(old).is_success
        assert len(instance.fetch_materializations(anything.key, 5).records) == 2
