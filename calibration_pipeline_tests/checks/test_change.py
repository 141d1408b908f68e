"""outcomes_plausible, map_drift and served_calibration, and the alerts that they make."""

import tomllib
from dataclasses import replace
from datetime import date
from types import SimpleNamespace

import pytest

from calibration_pipeline.checks.change import About, map_drift, outcomes_plausible, served_calibration
from calibration_pipeline.config import Acceptance, Checks, parse_settings
from calibration_pipeline.stats.drift import Miss
from calibration_pipeline.stats.evidence import Subject
from calibration_pipeline.stats.group_fit import Replayed
from calibration_pipeline.stats.maps.faults import Fault
from calibration_pipeline.stats.scores import Drift
from calibration_pipeline.steps.alerts import Observed, alerts_in, update

ABOUT = About("all", date(2026, 3, 1), by_model=True)
A, B = Subject("model", "a"), Subject("model", "b")


def miss(subject, followed_age=None):
    return Miss(subject, "level", 400, 0.4, 0.6, -0.2, 1e-9, since_age=5, last_age=1, followed_age=followed_age)


def verdicts(judge, drift=(), served=(), about=ABOUT, first_run=False):
    replayed = Replayed(SimpleNamespace(drift=Drift(0.5, 0.6, -0.1, 0.1)), drift, served, None, ())
    return map_drift(judge, about, replayed, Checks(), follow=True, first_run=first_run), served_calibration(
        judge, about, replayed, Checks(), ()
    )


@pytest.mark.parametrize(
    ("drift", "served", "severities", "alerts"),
    [
        ((), None, [None, None], []),
        ((), (), [None, None], []),
        ((miss(A),), (), ["ERROR", None], ["map_drift"]),
        ((miss(A), miss(Subject())), (miss(A),), ["ERROR", "ERROR"], ["map_drift"]),
        ((miss(A, 3),), (miss(A),), ["WARN", "WARN"], []),
        ((miss(A, 3),), (miss(A, 3),), ["ERROR", "ERROR"], ["map_drift"]),
        ((miss(A, 3),), (miss(B),), ["WARN", "ERROR"], ["served_calibration"]),
        ((miss(A),), (miss(B, 5),), ["ERROR", "ERROR"], ["map_drift", "served_calibration"]),
        ((), (miss(B, 5),), [None, "ERROR"], ["served_calibration"]),
    ],
)
def test_one_cause_makes_one_alert(judge, drift, served, severities, alerts):
    found = verdicts(judge, drift, served)
    assert [verdict.severity for verdict in found] == severities
    opened, _ = update([], Observed("", "", alerts_in(found, "", str)), ABOUT.fit_date)
    assert [alert.check for alert in opened] == alerts


def test_a_miss_is_told_with_its_model_and_dates(judge):
    drift, _ = verdicts(judge, (miss(Subject("all", "a / north"), 3),))
    assert drift.cause == (
        "Calls of model 'a' in segment 'north' settled since 2026-02-24 hit 40.0% (n=400), 20.0 points below the "
        "60.0% of the train window's map. This has been followed since 2026-02-26."
    )


@pytest.mark.parametrize(("new", "first_run"), [(True, False), (False, True)])
def test_a_change_pages_when_it_appears_though_it_is_followed(judge, new, first_run):
    drift, _ = verdicts(judge, (replace(miss(A, 3), new=new),), first_run=first_run)
    assert (drift.severity, "already follows" in drift.cause) == ("ERROR", True)


@pytest.mark.parametrize(
    ("rate", "expected", "span", "said"),
    [
        (0.0215, 0.005, (0, 1), "hit 2.1% (n=400), 4.3 times as often as the 0.50% of"),
        (0.001, 0.005, (0, 0.01), "up to 1.0% hit 0.10% (n=400), 0.20 times as often as the 0.50% of"),
        (0.97, 0.999, (0.99, 1), "over 99.0% hit 97.0% (n=400), so they missed 30 times as often as at the 99.9% of"),
    ],
)
def test_a_miss_in_odds_pages_beside_one_in_points(judge, rate, expected, span, said):
    in_odds = replace(miss(A), hit_rate=rate, expected=expected, gap=rate - expected, in_odds=True, span=span)
    drift, _ = verdicts(judge, (in_odds, miss(B)))
    assert [finding.model for finding in drift.findings] == ["a", "b"]
    assert said in drift.cause


def test_with_a_delay_calls_go_by_when_they_were_made_and_maps_follow_later(judge):
    drift, _ = verdicts(judge, (miss(A, 3),), about=replace(ABOUT, delay=10))
    assert drift.cause.startswith("Calls of model 'a' made since 2026-02-24")
    assert drift.cause.endswith("followed since 2026-03-08.")


def test_accepting_one_model_leaves_another_open(judge):
    known = Acceptance(check="map_drift", model="a", reason="known", until=ABOUT.fit_date)
    drift, _ = verdicts(replace(judge, accepted=[known]), (miss(A), miss(B)))
    assert [finding.model for finding in drift.findings] == ["b"]


@pytest.mark.parametrize("first", [Subject(), A])
def test_the_acceptance_that_an_alert_offers_silences_no_model_and_no_segment(judge, first):
    _, (notice,) = update([], Observed("", "", alerts_in(verdicts(judge, (miss(first),)), "", str)), ABOUT.fit_date)
    pasted = replace(judge, accepted=parse_settings(tomllib.loads(notice.acceptance)).accept)
    subjects = (first, B, Subject("all", "a / north"))
    assert [verdicts(pasted, (miss(each),))[0].severity for each in subjects] == ["WARN", "ERROR", "ERROR"]


@pytest.mark.parametrize(("model", "still_open"), [("", ["b"]), ("*", [])])
def test_an_accepted_drift_of_the_group_does_not_hide_a_model_that_fell_further(judge, model, still_open):
    known = Acceptance(check="map_drift", model=model, reason="known", until=ABOUT.fit_date)
    misses = (miss(Subject()), miss(A), replace(miss(B), hit_rate=0.2, gap=-0.4))
    drift, _ = verdicts(replace(judge, accepted=[known]), misses)
    assert [finding.model for finding in drift.findings] == still_open


@pytest.mark.parametrize(("ongoing", "severity"), [([], None), ([False], "WARN"), ([False, True], "ERROR")])
def test_only_an_ongoing_fault_pages(judge, ongoing, severity):
    faults = [Fault(A, "all_misses", 5, 1, each, 400, 0.0, 0.6) for each in ongoing]
    verdict = outcomes_plausible(judge, ABOUT, faults)
    assert (verdict.severity, len(verdict.findings), verdict.withholds) == (severity, sum(ongoing), False)


@pytest.mark.parametrize(("last_age", "when"), [(3, "from 2026-02-24 to 2026-02-26"), (5, "on 2026-02-24")])
def test_a_miss_that_ended_earlier_gives_its_last_day(judge, last_age, when):
    drift, _ = verdicts(judge, (replace(miss(A), last_age=last_age),))
    assert drift.cause.startswith(f"Calls of model 'a' settled {when} hit 40.0% (n=400)")


def test_among_several_segment_columns_a_finding_names_its_column(judge):
    faults = [
        Fault(Subject(f"segment.{name}", "true"), "all_hits", 5, 1, True, 400, 1, 0.6) for name in ("cup", "home")
    ]
    verdict = outcomes_plausible(judge, replace(ABOUT, several_segments=True), faults)
    assert [finding.segment for finding in verdict.findings] == ["cup=true", "home=true"]
