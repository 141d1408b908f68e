from datetime import UTC, datetime, timedelta

import numpy as np
import pandas as pd
import pytest

from calibration_pipeline.config import parse_settings
from calibration_pipeline.steps.arrivals import Arrivals, arrivals_of
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.source import arrivals
from calibration_pipeline.warehouse.source.roles import SourceTable
from calibration_pipeline_tests.support import arrivals as stories
from calibration_pipeline_tests.support.calls import FIT_DATE
from calibration_pipeline_tests.support.publishing import Sqlite, before_statements

END = datetime(FIT_DATE.year, FIT_DATE.month, FIT_DATE.day, tzinfo=UTC)


@pytest.fixture(params=["pg", "sqlite"])
def either(request, tmp_path):
    return request.getfixturevalue("empty") if request.param == "pg" else Sqlite(tmp_path / "calls.db")


@pytest.fixture
def source_of(either):
    with Database(either.url) as db:

        def source(window=(), **names):
            settings = parse_settings({"source": stories.SOURCE | names, "window": dict(window)})
            with db.transaction(read_only=True) as connection:
                return SourceTable(db, connection, settings)

        yield source


def test_an_old_export_is_judged_as_of_its_end_and_a_fit_date_as_of_its_start(either, source_of):
    stories.load(either, stories.late_hits(np.random.default_rng(0), 3_000), END)
    found = arrivals_of(source_of())
    assert (found.delay_days, found.as_of - found.pending_from) == (20, timedelta(20))
    assert END - timedelta(1) < found.as_of <= END
    assert "half of the hits take 20 days or less and half of the misses 1," in found.finding
    assert arrivals_of(source_of(settled_at="")).delay_days == 20

    earlier = arrivals_of(source_of(), FIT_DATE - timedelta(50))
    assert (earlier.delay_days, earlier.as_of.date()) == (20, FIT_DATE - timedelta(51))
    assert arrivals_of(source_of(), FIT_DATE + timedelta(200)).delay_days is None

    given = arrivals_of(source_of({"label_delay_days": 30}))
    assert (given.delay_days, given.as_of - given.pending_from) == (None, timedelta(30))
    assert arrivals_of(source_of({"label_delay_days": 0})).delay_days is None

    timeless, sent = source_of(created_at="", settled_at=""), []
    with before_statements(sent.append):
        assert (arrivals_of(timeless), sent) == (Arrivals(), [])


@pytest.mark.parametrize("key", ["id", ""])
def test_thinning_repeats_and_spares_a_small_model_and_a_rare_outcome(either, source_of, monkeypatch, key):
    rng = np.random.default_rng(0)
    new = stories.stream(rng, 300, 25, model="new").eval("lag = 45 - 44 * hit")
    old = stories.stream(rng, 12_000, rare=True).assign(lag=0)
    stories.load(either, pd.concat([old, new], ignore_index=True), END)
    monkeypatch.setattr(arrivals, "MOST_CALLS", 2_000)
    source = source_of(id=key)
    calls, again = (arrivals.sample_calls(source, arrivals.Period(None, END)) for _ in range(2))
    assert sorted(calls["made"]) == sorted(again["made"])
    assert len(calls) < 2_200
    assert calls["weight"].sum() == pytest.approx(12_300, rel=0.08)
    assert (calls["model"] == "new").sum() == 300
    assert calls.query("model == 'a'")["hit"].sum() == old["hit"].sum()
    assert "for the model 'new'" in arrivals_of(source).finding
