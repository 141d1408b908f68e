"""The audit's figures against published values and scikit-learn, and the faults that other tools have shipped."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest
from sklearn.isotonic import IsotonicRegression
from sklearn.metrics import brier_score_loss

import calibration_pipeline as cp
from calibration_pipeline.setup.demo import CALLS, HITS
from calibration_pipeline.stats.audit import isotonic_fit
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.intervals import wilson
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline_tests.support.calls import from_counts

PROBABILITY = Scale.parse("probability")


def audited(confidence, outcome, **options):
    frame = pd.DataFrame({"confidence": confidence, "correct": outcome})
    return cp.audit(frame, **{"scale": "probability"} | options).to_dict()


@given(st.integers(1, 5000), st.floats(0, 1))
def test_wilson_equals_scipys(n, share):
    hits = round(n * share)
    assert wilson(hits, n) == pytest.approx(binomtest(hits, n).proportion_ci(method="wilson"), abs=1e-12)


def test_wilson_is_exact_at_the_ends():
    assert (wilson(0, 30)[0], wilson(37, 37)[1]) == (0, 1)


def test_the_published_audits_isotonic_fit():
    expected = [0.4701, 0.5388, 0.5388, 0.5657, 0.5657, 0.5657, 0.6000, 0.6554, 0.7223, 0.7223]
    assert isotonic_fit(Counts.of(np.arange(1, 11) / 10, CALLS, HITS)) == pytest.approx(expected, abs=5e-5)


def test_tied_scores_share_their_isotonic_value():
    counts = Counts.of([0, 0.1, 0.2, 0.3], [1, 2, 1, 1], [0, 1, 0, 1])
    assert np.repeat(isotonic_fit(counts), counts.n) == pytest.approx([0, 1 / 3, 1 / 3, 1 / 3, 1])


@pytest.mark.parametrize("seed", range(3))
def test_continuous_scores_equal_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    stated = rng.beta(4, 2, 3000)
    hit = rng.random(3000) < stated**2
    (group,) = audited(stated, hit)["groups"]
    best = brier_score_loss(hit, IsotonicRegression().fit_transform(stated, hit))
    buckets = pd.Series(stated - hit).groupby(np.ceil(stated * 10))
    assert group["brier"] == pytest.approx(brier_score_loss(hit, stated), abs=1e-10)
    assert group["ece"] == pytest.approx(buckets.sum().abs().sum() / 3000, abs=1e-9)
    assert group["mcb"] == pytest.approx(group["brier"] - best, abs=2e-5)
    assert group["mcb"] - group["dsc"] + group["unc"] == pytest.approx(group["brier"])


def test_one_class_only():
    (group,) = audited([1.0] * 40, [1] * 40)["groups"]
    assert (group["brier"], group["ece"], group["dsc"]) == (0, 0, 0)


def test_the_ends_of_the_scale_are_in_the_first_and_last_bucket():
    (group,) = audited([0, 0.05, 0.1, 0.95, 1], [0, 0, 1, 1, 1])["groups"]
    assert [(b["level"], b["n"]) for b in group["buckets"]] == [(0.1, 3), (1, 2)]


def test_float_edges_share_a_bucket():
    (group,) = audited([0.3, 3 * 0.1, 0.7, 7 * 0.1], [0, 1, 0, 1])["groups"]
    assert [(b["level"], b["n"]) for b in group["buckets"]] == [(0.3, 2), (0.7, 2)]


def test_one_level_only():
    (group,) = audited([0.83] * 100, [1] * 60 + [0] * 40)["groups"]
    assert (len(group["buckets"]), group["ece"]) == (1, pytest.approx(0.23))


def test_a_thin_bucket_claims_no_rate_and_only_thin_buckets_never_pass():
    report = audited([0.25] * 29, [0, 1] * 14 + [1])
    (bucket,) = report["groups"][0]["buckets"]
    assert (bucket["skipped"], bucket["hit_rate"], bucket["ci95"], report["status"]) == (True, None, None, "warn")


def test_nothing_to_judge_fails():
    assert audited([0.5, 0.6], [None, None])["status"] == "fail"


def test_missing_match_ids_are_excluded_not_merged():
    frame = pd.DataFrame({"confidence": 5, "correct": 1, "match_id": [None, None, None, 1, 1, 2]})
    rows = cp.audit(frame).to_dict()["rows"]
    assert (rows["excluded"]["malformed"], rows["used"], rows["duplicates"]) == (3, 2, 1)


def test_row_order_changes_nothing():
    rng = np.random.default_rng(0)
    frame = pd.DataFrame({"confidence": rng.random(2000), "correct": rng.random(2000) < 0.6, "model_id": "m"})
    frame = frame.assign(match_id=rng.integers(0, 900, 2000), created_at=pd.date_range("2026", periods=2000, freq="h"))
    reports = [cp.audit(f, scale="probability").to_dict() for f in (frame, frame.sample(frac=1, random_state=1))]
    assert reports[0] == reports[1]


def test_a_crowded_top_bucket_is_shown_value_by_value():
    frame = from_counts(
        {0.6: (100, 50), 0.85: (100, 70), 0.95: (300, 240), 0.97: (3, 3), 0.99: (200, 190), 1: (100, 90)}
    )
    tail = cp.audit(frame, scale="probability").to_dict()["groups"][0]["tail"]
    assert (tail["levels"], tail["n"], tail["hits"]) == ([0.9, 1], 703, 593)
    assert [(v["level"], v["hit_rate"]) for v in tail["values"]] == [(0.95, 0.8), (0.99, 0.95), (1, 0.9)]


def test_tiers_state_no_probability():
    frame = from_counts({"Low": (100, 45), "medium": (100, 65), "HIGH": (300, 216)}).assign(model_id="m")
    report = cp.audit(frame, scale="tiers").to_dict()
    (group,) = report["groups"]
    assert [(b["level"], b["hit_rate"]) for b in group["buckets"]] == [("low", 0.45), ("medium", 0.65), ("high", 0.72)]
    assert {group[key] for key in ("mean_confidence", "bias", "ece", "brier", "mcb")} == {None}
    assert (report["models"][0]["bias"], report["models"][0]["hit_rate"]) == (None, 0.652)


def test_models_are_deduplicated_within_themselves_and_ranked_by_overstatement():
    def model(name, confidence, hits, n=200):
        return from_counts({confidence: (n, hits)}).assign(model_id=name, match_id=range(n), created_at="2026-01-02")

    earlier = model("bold", 1, 0).assign(created_at="2026-01-01")
    frame = pd.concat([model("modest", 5, 120), model("bold", 9, 120), earlier, model("rare", 9, 0, n=199)])
    report = cp.audit(frame).to_dict()
    assert [(m["model"], m["n"], round(m["bias"], 9)) for m in report["models"]] == [
        ("bold", 200, 0.3),
        ("modest", 200, -0.1),
    ]
    assert report["models"][0]["bias_ci95"] == pytest.approx([0.232, 0.368], abs=1e-3)
    assert report["models_too_thin"] == 1


@pytest.mark.parametrize(("hits", "said"), [(550, True), (655, False)])
def test_two_way_calls_below_guessing_point_at_settlement(hits, said):
    notes = cp.audit(from_counts({7: (1000, hits)}).assign(pick="x1")).to_dict()["notes"]
    assert any("settled" in note for note in notes) == said


def test_heavy_dedupe_and_ties_are_said_first():
    notes = cp.audit(from_counts({7: (600, 300)}).assign(match_id=np.arange(600) % 100)).to_dict()["notes"]
    assert "removed 83.3%" in notes[0]
    assert "In 100 matches" in notes[1]
