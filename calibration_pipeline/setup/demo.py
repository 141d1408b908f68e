"""Synthetic calls in the reference schema, shaped like one published audit of a football prediction system.

Only the table of calls and hits per level is the audit's. Matches, models, picks and times are generated.
"""

from datetime import date

import numpy as np
import pandas as pd

from calibration_pipeline.config import Window

CALLS = (251, 1108, 8043, 8750, 11375, 9260, 4292, 2037, 548, 57)
HITS = (118, 604, 4327, 5255, 6305, 5063, 2575, 1335, 404, 33)
MATCHES, BUSIEST_MATCH, MODELS = 16_700, 358, 3_715
TWO_WAY_SHARE, TWO_WAY_EDGE = 0.3, 0.16
_SINGLE, _WITHOUT = np.array(["1", "X", "2"]), np.array(["X2", "12", "1X"])


def synthetic_tables(fit_date: date) -> dict[str, pd.DataFrame]:
    """Settled over the default windows of `fit_date`; the same calls whatever the date."""
    rng, window = np.random.default_rng(2), Window()
    calls = _calls().sample(frac=1, random_state=rng).sort_values("latest", ascending=False, kind="stable")
    matches, earlier = int(calls["latest"].sum()), int((~calls["latest"]).sum())
    popularity = rng.exponential(size=matches - 1)
    others = rng.choice(np.arange(1, matches), earlier - BUSIEST_MATCH + 1, p=popularity / popularity.sum())
    match = np.concatenate([np.arange(matches), np.zeros(BUSIEST_MATCH - 1, int), others])

    span = (window.train_days + window.holdout_days) * 24 * 60
    settled_at = pd.Timestamp(window.start_of(fit_date)) - pd.to_timedelta(rng.integers(1, span, matches), "min")
    kickoff_at = settled_at - pd.Timedelta(hours=2)
    lead = np.where(calls["latest"], rng.integers(5, 60, len(calls)), rng.integers(60, 2880, len(calls)))
    result = rng.integers(0, 3, matches)[match]
    wrong = (result + rng.integers(1, 3, len(calls))) % 3
    single, two_way = (
        _SINGLE[np.where(calls["hit"], result, wrong)],
        _WITHOUT[np.where(calls["hit"], wrong, result)],
    )
    predictions = pd.DataFrame(
        {
            "match_id": match + 1,
            "model_id": [f"synthetic-{k}" for k in (MODELS * rng.random(len(calls)) ** 3).astype(int)],
            "pick": np.where(calls["two_way"], two_way, single),
            "confidence": calls["confidence"].to_numpy(),
            "settled": True,
            "hit_1x2": calls["hit"].to_numpy(),
            "created_at": _text(kickoff_at[match] - pd.to_timedelta(lead, "min")),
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
                latest = round(count * MATCHES / sum(CALLS))
                kinds += [(confidence, is_two_way, hit, k < latest) for k in range(count)]
    return pd.DataFrame(kinds, columns=["confidence", "two_way", "hit", "latest"])


def _text(times: pd.DatetimeIndex) -> np.ndarray:
    return np.datetime_as_string(times.tz_localize(None).to_numpy(), unit="s", timezone="UTC")
