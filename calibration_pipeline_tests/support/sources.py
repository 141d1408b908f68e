"""Synthetic sources whose every call has a known probability, and their counts on any fit date."""

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from calibration_pipeline.stats.call_counts import Periods, count_calls
from calibration_pipeline.stats.evidence import Evidence
from calibration_pipeline.stats.scales import Scale

TEN = Scale.parse("1-10")
PROBABILITY = Scale.parse("probability")
PERIODS = Periods(train_days=90, holdout_days=14)
WINDOW = 104


def source(seed, *, days=WINDOW, matches=85, models=1, callers=None, spread=0.0, shared=0.0, level=0.2, slope=0.2):
    """Calls on `matches` a day, each by `callers` of the models (all by default), with labels from 1 to 10.

    Models' log-odds differ by `spread`. A call takes its luck from its match with probability `shared`.
    """
    rng = np.random.default_rng(seed)
    callers = callers or models
    match, place = np.divmod(np.arange(days * matches * callers), callers)
    first = (models * rng.random(days * matches) ** 2).astype(int)
    model = (first[match] + place) % models
    label = rng.binomial(9, 0.5, len(match)) + 1
    calls = pd.DataFrame({"day": match // matches, "match": match, "label": label, "position": label / 10})
    calls["model"] = pd.Categorical.from_codes(model, [f"m{k}" for k in range(models)])
    calls["truth"] = expit(level + slope * (label - 5.5) + spread * rng.normal(size=models)[model])
    calls["draw"] = np.where(rng.random(len(match)) < shared, rng.random(days * matches)[match], rng.random(len(match)))
    return shifted(calls, 0.0)


def scored(seed, *, rate, width=1.0, **options):
    """The same with calibrated scores that average about `rate`, and whose log-odds vary by `width`."""
    calls = source(seed, level=0.0, slope=0.0, **options)
    centre = logit(rate) + np.sign(rate - 0.5) * width**2 / 2
    log_odds = centre + width * np.random.default_rng([seed, 1]).normal(size=len(calls))
    label = expit(log_odds)
    truth = expit(log_odds + logit(calls["truth"]))
    return shifted(calls.assign(label=label, position=PROBABILITY.positions(label), truth=truth), 0.0)


def multiplied(calls, by):
    """The same calls and the same luck, with the odds of each multiplied `by`."""
    return shifted(calls.assign(truth=expit(logit(calls["truth"]) + np.log(by))), 0.0)


def shifted(calls, by):
    """The same calls and the same luck, with `by` added to each true probability."""
    truth = (calls["truth"] + by).clip(0, 1)
    return calls.assign(truth=truth, hit=(calls["draw"] < truth).astype(int))


def daily_counts(calls, scale=TEN):
    """Counts with the day of settlement, from which `on_day` cuts any fit date."""
    return count_calls(calls.assign(age=calls["day"]), scale).rename(columns={"age": "day"})


def on_day(counts, day=WINDOW, scale=TEN, periods=PERIODS):
    return Evidence.of(counts.assign(age=day - counts["day"]), scale, periods)
