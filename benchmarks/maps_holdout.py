"""Scores on real calls that the fit did not see."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from maps_peers import METHODS

import calibration_pipeline as cp
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.scales import Floats, Scale

HOLDOUT_CALLS = 500
# Plain isotonic regression can claim certainty, and one such miss would make its log loss infinite.
LOG_LOSS_MARGIN = 1e-6


def in_time_order(data: Path) -> Iterator[pd.DataFrame]:
    """Fit on the latest calls, score the next 500, and move on by 500."""
    brier, log_loss = {}, {}
    for name, scale, calls in _histories(data):
        position, hit = scale.positions(calls["confidence"]), calls["hit"].to_numpy(int)
        for train in (300, 2000):
            forecasts = {"label": position[train:]} | {method: np.empty(len(hit) - train) for method in METHODS}
            for start in range(0, len(hit) - train, HOLDOUT_CALLS):
                past, ahead = slice(start, start + train), slice(start, start + HOLDOUT_CALLS)
                values, index = np.unique(position[past], return_inverse=True)
                counts = Counts.of(values, np.bincount(index), np.bincount(index, hit[past]))
                asked, back = np.unique(position[train:][ahead], return_inverse=True)
                for method, calibrate in METHODS.items():
                    forecasts[method][ahead] = calibrate(counts, scale, asked)[back]
            given = pd.DataFrame(forecasts).sub(1 - hit[train:], axis=0).abs()
            brier[name, train] = ((1 - given) ** 2).mean()
            log_loss[name, train] = -given.clip(lower=LOG_LOSS_MARGIN).apply(np.log).mean()
    yield pd.DataFrame(brier).T.round(5).rename_axis(["Brier", "train"])
    yield pd.DataFrame(log_loss).T.round(5).rename_axis(["log loss", "train"])


def by_segment(data: Path) -> Iterator[pd.DataFrame]:
    """Five random splits by question, so that no question is on both sides."""
    calls = pd.read_csv(data / "llm-five-tasks.csv")
    confidence, hit = calls["stated_confidence"].to_numpy(), calls["correct"].to_numpy(int)
    question = calls.groupby(["qset", "question_id"]).ngroup().to_numpy()
    rng, rows = np.random.default_rng(0), []
    for share in (0.05, 0.5):
        for _ in range(5):
            train = (rng.random(question.max() + 1) < share)[question]
            segmentations = {name: calls[name].to_numpy(str) for name in ("qset", "llm")} | {
                f"{count} at random": rng.integers(count, size=len(hit)).astype(str)
                for count in (3, 30, 300, 1000, 3000)
            }
            for name, segment in segmentations.items():
                fitted = cp.fit(confidence[train], hit[train], scale="probability", segment=segment[train])
                single = fitted.predict(confidence)
                pooled: Floats = single.copy()
                for own in fitted.segments:
                    pooled[segment == own] = fitted.predict(confidence[segment == own], segment=own)
                before, after = (np.mean((forecast - hit)[~train] ** 2) for forecast in (single, pooled))
                rows.append((share, name, before, after, after - before, len(fitted.segments)))
    table = pd.DataFrame(rows, columns=["train share", "segments", "single", "pooled", "change", "maps"])
    splits = table.groupby(["train share", "segments"], sort=False)
    yield splits.mean().assign(worst=splits["change"].max()).round(5)


def _histories(data: Path) -> Iterator[tuple[str, Scale, pd.DataFrame]]:
    for league in ("mlb", "nba"):
        games = pd.read_csv(data / f"{league}_games.csv").sort_values("date", kind="stable")
        games = games.rename(columns={"prob1": "confidence", "prob1_outcome": "hit"})
        yield league.upper(), Scale.parse("probability"), games[games["hit"].isin([0, 1])]
    calls = pd.read_csv(data / "epl" / "ai_predictions.csv", dtype={"pick": str})
    calls = calls.rename(columns={"hit_1x2": "hit"}).dropna(subset=["confidence", "hit"])
    latest = calls.sort_values(["created_at", "id"]).drop_duplicates("match_id", keep="last")
    for length, group in ((1, "single"), (2, "two-way")):
        yield f"EPL {group}", Scale.parse("1-10"), latest[latest["pick"].str.len() == length]
