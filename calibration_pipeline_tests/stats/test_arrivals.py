import numpy as np
import pandas as pd
import pytest

from calibration_pipeline.stats.arrivals import late_outcomes, waiting_days
from calibration_pipeline_tests.support import arrivals as stories
from calibration_pipeline_tests.support.arrivals import DAY, LATE, ON_TIME, observed, sampled

either_way = pytest.mark.parametrize("dated", [True, False], ids=["dated", "undated"])


def calls_of(story, dated, n=20_000, seed=0):
    return sampled(observed(story(np.random.default_rng(seed), n), 0, dated))


@either_way
@pytest.mark.parametrize("story", LATE)
def test_late_outcomes_are_noticed_with_a_delay_that_suffices(story, dated):
    late = late_outcomes(calls_of(story, dated), 0, states=True)
    assert LATE[story] <= late.days <= (140 if story is stories.gradual else LATE[story] + 1)
    assert late.hits_first == (story is not stories.late_hits)
    assert (late.model, late.open_ended) == (("new", True) if story is stories.new_model else (None, False))


@either_way
@pytest.mark.parametrize("story", ON_TIME)
def test_other_reasons_for_odd_young_calls_raise_no_alarm(story, dated):
    assert late_outcomes(calls_of(story, dated, 6_000), 0, states=True) is None


def test_a_new_model_on_a_bare_score_is_compared_with_the_others():
    assert late_outcomes(calls_of(stories.new_model, True, 4_000), 0, states=False).model == "new"


def test_a_column_that_dates_only_hits_shows_them_to_be_late():
    calls = stories.stream(np.random.default_rng(0), 20_000, rare=True)
    table = observed(calls.assign(lag=np.where(calls["hit"], 30, np.inf)), 0)
    late = late_outcomes(sampled(table.fillna({"outcome": 0})), 0, states=True)
    assert (late.days, late.hits_first) == (30, False)


def test_a_model_that_is_no_longer_in_use_stops_nothing():
    calls = stories.late_hits(np.random.default_rng(0), 3_000)
    table = sampled(observed(calls.assign(age=calls["age"] + 200), 0))
    assert late_outcomes(table, 0, states=True).days == 20
    assert late_outcomes(table, 0, states=True, since=-104 * DAY) is None


@either_way
def test_calls_wait_as_long_as_reviews_take_though_most_are_never_reviewed(dated):
    calls = stories.selective_review(np.random.default_rng(0), 10_000)
    table = observed(calls.assign(lag=np.where(np.isinf(calls["lag"]), np.inf, 10)), 0, dated)
    assert waiting_days(sampled(table), 0) == pytest.approx(10)


def test_a_handful_of_dated_chargebacks_is_enough():
    calls = calls_of(stories.chargebacks, dated=True, n=800)
    assert calls["hit"].sum() < 15
    assert late_outcomes(calls, 0, states=True).days == 45


@either_way
def test_a_new_model_whose_only_outcomes_are_a_few_frauds(dated):
    rng = np.random.default_rng(0)
    new = stories.stream(rng, 3_000, 40, rare=True, model="new").eval("lag = 45 - 33 * hit")
    calls = pd.concat([stories.stream(rng, 5_000, rare=True).assign(lag=1), new], ignore_index=True)
    late = late_outcomes(sampled(observed(calls, 0, dated)), 0, states=True)
    assert (late.model, late.days, late.seen) == ("new", 40, 1)
