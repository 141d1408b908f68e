"""The Celery settings that runs and workers share."""

import os
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from dagster_celery.config import DEFAULT_CONFIG

from calibration_pipeline.errors import InputError

BROKER_VARIABLE = "CALIBRATION_BROKER_URL"


def app_arguments() -> dict[str, Any]:
    url = _broker_url()
    # A busy worker reserves no second step, which would wait behind the first and be lost with it.
    settings = DEFAULT_CONFIG | {"task_track_started": True, "worker_disable_prefetch": True}
    return {"broker": url, "backend": url, "config_source": settings}


def _broker_url() -> str:
    """Read here and never put in Dagster's config. Parsers quote a bad URL, password and all, so check it first."""
    url = os.environ.get(BROKER_VARIABLE, "").strip()
    with suppress(ValueError):
        parts = urlsplit(url)
        stray_password = "@" in parts.path + parts.query + parts.fragment
        if parts.scheme in ("redis", "rediss") and parts.hostname and parts.port != 0 and not stray_password:
            return url
    raise InputError(
        f"{BROKER_VARIABLE} is {'not a Redis URL' if url else 'not set'}. Set it as in redis://:password@host:6379/0, "
        "with any punctuation in the password percent-encoded."
    )
