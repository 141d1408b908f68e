"""A file to sample from: the roles that a draw needs, and the other cells, which reviewers see."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from calibration_pipeline.config import Settings, Source
from calibration_pipeline.errors import InputError
from calibration_pipeline.files.calls import read_hits, refuse_where, segment_columns, truth_columns, weight_column
from calibration_pipeline.files.columns import Column
from calibration_pipeline.files.grid import spell
from calibration_pipeline.files.labels import read_labels
from calibration_pipeline.files.outcomes import read_weights
from calibration_pipeline.files.tables import Table
from calibration_pipeline.files.words import texts
from calibration_pipeline.stats.call_counts import SEGMENT
from calibration_pipeline.tiers.sheet_writing import KEY
from calibration_pipeline.tiers.sheets import read_tiers


@dataclass(frozen=True, eq=False)
class FileRows:
    table: Table
    frame: pd.DataFrame
    found: dict[str, Column]
    """The columns that hold the frame's roles."""
    notes: list[str]

    @classmethod
    def read(cls, table: Table, settings: Settings) -> "FileRows":
        refuse_where(settings)
        if table.find(KEY):
            raise InputError("this file is a review sheet. Sample from the calls, and name the sheet with --earlier.")
        source = settings.source
        optional = {"id": _find(table, source, "id"), "model": _find(table, source, "model", "model")}
        found = {role: column for role, column in optional.items() if column}
        frame = pd.DataFrame({"id": ""} | {role: texts(column) for role, column in found.items()}, range(len(table)))
        notes = []
        if "id" not in found or frame["id"].nunique() < len(table):
            found.pop("id", None)
            frame["id"] = (frame.index + 1).astype("str")
            notes.append("The file has no column of unique ids, so its row numbers serve: keep its order.")
        label = found["confidence"] = find_label(table, source)
        if settings.scale.tiers:
            frame["confidence"] = read_tiers(label, settings.tiers.names)
        else:
            frame["confidence"], label_notes = read_labels(label, settings)
            notes += label_notes
            if source.weight:
                found["weight"] = weight_column(table, source)
                frame["weight"] = read_weights(found["weight"], np.ones(len(table)))[0]
        for column in segment_columns(table, source):
            found[SEGMENT + column.name] = column
            frame[SEGMENT + column.name] = texts(column)
        if source.predicted:
            truth = truth_columns(table, source)
        else:
            truth = {"outcome": outcome} if (outcome := _find(table, source, "outcome", "correct")) else {}
        if truth:
            found["outcome"] = truth.get("actual") or truth["outcome"]
            frame["outcome"] = read_hits(truth, label, source)[0]
        return cls(table, frame, found, [*notes, *table.grid.notes])

    @property
    def segment_by(self) -> str:
        return ",".join(column.name for role, column in self.found.items() if role.startswith(SEGMENT))

    def cells(self, ids: Sequence[str], show: Sequence[str]) -> dict[str, dict[str, str]]:
        """By id, the named columns as text; with none named, all that the sheet does not show anyway."""
        table = self.table
        roles = {column.name for column in self.found.values()}
        names = [table.require(name, "--show").name for name in show]
        names = names or [name for name in table.columns if name not in roles]
        places = pd.Index(self.frame["id"]).get_indexer(pd.Index(list(ids), dtype="str"))
        rows = table.grid.cells.take(places).to_pylist()
        cells = ({name.strip(): spell(cell) for name, cell in row.items()} for row in rows)
        return {key: {name: row[name] for name in names} for key, row in zip(ids, cells, strict=True)}


def find_label(table: Table, source: Source) -> Column:
    return _find(table, source, "confidence", "tier") or table.require(source.confidence, "--confidence")


def _find(table: Table, source: Source, role: str, *usual: str) -> Column | None:
    return table.column_for(f"--{role}", source.given(role), getattr(source, role), *usual)
