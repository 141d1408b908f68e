"""Maps of continuous scores, most of which crowd near 0 or 1, against known truths."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, log_expit, logit, rel_entr
from sklearn.isotonic import IsotonicRegression

import calibration_pipeline as cp
from calibration_pipeline.stats.call_counts import count_calls
from calibration_pipeline.stats.evidence import Evidence, Subject
from calibration_pipeline.stats.maps.faults import without_faults, without_suspects
from calibration_pipeline.stats.maps.fitting import fit_calls
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline_tests.support.sources import PERIODS, WINDOW

PROBABILITY = Scale.parse("probability")
both_methods = pytest.mark.parametrize("method", ["smooth", "isotonic"])
both_ends = pytest.mark.parametrize("end", [-1, 1], ids=["rare", "near-certain"])


def fit_expected(labels, rates, calls, scale="probability", **options):
    """Each label has this many calls, and just the hits that its rate leads one to expect."""
    hits = np.rint(np.multiply(rates, calls))
    outcome = np.repeat([1, 0], len(labels))
    return cp.fit(np.tile(labels, 2), outcome, scale=scale, counts=np.r_[hits, calls - hits], **options)


def excess_log_loss(truth, forecast):
    return np.mean(rel_entr(truth, forecast) + rel_entr(1 - truth, 1 - forecast))


@both_methods
def test_scores_within_a_thousandth_of_one_are_told_apart(method):
    labels, rates = [0.999, 0.9999, 0.99999, 0.9999999], [0.6, 0.8, 0.95, 0.99]
    assert fit_expected(labels, rates, 400, method=method).predict(labels) == pytest.approx(rates, abs=0.02)


@both_methods
def test_common_hits_at_high_scores_do_not_inflate_rare_ones_at_low_scores(method):
    labels = [0.0002, 0.001, 0.5, 0.999, 0.9998]
    fitted = fit_expected(labels, labels, 10_000, method=method)
    assert logit(fitted.predict(labels)) == pytest.approx(logit(labels), abs=0.05)


@both_methods
@both_ends
def test_calibrated_scores_come_back_down_to_one_in_a_hundred_billion(method, end):
    log_odds = end * np.linspace(3, 25, 500)
    fitted = fit_expected(log_odds, expit(log_odds), 10**13, "logit", method=method)
    # Past MOST_CALLS the counts are scaled down, which leaves the priors a say in the furthest tail.
    assert logit(fitted.predict(log_odds[:380])) == pytest.approx(log_odds[:380], abs=0.1)
    assert (np.diff(fitted.probabilities) >= 0).all()
    if method == "smooth":
        assert logit(fitted.predict(log_odds)) == pytest.approx(log_odds, abs=0.1)


@pytest.mark.parametrize(
    ("mean", "spread", "truth", "calls"),
    [
        (-6.5, 1.5, lambda z: expit(z), 20_000),
        (-2, 2, lambda z: expit(z - 4), 20_000),
        (-7, 3, lambda z: 0.002 + 0.6 * expit(z), 20_000),
        (9, 4, lambda z: expit(0.25 * z - 0.6), 2_000),
        (8, 4, lambda z: 0.93 * expit(0.7 * z - 1), 2_000),
    ],
    ids=["rare", "resampled", "with a floor", "too sure", "with a ceiling"],
)
def test_the_map_is_far_nearer_the_truth_than_isotonic_regression(mean, spread, truth, calls):
    rng, excess = np.random.default_rng(0), np.zeros(2)
    for _ in range(8):
        seen, unseen = rng.normal(mean, spread, (2, calls))
        hit = rng.random(calls) < truth(seen)
        peer = IsotonicRegression(y_min=0.5 / calls, y_max=1 - 0.5 / calls, out_of_bounds="clip").fit(seen, hit)
        ours = cp.fit(seen, hit, scale="logit")
        excess += [excess_log_loss(truth(unseen), each.predict(unseen)) for each in (ours, peer)]
    assert excess[0] < 0.5 * excess[1]


@pytest.fixture(scope="module")
def sample():
    rng = np.random.default_rng(0)
    log_odds = rng.normal(6, 4, 3000)
    return log_odds, rng.random(3000) < expit(0.3 * log_odds - 0.5)


@pytest.mark.parametrize(
    ("scale", "written"), [("probability", expit), ("logprob", log_expit), ("percent", lambda z: 100 * expit(z))]
)
def test_the_same_calls_on_another_scale_give_the_same_map(sample, scale, written):
    log_odds, hit = sample
    expected = cp.fit(log_odds, hit, scale="logit").predict(log_odds)
    assert cp.fit(written(log_odds), hit, scale=scale).predict(written(log_odds)) == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize("written", [expit, np.exp, lambda z: 500 + 20 * z, lambda z: -np.exp(-z)])
def test_only_the_order_of_bare_scores_matters(sample, written):
    score, hit = sample
    expected = cp.fit(score, hit, scale="score").predict(score)
    assert cp.fit(written(score), hit, scale="score").predict(written(score)) == pytest.approx(expected, abs=0.01)
    assert abs(expected - expit(0.3 * score - 0.5)).mean() < 0.02


def test_knots_are_few_and_round_and_hold_the_common_values(sample):
    log_odds, hit = sample
    labels = np.where(abs(log_odds - 3) < 0.5, 0.95372, expit(log_odds))
    rows = cp.fit(labels, hit, scale="probability").to_rows()
    knots = [row["confidence"] for row in rows]
    assert 70 < len(knots) <= 100
    assert (knots[0], knots[-1]) == (0, 1)
    assert [knot for knot in knots if 0.01 < knot < 0.99 and knot != round(knot, 3)] == [0.95372]


@pytest.mark.parametrize("scale", ["1-300", "1.0-300.0"])
def test_knots_are_labels_of_the_scale(scale):
    labels = np.arange(20, 280)
    fitted = fit_expected(labels, labels / 400, 1000, scale)
    knots = [row["confidence"] for row in fitted.to_rows()]
    assert (knots[0], knots[-1]) == (1, 300)
    assert fitted.predict(knots) == pytest.approx(fitted.probabilities)


def test_beyond_the_labels_in_use_a_calibrated_label_stays_near_itself():
    labels = np.geomspace(1e-4, 0.02, 50)
    beyond = [0.1, 0.5, 0.9]
    assert fit_expected(labels, labels, 10**5).predict(beyond) == pytest.approx(beyond, abs=0.03)


def test_an_exact_one_is_only_a_little_surer_than_the_other_labels():
    labels = np.array([0.6, 0.7, 0.8, 0.9, 0.95])
    assert 0.85 < fit_expected(labels, expit(0.4 * logit(labels)), 500).predict(1.0) < 0.95


@both_ends
def test_a_model_that_is_off_only_in_odds_gets_its_own_map(end):
    log_odds = np.tile(end * np.linspace(6.5, 9, 20), 3)
    model = np.repeat(["a", "b", "c"], 20)
    truth = log_odds - end * np.log(3) * (model == "c")
    fitted = fit_expected(log_odds, expit(truth), 10**5, "logit", model=np.tile(model, 2))
    assert logit(fitted.predict(log_odds, model=model)) == pytest.approx(truth, abs=0.1)


def test_a_model_with_a_range_of_scores_to_itself_is_not_given_the_rate_of_another():
    modest, boastful = np.linspace(-3, 4, 200), np.linspace(9, 15, 10)
    log_odds, truth = np.r_[modest, boastful], expit(np.r_[modest, 0.5 * boastful - 5])
    model = np.repeat(["modest", "boastful"], [200, 10])
    fitted = fit_expected(log_odds, truth, 100, "logit", model=np.tile(model, 2))
    errors = pd.Series(abs(fitted.predict(log_odds, model=model) - truth))
    assert errors.groupby(model).mean().max() < 0.04


def test_a_dip_that_all_models_share_is_no_difference():
    rng = np.random.default_rng(0)
    score = rng.random(100_000)
    hit = rng.random(100_000) < 0.3 + 0.5 * score - 0.2 * (abs(score - 0.5) < 0.1)
    assert cp.fit(score, hit, scale="probability", model=rng.integers(0, 20, 100_000)).columns == ()


def feed(seed, end):
    """2,000 calibrated calls a day by two models. About one in 200 has the rarer outcome."""
    rng = np.random.default_rng(seed)
    age = np.repeat(np.arange(1, WINDOW + 1), 2000)
    calls = pd.DataFrame({"age": age, "stated": end * rng.normal(6.4, 1.5, len(age)), "draw": rng.random(len(age))})
    return calls.assign(model=pd.Categorical.from_codes(calls.index % 2, ["a", "b"]), truth=calls["stated"])


def evidence_of(calls):
    hit = (calls["draw"] < expit(calls["truth"])).astype(int)
    calls = calls.assign(position=PROBABILITY.positions(expit(calls["stated"])), hit=hit)
    return Evidence.of(count_calls(calls.assign(age=PERIODS.pool(calls["age"])), PROBABILITY), PROBABILITY, PERIODS)


@both_ends
def test_a_steady_feed_has_no_faults_or_changes(end):
    evidence = evidence_of(feed(0, end))
    sound, faults = without_faults(evidence)
    assert faults == []
    assert len(without_suspects(sound, (), PERIODS.count)) == len(evidence)
    assert fit_calls(sound, follow_until=PERIODS.count)[1] == []


@both_ends
def test_three_times_the_rare_outcomes_is_followed_and_reported(end):
    calls = feed(1, end)
    calls["truth"] -= end * np.log(3) * (calls["age"] <= 7)
    sound, faults = without_faults(evidence_of(calls))
    fitted, (change,) = fit_calls(sound, follow_until=PERIODS.count)
    assert (faults, change.subject, change.since_age) == ([], Subject(), 7)
    stated = end * np.array([3.0, 5.0, 7.0])
    assert logit(fitted.predict(expit(stated), model="a")) == pytest.approx(stated - end * np.log(3), abs=0.3)


@both_ends
def test_rare_outcomes_that_stop_for_days_are_a_fault(end):
    calls = feed(2, end)
    calls.loc[calls["age"] <= 4, "truth"] = end * np.inf
    (fault,) = without_faults(evidence_of(calls))[1]
    assert (fault.kind, fault.first_age, fault.ongoing) == ("all_hits" if end > 0 else "all_misses", 4, True)


@both_ends
def test_rare_outcomes_that_stop_as_the_scores_foretold_are_no_fault(end):
    calls = feed(2, end)
    calls.loc[calls["age"] <= 4, ["stated", "truth"]] += end * 5
    assert without_faults(evidence_of(calls))[1] == []


@both_ends
def test_a_crowded_score_that_turns_upside_down_is_a_fault(end):
    calls = feed(3, end)
    calls.loc[calls["age"] <= 5, "stated"] = end * 12.8 - calls["stated"]
    (fault,) = without_faults(evidence_of(calls))[1]
    assert (fault.kind, fault.first_age) == ("reversed", 5)
