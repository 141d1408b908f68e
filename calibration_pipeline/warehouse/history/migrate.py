"""Create the pipeline's schema, or bring it up to date. Only commands that write call `migrate`."""

import io
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from calibration_pipeline.config import Publish
from calibration_pipeline.errors import DatabaseError, InputError
from calibration_pipeline.warehouse.catalog import find_relation
from calibration_pipeline.warehouse.database import SCHEMA, Database, Lock, advisory_lock
from calibration_pipeline.warehouse.dialect import dialect_named
from calibration_pipeline.warehouse.replication import publications_of_our_tables

MIGRATIONS = Path(__file__).with_name("migrations")
VERSIONS = sorted(path.name[:4] for path in MIGRATIONS.glob("versions/[0-9]*.py"))
VERSION_TABLE = "schema_version"


def stored_version(db: Database, connection: sa.Connection) -> str | None:
    relation = find_relation(db, connection, *db.own(VERSION_TABLE))
    version = connection.scalar(sa.select(relation.table.c.version_num)) if relation else None
    if version and version not in VERSIONS:
        raise DatabaseError(
            f"the fit history has format {version}, from a newer calibration-pipeline; this one reads up to "
            f"{VERSIONS[-1]}. Run `pip install --upgrade` on the checkout or wheel that the daily run uses."
        )
    return version


def require_version(db: Database, connection: sa.Connection, oldest: str) -> None:
    """For a reader that needs what only later formats have."""
    if (version := stored_version(db, connection)) and version < oldest:
        raise DatabaseError(f"the history has the older format {version}. Run `calibrate repair` to migrate it.")


def require_ready_subscribers(db: Database, connection: sa.Connection, publish: Publish) -> None:
    """A subscriber that is sent a row of a table or column that it lacks stops replicating everything."""
    version = stored_version(db, connection)
    newest = VERSIONS[-1]
    if newest in (version, publish.subscribers_ready):
        return
    if db.postgres and (publications := publications_of_our_tables(connection)):
        since = f" --since {version}" if version else ""
        raise InputError(
            f"will not {'migrate' if version else 'create'} the pipeline's tables: the publication "
            f"{', '.join(publications)} would send their rows, and a subscriber that lacks one of them stops "
            f"replicating everything. Run the SQL that `calibrate schema{since}` prints on each subscriber, and see "
            f'that other consumers ignore or accept the schema {SCHEMA}. Then set subscribers_ready = "{newest}" '
            "under [publish]."
        )


def migrate(db: Database, publish: Publish) -> None:
    with db.transaction() as connection:
        if stored_version(db, connection) == VERSIONS[-1]:
            return
        from alembic import command, config

        advisory_lock(connection, Lock.SCHEMA)
        require_ready_subscribers(db, connection, publish)
        db.dialect.create_schema(connection)
        schema, table = db.own(VERSION_TABLE)
        options = {"connection": connection, "version_table": table, "version_table_schema": schema}
        alembic = config.Config(attributes=options)
        alembic.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(alembic, "head")


def subscriber_sql(since: str | None) -> str:
    """The migrations after the format `since`, or all, as PostgreSQL's SQL. It adds no row: replication does."""
    from alembic.migration import MigrationContext
    from alembic.operations import Operations
    from alembic.script import ScriptDirectory

    if since and since not in VERSIONS:
        raise InputError(f"there is no format {since!r}; the formats are {', '.join(VERSIONS)}")
    sql = io.StringIO()
    context = MigrationContext.configure(dialect_name="postgresql", opts={"as_sql": True, "output_buffer": sql})
    with Operations.context(context) as operations:
        if not since:
            operations.execute(f"CREATE SCHEMA IF NOT EXISTS {SCHEMA}")
            create_table(VERSION_TABLE, sa.Column("version_num", sa.String(32), primary_key=True))
        for revision in reversed(list(ScriptDirectory(str(MIGRATIONS)).iterate_revisions("head", since))):
            revision.module.upgrade()
    return f"-- The tables of calibration-pipeline, format {VERSIONS[-1]}.\nBEGIN;\n\n{sql.getvalue()}COMMIT;"


def create_table(name: str, *parts: sa.schema.SchemaItem) -> None:
    """For migrations: a table in the pipeline's schema."""
    from alembic import op

    schema, name = dialect_named(op.get_context().dialect.name).own(name)
    op.create_table(name, *parts, schema=schema)


def add_columns(name: str, *columns: sa.Column[Any]) -> None:
    """For migrations."""
    from alembic import op

    schema, name = dialect_named(op.get_context().dialect.name).own(name)
    for column in columns:
        op.add_column(name, column, schema=schema)
