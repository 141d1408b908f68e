"""How often late outcomes are noticed in synthetic tables, and how often they are claimed where there are none.

python -m benchmarks.arrivals [TRIALS]
"""

import sys

import numpy as np

from calibration_pipeline.stats.arrivals import late_outcomes
from calibration_pipeline_tests.support.arrivals import LATE, ON_TIME, observed, sampled

SIZES = (1_000, 5_000, 30_000)


def main(trials: int) -> None:
    print(f"Findings in {trials} trials (median delay), with and without a settlement time, at {SIZES} calls")
    for story in (*LATE, *ON_TIME):
        cells = []
        for dated in (True, False):
            for n in SIZES:
                tables = (observed(story(np.random.default_rng([n, k]), n), 0, dated) for k in range(trials))
                days = [late.days for table in tables if (late := late_outcomes(sampled(table), 0, states=True))]
                cells.append(f"{len(days)} ({np.median(days):.0f})" if days else "0")
        print(f"{story.__name__:18}", *(f"{cell:>10}" for cell in cells), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20)
