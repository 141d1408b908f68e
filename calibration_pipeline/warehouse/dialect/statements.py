"""Names and helpers for SQL that both dialects share."""

from typing import Any

import sqlalchemy as sa
from pydantic_core import from_json, to_json

SCHEMA = "calibration"
# Quicker than the json module on a report's many floats. ASCII suits any database encoding.
JSON_OPTIONS = {
    "json_serializer": lambda value: to_json(value, ensure_ascii=True).decode(),
    "json_deserializer": from_json,
}

Row = sa.Row[*tuple[Any, ...]]
Select = sa.Select[*tuple[Any, ...]]
Expression = sa.ColumnElement[Any]


def rows(connection: sa.Connection, query: str, **values: Any) -> list[Row]:
    return list(connection.execute(sa.text(query), values))


def quoted(*names: str | None) -> str:
    """An identifier as a person would type it; `Database.quote` also escapes it for the driver."""
    return ".".join('"' + name.replace('"', '""') + '"' for name in names if name)
