"""Whether one outcome is known sooner than the other, by enough to bias the young calls that have one.

Calls come as a frame: `model`, `segment`, `group`, `match`, `position` (of the label), `hit` (NaN while unknown),
`made` and `settled` (Unix seconds; NaN where unknown) and `weight` (how many calls a sampled one stands for).

Every comparison is between calls of like label, model and segment, since a delay that depends only on those biases
no map. A false alarm stops a daily run, so a finding must be both very sure and large.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np
import pandas as pd
from scipy.optimize import isotonic_regression

from calibration_pipeline.stats.binomial import best_log_likelihood
from calibration_pipeline.stats.scales import Floats

DAY = 86_400
SURE = 5.0
"""Standard errors: one in two million by chance, for each of a few dozen comparisons."""
POINTS = 0.04
ODDS = 1.25
SHORTEST_SPAN = 14
"""The bias is judged over the youngest fortnight of calls that have outcomes, and over doubled spans."""
ARRIVED = 0.99
"""The share of each outcome that a delay waits for."""
_FEWEST = 30
_FEWEST_EVENTS = 5
_MOST_MODELS = 40
_NEW_MODEL_DAYS = 180


@dataclass(frozen=True)
class Lateness:
    """The evidence that outcomes are late. `model` is None where all calls together show it."""

    days: int
    hits_first: bool
    seen: float
    """The hit rate of the young calls that have an outcome."""
    expected: float
    """The hit rate of older calls, or where there are none the one that the labels lead to expect."""
    n: int
    lags: tuple[float, float] | None = None
    """The median days to a miss and to a hit, where outcomes are dated."""
    open_ended: bool = False
    """No call has the slower outcome yet, so `days` is only a lower bound."""
    model: str | None = None


def waiting_days(calls: pd.DataFrame, as_of: float) -> float:
    """The age up to which a call may simply not have its outcome yet."""
    calls = _with_ages(calls, as_of)
    dated = calls[calls["lag"].notna()]
    return _longest_lag(dated) if len(dated) else float(_mature_age(calls))


def late_outcomes(calls: pd.DataFrame, as_of: float, states: bool, since: float = -math.inf) -> Lateness | None:
    """The finding that needs the longest delay. `states` says that a position is a stated probability.

    Calls that were made and settled before `since` serve only for comparison.
    """
    calls = _with_ages(calls, as_of)
    calls["current"] = np.fmax(calls["made"], calls["settled"]) >= since
    dated = calls["lag"].notna().any()
    found = []
    for model, own in _wholes(calls):
        late = _from_lags(own, model) if dated else _from_young_calls(own, model)
        if late is None and own["age"].max() <= _NEW_MODEL_DAYS:
            late = _from_one_outcome(own, None if states else calls, model)
        if late:
            found.append(late)
    # Each model's own estimate is noisier than that of all calls, so it must be clearly longer to be preferred.
    return max(found, key=lambda late: late.days * (1.25 if late.model is None else 1), default=None)


def _with_ages(calls: pd.DataFrame, as_of: float) -> pd.DataFrame:
    calls = calls.reset_index(drop=True)
    age = (as_of - calls["made"]) / DAY
    lag = ((calls["settled"] - calls["made"]) / DAY).clip(lower=0)
    if lag.notna().any():
        for outcome in (0, 1):
            # A column such as chargeback_at dates one outcome only. The other is known as soon as any call has it.
            has_it = calls["hit"] == outcome
            if has_it.any() and lag[has_it].isna().mean() > 0.9:
                lag = lag.mask(has_it & lag.isna(), age[has_it].min())
    kind = calls.groupby(["model", "segment", "group"]).ngroup()
    rare = calls["hit"].groupby(kind).transform("count") < _FEWEST
    return calls.assign(age=age, lag=lag, settled=calls["made"] + lag * DAY, kind=kind.mask(rare, -1))


def _wholes(calls: pd.DataFrame) -> Iterator[tuple[str | None, pd.DataFrame]]:
    """All calls, then those of each model in use: the largest and the newest, if there are many."""
    if not calls["current"].any():
        return
    yield None, calls
    models = calls.groupby("model").agg(n=("hit", "count"), age=("age", "max"), current=("current", "any"))
    if len(models) > 1:
        models = models[models["current"] & (models["n"] >= _FEWEST_EVENTS)]
        chosen = {*models["n"].nlargest(_MOST_MODELS // 2).index, *models["age"].nsmallest(_MOST_MODELS // 2).index}
        for model, own in calls[calls["model"].isin(chosen)].groupby("model"):
            yield str(model), own


def _from_lags(calls: pd.DataFrame, model: str | None) -> Lateness | None:
    """Where outcomes are dated: would the calls whose outcomes come first mislead?"""
    calls = calls[calls["lag"].notna() & calls["current"]]
    if len(calls) < _FEWEST or calls["hit"].nunique() < 2 or calls["lag"].max() - calls["lag"].min() < 1:
        return None
    hit, lag, weight = (calls[name].to_numpy() for name in ("hit", "lag", "weight"))
    expected = _expected(calls, calls)
    first = min(_quantile(own, "lag", 1 - ARRIVED) for _, own in calls.groupby("hit"))
    for span in _spans(lag.max() - first):
        # Of calls made evenly over the span, the share that would have their outcome by now, at each lag.
        known = np.clip((first + span - lag) / span, 0, 1)
        seen, due = (float(np.average(values, weights=weight * known)) for values in (hit, expected))
        sooner = hit == (seen > due)
        if not _matters(seen, due) or np.average(known[sooner], weights=weight[sooner]) < 0.2:
            continue
        # A drift follows the day of the call, and a broken feed the day of settlement. Lateness shows within both.
        sides = (_association(calls, hit - expected, known, time) for time in ("made", "settled"))
        if _lie_apart(calls, expected) or all(z * np.sign(seen - due) >= SURE for z in sides):
            to_miss, to_hit = (_quantile(own, "lag", 0.5) for _, own in calls.groupby("hit"))
            days = math.ceil(round(_longest_lag(calls), 3))
            mature = calls[calls["age"] >= days]
            older = _mean(mature, "hit") if len(mature) >= _FEWEST else due
            return Lateness(days, seen > due, seen, older, round(weight.sum()), (to_miss, to_hit), model=model)
    return None


def _lie_apart(calls: pd.DataFrame, expected: Floats) -> bool:
    """Whether nearly all of the rarer outcome has lags that the other never has. A few events can show that."""
    rarer = float(_mean(calls, "hit") < 0.5)
    calls = calls.assign(chance=expected if rarer else 1 - expected)
    own = calls[calls["hit"] == rarer]
    other = calls.loc[calls["hit"] != rarer, "lag"]
    for beyond in (own["lag"] < other.min() - 1, own["lag"] > other.max() + 1):
        # One event for each day, since those of a day may have a common cause.
        events = own[beyond].sort_values("chance")
        for time in ("made", "settled"):
            events = events[~(events[time] // DAY).duplicated()]
        if beyond.mean() >= 0.8 and np.log(events["chance"].clip(lower=0.01)).sum() < -(SURE**2) / 2:
            return True
    return False


def _association(calls: pd.DataFrame, surprise: Floats, known: Floats, time: str) -> float:
    """The z-score of the two's covariance among calls of one model and about one time. A match counts once."""
    weight = calls["weight"].to_numpy()
    model = calls["model"].where(calls["kind"] >= 0, "")
    # Runs of whole days that hold some twenty calls, or one day where that has more.
    run = (calls[time] // DAY).groupby(model).rank(method="min") // 20
    block = calls.groupby([model, run]).ngroup().to_numpy()
    total = np.bincount(block, weight)
    surprise, known = (each - (np.bincount(block, weight * each) / total)[block] for each in (surprise, known))
    terms = weight * surprise * known
    by_match = np.sum(np.bincount(calls["match"].to_numpy(), terms) ** 2)
    # The sum of squares alone is too small where a rare outcome happens not to occur among the quick calls.
    shuffled = np.sum(np.bincount(block, weight * surprise**2) * np.bincount(block, weight * known**2) / total)
    variance = max(by_match, shuffled)
    return float(terms.sum() / math.sqrt(variance)) if variance > 1e-9 else 0.0


def _from_young_calls(calls: pd.DataFrame, model: str | None) -> Lateness | None:
    """Where outcomes are not dated: do young calls lack one outcome, and have their due of the other?"""
    days = _mature_age(calls)
    young = calls[calls["age"] < days]
    decided = young.dropna(subset="hit")
    mature = calls[(calls["age"] >= days) & (calls["age"] < 4 * days + 90)]
    basis = mature.dropna(subset="hit")
    if days < 3 or decided.empty or len(basis) < _FEWEST:
        return None
    first = decided["age"].min()
    young = young[young["age"] >= first]
    young = young.assign(expected=_expected(basis, young))
    basis = basis.assign(expected=_expected(basis, basis))
    for span in _spans(days - first):
        youngest = young[young["age"] < first + span].dropna(subset="hit")
        seen = _mean(youngest, "hit")
        due = _mean(youngest, "expected")
        in_span = pd.concat([youngest, basis[basis["age"] < first + span]])
        if _odds_apart(seen, due) < 2 or not _matters(_mean(in_span, "hit"), _mean(in_span, "expected")):
            continue
        # It takes more calls to tell a mild skew from a drift.
        if abs(_excess(youngest, basis)) < (SURE if _odds_apart(seen, due) > 2.5 else 1.5 * SURE):
            continue
        # A broken feed can make every outcome a miss, but no drift makes nearly all of them hits.
        if (seen > due and _odds_apart(seen, due) > 50) or _only_one_is_missing(young, mature, days, seen > due):
            return Lateness(days, seen > due, seen, due, round(youngest["weight"].sum()), model=model)
    return None


def _only_one_is_missing(young: pd.DataFrame, mature: pd.DataFrame, days: int, hits_first: bool) -> bool:
    """Tell lateness from a drift or a broken feed beside pending calls, by the count of the quick outcome.

    If the other is merely late, that count reaches what mature calls have while many calls are still open, and never
    exceeds it. If both are pending alike, it falls short where the rate is as before, and overshoots where it is not.
    """
    ages = young.loc[young["hit"].isna(), "age"]
    if ages.empty:
        return False
    edges = [*ages.quantile([0.5, 0.75, 0.9]), days, days + max(3, days / 4)]
    calls = pd.concat([young, mature])
    calls = calls.assign(open=calls["hit"].isna(), hit=(calls["hit"] == hits_first).astype(float))
    settled_down = calls[calls["age"] >= edges[-1]]
    basis = settled_down if len(settled_down) >= len(mature) / 2 else calls[calls["age"] >= days]
    calls["expected"] = _expected(basis, calls)

    def count(part: pd.DataFrame) -> tuple[float, float, float]:
        """How many of the quick outcome there are, how many are due, and the variance of the first."""
        weight = part["weight"]
        share = part["expected"]
        variance = (weight * share * (1 - share) + weight * (weight - 1) * part["hit"]).sum()
        return (weight * part["hit"]).sum(), (weight * share).sum(), variance * len(part) / part["match"].nunique()

    _, all_due, all_variance = count(calls.loc[basis.index])
    for low, high in combinations(edges, 2):
        part = calls[calls["age"].between(low, high, inclusive="left")]
        if part.empty:
            continue
        have, due, variance = count(part)
        noise = math.sqrt(variance + all_variance * (due / max(all_due, 1e-9)) ** 2)
        if have > 1.03 * due + 3 * noise:
            return False
        if (low, high) == (edges[0], edges[2]):
            # Were the open calls like the others, this many of them would be of the quick outcome.
            short = (part["weight"] * part["expected"] * part["open"]).sum()
            if have < due - max(short / 2, 2 * noise):
                return False
    return True


def _excess(calls: pd.DataFrame, basis: pd.DataFrame) -> float:
    """The z-score of the hits beyond those expected from `basis`."""
    if calls.empty:
        return 0.0
    seen = _mean(calls, "hit")
    due = _mean(calls, "expected")
    n = _effective_n(calls)
    m = _effective_n(basis)
    both = (n * seen + m * due) / (n + m)
    # From the likelihood ratio, which unlike the normal approximation holds for a handful of rare events.
    ratio = (
        best_log_likelihood(n * seen, n) + best_log_likelihood(m * due, m) - best_log_likelihood((n + m) * both, n + m)
    )
    return math.copysign(math.sqrt(max(2 * float(ratio), 0)), seen - due)


def _effective_n(calls: pd.DataFrame) -> float:
    """Thinning spares the rarer outcome, so it is that outcome's weight by which counts are overstated."""
    step = calls.groupby("hit")["weight"].agg(["sum", "mean"]).sort_values("sum")["mean"].iloc[0]
    return float(calls["weight"].sum() / step * calls["match"].nunique() / len(calls))


def _from_one_outcome(calls: pd.DataFrame, peers: pd.DataFrame | None, model: str | None) -> Lateness | None:
    """For a model so new that no call has the slower outcome: are the calls that should have it all still open?

    Where labels state no probability, the other calls among `peers` say what to expect.
    """
    decided = calls.dropna(subset="hit")
    if decided["match"].nunique() < _FEWEST_EVENTS or 0.01 < _mean(decided, "hit") < 0.99:
        return None
    if peers is None:
        calls = calls.assign(stated=calls["position"])
    elif len(others := peers.drop(calls.index).dropna(subset="hit")) >= _FEWEST:
        calls = calls.assign(stated=_expected(others, calls))
    else:
        return None
    seen = _mean(decided, "hit")
    due = _mean(calls.loc[decided.index], "stated")
    hits = seen > 0.5
    chance = max(due if hits else 1 - due, 0.01)
    if chance > 0.85 or decided["match"].nunique() * math.log(chance) > -(SURE**2) * 0.75:
        return None
    older = calls[calls["age"] >= decided["age"].median()]
    quick = _mean(older, "stated") if hits else 1 - _mean(older, "stated")
    open_share = float(np.average(older["hit"].isna(), weights=older["weight"]))
    if open_share < (1 - quick) / 2 or _odds_apart(1 - open_share, quick) > 4:
        return None
    days = math.floor(calls.loc[calls["hit"].isna(), "age"].max()) + 1
    if days < 3:
        return None
    return Lateness(days, hits, seen, due, round(decided["weight"].sum()), open_ended=True, model=model)


def _mature_age(calls: pd.DataFrame) -> int:
    """The age in whole days from which the share of calls with an outcome no longer rises."""
    weight = calls["weight"]
    sums = pd.DataFrame({"n": weight, "open": weight * calls["hit"].isna(), "squares": weight**2})
    by_day = sums.groupby(calls["age"] // 1).sum()
    # Counts are scaled to the calls that were read, and then to their matches.
    scale = by_day["n"].sum() / max(by_day["squares"].sum(), 1) * calls["match"].nunique() / max(len(calls), 1)
    n = by_day["n"].to_numpy() * scale
    still_open = by_day["open"].to_numpy() * scale
    start = 0
    while start < len(n) - 1:
        # The likeliest step down in the share of open calls; then the same among the calls beyond it.
        young_n = np.cumsum(n[start:-1])
        young_open = np.cumsum(still_open[start:-1])
        all_n = n[start:].sum()
        all_open = still_open[start:].sum()
        old_n = all_n - young_n
        old_open = all_open - young_open
        gain = best_log_likelihood(young_open, young_n) + best_log_likelihood(old_open, old_n)
        gain = np.where(young_open * old_n > old_open * young_n, gain - best_log_likelihood(all_open, all_n), 0)
        if gain.max() < 8:
            break
        start += int(gain.argmax()) + 1
    return int(by_day.index[start - 1]) + 1 if start else 0


def _expected(basis: pd.DataFrame, calls: pd.DataFrame) -> Floats:
    """The hit rate that `basis` has at each call's label, within its model and segment where it has enough of them."""
    known, hit, weight = (basis[name].to_numpy() for name in ("position", "hit", "weight"))
    wanted = calls["position"].to_numpy()
    by_kind = basis.groupby("kind").indices
    expected = np.empty(len(calls))

    def curve(rows: np.ndarray) -> tuple[Floats, Floats]:
        labels, level = np.unique(known[rows], return_inverse=True)
        total = np.bincount(level, weight[rows])
        rates = np.bincount(level, (weight * hit)[rows]) / total
        fits = [isotonic_regression(rates, weights=total, increasing=rising).x for rising in (True, False)]
        return labels, min(fits, key=lambda fit: np.sum(total * (fit - rates) ** 2))

    overall = curve(np.arange(len(basis)))
    for kind, rows in calls.groupby("kind").indices.items():
        own = np.asarray(by_kind.get(kind, []))
        expected[rows] = np.interp(wanted[rows], *(curve(own) if len(own) >= _FEWEST else overall))
    return expected


def _spans(longest: float) -> list[int]:
    return [SHORTEST_SPAN * 2**k for k in range(8) if k == 0 or SHORTEST_SPAN * 2 ** (k - 1) < longest]


def _matters(seen: float, due: float) -> bool:
    return abs(seen - due) >= POINTS or _odds_apart(seen, due) >= ODDS


def _odds_apart(one: float, other: float) -> float:
    low, high = np.clip(sorted((one, other)), 1e-9, 1 - 1e-9)
    return float(high * (1 - low) / (low * (1 - high)))


def _longest_lag(calls: pd.DataFrame) -> float:
    return max(_quantile(own, "lag", ARRIVED) for _, own in calls.groupby("hit"))


def _mean(calls: pd.DataFrame, column: str) -> float:
    return float(np.average(calls[column], weights=calls["weight"]))


def _quantile(calls: pd.DataFrame, column: str, share: float) -> float:
    values = calls[column].to_numpy()
    order = np.argsort(values)
    reached = np.cumsum(calls["weight"].to_numpy()[order])
    return float(values[order[np.searchsorted(reached, share * reached[-1])]])
