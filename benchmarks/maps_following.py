"""What following change gains on synthetic sources that change, and what it costs on real ones in time order."""

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.isotonic import IsotonicRegression

from calibration_pipeline.stats.call_counts import Periods
from calibration_pipeline.stats.maps.faults import without_faults, without_suspects
from calibration_pipeline.stats.maps.fitting import fit_calls
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline_tests.support.sources import PERIODS, TEN, WINDOW, daily_counts, on_day, shifted, source

DAYS = 50
LEAST_TRAIN_MATCHES = 200
# What is added to each call's true probability. `since` is the number of days since the change began.
CHANGES: dict[str, Callable[[pd.DataFrame, pd.Series], pd.Series]] = {
    "nothing": lambda calls, since: 0.0 * since,
    "all fall 10 points": lambda calls, since: -0.1 * (since >= 0),
    "one falls 15 points": lambda calls, since: -0.15 * (since >= 0) * (calls["model"] == "m0"),
    "all fall for 12 days": lambda calls, since: -0.12 * since.between(0, 11),
    "one slides": lambda calls, since: -0.003 * since.clip(0) * (calls["model"] == "m0"),
    "one's top labels fail": lambda calls, since: (
        -0.25 * (since >= 0) * (calls["label"] > 6) * (calls["model"] == "m0")
    ),
    "all swing": lambda calls, since: 0.06 * np.sin(since / 8),
}


def synthetic_changes() -> Iterator[pd.DataFrame]:
    """Five models call 150 matches a day, with correlated outcomes. The change begins on the sixth day scored."""
    rows = {}
    for name, change in CHANGES.items():
        calls = source(7, days=WINDOW + DAYS, matches=150, models=5, spread=0.3, shared=0.6)
        calls = shifted(calls, change(calls, calls["day"] - WINDOW - 5))
        forecasts = _served(calls, TEN, PERIODS, range(WINDOW, WINDOW + DAYS))
        for days in (90, 14):
            forecasts[f"isotonic {days}"] = _isotonic(calls, days)
        rows[name] = 1e4 * (forecasts.sub(calls["truth"][forecasts.index], axis=0) ** 2).mean()
    yield pd.DataFrame(rows).T.round(1).rename_axis("excess Brier x 10,000")


def real_histories(data: Path) -> Iterator[pd.DataFrame]:
    rows = {}
    for name, scale, periods, step, calls in _histories(data):
        forecasts = _served(calls, scale, periods, range(0, calls["day"].max() + 1, step))
        scored = calls.loc[forecasts.index]
        weight = 1 / scored.groupby("match")["hit"].transform("size")
        brier = (forecasts.sub(scored["hit"], axis=0) ** 2).mul(weight, axis=0).sum() / weight.sum()
        rows[name] = {"matches": weight.sum(), **brier, "loss": brier["following"] - brier["not following"]}
    yield pd.DataFrame(rows).T.round(5).rename_axis("Brier")


def _served(calls: pd.DataFrame, scale: Scale, periods: Periods, fit_days: range) -> pd.DataFrame:
    """The value that each call would get from the latest fit, where that had enough calls."""
    counts = daily_counts(calls, scale)
    forecasts = []
    for day in fit_days:
        new = calls[calls["day"].between(day, day + fit_days.step - 1)]
        if new.empty:
            continue
        sound, _ = without_faults(on_day(counts, day, scale, periods))
        train = sound.before(periods.first_of_holdout)
        if train.group.weight.sum() < LEAST_TRAIN_MATCHES:
            continue
        maps = {
            "following": fit_calls(without_suspects(sound, (), periods.count), follow_until=periods.count)[0],
            "not following": fit_calls(train)[0],
        }
        values = {name: fitted.predict(new["label"], model=new.get("model")) for name, fitted in maps.items()}
        forecasts.append(pd.DataFrame(values, new.index))
    return pd.concat(forecasts)


def _isotonic(calls: pd.DataFrame, days: int) -> pd.Series:
    """Refitted for each model every day."""
    forecasts = []
    for _, own in calls.groupby("model"):
        for day, new in own[own["day"] >= WINDOW].groupby("day"):
            past = own[(own["day"] < day) & (own["day"] >= day - days)]
            fitted = IsotonicRegression(out_of_bounds="clip").fit(past["label"], past["hit"])
            forecasts.append(pd.Series(fitted.predict(new["label"]), new.index))
    return pd.concat(forecasts)


def _histories(data: Path) -> Iterator[tuple[str, Scale, Periods, int, pd.DataFrame]]:
    """Each with its scale, its windows and the days between fits."""

    def prepared(label: pd.Series, hit: pd.Series, time: pd.Series, scale: Scale) -> pd.DataFrame:
        date = pd.to_datetime(time.str[:10])
        columns = {"label": label, "position": scale.positions(label), "hit": hit.astype(int)}
        return pd.DataFrame(columns | {"day": (date - date.min()).dt.days, "match": label.index})

    scale = Scale.parse("probability")
    for league in ("mlb", "nba"):
        games = pd.read_csv(data / f"{league}_games.csv").query("prob1_outcome in (0, 1)")
        yield league.upper(), scale, PERIODS, 1, prepared(games["prob1"], games["prob1_outcome"], games["date"], scale)
    tips = pd.read_csv(data / "epl" / "ai_predictions.csv", dtype={"pick": str}).dropna(
        subset=["confidence", "hit_1x2"]
    )
    settled = tips["match_id"].map(pd.read_csv(data / "epl" / "matches.csv", index_col="id")["settled_at"])
    calls = prepared(tips["confidence"], tips["hit_1x2"], settled, TEN)
    calls = calls.assign(match=tips["match_id"], model=tips["model_id"])
    # Ten matches a week need longer windows than the default.
    for length, group in ((1, "single"), (2, "two-way")):
        yield f"EPL {group}", TEN, Periods(730, 60), 7, calls[tips["pick"].str.len() == length]
