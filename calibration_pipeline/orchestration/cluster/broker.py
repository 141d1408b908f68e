"""The Celery settings that runs and workers share."""

import os
import ssl
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from dagster_celery.config import DEFAULT_CONFIG

from calibration_pipeline.errors import InputError

BROKER_VARIABLE = "CALIBRATION_BROKER_URL"
_TLS_FILES = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")
# Accepted because they ask for what is done anyway, and Celery users are used to writing them.
_TLS_IMPLIED = {("ssl_cert_reqs", "required"), ("ssl_cert_reqs", "cert_required"), ("ssl_check_hostname", "true")}


def app_arguments() -> dict[str, Any]:
    url, tls = _split_tls(_broker_url())
    # A busy worker reserves no second step, which would wait behind the first and be lost with it.
    settings = DEFAULT_CONFIG | {"task_track_started": True, "worker_disable_prefetch": True}
    if tls:
        settings |= {"broker_use_ssl": tls, "redis_backend_use_ssl": tls}
    return {"broker": url, "backend": url, "config_source": settings}


def _broker_url() -> str:
    """Read here and never put in Dagster's config. Parsers quote a bad URL, password and all, so check it first."""
    url = os.environ.get(BROKER_VARIABLE, "").strip()
    with suppress(ValueError):
        parts = urlsplit(url)
        # Celery reads a semicolon as the start of another URL, and masks no password in a query.
        stray_password = "@" in parts.path + parts.query + parts.fragment or ";" in url or "password=" in parts.query
        if parts.scheme in ("redis", "rediss") and parts.hostname and parts.port != 0 and not stray_password:
            return url
    raise InputError(
        f"{BROKER_VARIABLE} is {'not a Redis URL' if url else 'not set'}. Set it as in redis://:password@host:6379/0, "
        "with any punctuation in the password percent-encoded."
    )


def _split_tls(url: str) -> tuple[str, dict[str, Any]]:
    """The URL without its TLS options, and the TLS settings, which are empty for redis://.

    Left to themselves, the broker checks no certificate and the result backend refuses to start. The options
    leave the URL because a single one there makes the broker drop all of these settings.
    """
    parts = urlsplit(url)
    options = parse_qsl(parts.query, keep_blank_values=True)
    given = {name: value for name, value in options if name.startswith("ssl")}
    if parts.scheme == "redis":
        if given:
            raise InputError(f"{BROKER_VARIABLE} has TLS options, so it must begin with rediss://.")
        return url, {}
    if any(name not in _TLS_FILES and (name, value.lower()) not in _TLS_IMPLIED for name, value in given.items()):
        raise InputError(
            f"{BROKER_VARIABLE} has a TLS option other than {', '.join(_TLS_FILES)}. The server's certificate and "
            "host name are always checked: name a private CA with ?ssl_ca_certs=/path/to/ca.pem."
        )
    files = {name: given[name] for name in _TLS_FILES if name in given}
    _check_files(files)
    rest = urlencode([(name, value) for name, value in options if name not in given])
    # Before version 6, redis-py checks the host name only when asked.
    checks = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
    return parts._replace(query=rest).geturl(), files | checks


def _check_files(files: dict[str, str]) -> None:
    """Celery would take a bad file for an outage of Redis, and keep trying."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        if "ssl_ca_certs" in files:
            context.load_verify_locations(files["ssl_ca_certs"])
    except (OSError, ValueError):
        raise InputError(f"ssl_ca_certs in {BROKER_VARIABLE} is not a readable file of PEM certificates.") from None
    try:
        if "ssl_certfile" in files or "ssl_keyfile" in files:
            # The empty password keeps OpenSSL from prompting for one.
            context.load_cert_chain(files.get("ssl_certfile", ""), files.get("ssl_keyfile"), password="")
    except (OSError, ValueError):
        raise InputError(
            f"ssl_certfile and ssl_keyfile in {BROKER_VARIABLE} are not a readable PEM certificate "
            "and its unencrypted key."
        ) from None
