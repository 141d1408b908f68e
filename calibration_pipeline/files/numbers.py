"""Cells that hold numbers, with a decimal point or a decimal comma."""

import re
import unicodedata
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


@dataclass(frozen=True)
class Numbers:
    """For each row: the number as written (85 for "85%", else NaN), and what was noticed about it."""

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
        return Numbers(np.where(np.isinf(values), np.nan, values), np.zeros(len(values), bool), np.isinf(values))
    texts = column.distinct
    doubtful, simple = matches(texts, DOUBTFUL), matches(texts, NUMBER)
    mark = _mark(column, doubtful) if doubtful.any() else "."
    if mark == ",":
        simple = simple & ~doubtful
    values = np.array(pc.if_else(simple, texts, None).cast(pa.float64()), float)
    percent, blank = np.zeros((2, len(texts)), bool)
    for index, text in zip(np.flatnonzero(~simple), texts.filter(~simple).to_pylist(), strict=True):
        text = unicodedata.normalize("NFKC", text)
        percent[index], blank[index] = text.endswith("%"), plain(text) in BLANKS
        values[index] = _number(text.removesuffix("%").strip(), mark)
    values[np.isinf(values)] = np.nan
    return Numbers(values[column.codes], percent[column.codes], (np.isnan(values) & ~blank)[column.codes])


def _mark(column: Column, doubtful: Flags) -> str:
    if column.decimal:
        return column.decimal
    marks = decimal_marks(column.distinct)
    if len(marks) == 1:
        return marks.pop()
    # A point is a decimal point unless something speaks of decimal commas.
    if "," not in marks and column.separator != ";":
        doubtful = doubtful & matches(column.distinct, ".*,.*")
    column.refuse(doubtful, 'may have a decimal mark or a thousands mark. Say which with --decimal "." or ",".')
    return "."


def _number(text: str, mark: str) -> float:
    if re.fullmatch(DOUBTFUL, text):
        text = text.replace("," if mark == "." else ".", "")
    elif grouped := re.fullmatch(r"[-+]?[1-9]\d{0,2}([., '\u2019])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?", text):
        text = text.replace(grouped[1], "")
    text = text.replace(",", ".")
    return float(text) if re.fullmatch(NUMBER, text) else np.nan
