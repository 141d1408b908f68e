import pytest

from calibration_pipeline_tests.support.publishing import Sqlite, create_calls


@pytest.fixture
def pg(empty):
    """PostgreSQL with a small table of calls."""
    create_calls(empty)
    return empty


@pytest.fixture
def sqlite(tmp_path, monkeypatch):
    database = Sqlite(tmp_path / "calls.db")
    monkeypatch.setenv("CALIBRATION_DATABASE_URL", database.url)
    create_calls(database)
    return database


@pytest.fixture(params=["pg", "sqlite"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(params=["table", "view"])
def target(request):
    return request.param
