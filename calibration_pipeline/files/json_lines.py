"""JSON Lines: one object for each call."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa

from calibration_pipeline.config import File
from calibration_pipeline.errors import InputError
from calibration_pipeline.files.grid import Grid, spell, strict_json, to_array
from calibration_pipeline.files.limits import check_size
from calibration_pipeline.files.text import Text


@dataclass(frozen=True)
class JsonLines:
    text: Text

    def copy_with(self, name: str, added: dict[int, str], out: Path) -> None:
        """Add a key to the objects on the given lines, leaving their spelling alone."""
        lines = [strict_json(line) for line in self.text.lines()]
        key = json.dumps(name)
        for line, value in added.items():
            start, _, end = lines[line - 1].rpartition("}")
            comma = "" if start.strip() == "{" else ", "
            lines[line - 1] = f"{start}{comma}{key}: {value or 'null'}}}{end}"
        self.text.save(lines, out)


def read_json_lines(path: Path, options: File) -> tuple[Grid, JsonLines]:
    text = Text.read(path, options.encoding)
    check_size(rows=text.data.count(b"\n"))
    rows = {number: _object(number, line) for number, line in enumerate(text.lines(), 1) if line.strip()}
    if not rows:
        raise InputError("the file is empty. It needs a line for each call.")
    names = dict.fromkeys(name for row in rows.values() for name in row)
    check_size(cells=len(names) * len(rows))
    columns = [to_array([row.get(name) for row in rows.values()]) for name in names]
    cells = pa.table(columns, [spell(name) for name in names])
    return Grid(cells, np.array(list(rows), np.int64), notes=text.notes), JsonLines(text)


def _object(number: int, line: str) -> dict[str, object]:
    try:
        row = json.loads(line)
    except (ValueError, RecursionError):
        row = None
    if not isinstance(row, dict):
        raise InputError(
            f"line {number} is not a JSON object: {line.strip()[:40]!r}. "
            'Write each call on one line, as in {"confidence": 8, "correct": true}.'
        )
    return row
