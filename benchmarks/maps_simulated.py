"""Regret and interval coverage on samples from known truths, and the time that a fit takes."""

import timeit
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from maps_peers import METHODS
from maps_truths import SHAPES, Truth, synthetic
from scipy.optimize import isotonic_regression

from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.maps.fitting import fit_map
from calibration_pipeline.stats.scales import Scale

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
    rng, rows = np.random.default_rng(0), {}

    def draw(scale: Scale, calls: int, shift: float = 0.0) -> Counts:
        position = rng.choice(scale.knots, calls) if scale.discrete else rng.random(calls)
        return Counts.from_calls(position, (rng.random(calls) < 0.3 + position / 2 + shift).astype(int), scale)

    for scale in map(Scale.parse, ("1-10", "probability")):
        segments = {str(name): draw(scale, 100, rng.normal(0, 0.08)) for name in range(5000)}
        fits = {
            "smooth": partial(fit_map, draw(scale, 20_000), scale),
            "isotonic (ours)": partial(fit_map, draw(scale, 20_000), scale, method="isotonic"),
            "5,000 segments": partial(fit_map, draw(scale, 500_000), scale, segments=segments),
        }
        rows[scale.name] = {name: np.median(timeit.repeat(fit, number=1, repeat=7)) for name, fit in fits.items()}
    yield (pd.DataFrame(rows).T * 1000).round(1).rename_axis("milliseconds a fit")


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
            fitted = fit_map(counts, truth.scale, method=method)
            low, high = (np.interp(truth.position, truth.scale.knots, end) for end in (fitted.lower, fitted.upper))
            covered = (low <= best) & (best <= high)
            row[f"{method}: calls covered"] = truth.share @ covered
            row[f"{method}: levels covered"] = covered.mean()
            row[f"{method}: width"] = truth.share @ (high - low)
        rows.append(row)
    return {name: float(np.mean([row[name] for row in rows])) for name in rows[0]}
