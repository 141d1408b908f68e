"""Following change, refusing broken data, and the findings about both."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calibration_pipeline.stats.call_counts import Periods, count_calls
from calibration_pipeline.stats.evidence import Evidence, Subject
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline_tests.support.fitting import fit_group
from calibration_pipeline_tests.support.sources import PERIODS, TEN, WINDOW, daily_counts, on_day, shifted, source

FIRST = Subject("model", "m0")


@pytest.fixture(scope="module")
def calls():
    return source(0, days=WINDOW + 40, matches=120, models=3, spread=0.3, shared=0.5, level=0.5)


def run(calls, days_after=0, **options):
    return fit_group(on_day(daily_counts(calls), WINDOW + days_after), **options)


def errors(fit, calls):
    """Each model's mean distance from the truth on the last day."""
    last = calls[calls["day"] == calls["day"].max()]
    given = fit.map.predict(last["label"], model=last["model"], segment=last.get("segment.league"))
    return (given - last["truth"]).abs().groupby(last["model"]).mean()


def since_change(calls, model=None):
    changed = calls["day"] >= WINDOW
    return changed if model is None else changed & (calls["model"] == model)


def test_a_steady_source_has_no_findings(calls):
    fit = run(calls)
    assert (fit.changes, fit.faults, fit.drift, fit.served) == ((), (), (), None)
    assert errors(fit, calls).max() < 0.012


def test_one_models_change_is_followed_for_that_model_alone(calls):
    changed = shifted(calls, -0.2 * since_change(calls, "m0"))
    fit = run(changed, 6)
    (change,) = fit.changes
    assert (change.subject, change.kind, change.since_age) == (FIRST, "step", 6)
    seen = changed[since_change(calls, "m0") & (calls["day"] < WINDOW + 6)]
    assert change.after == pytest.approx(seen["hit"].mean(), abs=0.015)
    assert change.before == pytest.approx(seen["truth"].mean() + 0.2, abs=0.015)
    assert errors(fit, changed).drop("m0").max() < 0.012


def test_a_change_in_all_models_is_one_change_and_pages_until_it_is_followed(calls):
    changed = shifted(calls, -0.12 * since_change(calls))
    early = run(changed, 3)
    late = run(changed, 14)
    assert early.drift[0].followed_age is None
    assert all(miss.followed_age for miss in late.drift)
    assert late.drift[0].gap == pytest.approx(-0.12, abs=0.03)
    assert [change.subject for change in late.changes] == [Subject()]
    assert errors(late, changed).max() < 0.03


def test_a_change_of_slope_is_found_and_followed(calls):
    changed = shifted(calls, 0.08 * (calls["label"] - 5.5) * since_change(calls, "m0"))
    fit = run(changed, 12)
    assert (fit.drift[0].subject, fit.drift[0].kind) == (FIRST, "slope")
    assert errors(fit, changed)["m0"] < 0.04


def test_a_segments_change_is_followed(calls):
    calls = calls.assign(**{"segment.league": (calls["match"] % 4).astype(str)})
    changed = shifted(calls, -0.25 * (since_change(calls) & (calls["segment.league"] == "2")))
    fit = run(changed, 12)
    assert fit.drift[0].subject == fit.changes[0].subject == Subject("segment.league", "2")
    assert errors(fit, changed).max() < 0.02


def test_a_new_model_gets_its_map_within_days(calls):
    calls = shifted(calls, -0.25 * (calls["model"] == "m0"))
    calls = calls[since_change(calls) | (calls["model"] != "m0")]
    fit = run(calls, 4)
    assert [(change.subject, change.kind, change.since_age) for change in fit.changes] == [(FIRST, "new", 4)]
    assert fit.faults == ()
    assert errors(fit, calls)["m0"] < 0.05


def test_continuous_scores_are_followed():
    scale = Scale.parse("probability")
    calls = source(0, days=WINDOW + 8, matches=200)
    label = np.random.default_rng(1).beta(5, 2, len(calls))
    calls = calls.assign(label=label, position=scale.positions(label), truth=label)
    changed = shifted(calls, -0.2 * label * since_change(calls))
    assert errors(fit_group(on_day(daily_counts(changed, scale), WINDOW + 8, scale)), changed).max() < 0.03


def test_without_following_no_holdout_outcome_shapes_the_map(calls):
    changed = shifted(calls, -0.2 * since_change(calls))
    fit = run(changed, 14, follow=False)
    assert fit.map.to_dict() == run(calls, 14, follow=False).map.to_dict()
    assert fit.drift[0].followed_age is None


@pytest.mark.parametrize("days", [5, 40])
@pytest.mark.parametrize("model", [None, "m0"])
@pytest.mark.parametrize("kind", ["all_misses", "all_hits", "reversed"])
def test_broken_outcomes_are_found_and_not_followed(calls, kind, model, days):
    broken = {"all_misses": 0, "all_hits": 1, "reversed": 1 - calls["hit"]}[kind]
    fit = run(calls.assign(hit=calls["hit"].mask(since_change(calls, model), broken)), days)
    (fault,) = fit.faults
    assert (fault.subject, fault.kind, fault.ongoing) == (FIRST if model else Subject(), kind, True)
    assert fault.first_age == pytest.approx(days, rel=0.2)
    assert fit.drift == ()
    assert errors(fit, calls).max() < 0.02


def test_a_fault_that_has_ended_is_still_left_out(calls):
    fit = run(calls.assign(hit=calls["hit"].mask(calls["day"].between(WINDOW, WINDOW + 4), 0)), 9)
    assert [(fault.first_age, fault.last_age, fault.ongoing) for fault in fit.faults] == [(9, 5, False)]
    assert errors(fit, calls).max() < 0.012


def test_a_new_model_that_is_never_right_is_a_fault(calls):
    calls = calls[since_change(calls) | (calls["model"] != "m0")]
    fit = run(calls.assign(hit=calls["hit"].mask(calls["model"] == "m0", 0)), 5)
    assert [(fault.subject, fault.kind) for fault in fit.faults] == [(FIRST, "all_misses")]
    assert fit.map.predict(5, model="m0") == fit.map.predict(5, model=None)


@pytest.mark.parametrize("accepted", [FIRST, Subject()])
def test_an_accepted_fault_is_followed(calls, accepted):
    fit = run(calls.assign(hit=calls["hit"].mask(since_change(calls, "m0"), 0)), 5, accepted=[accepted])
    assert fit.faults == ()
    assert fit.map.predict(5, model="m0") < 0.05


def test_served_values_are_judged_by_the_map_of_each_calls_day(calls):
    good = run(calls, -14).map
    stale = run(shifted(calls, 0.15 * (calls["model"] == "m0")), -14).map
    assert run(calls, served=lambda age: None).served is None
    assert run(calls, served=lambda age: good).served == ()
    miss = run(calls, served=lambda age: stale if age <= 7 else good).served[0]
    assert (miss.subject, miss.since_age) == (FIRST, 7)
    assert miss.gap == pytest.approx(-0.15, abs=0.04)


def test_pooled_days_in_any_order_give_the_same_fit(calls):
    calls = calls[calls["day"] < WINDOW]
    pooled = count_calls(calls.assign(age=PERIODS.pool(WINDOW - calls["day"])), TEN).sample(frac=1, random_state=0)
    one = run(calls)
    other = fit_group(Evidence.of(pooled, TEN, PERIODS))
    assert one.map.to_dict() == other.map.to_dict()
    assert one.score == other.score


@settings(derandomize=True, deadline=None, max_examples=100, database=None)
@given(
    name=st.sampled_from(["1-10", "0-1", "probability", "tiers"]),
    method=st.sampled_from(["smooth", "isotonic"]),
    days=st.tuples(st.integers(1, 30), st.integers(1, 5)),
    rows=st.sampled_from([0, 1, 3, 40, 300]),
    names=st.lists(st.sampled_from(["", "a", "b", "c"]), min_size=1),
    most_times=st.sampled_from([0, 3, 9]),
    seed=st.integers(0, 1000),
)
def test_any_counts_give_rising_maps_strictly_inside_0_and_1(name, method, days, rows, names, most_times, seed):
    rng = np.random.default_rng(seed)
    scale = Scale.parse(name)
    calls = pd.DataFrame(
        {
            "position": rng.choice(scale.knots, rows),
            "hit": rng.random(rows) < rng.choice([0, 0.5, 1]),
            "times": (10 ** rng.uniform(0, most_times, rows)).astype(int),
            "age": rng.integers(1, sum(days) + 1, rows),
            "call_age": rng.integers(0, 20, rows),
            "model": rng.choice(names, rows),
            "segment.s": rng.choice(names, rows),
        }
    )
    if seed % 2:
        calls["match"] = calls["age"] * 10 + rng.integers(0, 10, rows)
    evidence = Evidence.of(count_calls(calls, scale), scale, Periods(*days))
    fit = fit_group(evidence, method=method, replaced=evidence)
    assert (fit.map is None) == (rows == 0)
    if fit.map:
        model, segment = (np.array(list(each), object) for each in ("aaaabbbbdddd", "abcd" * 3))
        knots = fit.map.knots_of({"model": model, "segment.s": segment})
        assert (np.diff(knots) >= 0).all()
        assert ((knots > 0) & (knots < 1)).all()
    if fit.score:
        assert 0 <= fit.score.brier <= 1


def test_two_broken_stretches_of_one_model_are_one_ongoing_fault(calls):
    own = calls["model"] == "m0"
    hit = calls["hit"].mask(own & (calls["day"] == WINDOW - 5), 1).mask(own & (calls["day"] >= WINDOW - 3), 0)
    found = [(fault.subject, fault.kind, fault.ongoing) for fault in run(calls.assign(hit=hit)).faults]
    assert found == [(FIRST, "all_misses", True), (FIRST, "all_hits", False)]


def test_a_miss_begins_with_its_first_call(calls):
    steady = run(calls).map
    fit = run(shifted(calls, -0.15 * since_change(calls)), 6, served=lambda age: steady if age <= 6 else None)
    assert {miss.since_age for miss in fit.served} == {6}


def test_one_busy_model_that_differs_leaves_thousands_of_thin_ones_the_shared_map():
    calls = source(0, matches=150, models=3700, callers=2)
    calls.loc[np.random.default_rng(0).random(len(calls)) < 0.15, "model"] = "m1"
    calls = calls.drop_duplicates(["match", "model"])
    calls = shifted(calls, -0.18 * (calls["model"] == "m1"))
    fitted = fit_group(on_day(daily_counts(calls))).map
    assert fitted.values_with_maps("model") == ["m1"]
    errors = fitted.predict(calls["label"], model=calls["model"]) - calls["truth"]
    assert np.sqrt((errors**2).groupby(calls["model"] == "m1").mean()).max() < 0.015
