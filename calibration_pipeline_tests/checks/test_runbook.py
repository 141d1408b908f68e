import pytest

from calibration_pipeline.checks import runbook
from calibration_pipeline.checks.words import GUIDES


@pytest.mark.parametrize("check", [*GUIDES, "nothing_open"])
def test_every_check_has_a_section_that_stands_alone(check):
    section = runbook.section(check)
    assert len(section) > 100
    assert "](" not in section
    assert "\n## " not in section


def test_the_command_prints_one_section_and_names_the_checks(calibrate):
    shown = calibrate("runbook", "study_fresh").out
    assert "no study is saved" in shown.lower()
    assert "Nothing was settled" not in shown
    assert "Nothing was settled" in calibrate("runbook").out
    refused = calibrate("runbook", "drift")
    assert (refused.code, "map_drift" in refused.err) == (2, True)


def test_the_command_knows_the_check_that_only_dagster_shows(calibrate):
    shown = calibrate("runbook", "nothing_open")
    assert (shown.code, "sums up the others" in shown.out) == (0, True)
    assert runbook.check_names() == [*GUIDES, "nothing_open"]
