"""Whether each call hit, from a column that says so or from a prediction and the truth; and each row's weight."""

import re
from collections.abc import Sequence
from decimal import Decimal

import numpy as np
import pandas as pd

from calibration_pipeline.errors import InputError
from calibration_pipeline.files.columns import Column, Flags
from calibration_pipeline.files.numbers import numbers
from calibration_pipeline.files.words import BLANKS, HITS, MISSES, NULLS, UNDECIDED, UNKNOWN, meanings, plain, texts
from calibration_pipeline.stats.scales import Floats

VOID = 0.5
"""Neither a hit nor a miss. NaN is a blank, which may be a call that nobody has reviewed."""
_MOST_NAMED = 5
# 007 is a code, and in 1,000 the comma may group thousands.
_NUMBER = re.compile(r"[-+]?(0|[1-9][0-9]*)(\.[0-9]*|,(?![0-9]{3}$)[0-9]+)?([eE][-+][0-9]{1,3})?")


def outcomes(column: Column, hit_values: Sequence[str] = (), miss_values: Sequence[str] = ()) -> Floats:
    """1, 0, VOID or NaN. Values that are given replace the usual words, and an unknown word is an error."""
    values = _spellings(column, hit_values, miss_values)
    column.refuse(
        values == UNKNOWN,
        "is neither a hit nor a miss. Correct it, or list the words with --hit-values and --miss-values.",
    )
    return values[column.codes]


def read_outcomes(column: Column, hit_values: Sequence[str], miss_values: Sequence[str]) -> tuple[Floats, list[str]]:
    """As `outcomes`, with notes. Once the user has listed hits and misses, any other word is VOID, as in a database."""
    if not hit_values:
        return outcomes(column), []
    values = _spellings(column, hit_values, miss_values)[column.codes]
    other = values == UNKNOWN
    if not other.any():
        return values, []
    for value, option, words in ((1, "--hit-values", hit_values), (0, "--miss-values", miss_values)):
        if not (values == value).any():
            raise InputError(
                f"no row of the column {column.name!r} has {' or '.join(map(repr, words))} ({option}). "
                f"The words that neither option lists are {_commonest(column, other)}."
            )
    note = (
        f"Rows that have no outcome because their {column.name!r} is in neither --hit-values nor --miss-values: "
        f"{_commonest(column, other)}."
    )
    return np.where(other, VOID, values), [note]


def _spellings(column: Column, hit_values: Sequence[str], miss_values: Sequence[str]) -> Floats:
    hits = set(map(plain, hit_values)) or HITS
    misses = set(map(plain, miss_values)) or MISSES
    return meanings(column, (BLANKS, np.nan), (UNDECIDED, VOID), (hits, 1), (misses, 0))


def compare(predicted: Column, actual: Column, stated: Flags) -> tuple[Floats, list[str]]:
    """A hit where the two are equal, with notes. `stated` flags the rows that have a confidence."""
    said = _classes(predicted)
    truth = _classes(actual)
    # "none" or "NA" is a class if it is ever predicted with a confidence.
    classes = set(said[stated])
    no_class = [name for name in {*said, *truth} - classes if plain(name) in BLANKS]
    blank = truth.isin(["", *no_class]).to_numpy()
    both = ~blank & ~said.isin(["", *no_class]).to_numpy()
    hit = (said == truth).to_numpy()
    if both.any() and not set(said[both]) & set(truth[both]):
        raise InputError(
            f"the columns {predicted.name!r} and {actual.name!r} have no value in common, so no call could hit. "
            f"One has {_commonest(predicted, both)}; the other has {_commonest(actual, both)}. Spell them alike."
        )
    notes = []
    if (worded := blank & (truth != "").to_numpy()).any():
        notes.append(f"Values of {actual.name!r} that were read as blank: {_commonest(actual, worded)}.")
    if (near := both & ~hit & (said.str.casefold() == truth.str.casefold()).to_numpy()).any():
        notes.append(
            f"Misses that differ from {predicted.name!r} only in upper and lower case: {near.sum():,}, "
            f"first in {actual.quote(near)}. Spell them alike if they are hits."
        )
    return np.select([blank, both], [np.nan, hit], VOID), notes


def _classes(column: Column) -> "pd.Series[str]":
    """Each row's value, spelled so that 1, 1.0 and TRUE are equal; "" for a blank."""
    cells = texts(column, blanks=NULLS)
    spelled = np.array([*map(_one_spelling, cells.categories), ""], object)
    return pd.Series(spelled[cells.codes], dtype=object)


def _one_spelling(text: str) -> str:
    text = {"true": "1", "false": "0"}.get(text.lower(), text)
    if not _NUMBER.fullmatch(text):
        return text
    return "{}/{}".format(*Decimal(text.replace(",", ".")).as_integer_ratio()) if len(text) < 100 else text


def _commonest(column: Column, rows: Flags) -> str:
    counts = pd.Series(column.distinct.take(column.codes[rows]).to_pylist()).value_counts()
    named = ", ".join(f"{str(word)[:60]!r} ({n:,})" for word, n in counts.head(_MOST_NAMED).items())
    return named if len(counts) <= _MOST_NAMED else f"{named} and {len(counts) - _MOST_NAMED:,} others"


def read_weights(column: Column, hits: Floats) -> tuple[Floats, list[str]]:
    """NaN where there is no number. The scan counts a decided call without a proper weight as malformed."""
    read = numbers(column)
    weights = np.where(read.percent, read.values / 100, read.values)
    decided = np.isin(hits, (0, 1))
    bad = decided & ~(np.isfinite(weights) & (weights >= 0))
    if not bad.any():
        return weights, []
    if bad.sum() == decided.sum():
        raise InputError(f"{column.quote(bad)} is no weight, nor is any other value. Weights are numbers, 0 or more.")
    return weights, [f"Weights that are missing, negative or no number: {bad.sum():,}, first in {column.quote(bad)}."]
