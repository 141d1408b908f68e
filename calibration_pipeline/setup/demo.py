"""Synthetic calls in the reference schema, shaped like one published audit of a football prediction system.

Only the table of calls and hits per level is the audit's. Matches, models, picks and times are generated.
"""

import hashlib
from datetime import date

import numpy as np
import pandas as pd

from calibration_pipeline.config import Window
from calibration_pipeline.names import SEPARATOR

CALLS = (251, 1108, 8043, 8750, 11375, 9260, 4292, 2037, 548, 57)
HITS = (118, 604, 4327, 5255, 6305, 5063, 2575, 1335, 404, 33)
MATCHES = 16_700
BUSIEST_MATCH = 358
MODELS = 3_715
TWO_WAY_SHARE = 0.3
TWO_WAY_EDGE = 0.16
UPDATED = "synthetic-updated"
UPDATE_AGE_DAYS = 23
UPDATE_SKILL = -0.8
# For each busy model, its share of the calls and what it adds to the log-odds of a hit.
BUSY_MODELS = {"synthetic-strong": (0.12, 0.45), "synthetic-weak": (0.12, -0.45), UPDATED: (0.2, 0.1)}
OTHERS_SKILL_SPREAD = 0.15
_SINGLE = np.array(["1", "X", "2"])
# For each result, the two-way pick that leaves it out.
_WITHOUT = np.array(["X2", "12", "1X"])
_MINUTES_A_DAY = 24 * 60


def synthetic_tables(fit_date: date) -> dict[str, pd.DataFrame]:
    """Settled over the default windows of `fit_date`; the same calls whatever the date."""
    rng = np.random.default_rng(2)
    window = Window()
    calls = _calls()
    matches = int(calls["drawn"].sum())
    minutes_ago = rng.integers(1, (window.train_days + window.holdout_days) * _MINUTES_A_DAY, matches)
    calls = _assign(rng, calls, _slots(rng, minutes_ago, len(calls)))
    match = calls["match_id"].to_numpy() - 1

    settled_at = pd.Timestamp(window.start_of(fit_date)) - pd.to_timedelta(minutes_ago, "min")
    kickoff_at = settled_at - pd.Timedelta(hours=2)
    result = rng.integers(0, 3, matches)[match]
    wrong = (result + rng.integers(1, 3, len(calls))) % 3
    single = _SINGLE[np.where(calls["hit"], result, wrong)]
    two_way = _WITHOUT[np.where(calls["hit"], wrong, result)]
    predictions = pd.DataFrame(
        {
            "match_id": calls["match_id"],
            "model_id": calls["model_id"],
            "pick": np.where(calls["two_way"], two_way, single),
            "confidence": calls["confidence"],
            "settled": True,
            "hit_1x2": calls["hit"],
            "created_at": _text(kickoff_at[match] - pd.to_timedelta(calls["lead"].to_numpy(), "s")),
        }
    ).sort_values("created_at", kind="stable")
    leagues = [f"synthetic league {k}" for k in rng.integers(1, 21, matches)]
    fixtures = pd.DataFrame({"league": leagues, "kickoff_at": _text(kickoff_at), "settled_at": _text(settled_at)})
    tables = {"matches": fixtures, "ai_predictions": predictions}
    return {name: t.set_axis(pd.RangeIndex(1, len(t) + 1, name="id")).reset_index() for name, t in tables.items()}


def _calls() -> pd.DataFrame:
    """Shared out in proportion, so that the audit's inversion is still there after the dedupe and the split."""
    kinds = []
    for confidence, (n, hits) in enumerate(zip(CALLS, HITS, strict=True), 1):
        two_way = round(n * TWO_WAY_SHARE)
        two_way_hits = round(two_way * (hits / n + TWO_WAY_EDGE * (1 - TWO_WAY_SHARE)))
        for is_two_way, of_group, group_hits in (
            (True, two_way, two_way_hits),
            (False, n - two_way, hits - two_way_hits),
        ):
            for hit, count in ((True, group_hits), (False, of_group - group_hits)):
                drawn = round(count * MATCHES / sum(CALLS))
                kinds += [(confidence, is_two_way, hit, k < drawn) for k in range(count)]
    return pd.DataFrame(kinds, columns=["confidence", "two_way", "hit", "drawn"])


def _slots(rng: np.random.Generator, minutes_ago: np.ndarray, count: int) -> pd.DataFrame:
    """Who calls which match, how long before kickoff and how well, and whether the dedupe will draw that call."""
    matches = len(minutes_ago)
    popularity = rng.exponential(size=matches - 1)
    others = rng.choice(np.arange(1, matches), count - matches - BUSIEST_MATCH + 1, p=popularity / popularity.sum())
    match = np.concatenate([np.arange(matches), np.zeros(BUSIEST_MATCH - 1, int), others])

    rare = MODELS - len(BUSY_MODELS)
    names = np.array([*BUSY_MODELS, *(f"synthetic-{k}" for k in range(rare))])
    shares, skills = np.array([*BUSY_MODELS.values()]).T
    skills = np.append(skills, rng.normal(0, OTHERS_SKILL_SPREAD, rare))
    model = rng.choice(MODELS, count, p=[*shares, *np.full(rare, (1 - shares.sum()) / rare)])
    updated = (names[model] == UPDATED) & (minutes_ago[match] < UPDATE_AGE_DAYS * _MINUTES_A_DAY)
    slots = pd.DataFrame(
        {
            "match_id": match + 1,
            "model_id": names[model],
            "skill": np.where(updated, UPDATE_SKILL, skills[model]),
            "lead": 300 + rng.choice(2 * _MINUTES_A_DAY * 60, count, replace=False),
        }
    )
    keys = slots["match_id"].astype(str) + SEPARATOR + slots["model_id"]
    slots["hash"] = [hashlib.sha256(key.encode()).hexdigest() for key in keys]
    slots["drawn"] = ~slots.sort_values(["hash", "lead"]).duplicated("match_id")
    return slots


def _assign(rng: np.random.Generator, calls: pd.DataFrame, slots: pd.DataFrame) -> pd.DataFrame:
    """Hits go to the slots with the most skill plus noise. Logistic noise makes skill a shift in log-odds."""
    calls = calls.sample(frac=1, random_state=rng).sort_values(["drawn", "hit"], kind="stable", ignore_index=True)
    slots = slots.assign(noisy_skill=slots["skill"] + rng.logistic(size=len(slots)))
    return calls.join(slots.sort_values(["drawn", "noisy_skill"], ignore_index=True).drop(columns="drawn"))


def _text(times: pd.DatetimeIndex) -> np.ndarray:
    return np.datetime_as_string(times.tz_localize(None).to_numpy(), unit="s", timezone="UTC")
