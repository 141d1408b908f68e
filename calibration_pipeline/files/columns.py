"""One column of a table, as the cell parsers see it."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from calibration_pipeline.errors import InputError
from calibration_pipeline.files.grid import EXCEL_EPOCH, spell
from calibration_pipeline.stats.scales import Ints

Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Column:
    """Parsers read `distinct` once and spread the result over the rows with `codes`."""

    name: str
    cells: pa.ChunkedArray
    lines: Ints
    unit: str = "line"
    decimal: str = ""
    date_order: str = ""
    separator: str = ""
    epoch: date = EXCEL_EPOCH

    @cached_property
    def _encoded(self) -> pa.DictionaryArray:
        if not pa.types.is_dictionary(self.cells.type):
            return _as_text(self.cells).dictionary_encode().combine_chunks()
        # To unpack a dictionary, Arrow reserves its mean length for every row: gigabytes, if one entry is long.
        packed = self.cells.combine_chunks()
        used = packed.indices.dictionary_encode(null_encoding="encode")
        entries = pa.chunked_array([packed.dictionary.take(used.dictionary)])
        return pa.DictionaryArray.from_arrays(used.indices, _as_text(entries).combine_chunks())

    @cached_property
    def codes(self) -> Ints:
        return np.asarray(self._encoded.indices)

    @cached_property
    def distinct(self) -> pa.Array:
        """Each spelling in the column, stripped; "" for a blank."""
        return pc.utf8_trim_whitespace(self._encoded.dictionary)

    def quote(self, rows: Flags) -> str:
        """The column, line and value of the first flagged row."""
        row = int(rows.argmax())
        value = self.distinct[self.codes[row]].as_py()
        shown = value if len(value) <= 60 else value[:60] + "..."
        return f"column {self.name!r}, {self.unit} {self.lines[row]}: {shown!r}"

    def refuse(self, spellings: Flags, problem: str) -> None:
        """Raise an error about the first row that has one of the flagged `distinct` spellings, if any."""
        if spellings.any():
            raise InputError(f"{self.quote(spellings[self.codes])} {problem}")


def _as_text(cells: pa.ChunkedArray) -> pa.ChunkedArray:
    if pa.types.is_floating(cells.type):
        cells = pc.if_else(pc.is_nan(cells.cast(pa.float64())), None, cells)
    try:
        text = cells.cast(pa.string())
    except (pa.ArrowInvalid, pa.ArrowNotImplementedError):
        text = pa.chunked_array([[spell(cell) for cell in cells.to_pylist()]], pa.string())
    return text.fill_null("") if text.null_count else text


def matches(texts: pa.Array, pattern: str) -> Flags:
    """Which texts match as a whole."""
    return np.asarray(pc.match_substring_regex(texts, f"^(?:{pattern})$"), bool)
