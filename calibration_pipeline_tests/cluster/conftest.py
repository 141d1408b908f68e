import gc
import os
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress

import pytest

from calibration_pipeline_tests.support import programs
from calibration_pipeline_tests.support.postgres import PASSWORD, free_port
from calibration_pipeline_tests.support.ui import eventually, process_group


def _listening(port):
    with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
        return True


@pytest.fixture
def broker(monkeypatch):
    """A private Redis with a password, which CALIBRATION_BROKER_URL names."""
    for name in [name for name in os.environ if name.startswith("CELERY_")]:
        monkeypatch.delenv(name)
    port = free_port()
    options = ["--bind", "127.0.0.1", "--port", port, "--requirepass", PASSWORD, "--save", ""]
    # The program's name decides what it does, and Debian's redis-server is a link to redis-check-rdb.
    with process_group(["redis-server", *options], executable=programs.require("redis"), stdout=subprocess.DEVNULL):
        eventually(lambda: _listening(port))
        monkeypatch.setenv("CALIBRATION_BROKER_URL", url := f"redis://:{PASSWORD}@127.0.0.1:{port}/0")
        yield url
        gc.collect()  # a Celery result talks to Redis as it is freed


@pytest.fixture
def start_worker(broker, tmp_path):
    """Starts a worker with working and temporary folders of its own, and its output in NAME.log."""
    with ExitStack() as stack:

        def start(name, settings="", app="calibration_pipeline.orchestration.cluster.worker"):
            folder, temporary = tmp_path / name, tmp_path / f"{name}-tmp"
            folder.mkdir()
            temporary.mkdir()
            (folder / "calibration.toml").write_text(settings)
            environment = {key: value for key, value in os.environ.items() if key != "DAGSTER_HOME"}
            options = ["--hostname", f"celery@{name}", "--concurrency", 1, "--loglevel", "INFO"]
            worker = process_group(
                [sys.executable, "-m", "celery", "--app", app, "worker", *options],
                cwd=folder,
                env=environment | {"TMPDIR": str(temporary)},
                stdout=stack.enter_context((tmp_path / f"{name}.log").open("w")),
                stderr=subprocess.STDOUT,
            )
            return stack.enter_context(worker)

        yield start
