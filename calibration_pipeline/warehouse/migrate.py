"""Create the pipeline's schema, or bring it up to date."""

from pathlib import Path

import sqlalchemy as sa

from calibration_pipeline.errors import DatabaseError
from calibration_pipeline.warehouse.catalog import find_relation
from calibration_pipeline.warehouse.database import SCHEMA, Database, Lock, advisory_lock, own_name, rows

MIGRATIONS = Path(__file__).with_name("migrations")
VERSIONS = sorted(path.name[:4] for path in MIGRATIONS.glob("versions/[0-9]*.py"))
VERSION_TABLE = "schema_version"
SCHEMA_COMMENT = "Made by calibration-pipeline."


def stored_version(db: Database, connection: sa.Connection) -> str | None:
    relation = find_relation(db, connection, *db.own(VERSION_TABLE))
    version = connection.scalar(sa.select(relation.table.c.version_num)) if relation else None
    if version and version not in VERSIONS:
        raise DatabaseError(
            f"the fit history has format {version}, from a newer calibration-pipeline; upgrade this one"
        )
    return version


def migrate(db: Database) -> None:
    with db.transaction() as connection:
        if stored_version(db, connection) == VERSIONS[-1]:
            return
        from alembic import command, config

        advisory_lock(connection, Lock.SCHEMA)
        # IF NOT EXISTS would ask for the CREATE privilege even where an administrator has made the schema.
        if db.postgres and not rows(connection, "SELECT FROM pg_namespace WHERE nspname = :name", name=SCHEMA):
            connection.exec_driver_sql(f"CREATE SCHEMA {SCHEMA}; COMMENT ON SCHEMA {SCHEMA} IS '{SCHEMA_COMMENT}'")
        schema, table = db.own(VERSION_TABLE)
        options = {"connection": connection, "version_table": table, "version_table_schema": schema}
        alembic = config.Config(attributes=options)
        alembic.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(alembic, "head")


def create_table(name: str, *parts: sa.schema.SchemaItem) -> None:
    """For migrations: a table in the pipeline's schema."""
    from alembic import op

    schema, name = own_name(name, op.get_bind().dialect.name == "postgresql")
    op.create_table(name, *parts, schema=schema)
