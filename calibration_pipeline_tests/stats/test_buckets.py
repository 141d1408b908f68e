"""Buckets, inversions and verdicts on rare, near-certain, bare and weighted scores, against the rows themselves."""

from datetime import date

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, logit
from scipy.stats import binomtest, fisher_exact
from sklearn.isotonic import IsotonicRegression
from sklearn.metrics import brier_score_loss

import calibration_pipeline as cp
from calibration_pipeline.checks.label import confidence_monotonic
from calibration_pipeline.checks.verdicts import Judge
from calibration_pipeline.config import Acceptance, Checks
from calibration_pipeline.stats.buckets import Edges
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.gaps import large_in_odds
from calibration_pipeline.stats.intervals import exact, size_behind, wilson
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline_tests.support.calls import from_counts
from calibration_pipeline_tests.support.simulation import crowded_alarms

SPELLINGS = {"probability": lambda p: p, "percent": lambda p: 100 * p, "logprob": np.log, "logit": logit}
SPELLINGS["score"] = lambda p: 7 * logit(p) + 30


def audited(labels, hits, scale="probability", columns=None, **options):
    frame = pd.DataFrame({"confidence": labels, "correct": np.asarray(hits, int)} | (columns or {}))
    return cp.audit(frame, scale=scale, **options)._report


def crowded(centre, n=8000):
    rng = np.random.default_rng(0)
    return expit(rng.normal(centre, 2, n)), rng.random(n)


def selected(name, labels):
    """The rows that a reader takes a bucket's name to mean."""
    low, high = map(float, name[1:-1].split(", "))
    return (labels >= low if name[0] == "[" else labels > low) & (labels <= high)


@pytest.mark.parametrize("scale", SPELLINGS)
@pytest.mark.parametrize("centre", [-7, 9])
def test_crowded_calls_are_divided_and_each_name_selects_its_calls(scale, centre):
    stated, draw = crowded(centre, 3000)
    labels = SPELLINGS[scale](stated)
    buckets = audited(labels, draw < stated, scale).groups[0].buckets
    assert max(bucket.n for bucket in buckets) < 0.25 * len(labels)
    assert [bucket.n for bucket in buckets] == [selected(bucket.name, labels).sum() for bucket in buckets]


def test_spread_calls_keep_their_tenths_and_a_name_says_who_holds_an_edge():
    labels = np.arange(1001) / 1000
    buckets = audited(labels, labels > 0.5).groups[0].buckets
    assert [bucket.level for bucket in buckets] == [k / 10 for k in range(1, 11)]
    assert [(b.name, b.n) for b in (buckets[0], buckets[-1])] == [("[0, 0.1]", 101), ("(0.9, 1]", 100)]


def test_a_score_with_heavy_ties_has_a_bucket_for_the_tied_value_and_none_that_is_thin():
    counts = Counts.of([0.5, 0.51, 0.52, 0.53], [150, 3, 47, 800], [0, 0, 0, 0])
    edges = Edges.of(counts, Scale.parse("score"), 30)
    sizes = edges.pool(counts)[1].n
    assert (sizes[-1], edges.names[-1], sizes.min() >= 30) == (800, "0.53", True)


def test_ece_stays_on_tenths_and_segments_use_their_groups_buckets():
    stated, draw = crowded(-5)
    hit = draw < 0.02
    kind = np.where(np.arange(len(hit)) < 150, "small", "large")
    (group,) = audited(stated, hit, columns={"kind": kind}, segment="kind").groups
    by_tenth = pd.Series(stated - hit).groupby(np.ceil(stated * 10)).sum()
    assert group.ece == pytest.approx(by_tenth.abs().sum() / len(hit), abs=1e-9)
    assert {b.name for segment in group.segments for b in segment.buckets} == {b.name for b in group.buckets}


@pytest.mark.parametrize("scale", SPELLINGS)
def test_an_upside_down_rare_score_fails_and_its_levels_can_be_accepted(scale):
    stated, draw = crowded(-6, 12_000)
    report = audited(SPELLINGS[scale](stated), draw < np.where(stated < 0.002, 0.02, 0.001), scale)
    (verdict,) = (check for check in report.checks if check.name == "confidence_monotonic")
    assert (verdict.severity, "a factor of" in verdict.cause) == ("ERROR", True)
    known = [
        Acceptance(check=verdict.name, levels=finding.levels, reason="Known", until=date(2030, 1, 1))
        for finding in verdict.findings
    ]
    assert confidence_monotonic(Judge(report.label_scale, known), report.groups[0], Checks()).severity == "WARN"


@pytest.mark.parametrize(("hits", "found"), [((40, 8), True), ((8, 0), False), ((300, 200), False)])
def test_a_fall_in_odds_needs_ten_events_and_an_interval_beyond_the_gap(hits, found):
    frame = from_counts({0.001: (10_000, hits[0]), 0.01: (10_000, hits[1])})
    inversions = cp.audit(frame, scale="probability")._report.groups[0].inversions
    p_value = fisher_exact([[k, 10_000 - k] for k in hits], alternative="greater").pvalue
    assert [(i.confirmed, i.p_value) for i in inversions] == ([(True, pytest.approx(p_value))] if found else [])


@pytest.mark.parametrize(("centre", "kept"), [(-6, 1), (6, 1), (-6, 0.05)])
def test_a_flat_crowded_score_rarely_alarms(centre, kept):
    assert crowded_alarms(centre, 20_000, 100, flat=True, misses_kept=kept).confirmed <= 0.05


def test_weighted_figures_equal_scikit_learn_and_counts_stay_raw():
    rng = np.random.default_rng(1)
    stated = rng.integers(1, 20, 3000) / 20
    hit = rng.random(3000) < stated**2
    weight = rng.choice([1, 4, 10], 3000)
    (group,) = audited(stated, hit, columns={"w": weight}, weight="w").groups
    best = IsotonicRegression().fit(stated, hit, weight).predict(stated)
    assert group.brier == pytest.approx(brier_score_loss(hit, stated, sample_weight=weight))
    assert group.mcb == pytest.approx(group.brier - brier_score_loss(hit, best, sample_weight=weight))
    for bucket in group.buckets:
        rows = selected(bucket.name, stated)
        assert (bucket.n, bucket.hits) == (rows.sum(), hit[rows].sum())
        assert bucket.hit_rate == pytest.approx(np.average(hit[rows], weights=weight[rows]))
        assert size_behind([bucket.hit_rate], [bucket.ci95]) == pytest.approx(bucket.effective_n)
        assert bucket.effective_n < bucket.n


def test_a_fall_that_only_the_sampling_made_is_no_inversion():
    frame = from_counts({0.3: (400, 300), 0.6: (400, 240)})
    frame["w"] = np.where((frame["confidence"] == 0.3) & (frame["correct"] == 0), 7, 1)
    report = cp.audit(frame, scale="probability", weight="w")._report
    assert ([b.hit_rate for b in report.groups[0].buckets], report.status) == (pytest.approx([0.3, 0.6]), "pass")


def test_exactly_selects_the_rows_beside_it():
    labels = np.repeat([0.9500000001, 0.9500000002, 0.9999994487765019, 1], 100)
    values = audited(labels, np.arange(400) % 9 > 0).groups[0].tail.values
    assert [(value.name, value.n) for value in values] == [("exactly 0.9999994487765019", 100), ("exactly 1", 100)]


@pytest.mark.parametrize(
    ("counts", "said"),
    [
        ({0.02: (3000, 6), 0.03: (1000, 3)}, "far too high: it states 2.2% on average and the calls hit 0.22% (90 h"),
        ({0.004: (20_000, 345)}, "far too low: it states 0.40% on average and the calls hit 1.7% (80 hits stated, 345"),
        ({0.999: (2000, 1950)}, "(2.0 misses stated, 50 seen)"),
        ({0.001: (9000, 50), 0.02: (9000, 150)}, "but at confidence [0, 0.01] it states 0.10% and they hit 0.56%"),
        ({0.004: (20_000, 100)}, "is close to a probability"),
        ({0.0001: (10_000, 6)}, "may or may not be a probability"),
    ],
)
def test_the_verdict_counts_gaps_in_odds(counts, said):
    assert said in cp.audit(from_counts(counts), scale="probability")._report.summary[0]


@pytest.mark.parametrize(
    ("stated", "hits", "by"),
    [(0.5, (2600, 1400), "overconfident by 15 points"), (0.01, (72, 8), "too high by a factor")],
)
def test_models_that_cancel_are_named(stated, hits, by):
    frame = pd.concat(from_counts({stated: (4000, k)}).assign(model_id=m) for m, k in zip("ab", hits, strict=True))
    report = cp.audit(frame, scale="probability")._report
    assert "close to" not in report.summary[0]
    assert f"'b' is {by}" in report.conclusion.worst[0]


def test_many_calibrated_models_are_not_accused():
    rng = np.random.default_rng(2)
    report = audited(np.full(20_000, 0.5), rng.random(20_000) < 0.5, columns={"model_id": np.arange(20_000) % 100})
    assert (len(report.models), "is close to a probability" in report.summary[0]) == (100, True)


@pytest.mark.parametrize("hits", [0, 3, 40])
def test_the_exact_interval_equals_scipys(hits):
    assert exact(hits, 40) == pytest.approx(binomtest(hits, 40).proportion_ci())


def test_a_gap_in_odds_is_large_only_on_enough_events():
    seen, expected, n = np.array([[0.005, 0.001, 9000], [0.97, 0.999, 900], [0.005, 0.001, 1000], [0.56, 0.5, 50]]).T
    large = large_in_odds(seen, expected, wilson(seen * n, n), n, odds_gap=1.5)
    assert large.tolist() == [True, True, False, False]


def test_on_a_scale_of_whole_numbers_finer_edges_are_labels():
    counts = Counts.of([0.05, 0.1, 0.95, 1], [500] * 4, [0] * 4)
    edges = Edges.of(counts, Scale.parse("1-20"), 30)
    assert [edges.levels[k] for k in edges.index(counts.position)] == [1, 2, 19, 20]
