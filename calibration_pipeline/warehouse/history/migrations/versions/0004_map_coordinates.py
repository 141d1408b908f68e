"""Continuous maps have knots of their own, a draft has its counts in one table, and days keep their counts.

No table that a view reads is altered, so that readers wait for no lock. Whoever could load a map has a grant on
`map_details` already.
"""

import sqlalchemy as sa
from alembic import op

from calibration_pipeline.warehouse.dialect import SQLITE
from calibration_pipeline.warehouse.history.migrate import add_columns, create_table
from calibration_pipeline.warehouse.history.tables import key, knots_type, optional, required

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    add_columns("map_details", *optional(knots_type(), "coordinates", "log_odds"))
    create_table(
        "day_counts",
        key("source_id", sa.Integer),
        key("day", sa.Date),
        *required(sa.Text, "mark"),
        *optional(sa.Date, "made_from"),
        *required(sa.LargeBinary, "counts"),
    )
    context = op.get_context()
    if context.dialect.name != "postgresql":
        _replace_sqlite_drafts()
        return
    # The views read both for every row, so they are kept out of TOAST.
    op.execute(
        "ALTER TABLE calibration.map_details ALTER coordinates SET STORAGE MAIN, ALTER log_odds SET STORAGE MAIN"
    )
    if context.as_sql:
        # For a subscriber, which is sent the column until its publisher has migrated, and would stop without it.
        op.execute("ALTER TABLE calibration.drafts ALTER models DROP NOT NULL")
        return
    op.execute("DELETE FROM calibration.draft_parts WHERE fingerprint IN (SELECT fingerprint FROM calibration.drafts)")
    op.execute("DELETE FROM calibration.drafts")
    op.drop_column("drafts", "models", schema="calibration")


def _replace_sqlite_drafts() -> None:
    """SQLite would refuse to drop a column while any view in the file is broken."""
    _, drafts = SQLITE.own("drafts")
    _, parts = SQLITE.own("draft_parts")
    op.execute(f"DELETE FROM {parts} WHERE fingerprint IN (SELECT fingerprint FROM {drafts})")
    op.drop_table(drafts)
    create_table(
        "drafts",
        key("source_id", sa.Integer),
        key("fit_date", sa.Date),
        key("fingerprint", sa.Text),
        *required(sa.Text, "run_key", "settings_digest"),
        *required(sa.DateTime(timezone=True), "counted_at"),
        *required(sa.LargeBinary, "levels"),
        *required(sa.JSON, "wider_windows"),
        *optional(sa.LargeBinary, "calls"),
    )
