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
def start_redis(monkeypatch):
    """Starts a private Redis with a password, and returns its port. Given TLS options, it speaks only TLS."""
    for name in [name for name in os.environ if name.startswith("CELERY_")]:
        monkeypatch.delenv(name)
    with ExitStack() as stack:

        def start(*tls):
            port = free_port()
            ports = ["--port", 0, "--tls-port", port, *tls] if tls else ["--port", port]
            command = ["redis-server", "--bind", "127.0.0.1", *ports, "--requirepass", PASSWORD, "--save", ""]
            # The program's name decides what it does, and Debian's redis-server is a link to redis-check-rdb.
            stack.enter_context(process_group(command, executable=programs.require("redis"), stdout=subprocess.DEVNULL))
            eventually(lambda: _listening(port))
            return port

        yield start
        gc.collect()  # a Celery result talks to Redis as it is freed


@pytest.fixture
def broker(start_redis, monkeypatch):
    """A private Redis, which CALIBRATION_BROKER_URL names."""
    url = f"redis://:{PASSWORD}@127.0.0.1:{start_redis()}/0"
    monkeypatch.setenv("CALIBRATION_BROKER_URL", url)
    return url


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
