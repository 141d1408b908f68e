"""Synthetic calls whose outcomes take a while. Times are in days before the data ends."""

import numpy as np
import pandas as pd

from calibration_pipeline_tests.support.publishing import Sqlite, insert

DAY = 86_400


def stream(rng, n, days=240, rare=False, model="a"):
    """Calibrated calls, made evenly over `days`. Give them a `lag`, then pass them to `observed`."""
    stated = 1 / (1 + np.exp(rng.normal(5.5, 1.6, n))) if rare else rng.uniform(0.3, 0.9, n).round(2)
    return pd.DataFrame(
        {"model": model, "stated": stated, "age": rng.uniform(0, days, n), "hit": rng.random(n) < stated}
    )


def observed(calls, end, dated=True):
    """The table as it stands at the Unix time `end`, with the columns that files are read into."""
    known = calls["lag"] <= calls["age"]
    made = end - calls["age"] * DAY
    table = pd.DataFrame({"model": calls["model"], "confidence": calls["stated"], "created_at": made})
    table["outcome"] = calls["hit"].astype(float).where(known)
    if "match" in calls:
        table["match"] = calls["match"]
    return table.assign(settled_at=(made + calls["lag"] * DAY).where(known)) if dated else table


def _by_outcome(calls, hit, miss):
    return calls.assign(lag=np.where(calls["hit"], hit, miss))


def chargebacks(rng, n):
    return _by_outcome(stream(rng, n, rare=True), 12, 45)


def late_hits(rng, n):
    return _by_outcome(stream(rng, n), 20, 1)


def gradual(rng, n):
    return _by_outcome(stream(rng, n), rng.exponential(4, n), rng.exponential(20, n))


def new_model(rng, n):
    """Only its misses are slow, and none has arrived yet."""
    new = stream(rng, max(n // 10, 200), 25, model="new")
    return pd.concat([stream(rng, n).assign(lag=1), _by_outcome(new, 1, 45)], ignore_index=True)


def independent(rng, n):
    return stream(rng, n).assign(lag=rng.exponential(15, n))


def independent_rare(rng, n):
    return stream(rng, n, rare=True).assign(lag=rng.exponential(15, n))


def selective_review(rng, n):
    calls = stream(rng, n)
    return calls.assign(lag=np.where((calls["stated"] < 0.6) | (rng.random(n) < 0.05), rng.exponential(3, n), np.inf))


def high_scores_first(rng, n):
    calls = stream(rng, n, rare=True)
    return calls.assign(lag=np.where(calls["stated"] > 0.03, 1, 30))


def drift(rng, n):
    """The hit rate falls by 15 points at some time, while outcomes take their time for no reason."""
    calls = independent(rng, n)
    return calls.assign(hit=rng.random(n) < calls["stated"] - 0.15 * (calls["age"] < rng.uniform(3, 90)))


def broken_feed(rng, n):
    """Every outcome of the last few days is a miss."""
    calls = stream(rng, n).assign(lag=rng.uniform(0, rng.choice([1, 3, 7, 20]), n))
    return calls.assign(hit=calls["hit"] & (calls["age"] - calls["lag"] > rng.integers(1, 8)))


def small_lag(rng, n):
    return _by_outcome(stream(rng, n), 0.1, 0.9)


def leads(rng, n):
    """Five models call the same matches, the worse ones further ahead."""
    matches = stream(rng, n // 5).assign(match=np.arange(n // 5), luck=rng.random(n // 5))
    models = []
    for k in range(5):
        lead = rng.uniform(0.1, 1 + 3 * k, len(matches))
        hit = matches["luck"] < matches["stated"] - 0.05 * k
        models.append(matches.assign(model=f"m{k}", lag=lead, age=matches["age"] - 10 + lead, hit=hit))
    return pd.concat(models, ignore_index=True).query("age > 0")


LATE = {chargebacks: 45, late_hits: 20, gradual: 60, new_model: 24}
"""Each with the least delay that would do."""
ON_TIME = (
    independent,
    independent_rare,
    selective_review,
    high_scores_first,
    drift,
    broken_feed,
    small_lag,
    leads,
)


def sampled(table):
    """As `warehouse.source.arrivals` would read it."""
    calls = table.rename(columns={"confidence": "position", "created_at": "made", "settled_at": "settled"})
    defaults = {"segment": "", "group": 2, "weight": 1.0, "settled": np.nan, "match": np.arange(len(calls))}
    calls = calls.assign(**{name: value for name, value in defaults.items() if name not in calls})
    return calls.rename(columns={"outcome": "hit"})


SOURCE = dict.fromkeys(("match", "pick", "settled"), "") | {
    "table": "calls",
    "model": "model",
    "outcome": "outcome",
    "scale": "probability",
    "settled_at": "settled_at",
}


def with_dates(calls, end, dated=True):
    """`observed`, with an id and with times as text."""
    table = observed(calls, end.timestamp(), dated).astype({"outcome": "Int64"}).rename_axis("id").reset_index()
    for name in table.filter(like="_at"):
        table[name] = pd.to_datetime(table[name].round(), unit="s").dt.strftime("%Y-%m-%d %H:%M:%S+00:00")
    return table


def load(db, calls, end):
    """Into the table that SOURCE describes."""
    db.run(
        "CREATE TABLE calls (id integer PRIMARY KEY, model text, confidence double precision, outcome integer, "
        "created_at timestamptz, settled_at timestamptz)"
    )
    if isinstance(db, Sqlite):
        insert(db, "calls", with_dates(calls, end))
    else:
        db.copy("calls", with_dates(calls, end).to_csv(index=False))
        db.run("ANALYZE")
