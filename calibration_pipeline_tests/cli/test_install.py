"""The package as users get it, away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from calibration_pipeline_tests.support.real_data import REPOSITORY


@pytest.mark.slow
def test_the_demo_runs_from_a_built_wheel():
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", Path.cwd()]
    subprocess.run(build, cwd=REPOSITORY, check=True, capture_output=True)
    with zipfile.ZipFile(next(Path().glob("*.whl"))) as wheel:
        wheel.extractall("site")
    code = (
        "import calibration_pipeline as cp; from calibration_pipeline.cli.main import main; print(cp.__file__); main()"
    )
    environment = os.environ | {"PYTHONPATH": str(Path("site").resolve())}
    done = subprocess.run(
        [sys.executable, "-c", code, "demo", "--html", "report.html"],
        env=environment,
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith(environment["PYTHONPATH"])
    assert "Published for single calls and two-way calls" in done.stdout
    assert "<svg" in Path("report.html").read_text()
