"""Where only some calls get an outcome: the strata within which that looks like chance.

A classification tree divides the calls by label, model, segment and group, for as long as the share with an outcome
surely differs (Breiman, Friedman, Olshen and Stone 1984; weighting classes: Little and Rubin 2019, section 3.3).
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from calibration_pipeline.stats.binomial import best_log_likelihood
from calibration_pipeline.stats.scales import Floats, Ints

# The log-likelihood ratio that a split needs, beyond the logarithm of the number of splits to choose from.
EVIDENCE = 7.0
# Shares that are closer than this ratio are not worth weighting for.
LEAST_RATIO = 1.1
# A few stray blanks are no way of reviewing.
FEWEST_UNREVIEWED = 10
MOST_STRATA = 200
FEATURES = ("cell", "model", "segment", "group")


@dataclass(frozen=True)
class Review:
    """How selective the review was, for the report."""

    reviewed: int
    unreviewed: int
    least_share: float
    greatest_share: float
    """Among the strata in which any call was reviewed."""
    uncovered: int
    """The calls of strata in which none was."""
    models_uncovered: list[str]
    """Those with a stratum in which none of their own calls was."""


@dataclass(frozen=True, eq=False)
class _Split:
    evidence: float
    left: np.ndarray
    """For each row, its side."""


def review_strata(rows: pd.DataFrame, reviewed: Floats, unreviewed: Floats) -> Ints:
    """Each row's stratum, from 0. The counts are each row's mature calls."""
    features = {name: pd.factorize(rows[name], sort=True)[0] for name in FEATURES}
    stratum = np.zeros(len(rows), np.int64)
    undivided = [np.arange(len(rows))]
    count = 1
    while undivided and count < MOST_STRATA:
        among = undivided.pop(0)
        splits = _splits({name: codes[among] for name, codes in features.items()}, reviewed[among], unreviewed[among])
        if best := max(splits, key=lambda split: split.evidence, default=None):
            stratum[among[best.left]] = count
            count += 1
            undivided += [among[best.left], among[~best.left]]
    return stratum


def _splits(features: Mapping[str, Ints], reviewed: Floats, unreviewed: Floats) -> Iterator[_Split]:
    """The best split by each feature, if it is sure."""
    for name, codes in features.items():
        yes = np.bincount(codes, reviewed)
        n = np.bincount(codes, reviewed + unreviewed)
        order = np.flatnonzero(n)
        if len(order) < 2:
            continue
        choices = np.log(len(order))
        if name != "cell":
            # The best division of unordered values lies along their shares.
            order = order[np.argsort(yes[order] / n[order], kind="stable")]
            choices = (len(order) - 1) * np.log(2)
        left_yes, left_n = (np.cumsum(each[order], dtype=float)[:-1] for each in (yes, n))
        right_yes = yes.sum() - left_yes
        right_n = n.sum() - left_n
        apart = best_log_likelihood(left_yes, left_n) + best_log_likelihood(right_yes, right_n)
        gain = apart - best_log_likelihood(yes.sum(), n.sum())
        shares = np.sort([left_yes / left_n, right_yes / right_n], axis=0)
        gain[shares[1] <= LEAST_RATIO * shares[0]] = 0
        lacking = np.where(left_yes / left_n < right_yes / right_n, left_n - left_yes, right_n - right_yes)
        gain[lacking < FEWEST_UNREVIEWED] = 0
        best = int(gain.argmax())
        if gain[best] > EVIDENCE + choices:
            left = codes <= order[best] if name == "cell" else np.isin(codes, order[: best + 1])
            yield _Split(gain[best] - choices, left)
