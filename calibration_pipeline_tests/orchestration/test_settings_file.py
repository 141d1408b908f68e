"""Which settings file is read, and that each place says so."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from calibration_pipeline_tests.support.calls import FIT_DATE
from calibration_pipeline_tests.support.in_dagster import materialize

# As Dagster's servers and run workers load a code location.
LOAD = """
import json, sys
from dagster._core.code_pointer import ModuleCodePointer
defs = ModuleCodePointer("calibration_pipeline.definitions", "defs", sys.argv[1]).load_target()
print(json.dumps({job.name: job.description for job in defs.jobs}))
"""


@pytest.mark.parametrize("name", ["calibration.toml", "named.toml"])
@pytest.mark.slow
def test_the_file_in_a_code_locations_working_directory_is_read(monkeypatch, name):
    folder = Path("location").absolute()
    folder.mkdir()
    (folder / name).write_text('source.name = "right"')
    Path(name).write_text('source.name = "wrong"')
    if name != "calibration.toml":
        monkeypatch.setenv("CALIBRATION_CONFIG", name)
    jobs = json.loads(subprocess.check_output([sys.executable, "-c", LOAD, folder]))
    assert jobs["right_daily_calibration"].endswith(f"Settings: {folder / name}.")


def test_a_run_in_dagster_says_that_there_was_none(db, instance):
    assert materialize(instance).assets["settled_rows"]["settings file"].startswith("none was found")


@pytest.mark.parametrize(
    "command", [["doctor"], ["audit"], ["run", "--date", FIT_DATE], ["backfill", "--from", FIT_DATE, "--to", FIT_DATE]]
)
def test_commands_say_which_file_they_read(db, calibrate, command):
    assert "Settings: the defaults, as no settings file was found." in calibrate(*command).out
    assert f"Settings: {Path('calibration.toml').absolute()}." in calibrate(*command, publish={"keep": 2}).out
