import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, log_expit

import calibration_pipeline as cp
from calibration_pipeline_tests.support.calls import from_counts
from calibration_pipeline_tests.support.simulation import broken_guarantees


def threshold(counts, target=0.95, **options):
    return cp.audit(from_counts(counts), target_accuracy=target, **options).to_dict()["groups"][0]["threshold"]


def test_the_lowest_sure_threshold_and_its_coverage():
    found = threshold({7: (1000, 800), 8: (1000, 960), 9: (1000, 985), 10: (10, 9)})
    assert found == {"confidence": 8, "n": 2010, "accuracy": 1954 / 2010, "coverage": 2010 / 3010}


@pytest.mark.parametrize(("n", "found"), [(58, False), (59, True)])
def test_a_perfect_record_needs_59_calls(n, found):
    assert bool(threshold({"high": (n, n)}, scale="tiers")) == found


def test_there_may_be_none():
    assert threshold({9: (1000, 955)}) is None


@pytest.mark.parametrize("rates", [np.full(10, 0.9499), np.linspace(0.9, 0.96, 10), np.linspace(0.8, 0.999, 10)])
@pytest.mark.parametrize("n", [50, 2000])
def test_the_guarantee_holds(rates, n):
    assert broken_guarantees(rates, n, 0.95, 500) <= 0.05


def test_a_target_given_in_percent_is_refused():
    with pytest.raises(cp.CalibrationError, match="between 0 and 1"):
        threshold({9: (10, 9)}, target=95)


@pytest.mark.parametrize("scale", ["probability", "logprob", "logit", "score"])
@pytest.mark.parametrize("models", [1, 2])
def test_a_threshold_selects_exactly_the_calls_counted(scale, models):
    rng = np.random.default_rng(0)
    z = rng.normal(9, 4, 4_000)
    label = {"probability": expit(z), "logprob": log_expit(z), "logit": z, "score": 1e3 * z}[scale]
    calls = pd.DataFrame({"confidence": label, "correct": rng.random(len(z)) < expit(z / 3)})
    if models > 1:
        calls["model_id"] = rng.choice(["a", "b"], len(z))
    report = cp.audit(calls, scale=scale, target_accuracy=0.95).to_dict()
    answers = [(report["groups"][0], calls), *((m, calls[calls["model_id"] == m["model"]]) for m in report["models"])]
    for figures, own in answers:
        found = figures["threshold"]
        accepted = own["correct"][own["confidence"] >= found["confidence"]]
        assert 0 < found["n"] == len(accepted) < len(own)
        assert found["accuracy"] == pytest.approx(accepted.mean())


def test_each_model_and_segment_has_its_own_and_the_pooled_one_names_who_fails():
    big = from_counts({7: (2000, 1600), 9: (4000, 3900)}).assign(model_id="big", task="easy")
    small = from_counts({7: (100, 50), 9: (200, 110)}).assign(model_id="small", task="hard")
    report = cp.audit(pd.concat([big, small]), segment="task", target_accuracy=0.93).to_dict()
    (pooled,) = report["groups"]
    assert (pooled["threshold"]["confidence"], pooled["threshold"]["fails_for"]) == (9, ["small"])
    assert {m["model"]: m["threshold"] and m["threshold"]["n"] for m in report["models"]} == {
        "big": 4000,
        "small": None,
    }
    assert [bool(segment["threshold"]) for segment in pooled["segments"]] == [True, False]


def test_scores_too_close_to_tell_apart_are_refused():
    calls = pd.DataFrame({"confidence": 1e6 + np.linspace(0, 1, 200), "correct": True})
    with pytest.raises(cp.CalibrationError, match="Subtract their offset"):
        cp.audit(calls, scale="score")
