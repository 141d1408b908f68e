"""rows_usable, source_fresh and min_n, at their limits."""

import pandas as pd
import pytest

from calibration_pipeline.checks.source import min_n, rows_usable, source_fresh
from calibration_pipeline.config import Checks, Window
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.stats.tallies import REASONS, Sizes, Tallies

WINDOWS = {"train": (True, False, False), "holdout": (False, True, False), "recent": (False, True, True)}


def tallies(*counts):
    """Each count is a window, a reason and a number of rows."""
    rows = [(*WINDOWS[window], REASONS.index(reason), n) for window, reason, n in counts]
    frame = pd.DataFrame(rows, columns=["train", "holdout", "recent", "reason", "n"])
    return Tallies(frame, Scale.parse("1-10"), 10)


@pytest.mark.parametrize(
    ("reason", "n", "severity"),
    [
        ("off_scale", 5, None),
        ("off_scale", 6, "WARN"),
        ("off_scale", 50, "WARN"),
        ("off_scale", 51, "ERROR"),
        ("late", 200, None),
        ("late", 201, "WARN"),
        ("late", 1000, "ERROR"),
    ],
)
def test_rows_usable(judge, reason, n, severity):
    verdict = rows_usable(judge, tallies(("holdout", "", 1000 - n), ("holdout", reason, n)))
    assert (verdict.severity, verdict.withholds) == (severity, severity == "ERROR")
    assert verdict.table == [{"reason": reason, "rows": n}]


def test_a_new_fault_shows_on_its_first_day(judge):
    verdict = rows_usable(judge, tallies(("train", "", 10_000), ("recent", "", 90), ("recent", "unknown_pick", 10)))
    assert verdict.cause == "10 of 100 settled rows of the last 3 days (10.0%) are malformed: 10 with an unknown pick."


@pytest.mark.parametrize(
    ("window", "reason", "severity"),
    [("recent", "", None), ("holdout", "", "WARN"), ("train", "", "ERROR"), ("recent", "unsettled", "ERROR")],
)
def test_source_fresh(judge, window, reason, severity):
    assert source_fresh(judge, tallies((window, reason, 1)), Window()).severity == severity


def test_one_day_is_singular(judge):
    verdict = source_fresh(judge, tallies(("train", "", 1)), Window(holdout_days=1, label_delay_days=1))
    assert verdict.cause.startswith("No call that became 1 day old in the last 1 day is settled")


def test_min_n_names_only_the_window_that_is_short(judge):
    enough = min_n(judge, "single", Sizes(200, 30), None, Checks())
    assert enough.passed
    assert enough.cause == "Single calls: 200 to fit on and 30 to score on, after the dedupe by match."
    verdict = min_n(judge, "single", Sizes(200, 29), Sizes(90, 20), Checks())
    assert verdict.cause == (
        "Too few single calls: 29 in the holdout window (it needs 30), after the dedupe by match. "
        "train_days = 90 and holdout_days = 20 would pass."
    )
    assert verdict.consequence.startswith("This group is not published")
    assert verdict.action == "Change the windows, or wait for more calls"
