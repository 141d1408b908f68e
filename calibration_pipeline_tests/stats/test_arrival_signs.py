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


def signs(story, *, dated=True, only_decided=False):
    end = datetime(END.year, END.month, END.day, tzinfo=UTC).timestamp()
    table = arrivals.observed(story(np.random.default_rng(0), 6_000), end, dated)
    settings = parse_settings({"source": {"scale": "probability"}, "window": {"label_delay_days": 0}})
    with embedded(numbered(table.dropna() if only_decided else table), settings) as (db, for_it):
        return may_be_late(Counting(db, for_it, [END]).draft(END).tallies)


@pytest.mark.parametrize("story", arrivals.LATE)
@pytest.mark.parametrize("table", [{}, {"dated": False}, {"only_decided": True}], ids=str)
def test_late_outcomes_leave_a_sign(story, table):
    assert signs(story, **table)


def test_outcomes_that_come_within_hours_leave_none():
    assert not signs(lambda rng, n: arrivals.stream(rng, n).assign(lag=rng.uniform(0, 0.1, n)))
