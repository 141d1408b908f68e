import traceback

import pytest

from calibration_pipeline.errors import InputError
from calibration_pipeline.orchestration.cluster.broker import app_arguments

SECRET = "hunter2"


def test_an_unset_broker_is_named(monkeypatch):
    monkeypatch.delenv("CALIBRATION_BROKER_URL", raising=False)
    with pytest.raises(InputError, match="CALIBRATION_BROKER_URL is not set"):
        app_arguments()


@pytest.mark.parametrize(
    "url",
    ["amqp://u:{}@127.0.0.1", "redis://:{}/x@127.0.0.1", "redis://u:1#{}@127.0.0.1", "redis://u:{}", "redis://:[{}]@"],
)
def test_a_bad_url_is_refused_without_quoting_its_password(url, monkeypatch):
    monkeypatch.setenv("CALIBRATION_BROKER_URL", url.format(SECRET))
    with pytest.raises(InputError, match="not a Redis URL") as refused:
        app_arguments()
    assert SECRET not in "".join(traceback.format_exception(refused.value))
