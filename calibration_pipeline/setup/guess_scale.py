"""The scale of a confidence column, from a sample of it. Where two scales fit equally well, the user decides."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from calibration_pipeline.errors import InputError
from calibration_pipeline.files.words import BLANKS, plain
from calibration_pipeline.setup.guess_roles import LOGIT_NAMES, LOGPROB_NAMES, words_of
from calibration_pipeline.stats.scales import MAX_LEVEL_BUCKETS, SLACK

# This share of the values may be off the scale without changing the guess.
STRAYS = 0.02
_CROWDED = 0.1
_LADDER = ("very low|lowest", "low|lo|l|weak", "medium|med|mid|m|moderate", "high|hi|h|strong", "very high|highest")
_RANKS = {word: rank for rank, words in enumerate(_LADDER) for word in words.split("|")}


def numeric_scale(column: str, sampled: Sequence[Any]) -> tuple[str, str]:
    """The scale and the evidence for it.

    >>> numeric_scale("score", [55, 70, 99])[0], numeric_scale("score", [0, 4, 10])[0]
    ('percent', '0-10')
    """
    values = np.array([value for value in sampled if not isinstance(value, str | bytes)], float)
    values = values[np.isfinite(values)]
    if not len(values):
        raise InputError(f'{column!r} has no values yet to tell its scale by. Give it, as in --scale "1-10".')
    whole = np.mean(values != np.rint(values)) <= STRAYS
    low = np.quantile(values, STRAYS, method="lower")
    high = np.quantile(values, 1 - STRAYS, method="higher")
    seen = (
        f"{len(values):,} sampled {'whole numbers' if whole else 'numbers'} from {values.min():g} to {values.max():g}"
    )
    name = words_of(column)
    if re.search(LOGIT_NAMES, name):
        return "logit", f"by its name, with {seen}"
    if re.search(LOGPROB_NAMES, name) and high <= SLACK:
        return "logprob", f"by its name, with {seen}; make sure that they are natural logarithms"
    if low < -SLACK and high <= SLACK and not whole:
        # The log-odds of a rare event are all negative too, but do not crowd just under 0.
        if np.mean(values > -0.1) >= _CROWDED:
            return "logprob", f"inferred from {seen}, many of them just under 0"
        raise _unclear(column, seen, '"logprob" for logarithms of probabilities, "logit" for log-odds')
    if low < -SLACK or high > 100 * (1 + SLACK):
        if re.search(r"\b(score|margin)\b", name):
            return "score", f'inferred from its name and {seen}: it only ranks calls. Log-odds would be "logit"'
        raise _unclear(column, seen, '"logit" for log-odds' if low < 0 else 'a range such as "0-1000"')
    if re.search(r"\b(percent|percentage|pct)\b", name) and values.max() > 1 + SLACK:
        return "percent", f"by its name, with {seen}"
    if whole and high <= 1:
        raise _unclear(column, seen, '"percent", "probability" or a range of integers such as "1-10"')
    over_one = values[(values > 1 + SLACK) & (values != np.rint(values))]
    if not whole and high <= 10 * (1 + SLACK) and (high > 1 + SLACK or len(np.unique(over_one)) >= 5):
        top = 10 if high > 5 * (1 + SLACK) else 5
        # A rare event's percentages and an unbounded score thin out toward their top; a rating does not.
        if high < 0.8 * top or np.median(values) < 0.25 * top:
            raise _unclear(column, seen, '"percent" or a range of any numbers such as "0.0-10.0"')
        return f"{0 if low < 1 or (values == 0).any() else 1}.0-{top}.0", f"inferred from {seen}; make sure of the ends"
    if high > 10:
        scale = "percent"
        top = 100
    elif not whole:
        scale = "probability"
        top = 1
    else:
        bottom = 0 if (values == 0).any() else 1
        top = 10 if ((values > 5) & (values <= 10)).any() else 5
        scale = f"{bottom}-{top}"
    reached = values[values <= top].max()
    evidence = f"inferred from {seen}"
    if reached < 0.95 * top:
        evidence += f"; none is over {reached:g}, so make sure that the scale ends at {top}"
    return scale, evidence


def _unclear(column: str, seen: str, scales: str) -> InputError:
    return InputError(
        f"cannot tell the scale of {column!r} from {seen}. "
        f'Give it with --scale: {scales}, or "score" for a number that only ranks the calls.'
    )


def tier_names(column: str, sampled: Sequence[str], labels: Sequence[str]) -> tuple[list[str], str]:
    """The tiers from lowest to highest, and the evidence. `labels` are an enum's, in its order.

    >>> tier_names("trust", ["HIGH", "low", "Very_High"], [])[0]
    ['low', 'high', 'very_high']
    """
    counts = Counter(value.strip().lower() for value in labels or sampled if plain(value) not in BLANKS)
    known = sorted((word for word in counts if plain(word) in _RANKS), key=lambda word: _RANKS[plain(word)])
    seen = "the enum's labels" if labels else f"{len(sampled):,} sampled values"
    if 2 <= len(known) <= MAX_LEVEL_BUCKETS and sum(counts[word] for word in known) >= (1 - STRAYS) * counts.total():
        return known, f"inferred from {seen}, ranked by their meaning: {' < '.join(known)}"
    if labels and 2 <= len(counts) <= MAX_LEVEL_BUCKETS:
        return [*counts], f"inferred from {seen}; make sure that they rise in this order: {' < '.join(counts)}"
    raise InputError(
        f"cannot rank the words in {column!r}, such as {[word for word, _ in counts.most_common(5)]}. "
        "Give --scale tiers, then list them from lowest to highest as names under [tiers]."
    )
