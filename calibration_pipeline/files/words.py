"""Cells that hold words: outcomes, flags, tiers, names and ids."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from calibration_pipeline.files.columns import Column, Flags, matches
from calibration_pipeline.names import SEPARATOR
from calibration_pipeline.stats.scales import Floats, Ints

UNKNOWN = -1.0
"""The meaning of a word that is on no list."""


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split("|"))


NULLS = _words("|null|nan|nat|<na>|\\n|#n/a")
BLANKS = NULLS | _words(
    "na|n/a|n.a|none|nil|-|--|\u2013|\u2014|?|missing|unknown|empty|blank|cell empty|no confidence|tbd"
    "|#div/0|#value|#ref|#num|#name?|#null|#nv"
)
# With TRUE and FALSE as spreadsheets spell them in other languages.
YES = _words(
    "1|true|t|yes|y|ja|oui|si|sí|sì|sim|tak|да|wahr|vrai|verdadero|vero|verdadeiro|waar|sant|sann|sand|tosi"
    "|prawda|pravda|igaz|doğru|истина|是|はい|✓|✔|✅"
)
NO = _words(
    "0|false|f|no|n|nein|non|não|nee|nej|nei|nie|нет|falsch|faux|falso|onwaar|falskt|usann|falsk|epätosi"
    "|fałsz|nepravda|hamis|yanlış|yanliş|ложь|否|いいえ|✗|✘|❌"  # noqa: RUF001
)
HITS = YES | _words("won|win|w|hit|correct|right|success|pass|passed|richtig")
MISSES = NO | _words("lost|loss|lose|l|miss|missed|incorrect|wrong|failure|fail|failed")
UNDECIDED = _words(
    "0.5|void|voided|postponed|cancelled|canceled|abandoned|suspended|push|refund|refunded|tie|tied|draw"
    "|pending|open|unsettled|scheduled|tbd|unknown|?"
)


def plain(text: str) -> str:
    """The spelling under which words are compared.

    >>> [plain(text) for text in (" Won. ", "1,0", "5E-01", "cell_empty")]
    ['won', '1', '0.5', 'cell empty']
    """
    word = " ".join(unicodedata.normalize("NFKC", text).lower().replace("_", " ").split()).rstrip(".!\ufe0f")
    if re.fullmatch(r"\d+([.,]\d+(e[-+]\d\d?)?|e[-+]\d\d?)", word):
        return f"{float(word.replace(',', '.')):.15g}"
    return word


def meanings(column: Column, *known: tuple[Iterable[str], float]) -> Floats:
    """The value of each distinct spelling; a later word list overrides an earlier one."""
    values = {word: value for words, value in known for word in words}
    return np.array([values.get(plain(text), UNKNOWN) for text in column.distinct.to_pylist()], float)


def is_blank(column: Column) -> Flags:
    if pa.types.is_integer(column.cells.type) or pa.types.is_floating(column.cells.type):
        return np.asarray(column.cells.is_null(nan_is_null=True), bool)
    return np.isnan(meanings(column, (BLANKS, np.nan)))[column.codes]


def settled_flags(column: Column) -> Flags:
    values = meanings(column, (NO | BLANKS | UNDECIDED, 0), (YES | _words("settled|final|finished|closed"), 1))
    column.refuse(
        values == UNKNOWN,
        'does not say whether the call is settled. Write true or false, or set source.settled = "".',
    )
    settled: Flags = values == 1
    return settled[column.codes]


def tiers(column: Column, names: Sequence[str]) -> Floats:
    """The rank of each tier from 1; NaN for a blank and UNKNOWN for any other word."""
    ranks = [([plain(name)], rank) for rank, name in enumerate(names, 1)]
    return meanings(column, (BLANKS, np.nan), *ranks)[column.codes]


def texts(column: Column, *, keys: bool = False, blanks: frozenset[str] = frozenset({""})) -> pd.Categorical:
    """Stripped text with sorted categories. Among `keys`, 12.0 is 12, as after a trip through floats."""
    found = _categorical(_normalized(column, keys=keys, blanks=blanks), column.codes)
    # Rows share Python strings. With Arrow strings, listing the rows reserves the names' mean length for each.
    return pd.Categorical.from_codes(found.codes, found.categories.astype(object), validate=False)


def _categorical(spellings: pa.Array, codes: Ints) -> pd.Categorical:
    ranks, names = pd.factorize(pd.Series(spellings, dtype="str"), sort=True)
    return pd.Categorical.from_codes(ranks[codes], names, validate=False)


def _normalized(column: Column, *, keys: bool, blanks: frozenset[str]) -> pa.Array:
    """The column's distinct texts in one Unicode form; null for a blank."""
    values = column.distinct
    if not pc.all(pc.string_is_ascii(values)).as_py():
        form: Literal["NFKC", "NFC"] = "NFKC" if keys else "NFC"
        spelled = [unicodedata.normalize(form, text).replace("\xa0", " ") for text in values.to_pylist()]
        values = pa.array(spelled, pa.string())
    if keys and (whole := matches(values, r"\d+[.,]0{1,2}")).any():
        values = pc.if_else(whole, pc.replace_substring_regex(values, "[.,]0+$", ""), values)
    blank = pc.is_in(pc.ascii_lower(values), pa.array(blanks, pa.string()))
    return pc.if_else(blank, None, values)


def match_keys(columns: Sequence[Column]) -> pd.Categorical:
    """Each row's cells as one text, spelled as a database would spell that key; missing if they are all blank."""
    for column in columns:
        column.refuse(
            matches(column.distinct, r"\d[.,]\d{1,5}E\+\d\d"),
            "is a long id that a spreadsheet has rounded, which merges matches. Export the ids as text.",
        )
    if len(columns) == 1:
        return _categorical(_normalized(columns[0], keys=True, blanks=BLANKS), columns[0].codes)
    # As one part of a key, NA or None may well be a name.
    parts = [_normalized(column, keys=True, blanks=NULLS).take(column.codes).fill_null("") for column in columns]
    keys = pd.Series(pc.binary_join_element_wise(*parts, SEPARATOR), dtype="str")
    codes, names = pd.factorize(keys.mask(keys == SEPARATOR * (len(parts) - 1)), sort=True)
    return pd.Categorical.from_codes(codes, names, validate=False)
