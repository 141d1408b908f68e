"""Cells that hold numbers, with a decimal point or a decimal comma."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from calibration_pipeline.files.columns import Column, Flags, matches
from calibration_pipeline.files.words import BLANKS, plain
from calibration_pipeline.stats.scales import Floats

NUMBER = r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?"
# 1,234 or 1.234: the mark may be a decimal mark or may group thousands.
DOUBTFUL = r"[-+]?[1-9]\d{0,2}[.,]\d{3}\s*%?"
MINUS_INFINITY = "(?i)-(inf|infinity|∞)"


@dataclass(frozen=True)
class Numbers:
    """For each row: the number as written (85 for "85%", else NaN), and what was noticed about it.

    Minus infinity is a number, the logarithm of 0. Plus infinity is unreadable.
    """

    values: Floats
    percent: Flags
    unreadable: Flags


def decimal_marks(texts: pa.Array) -> set[str]:
    """The marks that some number among the texts can only be using as its decimal mark."""
    sure = texts.filter(~matches(texts, DOUBTFUL))
    patterns = {".": r"[-+]?[\d,]*\.\d+\s*%?", ",": r"[-+]?[\d.]*,\d+\s*%?"}
    return {mark for mark, pattern in patterns.items() if matches(sure, pattern).any()}


def numbers(column: Column) -> Numbers:
    if pa.types.is_integer(column.cells.type) or column.cells.type == pa.float64():
        values = np.asarray(column.cells.cast(pa.float64(), safe=False), float)
        endless = np.isposinf(values)
        return Numbers(np.where(endless, np.nan, values), np.zeros(len(values), bool), endless)
    texts = _with_plain_minus(column.distinct)
    doubtful = matches(texts, DOUBTFUL)
    mark = _mark(column, texts, doubtful) if doubtful.any() else "."
    # Most cells are plain numbers, which need no respelling.
    respell = doubtful | ~matches(texts, NUMBER)
    texts = pc.replace_with_mask(texts, respell, _respell(texts.filter(respell), mark))
    percent = np.asarray(pc.ends_with(texts, "%"), bool)
    digits = pc.replace_substring_regex(texts, r"\s*%$", "") if percent.any() else texts
    values = np.array(pc.if_else(matches(digits, NUMBER), digits, None).cast(pa.float64()), float)
    values[np.isposinf(values)] = np.nan
    values[matches(texts, MINUS_INFINITY)] = -np.inf
    unreadable = np.isnan(values)
    unreadable[unreadable] = [plain(text) not in BLANKS for text in column.distinct.filter(unreadable).to_pylist()]
    return Numbers(values[column.codes], percent[column.codes], unreadable[column.codes])


def _with_plain_minus(texts: pa.Array) -> pa.Array:
    if pc.all(pc.string_is_ascii(texts)).as_py():
        return texts
    return pc.replace_substring_regex(texts, "[\u2212\u2013]", "-")


def _mark(column: Column, texts: pa.Array, doubtful: Flags) -> str:
    if column.decimal:
        return column.decimal
    marks = decimal_marks(texts)
    if len(marks) == 1:
        return marks.pop()
    # A point is a decimal point unless something speaks of decimal commas.
    if "," not in marks and column.separator != ";":
        doubtful = doubtful & matches(texts, ".*,.*")
    column.refuse(doubtful, 'may have a decimal mark or a thousands mark. Say which with --decimal "." or ",".')
    return "."


def _respell(texts: pa.Array, decimal_mark: str) -> pa.Array:
    """Without thousands marks and with a decimal point, as Arrow reads numbers."""
    texts = pc.utf8_normalize(texts, "NFKC")
    for thousands in "., '\u2019":
        decimal = ".,".replace(thousands, "")
        grouped = matches(texts, rf"[-+]?[1-9]\d{{0,2}}([{thousands}]\d{{3}})+([{decimal}]\d+)?\s*%?")
        if thousands == decimal_mark:
            grouped = grouped & ~matches(texts, DOUBTFUL)
        texts = pc.if_else(grouped, pc.replace_substring(texts, thousands, ""), texts)
    return pc.replace_substring(texts, ",", ".")
