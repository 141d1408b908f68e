"""The counts must never rule out late outcomes that are there, and should for a source that has none."""

from datetime import UTC, date, datetime

import numpy as np
import pytest

from calibration_pipeline.config import parse_settings
from calibration_pipeline.stats.arrival_signs import may_be_late
from calibration_pipeline.steps.counting import Counting
from calibration_pipeline.steps.from_file import numbered
from calibration_pipeline.warehouse.source.in_memory import embedded
from calibration_pipeline_tests.support import arrivals

END = date(2026, 3, 1)


def signs(story, *, dated=True, only_decided=False, n=6_000, **window):
    end = datetime(END.year, END.month, END.day, tzinfo=UTC).timestamp()
    table = arrivals.observed(story(np.random.default_rng(0), n), end, dated)
    settings = parse_settings({"source": {"scale": "probability"}, "window": {"label_delay_days": 0, **window}})
    with embedded(numbered(table.dropna() if only_decided else table), settings) as (db, for_it):
        return may_be_late(Counting(db, for_it, [END]).draft(END).tallies, settings.window.holdout_days)


@pytest.mark.parametrize("story", arrivals.LATE)
@pytest.mark.parametrize("table", [{}, {"dated": False}, {"only_decided": True}], ids=str)
def test_late_outcomes_leave_a_sign(story, table):
    assert signs(story, **table)


def slow(calls, outcome, days):
    return calls.assign(lag=np.where(calls["hit"] == outcome, days, 0))


def test_a_rare_outcome_that_is_late_leaves_a_sign_though_few_calls_are_open():
    def story(rng, n):
        return slow(arrivals.stream(rng, n, days=110).assign(stated=0.015, hit=rng.random(n) < 0.015), True, 8)

    assert signs(story, dated=False, n=20_000)


def test_a_long_holdout_does_not_hide_the_open_calls_of_its_last_days():
    assert signs(lambda rng, n: slow(arrivals.stream(rng, n), False, 4), dated=False, holdout_days=100)


def test_a_few_calls_whose_lags_lie_far_apart_leave_a_sign():
    assert signs(arrivals.late_hits, only_decided=True, n=1_500, holdout_days=2)


def test_outcomes_that_come_within_hours_leave_none():
    assert not signs(lambda rng, n: arrivals.stream(rng, n).assign(lag=rng.uniform(0, 0.1, n)))
