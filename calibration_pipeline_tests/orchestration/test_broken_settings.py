"""A mistake in the settings file reaches the person on call."""

import runpy
from pathlib import Path

import pytest

from calibration_pipeline.errors import InputError
from calibration_pipeline.orchestration import calibration_definitions
from calibration_pipeline.steps.broken_settings import salvage
from calibration_pipeline_tests.support.real_data import REPOSITORY
from calibration_pipeline_tests.support.sensor import Sensor

GOOD = """[source]
name = "tips"
[[accept]]
check = "min_n"
reason = "Off-season"
until = 2999-01-01
"""
PASTED = '[[accept]]\ncheck = "map_drift"\nreason = "Known"\nuntil = 2999-01-01\n'
SENSOR = "tips_calibration_alerts"


def location(text):
    Path("calibration.toml").write_text(text)
    return runpy.run_path(str(REPOSITORY / "calibration_pipeline" / "definitions.py"))["defs"]


@pytest.fixture
def tick(instance, webhook):
    return Sensor(instance, webhook)


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        (PASTED.replace("map_drift", "map_drfit"), "map_drfit"),
        (PASTED.replace("until", "untill"), "unknown key accept.1.untill"),
        (PASTED.replace('"Known"', '"Known'), "line 9"),
        (PASTED.replace("[[accept]]", "[accept]"), "line 7"),
        (f"```\n{PASTED}```\n".replace("map_drift", "drift"), "line 7"),
    ],
    ids=["value", "key", "quote", "heading", "fence"],
)
def test_a_bad_acceptance_is_told_and_left_out_and_the_schedule_goes_on(tick, pasted, cause):
    defs = location(f'{GOOD}{pasted}[schedule]\nat = "07:30"\n')
    assert defs.resolve_schedule_def("tips_daily_calibration_schedule").cron_schedule == "30 7 * * *"
    assert [entry.reason for entry in salvage(Path("calibration.toml")).settings.accept] == ["Off-season"]
    text = tick(defs, SENSOR)
    assert ": an acceptance cannot be read" in text
    assert cause in text
    assert tick(defs, SENSOR) == ""
    assert "Cleared" in tick(location(GOOD + PASTED), SENSOR)


@pytest.mark.parametrize(
    "text",
    [GOOD + "[window]\ntrain_days = ninety\n", GOOD + 'where = "live"\n'],
    ids=["elsewhere", "pasted into a section"],
)
def test_another_mistake_is_told_before_the_reload_and_stays_open_after_it(tick, text):
    loaded = location(GOOD)
    stopped = location(text)
    assert "No fit will run" in tick(loaded, SENSOR)
    assert not stopped.schedules
    assert [asset.key.path for asset in stopped.assets] == [["tips", "settings_cannot_be_read"]]
    assert tick(stopped, SENSOR) == ""
    assert tick.said.startswith("Nothing runs: ")
    assert "Cleared" in tick(location(GOOD), SENSOR)


def test_a_location_that_starts_with_unusable_settings_tells(tick):
    assert "unknown key window.trian_days" in tick(location(GOOD + "[window]\ntrian_days = 9\n"), SENSOR)


def test_a_bad_acceptance_does_not_stop_a_deployment_of_ones_own():
    Path("own.toml").write_text('[[accept]]\ncheck = "map_drfit"\n')
    assert [each.name for each in calibration_definitions("own.toml").schedules] == ["daily_calibration_schedule"]
    Path("own.toml").write_text("[sorce]\n")
    with pytest.raises(InputError, match="sorce"):
        calibration_definitions("own.toml")


def test_a_mistyped_heading_leaves_the_sensor_its_name():
    Path("calibration.toml").write_text('[sorce]\nname = "my-shop"\n')
    assert salvage(Path("calibration.toml")).settings.source.name == "my-shop"
