"""Synthetic populations with a known truth, and the samples of them that get an outcome."""

import numpy as np
import pandas as pd
from scipy.special import expit, logit

# What each model's accuracy is at a label, in log-odds: its slope and its shift.
MODELS = {"strong": (0.8, 0.0), "weak": (0.6, -0.3)}


def truth(confidence, model):
    slope, shift = (np.select([model == name for name in MODELS], each) for each in zip(*MODELS.values(), strict=True))
    return expit(slope * logit(confidence) + shift)


def population(rng, n, centre=2.5):
    calls = pd.DataFrame({"model_id": rng.choice([*MODELS], n), "confidence": expit(rng.normal(centre, 1.8, n))})
    calls["truth"] = truth(calls["confidence"], calls["model_id"])
    return calls.assign(correct=(rng.random(n) < calls["truth"]).astype(float))


def doubtful_reviewed(rng, calls):
    """Every call under 0.9, and a twentieth of the rest."""
    return calls.assign(correct=calls["correct"].where((calls["confidence"] < 0.9) | (rng.random(len(calls)) < 0.05)))


def reviewed_by_model(rng, calls):
    """The surer a call, the less often; the weak model's three times as often."""
    share = (1.02 - calls["confidence"]) * np.where(calls["model_id"] == "weak", 3, 1)
    return calls.assign(correct=calls["correct"].where(rng.random(len(calls)) < share))


def kept_with(rng, calls, share):
    return calls.assign(weight=1 / share)[rng.random(len(calls)) < share]


def one_miss_in_twenty(rng, calls):
    return kept_with(rng, calls, np.where(calls["correct"] == 1, 1, 0.05))


def one_hit_in_twenty(rng, calls):
    return kept_with(rng, calls, np.where(calls["correct"] == 1, 0.05, 1))


def uneven_weights(rng, calls):
    return kept_with(rng, calls, rng.uniform(0.02, 0.5, len(calls)))


def weighted_by_label(rng, calls):
    return kept_with(rng, calls, np.where(calls["confidence"] < 0.9, 1, 0.05))


DESIGNS = (
    doubtful_reviewed,
    reviewed_by_model,
    one_miss_in_twenty,
    one_hit_in_twenty,
    uneven_weights,
    weighted_by_label,
)


def in_table(db, calls, end, days=104):
    """As the table `calls`, made evenly over the days before `end`. Returns the settings that read it."""
    made = pd.Timestamp(end, tz="UTC") - pd.to_timedelta(np.linspace(days, 0, len(calls) + 2)[1:-1], "D")
    rows = calls.assign(id=np.arange(len(calls)), created_at=made, weight=calls.get("weight", 1.0))
    db.run(
        """CREATE TABLE calls (id int PRIMARY KEY, model_id text, confidence float8, truth float8, correct float8,
        weight float8, created_at timestamptz)"""
    )
    db.copy("calls", rows[db.columns("calls")].to_csv(index=False))
    absent = {"match": "", "pick": "", "settled": "", "weight": "weight" if "weight" in calls else ""}
    return {"table": "calls", "outcome": "correct", "scale": "probability"} | absent
