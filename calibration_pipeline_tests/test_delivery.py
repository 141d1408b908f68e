"""Alerts against stand-ins for Slack, Discord, Teams, PagerDuty and a mail server."""

import html
import json
import logging
import ssl
import subprocess
import tomllib
from contextlib import ExitStack
from dataclasses import replace
from datetime import date

import pytest
from apprise.plugins import pagerduty as pagerduty_plugin
from apprise.plugins.base import NotifyBase
from apprise.plugins.discord import NotifyDiscord
from apprise.plugins.slack import NotifySlack

from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.steps import alerts, delivery, destinations
from calibration_pipeline.steps.alerts import Alert, Observed
from calibration_pipeline_tests.support import services
from calibration_pipeline_tests.support.services import Answer

TODAY = date(2026, 3, 1)
LINK = "http://127.0.0.1:3000/assets/holdout_score?view=checks&checkDetail=map_drift"
NAME = '@channel @everyone <!here> <@U1> <at>Al</at> [a](b) ``` "é"'
DRIFT = Alert("map_drift", f"Calls of {NAME} fell. " + "More. " * 1000, str(TODAY), LINK, "all", NAME)
SECRET = "secret" + "0" * 26
HTTP = ["slack", "slack://", "discord", "discord/slack", "teams", "pagerduty"]


def notices(known=(), seen=(DRIFT,)):
    return alerts.update(known, Observed(str(TODAY), LINK, seen, tried=["map_drift"]), TODAY)[1]


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    path = tmp_path_factory.mktemp("tls") / "loopback.pem"
    options = "-x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=a -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", "req", *options.split(), "-keyout", path, "-out", path], check=True, capture_output=True)
    return path


@pytest.fixture
def start(monkeypatch, certificate):
    """Starts a stand-in and names it in the variable. Apprise's fixed hosts all become the stand-in."""
    monkeypatch.setattr(delivery, "FIRST_WAIT_SECONDS", 0)
    monkeypatch.setattr(NotifyBase, "request_rate_per_sec", 0)
    monkeypatch.setattr(NotifySlack, "request_rate_per_sec", 0)
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(certificate))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate)
    with ExitStack() as stack:

        def started(name, *first):
            service = getattr(services, name.split("/")[0].rstrip(":"))
            server = stack.enter_context(services.serving(service, first, tls if name == "teams" else None))
            monkeypatch.setattr(NotifySlack, "webhook_url", f"{server.url}/services")
            monkeypatch.setattr(NotifyDiscord, "notify_url", server.url)
            monkeypatch.setitem(pagerduty_plugin.PAGERDUTY_API_LOOKUP, "us", server.url)
            urls = {
                "slack": f"{server.url}/services/T1/B1/{SECRET}",
                "slack://": f"slack://T1/B1/{SECRET}",
                "discord": f"discord://1234/{SECRET}",
                "discord/slack": f"{server.url}/api/webhooks/1234/{SECRET}/slack",
                "teams": f"workflows://127.0.0.1:{server.server_port}/flow/{SECRET}",
                "pagerduty": f"pagerduty://{SECRET}@{SECRET}",
            }
            monkeypatch.setenv("CALIBRATION_WEBHOOK_URL", urls[name])
            return server

        yield started


def strings(payload):
    if isinstance(payload, dict | list):
        return "\n".join(map(strings, payload.values() if isinstance(payload, dict) else payload))
    return str(payload)


def assert_whole_and_harmless(text):
    assert "ERROR on 2026-03-01: map_drift" in text
    assert LINK in html.unescape(text)
    assert not [mark for mark in ("@channel", "@everyone", "<!", "<@", "<at>", "](") if mark in text]
    assert tomllib.loads(text.split("```")[1])["accept"][0]["segment"] == NAME


@pytest.mark.parametrize("name", HTTP)
def test_a_long_alert_arrives_with_its_link_and_its_lines_to_paste_and_pings_nobody(start, name):
    server = start(name)
    (result,) = delivery.deliver("calls", notices())
    assert (result.failure, len(server.times)) == ("", 1)
    assert_whole_and_harmless(strings(server.taken))


def test_mail_has_the_finding_as_its_subject(monkeypatch):
    with services.mail_server() as server:
        url = f"mailto://127.0.0.1:{server.server_address[1]}?from=pipeline@example.org&to=oncall@example.org"
        monkeypatch.setenv("CALIBRATION_WEBHOOK_URL", url)
        delivery.deliver("calls", notices())
    (mail,) = server.taken
    assert mail["Subject"].startswith("calibration-pipeline: calls: ERROR on 2026-03-01: map_drift")
    assert_whole_and_harmless(mail.get_body(("plain",)).get_content())


def test_a_plain_webhook_gets_only_text_and_is_tried_again(start):
    server = start("slack", *[Answer(503)] * 3)
    alerts.post("calls", "model <!channel> & co")
    assert server.taken == [{"text": "calibration-pipeline: calls\n\nmodel &lt;!channel&gt; &amp; co"}]


@pytest.mark.parametrize("name", HTTP)
def test_a_redirect_to_a_page_is_not_sent_and_the_url_stays_secret(start, name, caplog):
    start(name, Answer(302, {"Location": "/"}))
    with caplog.at_level(logging.DEBUG, "apprise"):
        (result,) = delivery.deliver("calls", notices())
    assert result.failure.endswith("HTTP 302, a redirect, so the URL is wrong or has moved")
    assert len(result.outbox.notices) == 1
    assert SECRET not in caplog.text


def test_a_wrong_slack_path_is_an_error(start, monkeypatch):
    monkeypatch.setenv("CALIBRATION_WEBHOOK_URL", f"{start('slack').url}/servces/T1/B1/{SECRET}")
    with pytest.raises(CalibrationError, match="HTTP 302"):
        alerts.post("calls", "Hello")


@pytest.mark.parametrize("name", ["slack", "discord"])
def test_retry_after_is_waited_for(start, name):
    server = start(name, Answer(429, {"Retry-After": "1"}))
    alerts.post("calls", "Hello")
    refused, taken = server.times
    assert 1 <= taken - refused < 5


@pytest.mark.parametrize("name", HTTP)
def test_a_wait_longer_than_a_tick_is_left_to_a_later_one(start, name):
    server = start(name, Answer(429, {"Retry-After": "45"}))
    (result,) = delivery.deliver("calls", notices())
    assert "asked for a wait" in result.failure
    assert (len(server.times), len(result.outbox.notices)) == (1, 1)


def test_a_message_that_is_refused_goes_in_brief_and_blocks_none(start):
    server = start("slack", Answer(413))
    delivery.deliver("calls", [*notices(), destinations.Notice("Later")])
    brief, later = (each["text"] for each in server.taken)
    assert (LINK in brief, "More." in brief, later.endswith("Later")) == (True, False, True)


def test_a_flood_is_summed_up(start):
    server = start("slack")
    delivery.deliver("calls", notices(seen=[replace(DRIFT, segment=f"s{k}") for k in range(30)]))
    assert len(server.taken) == 11
    assert "And 20 more:" in server.taken[-1]["text"]


def test_pagerduty_resolves_each_incident_that_it_was_given_and_hears_no_news(start):
    server = start("pagerduty")
    narrow = replace(DRIFT, levels=[4, 6], span=(0.4, 0.6))
    wide = replace(DRIFT, levels=[2, 6], span=(0.2, 0.6))
    delivery.deliver("calls", [*notices([], [narrow]), *notices([narrow], [wide]), *notices([wide], [])])
    alerts.post("calls", "Backfill of calls")
    assert [event["event_action"] for event in server.taken] == ["trigger", "trigger", "resolve", "resolve"]
    keys = [event["dedup_key"] for event in server.taken]
    assert keys[0] == keys[2] != keys[1] == keys[3]


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("https://hooks.slack.com/services/T1/B1/x", "Slack-compatible"),
        ("https://discord.com/api/webhooks/1234/x/slack", "Slack-compatible"),
        ("https://discord.com/api/webhooks/1234/x", "Discord"),
        ("https://a.westus.logic.azure.com:443/workflows/f/triggers/manual/paths/invoke?sig=x", "Teams"),
        ("hooks.slack.com/services/T1/B1/x", "unknown"),
    ],
)
def test_the_urls_that_services_hand_out_are_known_without_calling_them(monkeypatch, url, name):
    monkeypatch.setenv("CALIBRATION_WEBHOOK_URL", url)
    (destination,) = destinations.configured()
    assert name in destination.name


def test_doctor_sends_a_test_alert_only_when_asked_and_says_why_it_failed(start, calibrate):
    server = start("discord", Answer(404))

    def webhook(*options):
        result = calibrate("doctor", "--json", *options)
        assert SECRET not in result.out + result.err
        return next((c["status"], c["message"]) for c in result.json["checks"] if c["name"] == "webhook")

    assert (webhook()[0], server.times) == ("pass", [])
    assert webhook("--test-alert") == ("fail", "URL 1, Discord, failed: HTTP 404.")
    assert webhook("--test-alert")[0] == "pass"
    assert "Test alert" in json.dumps(server.taken)
