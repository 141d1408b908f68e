"""Find a user's table by the name that the settings give it."""

import csv

import sqlalchemy as sa

from calibration_pipeline.errors import InputError
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.dialect.relations import Column, Kind, Relation, suggestion

__all__ = ["Column", "Kind", "Relation", "find_named", "find_relation", "require_relation", "split_name"]


def split_name(dotted: str) -> list[str]:
    """The parts of a dotted name. Case is kept; double quotes protect a dot.

    >>> split_name('Sales."Q1.calls"')
    ['Sales', 'Q1.calls']
    """
    return next(csv.reader([" ".join(dotted.splitlines())], delimiter="."))


def require_relation(db: Database, connection: sa.Connection, dotted: str, setting: str) -> Relation:
    found = find_named(db, connection, dotted)
    if found is None:
        hint = suggestion(dotted, db.dialect.catalog.table_names(connection))
        raise InputError(f"the table {dotted!r} (source.{setting}) does not exist in {db.name}.{hint}")
    return found


def find_named(db: Database, connection: sa.Connection, dotted: str) -> Relation | None:
    *schema, name = split_name(dotted)
    return find_relation(db, connection, ".".join(schema), name)


def find_relation(db: Database, connection: sa.Connection, schema: str | None, name: str) -> Relation | None:
    return db.dialect.catalog.find_relation(connection, schema, name)
