"""How often the statistical checks fire on seeded synthetic samples: `python -m benchmarks.alarms [TRIALS]`."""

import sys

import numpy as np

from calibration_pipeline_tests.support.simulation import (
    FLAT,
    INVERTED,
    RISING,
    broken_guarantees,
    inversion_alarms,
)


def main(trials: int) -> None:
    for name, rates in (("flat", FLAT), ("rising a point a level", RISING)):
        for n in (30, 100, 300, 1000):
            print(f"confidence_monotonic, {name}, {n} a level: {inversion_alarms(rates, n, trials):.2%}")
    print(f"confidence_monotonic, 10-point inversion, 1000 a level: {inversion_alarms(INVERTED, 1000, trials):.2%}")
    for name, rates in (("just short", np.full(10, 0.9499)), ("crossing", np.linspace(0.9, 0.96, 10))):
        for n in (50, 500, 5000):
            print(f"threshold, {name}, {n} a level: {broken_guarantees(rates, n, 0.95, trials):.2%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5000)
