"""All that differs between PostgreSQL and SQLite. `interface` says what that is; reach it as `db.dialect`."""

from calibration_pipeline.warehouse.dialect.interface import Dialect
from calibration_pipeline.warehouse.dialect.postgres import Postgres
from calibration_pipeline.warehouse.dialect.sqlite import SQLite

__all__ = ["POSTGRES", "SQLITE", "Dialect", "dialect_named"]

POSTGRES = Postgres()
SQLITE = SQLite()


def dialect_named(name: str) -> Dialect:
    """By SQLAlchemy's name for it, for code that has a connection or a migration but no `Database`."""
    return POSTGRES if name == "postgresql" else SQLITE
