"""What needs no database: acceptances, alerts and telemetry."""

import os
from dataclasses import replace
from pathlib import Path

import yaml

from calibration_pipeline.checks.words import listed
from calibration_pipeline.config import (
    WEBHOOK_VARIABLE,
    Settings,
)
from calibration_pipeline.setup.doctor.diagnosis import Diagnosis
from calibration_pipeline.steps import destinations
from calibration_pipeline.steps.delivery import deliver

_SET_THE_WEBHOOK = (
    f"Set {WEBHOOK_VARIABLE} to the webhook's URL from Slack, Discord or Teams, or to one of Apprise's, "
    "such as pagerduty://... or mailtos://...; spaces separate several."
)


def acceptances(settings: Settings) -> Diagnosis:
    expired = [entry for entry in settings.accept if entry.until < settings.window.today()]
    if not expired:
        return Diagnosis("pass", "None has expired.")
    said = listed([f"{entry.check} ({entry.reason!r}) on {entry.until}" for entry in expired])
    return Diagnosis("warn", f"Expired: {said}.", "Delete each such [[accept]] entry, or give it a later `until`.")


def webhook() -> Diagnosis:
    found = destinations.configured()
    if not found:
        return Diagnosis("warn", f"{WEBHOOK_VARIABLE} is not set, so no alert will be sent.", _SET_THE_WEBHOOK)
    for place, destination in enumerate(found, 1):
        if isinstance(destination, destinations.Unusable):
            said = f"No alert will be sent to URL {place} in {WEBHOOK_VARIABLE}: {destination.cause}."
            return Diagnosis("warn", said, _SET_THE_WEBHOOK)
    names = listed([destination.name for destination in found])
    return Diagnosis("pass", f"Alerts go to {names}. Nothing was sent; --test-alert sends one.")


def send_test_alert(source: str) -> Diagnosis:
    detail = "`calibrate doctor --test-alert` sent this, and nothing is wrong. If it opened an incident, resolve it."
    deliveries = deliver(source, [destinations.Notice("Test alert", detail, kind="opens", incident="test")])
    if not deliveries:
        return replace(webhook(), status="fail")
    said = [
        f"URL {place}, {each.destination.name}, " + ("took the test alert." if each.sent else f"failed: {each.cause}.")
        for place, each in enumerate(deliveries, 1)
    ]
    if all(each.sent for each in deliveries):
        return Diagnosis("pass", " ".join([*said, "See that it arrived."]))
    return Diagnosis("fail", " ".join(said), _SET_THE_WEBHOOK)


def telemetry(path: Path) -> Diagnosis:
    if not os.path.lexists(path):
        return Diagnosis("pass", f"There is no {path} yet; the one that `calibrate` writes has telemetry off.")
    try:
        instance = yaml.safe_load(path.read_bytes())
    except (OSError, yaml.YAMLError):
        return Diagnosis(
            "fail", f"{path} cannot be read as YAML.", "Correct it, or delete it to have a new one written."
        )
    match instance:
        case {"telemetry": {"enabled": False}}:
            return Diagnosis("pass", f"It is off in {path}.")
    return Diagnosis("warn", f"{path} leaves Dagster's telemetry on.", "Put `telemetry: {enabled: false}` in it.")
