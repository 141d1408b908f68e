"""Drift and skill for scores near an end, for samples, and for outcomes that come late."""

from dataclasses import replace
from datetime import date

import numpy as np
import pytest
from scipy.special import expit, logit
from scipy.stats import chi2_contingency
from sklearn.metrics import brier_score_loss, log_loss

from calibration_pipeline.checks.change import About, replay_notes
from calibration_pipeline.checks.fitted import holdout_skill
from calibration_pipeline.checks.verdicts import Judge
from calibration_pipeline.config import Checks
from calibration_pipeline.stats.call_counts import Periods
from calibration_pipeline.stats.drift import WHOLE, rates_apart
from calibration_pipeline.stats.evidence import Subject
from calibration_pipeline.stats.replay import Replay
from calibration_pipeline_tests.support.fitting import fit_group
from calibration_pipeline_tests.support.sources import (
    PERIODS,
    PROBABILITY,
    WINDOW,
    daily_counts,
    multiplied,
    on_day,
    scored,
    shifted,
    source,
)

LATE = replace(PERIODS, delay=45)


def run(calls, day=WINDOW, **options):
    return fit_group(on_day(daily_counts(calls, PROBABILITY), day, PROBABILITY), **options)


def held(calls):
    return calls["day"] >= WINDOW - 14


def skill(fit):
    return holdout_skill(Judge(PROBABILITY), "all", fit.score, Checks())


def test_two_rates_are_compared_as_scipy_does():
    statistic = chi2_contingency([[30, 1970], [40, 7960]], correction=False, lambda_="log-likelihood").statistic
    assert rates_apart(*np.array([0.015, 2000, 0.005, 8000])) ** 2 == pytest.approx(statistic)


@pytest.mark.parametrize(("rate", "factor"), [(0.005, 3), (0.005, 0.25), (0.995, 1 / 3)])
def test_a_change_in_odds_is_a_miss_and_steady_scores_have_none(rate, factor):
    calls = scored(0, rate=rate, matches=715)
    steady = run(calls)
    assert (steady.drift, skill(steady).severity) == ((), None)
    (miss,) = run(multiplied(calls, np.where(held(calls), factor, 1))).drift
    assert (miss.subject, miss.in_odds, miss.span) == (Subject(), True, WHOLE)
    assert logit(miss.hit_rate) - logit(miss.expected) == pytest.approx(np.log(factor), abs=0.6)


def test_a_sure_change_that_is_small_in_odds_is_no_miss():
    calls = scored(0, rate=0.02, matches=4000)
    fit = run(multiplied(calls, np.where(held(calls), 1.3, 1)))
    assert fit.score.drift.p_value < 1e-8
    assert fit.drift == ()


def test_a_miss_at_the_top_is_found_while_the_bulk_is_fine():
    calls = scored(0, rate=0.7, matches=300)
    top = calls["match"] % 5 == 0
    calls = shifted(calls.assign(**dict.fromkeys(["position", "truth"], calls["position"].mask(top, 0.999))), 0.0)
    (miss,) = run(shifted(calls, -0.029 * (top & held(calls)))).drift
    assert miss.span[0] >= 0.9
    assert (miss.hit_rate, miss.expected) == pytest.approx((0.97, 0.999), abs=0.012)


def test_a_new_model_with_rare_scores_that_are_off_is_a_miss():
    calls = scored(0, rate=0.005, matches=3000, models=4, callers=1)
    own = calls["model"] == "m3"
    calls = multiplied(calls, np.where(own, 12, 1))[held(calls) | ~own]
    assert Subject("model", "m3") in [miss.subject for miss in run(calls).drift]


def test_a_handful_of_rare_outcomes_makes_no_slope():
    calls = scored(0, rate=0.005, matches=180)
    highest = calls[calls["day"] == WINDOW - 1].nlargest(4, "label").index
    calls.loc[highest, "hit"] = 1
    assert run(calls, follow=False).drift == ()


def test_a_miss_is_new_only_at_first():
    calls = scored(0, rate=0.005, matches=1500, days=WINDOW + 8)
    calls = multiplied(calls, np.where(calls["day"] >= WINDOW, 8, 1))
    assert [run(calls, WINDOW + days).drift[0].new for days in (1, 8)] == [True, False]


def test_a_rare_score_that_turns_upside_down_loses_to_a_constant():
    calls = scored(0, rate=0.005, matches=715)
    turned = expit(2 * logit(calls["truth"]).mean() - logit(calls["truth"]))
    fit = run(shifted(calls, (turned - calls["truth"]) * held(calls)), follow=False, accepted=[Subject()])
    assert fit.score.versus_constant.value < 0.002
    assert (skill(fit).severity, "log loss" in skill(fit).cause) == ("ERROR", True)
    assert fit.drift[0].span != WHOLE


def sampled(calls, kept, seed=0):
    return calls.assign(sample_weight=1 / kept)[np.random.default_rng([seed, 7]).random(len(calls)) < kept]


def test_the_score_of_a_sample_is_that_of_its_population():
    calls = scored(0, rate=0.1, matches=600)
    calls = multiplied(calls, np.where(held(calls), 2, 1))
    sample = sampled(calls, np.where(calls["hit"], 1, 0.05))
    fit = run(sample, follow=False)
    train = sample[~held(sample)]
    holdout = sample[held(sample)]
    hit = holdout["hit"]
    weight = holdout["sample_weight"]
    given = fit.map.predict(holdout["label"])
    constant = np.full(len(hit), np.average(train["hit"], weights=train["sample_weight"]))
    score = fit.score
    assert (score.hit_rate, score.expected, score.brier, score.brier_constant, score.log_loss) == pytest.approx(
        (
            np.average(hit, weights=weight),
            np.average(given, weights=weight),
            brier_score_loss(hit, given, sample_weight=weight),
            brier_score_loss(hit, constant, sample_weight=weight),
            log_loss(hit, given, sample_weight=weight),
        ),
        rel=1e-4,
    )
    (miss,) = fit.drift
    since = holdout["day"] >= WINDOW - miss.since_age
    assert miss.hit_rate == pytest.approx(np.average(hit[since], weights=weight[since]))


@pytest.mark.parametrize(("by_outcome", "seed"), [(True, 35), (True, 118), (False, 23), (False, 179)])
def test_the_luck_of_sampling_is_no_miss(by_outcome, seed):
    """By effective counts alone, each of these samples is surely off."""
    calls = scored(seed, rate=0.02 if by_outcome else 0.8, matches=500)
    sample = sampled(calls, np.where(calls["hit"] if by_outcome else calls["label"] < 0.9, 1, 0.05), seed)
    assert run(sample, follow=False).drift == ()


def test_with_a_delay_no_call_shapes_a_forecast_before_it_is_that_old():
    calls = source(0)

    def forecasts(since_age):
        evidence = on_day(daily_counts(shifted(calls, -0.2 * (calls["day"] >= WINDOW - since_age))), periods=LATE)
        return Replay(evidence, "smooth", True, (), LATE.delay).forecasts(evidence.holdout)

    steady = forecasts(0)
    unaware = steady.calls.call_age + LATE.delay >= 52
    assert steady.on_hit[unaware].tolist() == forecasts(52).on_hit[unaware].tolist()
    assert (steady.on_hit - forecasts(75).on_hit).mean() > 0.1


def test_a_steady_source_with_a_delay_has_no_findings():
    counts = daily_counts(source(0, days=WINDOW + 60, models=3, spread=0.3))
    old = fit_group(on_day(counts, WINDOW, periods=LATE)).map
    fit = fit_group(on_day(counts, WINDOW + 60, periods=LATE), served=lambda age: old)
    assert (fit.changes, fit.drift, fit.served, fit.without_delay) == ((), (), (), False)
    assert (fit.score.n, skill(fit).severity) == (14 * 85 * 3, None)


def test_with_a_delay_a_change_is_followed_once_the_newest_maps_know_it():
    calls = source(0, matches=200)
    fit = fit_group(on_day(daily_counts(shifted(calls, -0.2 * held(calls))), periods=LATE))
    assert fit.score.expected - fit.score.hit_rate == pytest.approx(0.2, abs=0.03)
    assert fit.drift[0].followed_age > 10


@pytest.mark.parametrize(("train_days", "days"), [(30, 44), (90, 50)])
def test_too_short_a_past_is_replayed_without_the_delay_and_says_so(train_days, days):
    fit = fit_group(on_day(daily_counts(source(0, days=days)), days, periods=Periods(train_days, 14, delay=45)))
    (note,) = replay_notes(About("all", date(2026, 3, 1), by_model=False, delay=45), fit)
    assert (fit.score.n, "known at once" in note) == (14 * 85, True)
