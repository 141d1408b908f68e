"""Tier studies: drawn samples, people's verdicts, and the versions of the routing table."""

import sqlalchemy as sa

from calibration_pipeline.warehouse.history.migrate import create_table
from calibration_pipeline.warehouse.history.tables import key, optional, required

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    instant = sa.DateTime(timezone=True)
    create_table(
        "samples",
        key("source_id", sa.Integer),
        *required(sa.Text, "study", "settings_digest"),
        *required(instant, "drawn_at"),
        *required(sa.JSON, "reviews", "population"),
    )
    create_table(
        "studies",
        key("source_id", sa.Integer),
        key("study", sa.Text),
        *required(sa.Date, "drawn_on"),
        *required(instant, "saved_at"),
        *required(sa.Text, "segment_by", "tier_by"),
        *required(sa.JSON, "population"),
        *required(sa.BigInteger, "total"),
    )
    create_table(
        "reviews",
        key("source_id", sa.Integer),
        key("study", sa.Text),
        key("id", sa.Text),
        *required(sa.Text, "segment", "tier", "model"),
        *optional(sa.Boolean, "correct"),
        *required(sa.Boolean, "first_draw"),
    )
    create_table(
        "routings",
        key("source_id", sa.Integer),
        key("version", sa.Integer),
        *required(sa.Text, "study", "digest"),
        *required(instant, "made_at"),
        *required(sa.JSON, "settings", "report"),
    )
    create_table(
        "routes",
        key("source_id", sa.Integer),
        key("version", sa.Integer),
        key("segment", sa.Text),
        key("tier", sa.Text),
        *required(sa.Integer, "n", "hits"),
        *optional(sa.Double, "probability"),
        *required(sa.Text, "verdict", "route"),
        *required(sa.Boolean, "provisional"),
    )
    create_table(
        "routed_models",
        key("source_id", sa.Integer),
        key("version", sa.Integer),
        key("segment", sa.Text),
        key("tier", sa.Text),
        key("model", sa.Text),
    )
