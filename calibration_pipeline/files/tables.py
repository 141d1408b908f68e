"""A user's file or frame as rows of cells that are not yet interpreted."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
import pyarrow as pa

from calibration_pipeline import progress
from calibration_pipeline.config import File
from calibration_pipeline.errors import InputError
from calibration_pipeline.files.columns import Column
from calibration_pipeline.files.delimited import Delimited, read_delimited
from calibration_pipeline.files.grid import Grid, spell, to_array
from calibration_pipeline.files.json_lines import JsonLines, read_json_lines
from calibration_pipeline.files.limits import check_cells, check_size

if TYPE_CHECKING:
    from calibration_pipeline.files.workbooks import Sheet

FORMATS = {
    ".csv": "csv",
    ".tsv": "tsv",
    ".txt": "txt",
    ".xlsx": "xlsx",
    ".parquet": "parquet",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
}


@dataclass(frozen=True)
class Table:
    """`source` is the file as it was read, for the formats whose copies keep its layout."""

    grid: Grid
    options: File = field(default_factory=File)
    path: Path | None = None
    source: "Delimited | JsonLines | Sheet | None" = None

    @classmethod
    def from_frame(cls, frame: pd.DataFrame) -> "Table":
        if not isinstance(frame, pd.DataFrame):
            raise InputError(f"expected a pandas DataFrame, not {type(frame).__name__}.")
        cells = pa.table([_from_series(series) for _, series in frame.items()], list(map(spell, frame.columns)))
        return cls(Grid(cells, np.arange(len(frame)) + 1))

    def __len__(self) -> int:
        return len(self.grid.lines)

    @property
    def name(self) -> str:
        return self.path.name if self.path else "data frame"

    @property
    def columns(self) -> list[str]:
        return [name.strip() for name in self.grid.cells.column_names if name.strip()]

    def find(self, name: str) -> Column | None:
        """The column whose name is closest: exact, in any case, or with other spaces and punctuation."""
        names = self.grid.cells.column_names
        for key in (str.strip, lambda text: text.strip().casefold(), loosely):
            found = [index for index, other in enumerate(names) if key(other) == key(name) != ""]
            if len(found) > 1:
                raise InputError(f"{len(found)} columns are named {name!r}. Rename all but one.")
            if found:
                if self.path is None:
                    # A frame is in memory already, so only the columns that are used have limits.
                    check_cells(self.grid.cells.select(found), self.grid.lines, "row")
                return Column(
                    names[found[0]].strip(),
                    self.grid.cells.column(found[0]),
                    self.grid.lines,
                    unit="line" if self.source else "row",
                    decimal=self.options.decimal,
                    date_order=self.options.date_order,
                    separator=self.source.separator if isinstance(self.source, Delimited) else "",
                    epoch=self.grid.epoch,
                )
        return None

    def column_for(self, option: str, given: str | None, *usual: str) -> Column | None:
        """A role's column: the one that the user has named, where "" names none; else the first of the usual names."""
        if given is None:
            return next(filter(None, map(self.find, usual)), None)
        return self.require(given, option) if given else None

    def require(self, name: str, option: str) -> Column:
        if column := self.find(name):
            return column
        listed = ", ".join(self.columns[:50])
        if len(self.columns) > 50:
            listed += ", ..."
        hint = [f"there is no column {name!r}; the columns are: {listed}. Name the right one with {option}."]
        if len(self.columns) == 1 and isinstance(self.source, Delimited):
            hint.append("If these are several columns, set --separator.")
        raise InputError(" ".join(hint + self.grid.notes))


def loosely(name: str) -> str:
    """A column's name without its case, spaces and punctuation."""
    return re.sub(r"[\s_.#\u200b\ufeff-]", "", unicodedata.normalize("NFKC", name).casefold())


def _from_series(series: pd.Series) -> pa.Array:
    if isinstance(series.dtype, pd.PeriodDtype):
        series = series.dt.start_time
    if isinstance(series.dtype, pd.CategoricalDtype) and isinstance(series.cat.categories, pd.IntervalIndex):
        series = series.cat.rename_categories(str)
    if series.dtype != object:
        try:
            return pa.array(series, from_pandas=True)
        except (pa.ArrowException, TypeError, UnicodeEncodeError):
            pass
    return to_array(series.astype(object).where(series.notna(), None).tolist())


def format_of(path: Path) -> str:
    if path.suffix.lower() not in FORMATS:
        raise InputError(f"{path} is not a kind of file that is known here. Use one of {', '.join(FORMATS)}.")
    return FORMATS[path.suffix.lower()]


def read_table(path: Path, options: File) -> Table:
    """Read a file in the format that its suffix names."""
    progress.doing("Reading the file")
    if not path.is_file():
        raise InputError(f"{path} is a folder, not a file." if path.is_dir() else f"there is no file {path}.")
    kind = format_of(path)
    try:
        check_size(size=path.stat().st_size)
        grid, source = _read(kind, path, options)
        check_cells(grid.cells, grid.lines, "line" if source else "row")
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}.") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return Table(grid, options, path, source)


def _read(kind: str, path: Path, options: File) -> "tuple[Grid, Delimited | JsonLines | Sheet | None]":
    if kind == "xlsx":
        from calibration_pipeline.files.workbooks import read_workbook

        return read_workbook(path, options)
    if kind == "parquet":
        from calibration_pipeline.files.parquet import read_parquet

        return read_parquet(path), None
    return read_json_lines(path, options) if kind == "jsonl" else read_delimited(path, options)
