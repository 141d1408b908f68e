"""rediss://, on a real Redis that speaks only TLS."""

import subprocess
import traceback
from urllib.parse import urlencode

import pytest
import redis
from dagster_celery.make_app import make_app
from kombu.exceptions import OperationalError

from calibration_pipeline.orchestration.cluster.broker import app_arguments
from calibration_pipeline_tests.support.postgres import PASSWORD
from calibration_pipeline_tests.support.ui import eventually

TOY = "calibration_pipeline_tests.cluster.toy_worker"


@pytest.fixture(scope="module")
def pem(tmp_path_factory):
    """A folder of certificates, each NAME.pem with its NAME.key."""
    folder = tmp_path_factory.mktemp("certificates")
    # The system's configuration would add extensions of its own.
    (folder / "openssl.cnf").write_text("[req]\ndistinguished_name = names\n[names]\n")

    def issue(name, *options):
        command = ["openssl", "req", "-config", "openssl.cnf", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2"]
        files = ["-keyout", f"{name}.key", "-out", f"{name}.pem"]
        subprocess.run([*command, "-subj", f"/CN={name}", *files, *options], cwd=folder, check=True)

    for name in ("ca", "other-ca"):
        issue(name, "-addext", "basicConstraints=critical,CA:TRUE", "-addext", "keyUsage=critical,keyCertSign")
    for name, host in {"server": "IP:127.0.0.1", "elsewhere": "DNS:redis.invalid", "client": "DNS:a.invalid"}.items():
        issue(name, "-CA", "ca.pem", "-CAkey", "ca.key", "-addext", f"subjectAltName={host}")
    return folder


@pytest.fixture
def broker(start_redis):
    """Replaces the plain Redis that `start_worker` would ask for: each test here starts its own."""


@pytest.fixture
def serve(start_redis, pem, monkeypatch):
    """Starts Redis with a certificate, and names it in CALIBRATION_BROKER_URL with the given files as options."""

    def start(certificate, **files):
        port = start_redis(
            *("--tls-cert-file", pem / f"{certificate}.pem"),
            *("--tls-key-file", pem / f"{certificate}.key"),
            *("--tls-ca-cert-file", pem / "ca.pem"),
            *("--tls-auth-clients", "yes" if "ssl_certfile" in files else "no"),
        )
        query = urlencode({option: pem / name for option, name in files.items()})
        url = f"rediss://:{PASSWORD}@127.0.0.1:{port}/0?{query}"
        monkeypatch.setenv("CALIBRATION_BROKER_URL", url.removesuffix("?"))

    return start


@pytest.mark.parametrize(
    "files",
    [
        {},
        {"ssl_ca_certs": "ca.pem"},
        {"ssl_ca_certs": "ca.pem", "ssl_certfile": "client.pem", "ssl_keyfile": "client.key"},
    ],
    ids=["system CA", "private CA", "client certificate"],
)
def test_a_task_and_its_result_pass_with_a_trusted_certificate(files, serve, start_worker, pem, tmp_path, monkeypatch):
    if not files:
        monkeypatch.setenv("SSL_CERT_FILE", str(pem / "ca.pem"))
    serve("server", **files)
    start_worker("toy", app=TOY)
    with make_app(app_arguments()) as app:
        assert app.send_task("sleep", [0.25], queue="dagster").get(timeout=120) == 0.25
        # This is how a run learns that a worker still holds its step.
        assert "celery@toy" in eventually(app.control.inspect().active)
    assert PASSWORD not in (tmp_path / "toy.log").read_text()


@pytest.mark.parametrize(
    ("certificate", "files", "reason"),
    [
        ("server", {}, "self.signed|unable to get local issuer"),
        ("server", {"ssl_ca_certs": "other-ca.pem"}, "self.signed|unable to get local issuer"),
        ("elsewhere", {"ssl_ca_certs": "ca.pem"}, "not valid for '127.0.0.1'"),
    ],
    ids=["unknown CA", "another CA", "another host"],
)
def test_the_queue_and_the_results_each_refuse_a_bad_certificate(certificate, files, reason, serve, caplog):
    serve(certificate, **files)
    with make_app(app_arguments()) as app:
        with app.connection_for_write() as connection, pytest.raises(OperationalError, match=reason) as queue:
            connection.ensure_connection(max_retries=0)
        with pytest.raises(redis.ConnectionError, match=reason) as results:
            app.backend.client.ping()
    said = [caplog.text, *traceback.format_exception(queue.value), *traceback.format_exception(results.value)]
    assert PASSWORD not in "".join(said)


def test_a_worker_says_why_it_refuses_a_certificate(serve, start_worker, tmp_path):
    serve("elsewhere", ssl_ca_certs="ca.pem")
    start_worker("toy", app=TOY)
    log = tmp_path / "toy.log"
    eventually(lambda: "certificate verify failed" in log.read_text())
    assert PASSWORD not in log.read_text()
