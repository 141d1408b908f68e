"""Seeded synthetic calls in the reference schema."""

from datetime import date

import numpy as np
import pandas as pd

from calibration_pipeline_tests.support.real_data import REPOSITORY

FIT_DATE = date(2026, 3, 1)
COLUMN = "confidence_calibrated_20260301"
ORIGINAL = "id, match_id, model_id, pick, confidence, settled, hit_1x2, created_at"

DRAWN = "match_id, sha256((match_id || chr(31) || model_id)::bytea), created_at DESC, p.id DESC"
"""The order in which a match's one call comes first."""


def healthy(calls):
    return np.where(calls["pick"].str.len() == 1, 0.15, 0.42) + 0.055 * calls["confidence"]


def synthetic_calls(matches=4000, *, per_match=2, days=130, rate=healthy, seed=0, end=FIT_DATE):
    """Frames of matches and calls, settled evenly over the `days` before `end`. The defaults pass every check.

    `rate` gives each call's chance of a hit from a frame that also has `age`, the days before `end`.
    """
    rng = np.random.default_rng(seed)
    age = np.linspace(days, 0, matches + 2)[1:-1]
    settled_at = (pd.Timestamp(end, tz="UTC") - pd.to_timedelta(age, "D")).floor("s")
    fixtures = pd.DataFrame(
        {
            "id": np.arange(1, matches + 1),
            "league": rng.choice(["north", "south", "east"], matches),
            "kickoff_at": settled_at - pd.Timedelta(hours=2),
            "settled_at": settled_at,
        }
    )
    match = rng.permutation(np.repeat(np.arange(matches), per_match))
    calls = pd.DataFrame(
        {
            "id": np.arange(1, len(match) + 1),
            "match_id": match + 1,
            "model_id": rng.choice(["alpha", "beta", "gamma", "delta"], len(match)),
            "pick": rng.choice(["1", "X", "2", "1", "2", "1X", "X2", "12"], len(match)),
            "confidence": rng.choice([2, 4, 6, 8, 10], len(match)),
            "settled": True,
            "created_at": settled_at[match] - pd.to_timedelta(rng.integers(3, 20, len(match)), "h"),
        }
    )
    context = calls.assign(age=age[match], league=fixtures["league"].to_numpy()[match])
    calls["hit_1x2"] = rng.random(len(match)) < np.asarray(rate(context))
    return fixtures, calls


def load(db, tables=None, **options):
    """Create the reference schema and fill it, by default with `synthetic_calls(**options)`."""
    fixtures, calls = tables or synthetic_calls(**options)
    db.run((REPOSITORY / "sql" / "schema.sql").read_text())
    db.copy("matches", fixtures.to_csv(index=False))
    db.copy("ai_predictions", calls.to_csv(index=False))
    db.run("SELECT setval('ai_predictions_id_seq', (SELECT max(id) FROM ai_predictions)); ANALYZE")
    return db


def checksum(db, columns=ORIGINAL, table="ai_predictions"):
    return db.value(f"SELECT md5(string_agg(r::text, '' ORDER BY r::text)) FROM (SELECT {columns} FROM {table}) r")


def from_counts(counts):
    """Rows with `confidence` and `correct`, from {label: (n, hits)}."""
    rows = [(label, k < hits) for label, (n, hits) in counts.items() for k in range(n)]
    return pd.DataFrame(rows, columns=["confidence", "correct"])
