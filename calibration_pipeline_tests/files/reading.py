"""Short ways to get from a file's content to its table and its calls."""

from calibration_pipeline.config import parse_settings
from calibration_pipeline.files.calls import read_calls
from calibration_pipeline.files.tables import read_table


def table_of(folder, content, name="calls.csv", **options):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_table(path, parse_settings({"file": options}).file)


def calls_of(table, timezone="UTC", **source):
    return read_calls(table, parse_settings({"source": source, "window": {"timezone": timezone}}))


def listed(values):
    return [None if missing else value for value, missing in zip(values, values.isna(), strict=True)]
