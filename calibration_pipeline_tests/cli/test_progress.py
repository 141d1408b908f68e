import contextlib
import json
import os
import pty
import subprocess
import sys

from calibration_pipeline_tests.support.calls import FIT_DATE


def test_a_terminal_is_told_of_the_scan_and_the_fill_and_standard_output_stays_clean(db, tmp_path):
    (tmp_path / "calibration.toml").write_text('[publish]\ntarget = "table"\n')
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "calibration_pipeline", "run", "--date", str(FIT_DATE), "--json"]
    shown = b""
    with (
        (tmp_path / "out.json").open("w") as out,
        subprocess.Popen(command, stdout=out, stderr=terminal, env=os.environ | {"TERM": "xterm"}),
    ):
        os.close(terminal)
        with contextlib.suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    assert 0 < shown.index(b"Counting the calls") < shown.index(b"Writing the column: 0%")
    assert json.loads((tmp_path / "out.json").read_text())["rows_written"] == 8000
