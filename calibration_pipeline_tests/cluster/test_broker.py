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
    [
        "amqp://u:{}@127.0.0.1",
        "redis://:{}/x@127.0.0.1",
        "redis://u:1#{}@127.0.0.1",
        "redis://u:{}",
        "redis://:[{}]@",
        "rediss://:{};x@127.0.0.1",
        "rediss://127.0.0.1?password={}",
    ],
)
def test_a_bad_url_is_refused_without_quoting_its_password(url, monkeypatch):
    monkeypatch.setenv("CALIBRATION_BROKER_URL", url.format(SECRET))
    with pytest.raises(InputError, match="not a Redis URL") as refused:
        app_arguments()
    assert SECRET not in "".join(traceback.format_exception(refused.value))


@pytest.mark.parametrize(
    ("scheme", "query", "message"),
    [
        ("redis", "ssl_ca_certs=ca.pem", "must begin with rediss://"),
        ("rediss", "ssl_cert_reqs=none", "always checked"),
        ("rediss", "ssl_cert_reqs=CERT_OPTIONAL", "always checked"),
        ("rediss", "ssl_check_hostname=false", "always checked"),
        ("rediss", "ssl%5Fcheck_hostname=false", "always checked"),
        ("rediss", "ssl_ca_certs=", "not a readable file"),
        ("rediss", "ssl_ca_certs=missing.pem", "not a readable file"),
        ("rediss", "ssl_ca_certs=text", "not a readable file"),
        ("rediss", "ssl_certfile=text", "not a readable PEM certificate"),
        ("rediss", "ssl_keyfile=text", "not a readable PEM certificate"),
    ],
)
def test_a_bad_tls_option_is_refused_without_quoting_the_password(scheme, query, message, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "text").write_text("not PEM")
    monkeypatch.setenv("CALIBRATION_BROKER_URL", f"{scheme}://:{SECRET}@127.0.0.1/0?{query}")
    with pytest.raises(InputError, match=message) as refused:
        app_arguments()
    assert SECRET not in "".join(traceback.format_exception(refused.value))


def test_only_the_tls_options_leave_the_url(monkeypatch):
    url = "rediss://user:p%40ss@127.0.0.1:6380/2?connect_timeout=5"
    monkeypatch.setenv("CALIBRATION_BROKER_URL", f"{url}&ssl_cert_reqs=CERT_REQUIRED")
    arguments = app_arguments()
    assert (arguments["broker"], arguments["backend"]) == (url, url)
