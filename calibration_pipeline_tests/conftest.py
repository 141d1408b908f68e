import os
import sys
from pathlib import Path

import pytest
import tomlkit
from hypothesis import settings

from calibration_pipeline.cli.main import main
from calibration_pipeline_tests.support.calls import load
from calibration_pipeline_tests.support.postgres import Server
from calibration_pipeline_tests.support.running import Result
from calibration_pipeline_tests.support.webhook import listening

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The fixtures that start PostgreSQL or a browser. Those built on them, such as `db`, need not be listed.
SERVER_FIXTURES = {"server", "own_server", "with_socket", "page"}


def pytest_itemcollected(item):
    """Mark the tests that need a server, so that `make quick` can leave them out."""
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    # The fixture `either` asks for its database only as the test starts.
    if SERVER_FIXTURES.intersection(item.fixturenames) or parameters.get("either") == "pg":
        item.add_marker(pytest.mark.server)


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    """No test sees the developer's database, settings, webhook or Dagster home."""
    for name in ("CALIBRATION_DATABASE_URL", "CALIBRATION_CONFIG", "CALIBRATION_WEBHOOK_URL", "DAGSTER_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DAGSTER_DISABLE_TELEMETRY", "1")
    monkeypatch.setenv("COLUMNS", "120")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def _healthy_template(server):
    return load(server.database()).name


def _use(database, monkeypatch):
    monkeypatch.setenv("CALIBRATION_DATABASE_URL", database.url)
    yield database
    database.drop()


@pytest.fixture
def empty(server, monkeypatch):
    """An empty database, which CALIBRATION_DATABASE_URL names."""
    yield from _use(server.database(), monkeypatch)


@pytest.fixture
def db(server, _healthy_template, monkeypatch):
    """The same, holding `synthetic_calls()`."""
    yield from _use(server.database(_healthy_template), monkeypatch)


@pytest.fixture
def calibrate(capsys, monkeypatch):
    """Run a command in this process. Keyword arguments, if any, become ./calibration.toml."""

    def command(*arguments, **sections):
        if sections:
            Path("calibration.toml").write_text(tomlkit.dumps(sections))
        monkeypatch.setattr(sys, "argv", ["calibrate", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main()
        return Result(stop.value.code or os.EX_OK, *capsys.readouterr())

    return command


@pytest.fixture
def webhook(monkeypatch):
    with listening() as hook:
        monkeypatch.setenv("CALIBRATION_WEBHOOK_URL", hook.url)
        yield hook
