"""Scores on real calls that the fit did not see."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from maps_peers import METHODS
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.isotonic import IsotonicRegression

import calibration_pipeline as cp
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.scales import Scale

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


def by_model_and_task(data: Path) -> Iterator[pd.DataFrame]:
    """Five random splits by question, so that no question is on both sides."""
    rng = np.random.default_rng(100)
    rows = []
    for name, calls in _answers(data):
        question = calls.groupby(["task", "question"]).ngroup().to_numpy()
        for share in [0.05, 0.5] * 5 if name == "five tasks" else [0.15, 0.5] * 5:
            train = (rng.random(question.max() + 1) < share)[question]
            forecasts = _forecasts(calls[train], calls[~train], question[train])
            brier = (forecasts.sub(calls["hit"][~train], axis=0) ** 2).mean()
            rows.append({"file": name, "train share": share, **brier})
    yield pd.DataFrame(rows).groupby(["file", "train share"]).mean().round(4)


def _forecasts(train: pd.DataFrame, test: pd.DataFrame, match: np.ndarray) -> pd.DataFrame:
    fit = partial(cp.fit, train["label"], train["hit"], scale="probability", match=match)
    by_both = fit(model=train["model"], segment=train["task"])
    features = ["label", "model", "task"]
    trees = HistGradientBoostingClassifier(learning_rate=0.03, max_iter=200, max_leaf_nodes=15, early_stopping=False)
    trees.set_params(monotonic_cst={"label": 1}).fit(train[features], train["hit"])
    forecasts = pd.DataFrame(index=test.index)
    forecasts["by model and task"] = by_both.predict(test["label"], model=test["model"], segment=test["task"])
    forecasts["one map"] = fit().predict(test["label"])
    forecasts["boosting"] = trees.predict_proba(test[features])[:, 1]
    forecasts["isotonic for each"] = train["hit"].mean()
    for (model, task), own in train.groupby(["model", "task"]):
        rows = (test["model"] == model) & (test["task"] == task)
        curve = IsotonicRegression(out_of_bounds="clip").fit(own["label"], own["hit"])
        forecasts.loc[rows, "isotonic for each"] = curve.predict(test["label"][rows])
    return forecasts


def _answers(data: Path) -> Iterator[tuple[str, pd.DataFrame]]:
    names = {"llm": "model", "qset": "task", "question_id": "question", "stated_confidence": "label", "correct": "hit"}
    five = pd.read_csv(data / "llm-five-tasks.csv").rename(columns=names)
    gastro = pd.read_csv(data / "gastro.csv").assign(task="exam")
    gastro["label"] = pd.to_numeric(gastro["confidence"], errors="coerce") / 10
    gastro["hit"] = pd.to_numeric(gastro["correct"], errors="coerce")
    for name, calls in (("five tasks", five), ("gastro", gastro)):
        usable = calls[calls["label"].between(0, 1) & calls["hit"].isin([0, 1])]
        yield name, usable.astype({"hit": int, "model": "category", "task": "category"})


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
