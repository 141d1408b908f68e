"""Whether a run's counts leave room for late outcomes. If not, the source need not be read again to look for them.

The limits lie well below what `stats.arrivals` takes for a bias that matters.
"""

import numpy as np
import pandas as pd

from calibration_pipeline.stats.tallies import REASONS, Tallies

OPEN_SHARE = 0.02
FEWEST_OPEN = 5
LAG_DAYS = 1.0
FEWEST_CALLS = 30
_OPEN = [REASONS.index(name) for name in ("unsettled", "unreviewed", "no_outcome", "no_settlement_time")]


def may_be_late(tallies: Tallies) -> bool:
    """True if any model has calls that still lack an outcome, or a holdout whose outcomes take unequal times."""
    levels = tallies.levels
    calls = pd.DataFrame({"open": levels["n"].where(levels["reason"].isin(_OPEN), 0), "n": levels["n"]})
    for window in (slice(None), levels["holdout"]):
        by_model = _by_model(calls[window], levels["model"][window])
        if ((by_model["open"] >= FEWEST_OPEN) & (by_model["open"] > OPEN_SHARE * by_model["n"])).any():
            return True

    held_out = tallies.calls[tallies.calls["call_age"] > 0]
    lag = held_out["call_age"].astype(np.int64) - held_out["age"]
    hits = held_out["hits"].astype(np.int64)
    misses = held_out["n"] - hits
    sums = pd.DataFrame({"hits": hits, "misses": misses, "to_hits": hits * lag, "to_misses": misses * lag})
    by_model = _by_model(sums, held_out.get("model"))
    apart = (by_model["to_hits"] / by_model["hits"] - by_model["to_misses"] / by_model["misses"]).abs()
    # The lag of an outcome that has not occurred is not a number, and may be anything.
    return bool(((by_model["hits"] + by_model["misses"] >= FEWEST_CALLS) & ~(apart < LAG_DAYS)).any())


def _by_model(sums: pd.DataFrame, model: "pd.Series[str] | None") -> pd.DataFrame:
    """A row for all calls together, and one for each model."""
    whole = sums.sum().to_frame().T
    return whole if model is None else pd.concat([whole, sums.groupby(model, observed=True).sum()])
