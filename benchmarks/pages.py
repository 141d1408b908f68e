"""How often healthy synthetic sources page, and how soon a real shift does: `python -m benchmarks.pages -h`.

A page is an ERROR that the day before did not have. On healthy sources every finding is counted as an ERROR, even
one that the map has followed, so the rate is an upper bound; that spares the replay, which is most of a run's work.
"""

import argparse
from collections import Counter

import numpy as np

from calibration_pipeline.stats.drift import SERVED_SHARE, find_misses
from calibration_pipeline.stats.group_fit import fit_group
from calibration_pipeline.stats.maps.faults import without_faults, without_suspects
from calibration_pipeline.stats.maps.fitting import fit_calls
from calibration_pipeline.stats.replay import Forecasts
from calibration_pipeline_tests.support.sources import PERIODS, WINDOW, daily_counts, on_day, shifted, source

GAP = 0.05
YEAR = 365
SOURCES = {
    "one": {"models": 1},
    "one-thin": {"models": 1, "matches": 35, "level": 1.0},
    "one-sure": {"models": 1, "level": 3.2},
    "ten": {"models": 10, "spread": 0.3, "shared": 0.8},
    "ten-independent": {"models": 10, "callers": 3},
    "thousands": {"models": 3700, "callers": 3, "matches": 300, "spread": 0.2, "shared": 0.8},
}


def false_pages(options: dict[str, float], seed: int) -> Counter[str]:
    """The pages of one healthy year, by check."""
    counts = daily_counts(source(seed, days=WINDOW + YEAR, **options))
    served = {}
    pages: Counter[str] = Counter()
    failing: set[str] = set()
    for day in range(WINDOW, WINDOW + YEAR):
        sound, faults = without_faults(on_day(counts, day))
        train = sound.before(PERIODS.first_of_holdout)
        holdout = sound.holdout
        served[day] = fit_calls(without_suspects(sound, (), PERIODS.count), follow_until=PERIODS.count)[0]
        given = Forecasts.by(served.get, day - holdout.call_age, holdout)
        findings = {
            "broken data": [fault for fault in faults if fault.ongoing],
            "map_drift": find_misses(Forecasts.of(fit_calls(train)[0], holdout), train, GAP),
            "served_calibration": find_misses(given, train, GAP, share=SERVED_SHARE),
        }
        today = {check for check, found in findings.items() if found}
        pages.update(today - failing)
        failing = today
    return pages


def days_to_page(options: dict[str, float], seed: int, shift: float) -> float:
    """Days of shifted outcomes until a whole run has an ERROR; infinite if none has within 30."""
    calls = source(seed, days=WINDOW + 30, **options)
    counts = daily_counts(shifted(calls, shift * (calls["day"] >= WINDOW)))
    for days in range(1, 31):
        fit = fit_group(on_day(counts, WINDOW + days), drift_gap=GAP)
        if any(fault.ongoing for fault in fit.faults) or any(miss.followed_age is None for miss in fit.drift):
            return days
    return np.inf


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["healthy", "shift"])
    parser.add_argument("source", choices=SOURCES)
    parser.add_argument("trials", type=int, help="healthy years, or shifts of 10 points down and up in turn")
    parser.add_argument("--seed", type=int, default=0, help="of the first trial")
    arguments = parser.parse_args()
    options = SOURCES[arguments.source]
    seeds = range(arguments.seed, arguments.seed + arguments.trials)
    if arguments.measure == "healthy":
        pages = sum((false_pages(options, seed) for seed in seeds), Counter())
        print(f"{arguments.source}: {pages.total()} pages in {len(seeds)} years {dict(pages)}")
    else:
        days = [days_to_page(options, seed, 0.1 if seed % 2 else -0.1) for seed in seeds]
        quartiles = np.quantile(days, [0.25, 0.5, 0.75], method="higher")
        print(f"{arguments.source}: quartiles {quartiles} days; {np.isinf(days).sum()} of {len(days)} never paged")


if __name__ == "__main__":
    main()
