"""Whether a run's counts leave room for late outcomes. If not, the source need not be read again to look for them.

The limits lie well below what `stats.arrivals` takes for a bias that matters.
"""

import numpy as np
import pandas as pd

from calibration_pipeline.stats.arrivals import SHORTEST_SPAN
from calibration_pipeline.stats.tallies import REASONS, Tallies

OPEN_SHARE = 0.02
OPEN_SHARE_OF_RARER = 0.1
"""Where one outcome is rare, a few open calls can be much of it."""
FEWEST_OPEN = 5
LAG_DAYS = 1.0
ENOUGH_CALLS = 30
"""With fewer, lags must differ by more than LAG_DAYS, in proportion."""
_OPEN = [REASONS.index(name) for name in ("unsettled", "unreviewed", "no_outcome", "no_settlement_time")]


def may_be_late(tallies: Tallies, holdout_days: int) -> bool:
    """True if any model has calls that still lack an outcome, or a holdout whose outcomes take unequal times."""
    levels = tallies.levels
    # A bias is judged over the youngest days. All of a long holdout's open calls may lie in those.
    youngest = min(SHORTEST_SPAN / holdout_days, 1)
    return _many_are_open(levels, 1) or _many_are_open(levels[levels["holdout"]], youngest) or _lags_differ(tallies)


def _many_are_open(levels: pd.DataFrame, share: float) -> bool:
    """Measured against this share of the calls."""
    is_open = levels["reason"].isin(_OPEN)
    sums = {"n": levels["n"], "open": levels["n"].where(is_open, 0), "hits": levels["hits"].where(~is_open, 0)}
    calls = _by_model(pd.DataFrame(sums), levels["model"])
    rarer = np.minimum(calls["hits"], calls["n"] - calls["open"] - calls["hits"])
    harmless = share * np.minimum(OPEN_SHARE * calls["n"], OPEN_SHARE_OF_RARER * rarer)
    return bool(((calls["open"] >= FEWEST_OPEN) & (calls["open"] > harmless)).any())


def _lags_differ(tallies: Tallies) -> bool:
    held_out = tallies.calls[tallies.calls["call_age"] > 0]
    lag = held_out["call_age"].astype(np.int64) - held_out["age"]
    hits = held_out["hits"].astype(np.int64)
    misses = held_out["n"] - hits
    sums = pd.DataFrame({"hits": hits, "misses": misses, "to_hits": hits * lag, "to_misses": misses * lag})
    calls = _by_model(sums, held_out.get("model"))
    apart = (calls["to_hits"] / calls["hits"] - calls["to_misses"] / calls["misses"]).abs()
    n = calls["hits"] + calls["misses"]
    # The lag of an outcome that has not occurred is not a number, and may be anything.
    all_alike = apart.isna() & (n >= ENOUGH_CALLS)
    return bool((all_alike | (apart >= LAG_DAYS * np.maximum(ENOUGH_CALLS / n, 1))).any())


def _by_model(sums: pd.DataFrame, model: "pd.Series[str] | None") -> pd.DataFrame:
    """A row for all calls together, and one for each model."""
    whole = sums.sum().to_frame().T
    return whole if model is None else pd.concat([whole, sums.groupby(model, observed=True).sum()])
