import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.isotonic import IsotonicRegression

from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.maps.laplace import GaussianPriors, posteriors
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline_tests.support.fitting import fit_counts
from calibration_pipeline_tests.support.real_data import real_data

TEN, PROBABILITY, TIERS = map(Scale.parse, ("1-10", "probability", "tiers"))
both_methods = pytest.mark.parametrize("method", ["smooth", "isotonic"])


def sample(rng, rate, share, calls, scale=TEN):
    n = rng.multinomial(calls, share / np.sum(share))
    return Counts.of(scale.knots, n, rng.binomial(n, rate))[n > 0]


def reference_isotonic(counts, at):
    model = IsotonicRegression(out_of_bounds="clip")
    return model.fit(counts.position, counts.hits / counts.n, sample_weight=counts.n).predict(at)


def assert_publishable(fitted):
    for knots in (fitted.probabilities, fitted.lower, fitted.upper):
        assert knots.shape == fitted.positions.shape
        assert (np.diff(knots) >= 0).all()
        assert knots[0] > 0
        assert knots[-1] < 1
        assert not fitted.scale.discrete or (knots == knots.round(9)).all()
    assert (fitted.lower <= fitted.probabilities).all()
    assert (fitted.probabilities <= fitted.upper).all()


@st.composite
def tables(draw, most_calls=12):
    """Any scale, any levels, up to 10 ** most_calls calls a level, and often one class only."""
    scale = Scale.parse(draw(st.sampled_from(["1-10", "0-1", "1-5", "0-100", "1-1000", "percent", "tiers"])))
    values = scale.knots if scale.discrete else np.arange(scale.low, 1001) / 1000
    cells = sorted(draw(st.sets(st.integers(0, len(values) - 1), min_size=1, max_size=12)))
    n = [int(10 ** draw(st.floats(0, most_calls))) for _ in cells]
    hits = [round(calls * draw(st.sampled_from([0, 1]) | st.floats(0, 1))) for calls in n]
    return Counts.of(values[cells], n, hits), scale


@both_methods
@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(table=tables())
def test_any_counts_give_a_publishable_map(method, table):
    assert_publishable(fit_counts(*table, method=method))


@both_methods
@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(table=tables(most_calls=2).filter(lambda table: table[1].discrete))
def test_billions_of_calls_give_the_isotonic_truth(method, table):
    counts, scale = table
    many = Counts.of(counts.position, counts.n * 10**9, counts.hits * 10**9)
    fitted = fit_counts(many, scale, method=method).at(many.position)
    assert fitted == pytest.approx(reference_isotonic(many, many.position), abs=1e-4)


@both_methods
def test_billions_of_continuous_scores_give_the_isotonic_truth(method):
    position = np.arange(1, 1001) / 1000
    rate = 0.2 + 0.4 * position + 0.1 * np.sin(14 * position)
    counts = Counts.of(position, np.full(1000, 10**8), np.rint(rate * 10**8))
    fitted = fit_counts(counts, PROBABILITY, method=method).predict(position)
    assert fitted == pytest.approx(reference_isotonic(counts, position), abs=0.008)


@both_methods
def test_unseen_levels_get_a_probability_and_a_wider_interval(method):
    fitted = fit_counts(Counts.of(TEN.knots[2:7], [200] * 5, [80, 90, 110, 120, 140]), TEN, method=method)
    assert_publishable(fitted)
    width = fitted.upper - fitted.lower
    assert min(width[0], width[-1]) > width[4]


@both_methods
def test_three_hits_in_three_are_not_certainty(method):
    counts = Counts.of(TEN.knots, [200] * 9 + [3], [100, 104, 102, 108, 110, 112, 110, 116, 118, 3])
    assert fit_counts(counts, TEN, method=method).predict([10])[0] < 0.85


@both_methods
@pytest.mark.parametrize("calls", [1, 50, 10**10])
@pytest.mark.parametrize("position", [0.0, 1.0])
@pytest.mark.parametrize("outcome", [0, 1])
def test_one_class_only(method, calls, position, outcome):
    fitted = fit_counts(Counts.of([position], [calls], [calls * outcome]), PROBABILITY, method=method)
    assert_publishable(fitted)
    assert abs(fitted.predict(position) - outcome) < 3 / calls + 2e-9


@both_methods
def test_one_level_only_gets_its_hit_rate(method):
    fitted = fit_counts(Counts.of([0.9], [1000], [600]), TEN, method=method)
    assert fitted.predict([9]) == pytest.approx([0.6], abs=0.005)
    assert np.ravel(fitted.interval([9])) == pytest.approx([0.5693, 0.6299], abs=0.002)


def test_isotonic_pools_tied_scores():
    counts = Counts.of([0, 0.1, 0.2, 0.3], np.array([1, 2, 1, 1]) * 10**6, np.array([0, 1, 0, 1]) * 10**6)
    fitted = fit_counts(counts, PROBABILITY, method="isotonic")
    assert fitted.predict([0, 0.1, 0.2, 0.3]) == pytest.approx([0, 1 / 3, 1 / 3, 1], abs=1e-5)


def test_isotonic_stays_close_to_scikit_learn():
    counts = sample(np.random.default_rng(0), np.linspace(0.4, 0.7, 10), np.ones(10), 3000)
    fitted = fit_counts(counts, TEN, method="isotonic")
    assert fitted.probabilities == pytest.approx(reference_isotonic(counts, TEN.knots), abs=0.002)


@both_methods
def test_a_slow_slide_gives_a_flat_map(method):
    hits = np.arange(80, 52, -3) * 50
    fitted = fit_counts(Counts.of(TEN.knots, [5000] * 10, hits), TEN, method=method)
    assert fitted.probabilities == pytest.approx([0.665] * 10, abs=0.001)


@pytest.mark.parametrize("scale", [TEN, PROBABILITY], ids=lambda scale: scale.name)
def test_a_calibrated_label_comes_back_nearly_unchanged(scale):
    rng, share = np.random.default_rng(0), scale.knots * (1.05 - scale.knots)
    fits = [fit_counts(sample(rng, scale.knots, share, 2000, scale), scale) for _ in range(20)]
    gaps = [abs(fit.at(scale.coordinate_at(scale.knots)) - scale.knots) for fit in fits]
    assert np.average(np.mean(gaps, axis=0), weights=share) < 0.01


def test_tiers_are_not_taken_for_probabilities():
    """Swapping hits with misses and reversing the tiers mirrors the map, which 1/3, 2/3, 1 would not."""
    n, hits = np.array([20, 30, 10]), np.array([7, 20, 10])
    forward = fit_counts(Counts.of(TIERS.knots, n, hits), TIERS).probabilities
    mirrored = fit_counts(Counts.of(TIERS.knots, n[::-1], (n - hits)[::-1]), TIERS).probabilities
    assert forward == pytest.approx(1 - mirrored[::-1], abs=1e-6)


@pytest.mark.parametrize(
    "rate",
    [np.full(10, 0.55), np.linspace(0.45, 0.7, 10), expit(np.linspace(-5, -2, 10)), TEN.knots * 0.95],
    ids=["flat", "weak", "rare", "nearly calibrated"],
)
def test_smooth_beats_isotonic_regression_and_its_intervals_cover(rate):
    rng, errors, covered = np.random.default_rng(0), np.zeros(2), []
    for _ in range(80):
        counts = sample(rng, rate, np.ones(10), 500)
        fitted = fit_counts(counts, TEN)
        errors += [np.sum((p - rate) ** 2) for p in (fitted.probabilities, reference_isotonic(counts, TEN.knots))]
        covered.append((fitted.lower <= rate) & (rate <= fitted.upper))
    assert errors[0] < 0.75 * errors[1]
    assert np.mean(covered) > 0.92


def test_the_published_audit_is_mapped_near_its_isotonic_fit():
    table = pd.read_csv(real_data("published-audit.csv"))
    counts = Counts.of(table["confidence"] / 10, table["n"], table["hits"])
    published = np.array([0.4701, 0.5388, 0.5388, 0.5657, 0.5657, 0.5657, 0.6, 0.6554, 0.7223, 0.7223])
    assert fit_counts(counts, TEN, method="isotonic").probabilities == pytest.approx(published, abs=0.001)
    assert counts.mean(abs(fit_counts(counts, TEN).probabilities - published)) < 0.003


def test_laplace_agrees_with_dense_algebra():
    rng, place = np.random.default_rng(0), np.array([0, 0.1, 0.5, 0.6, 1])
    n, hits = np.array([30.0, 0, 12, 50, 4]), np.array([9.0, 0, 8, 31, 4])
    mean, basis, sd = rng.normal(size=(2, 5)), rng.normal(size=(2, 5, 3)), np.array([0.3, 1.5])
    found = posteriors(GaussianPriors(mean, basis, sd, np.tile(np.exp(-np.diff(place)), (2, 1))), n, hits)
    for row in range(2):
        covariance = basis[row] @ basis[row].T + sd[row] ** 2 * np.exp(-abs(place[:, None] - place))
        precision = np.linalg.inv(covariance)

        def cost(f, centre=mean[row], precision=precision):
            return n @ np.logaddexp(0, f) - hits @ f + (f - centre) @ precision @ (f - centre) / 2

        mode = minimize(cost, mean[row])
        hessian = precision + np.diag(n * expit(mode.x) * expit(-mode.x))
        evidence = -mode.fun - np.linalg.slogdet(covariance @ hessian).logabsdet / 2
        assert found.log_odds[row] == pytest.approx(mode.x, abs=1e-3)
        assert found.variance[row] == pytest.approx(np.diag(np.linalg.inv(hessian)), rel=0.02)
        assert found.log_evidence[row] == pytest.approx(evidence, abs=0.02)


def test_fitting_does_not_import_scipy_stats():
    code = "import sys, calibration_pipeline.stats.maps.fitting; sys.exit('scipy.stats' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
