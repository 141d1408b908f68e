"""Regret and interval coverage on samples from known truths, and the time that a fit takes."""

import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from maps_peers import METHODS
from maps_truths import SHAPES, Truth, synthetic
from scipy.optimize import isotonic_regression

from calibration_pipeline.stats.call_counts import count_calls
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.evidence import Evidence
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline_tests.support.fitting import fit_counts, fit_group
from calibration_pipeline_tests.support.sources import PERIODS, TEN, WINDOW, source

SIZES = (200, 1000, 5000)


def real_tables(data: Path) -> Iterator[pd.DataFrame]:
    """Each real table's hit rates stand as a truth."""
    scale, truths = Scale.parse("1-10"), []
    for name, table in pd.read_csv(data / "level-counts.csv").groupby("source"):
        level, n, hits = table[["confidence", "n", "hits"]].to_numpy().T
        truths.append((str(name), Truth(scale, scale.positions(level), n / n.sum(), hits / n)))
    yield from _summaries(truths, repeats=200)


def synthetic_tables() -> Iterator[pd.DataFrame]:
    """Other draws than those that the priors were chosen on."""
    rng = np.random.default_rng(2)
    yield from _summaries([(shape, synthetic(shape, rng)) for shape in SHAPES for _ in range(12)], repeats=15)


def timings() -> Iterator[pd.DataFrame]:
    """One group's whole fit date from its count table: the fit, the replay and the findings."""
    sources = {
        "1 model": {"models": 1},
        "4 models": {"models": 4, "spread": 0.3},
        "10 models": {"models": 10, "spread": 0.3},
        "3,700 alike": {"models": 3700, "callers": 3, "matches": 9000},
        "3,700 that differ": {"models": 3700, "callers": 3, "matches": 9000, "spread": 0.3},
    }
    rows = {}
    for name, options in sources.items():
        calls = source(0, **options)
        table = count_calls(calls.assign(age=PERIODS.pool(WINDOW - calls["day"])), TEN)
        seconds = []
        for _ in range(3):
            start = time.process_time()
            fit = fit_group(Evidence.of(table, TEN, PERIODS))
            seconds.append(time.process_time() - start)
        rows[name] = {
            "calls": len(calls),
            "counts": len(table),
            "seconds": round(np.median(seconds), 2),
            "replay step": fit.score.step_days,
            "adjustments": len(fit.map.parts),
            "own knots": len(fit.map.combinations),
        }
    yield pd.DataFrame.from_dict(rows, orient="index")


def _summaries(truths: list[tuple[str, Truth]], repeats: int) -> Iterator[pd.DataFrame]:
    rng = np.random.default_rng(1)
    cases = pd.DataFrame(
        {"truth": name, "calls": calls, **_case(truth, calls, repeats, rng)}
        for name, truth in truths
        for calls in SIZES
    ).set_index(["truth", "calls"])
    ratio = cases[list(METHODS)].div(cases["isotonic"], axis=0)
    logs = ratio.apply(np.log)
    overall = {"overall": logs.mean(), "200 calls": logs.xs(200, level="calls").mean(), "worst": logs.max()}
    yield pd.DataFrame(overall).apply(np.exp).round(2).rename_axis("regret / isotonic's")
    yield logs.groupby("truth").mean().apply(np.exp).round(2)
    yield logs["smooth"].groupby(["truth", "calls"]).mean().unstack().apply(np.exp).round(2)
    intervals = cases.drop(columns=list(METHODS))
    yield intervals.groupby("calls").mean().round(3)
    yield intervals.groupby("truth").mean().round(3)


def _case(truth: Truth, calls: int, repeats: int, rng: np.random.Generator) -> dict[str, float]:
    """Mean Brier score above the best rising map's, and the share of calls whose interval holds that map."""
    best = isotonic_regression(truth.rate, weights=truth.share).x
    floor, rows = truth.share @ (best - truth.rate) ** 2, []
    for _ in range(repeats):
        n = rng.multinomial(calls, truth.share)
        counts = Counts.of(truth.position, n, rng.binomial(n, truth.rate))[n > 0]
        row = {
            name: truth.share @ (method(counts, truth.scale, truth.position) - truth.rate) ** 2 - floor
            for name, method in METHODS.items()
        }
        for method in ("smooth", "isotonic"):
            fitted = fit_counts(counts, truth.scale, method=method)
            low, high = fitted.interval([truth.scale.label(position) for position in truth.position])
            covered = (low <= best) & (best <= high)
            row[f"{method}: calls covered"] = truth.share @ covered
            row[f"{method}: levels covered"] = covered.mean()
            row[f"{method}: width"] = truth.share @ (high - low)
        rows.append(row)
    return {name: float(np.mean([row[name] for row in rows])) for name in rows[0]}
