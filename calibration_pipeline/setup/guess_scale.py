"""The scale of a confidence column, from a sample of it. Where two scales fit equally well, the user decides."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from calibration_pipeline.errors import InputError
from calibration_pipeline.files.words import BLANKS, plain
from calibration_pipeline.stats.scales import MAX_LEVEL_BUCKETS

# This share of the values may be off the scale without changing the guess.
STRAYS = 0.02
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
    if low < 0 or high > 100 or (not whole and 1 < high <= 10) or (whole and high <= 1):
        raise InputError(
            f"cannot tell the scale of {column!r} from {seen}. "
            'Give it with --scale: "percent", "probability" or a range of integers such as "1-10".'
        )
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
