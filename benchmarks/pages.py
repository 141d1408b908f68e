"""How often healthy synthetic sources page, and how soon a real shift does: `python -m benchmarks.pages -h`.

A page is an ERROR that the day before did not have. On healthy sources every finding is counted as an ERROR, even
one that the map has followed, so the rate is an upper bound; that spares the replay, which is most of a run's work.
"""

import argparse
from collections import Counter

import numpy as np
import pandas as pd

from calibration_pipeline.stats.drift import SERVED_SHARE, find_misses
from calibration_pipeline.stats.maps.faults import without_faults, without_suspects
from calibration_pipeline.stats.maps.fitting import fit_calls
from calibration_pipeline.stats.replay import Forecasts
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline_tests.support.fitting import GAPS, fit_group
from calibration_pipeline_tests.support.sources import (
    PERIODS,
    PROBABILITY,
    TEN,
    WINDOW,
    daily_counts,
    multiplied,
    on_day,
    scored,
    shifted,
    source,
)

YEAR = 365
SOURCES = {
    "one": {"models": 1},
    "one-thin": {"models": 1, "matches": 35, "level": 1.0},
    "one-sure": {"models": 1, "level": 3.2},
    "ten": {"models": 10, "spread": 0.3, "shared": 0.8},
    "ten-independent": {"models": 10, "callers": 3},
    "thousands": {"models": 3700, "callers": 3, "matches": 300, "spread": 0.2, "shared": 0.8},
    "rare": {"rate": 0.005, "matches": 715},
    "rare-thin": {"rate": 0.005, "matches": 96},
    "rare-ten": {"rate": 0.005, "matches": 2000, "models": 10, "callers": 1, "spread": 0.3},
    "near-certain": {"rate": 0.99, "width": 2.0, "matches": 715},
}


def drawn(options: dict[str, float], seed: int, days: int) -> tuple[pd.DataFrame, Scale]:
    if "rate" in options:
        return scored(seed, days=days, **options), PROBABILITY
    return source(seed, days=days, **options), TEN


def false_pages(options: dict[str, float], seed: int, delay: int) -> Counter[str]:
    """The pages of one healthy year, by check."""
    calls, scale = drawn(options, seed, WINDOW + YEAR)
    counts = daily_counts(calls, scale)
    served = {}
    pages: Counter[str] = Counter()
    failing: set[str] = set()
    for day in range(WINDOW, WINDOW + YEAR):
        sound, faults = without_faults(on_day(counts, day, scale))
        train = sound.before(PERIODS.first_of_holdout)
        holdout = sound.holdout
        served[day + delay] = fit_calls(without_suspects(sound, (), PERIODS.count), follow_until=PERIODS.count)[0]
        given = Forecasts.by(served.get, day - holdout.call_age, holdout)
        findings = {
            "broken data": [fault for fault in faults if fault.ongoing],
            "map_drift": find_misses(Forecasts.of(fit_calls(train)[0], holdout), train, GAPS),
            "served_calibration": find_misses(given, train, GAPS, share=SERVED_SHARE),
        }
        today = {check for check, found in findings.items() if found}
        pages.update(today - failing)
        failing = today
    return pages


def days_to_page(options: dict[str, float], seed: int) -> float:
    """Days of shifted outcomes until a whole run has an ERROR; infinite if none has within 30."""
    calls, scale = drawn(options, seed, WINDOW + 30)
    since = calls["day"] >= WINDOW
    if "rate" in options:
        calls = multiplied(calls, np.where(since, 3 if options["rate"] < 0.5 else 1 / 3, 1))
    else:
        calls = shifted(calls, (0.1 if seed % 2 else -0.1) * since)
    counts = daily_counts(calls, scale)
    for days in range(1, 31):
        fit = fit_group(on_day(counts, WINDOW + days, scale))
        if any(fault.ongoing for fault in fit.faults) or any(miss.new or not miss.followed_age for miss in fit.drift):
            return days
    return np.inf


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["healthy", "shift"])
    parser.add_argument("source", choices=SOURCES)
    parser.add_argument(
        "trials",
        type=int,
        help="healthy years, or shifts: 10 points down and up in turn, or for scores three times the rarer outcome",
    )
    parser.add_argument("--delay", type=int, default=0, help="days until a healthy source's outcomes are known")
    parser.add_argument("--seed", type=int, default=0, help="of the first trial")
    arguments = parser.parse_args()
    options = SOURCES[arguments.source]
    seeds = range(arguments.seed, arguments.seed + arguments.trials)
    if arguments.measure == "healthy":
        pages = sum((false_pages(options, seed, arguments.delay) for seed in seeds), Counter())
        print(f"{arguments.source}: {pages.total()} pages in {len(seeds)} years {dict(pages)}")
    else:
        days = [days_to_page(options, seed) for seed in seeds]
        quartiles = np.quantile(days, [0.25, 0.5, 0.75], method="higher")
        print(f"{arguments.source}: quartiles {quartiles} days; {np.isinf(days).sum()} of {len(days)} never paged")


if __name__ == "__main__":
    main()
