"""The fit history, and what publishing keeps track of."""

import sqlalchemy as sa

from calibration_pipeline.warehouse.history.migrate import create_table
from calibration_pipeline.warehouse.history.tables import key, knots_type, optional, required

revision = "0001"
down_revision = None


def upgrade() -> None:
    instant = sa.DateTime(timezone=True)
    create_table(
        "sources",
        sa.Column("id", sa.Integer, primary_key=True),
        *required(sa.Text, "key", "name"),
        *optional(sa.Date, "held_at"),
        sa.UniqueConstraint("key"),
        sa.UniqueConstraint("name"),
    )
    create_table(
        "fits",
        sa.Column("id", sa.Integer, primary_key=True),
        *required(sa.Integer, "source_id", "revision"),
        *required(sa.Date, "fit_date"),
        *required(sa.Text, "fingerprint", "status"),
        *required(instant, "counted_at"),
        *required(sa.JSON, "settings", "report"),
        sa.UniqueConstraint("source_id", "fit_date", "revision"),
    )
    create_table(
        "fit_groups",
        key("fit_id", sa.Integer),
        key("group_name", sa.Text),
        *required(sa.Integer, "source_id"),
        *required(sa.BigInteger, "n_train", "n_holdout"),
        *required(sa.Boolean, "published"),
        *optional(sa.Text, "digest", "segment_by"),
        *optional(sa.Double, "band_low", "band_high", "brier", "brier_raw", "brier_constant"),
    )
    create_table(
        "verdicts",
        key("fit_id", sa.Integer),
        key("check_name", sa.Text),
        key("group_name", sa.Text),
        *required(sa.Integer, "source_id"),
        *required(sa.Boolean, "passed"),
        *optional(sa.Text, "severity"),
        *required(sa.Text, "message"),
        *required(sa.JSON, "details"),
    )
    create_table(
        "maps",
        key("fit_id", sa.Integer),
        key("group_name", sa.Text),
        key("segment", sa.Text),
        *required(sa.Integer, "source_id"),
        *required(sa.Text, "segment_by"),
        *required(knots_type(), "knots"),
        *optional(knots_type(), "lower", "upper"),
    )
    create_table(
        "serving",
        key("source_id", sa.Integer),
        key("group_name", sa.Text),
        key("fit_date", sa.Date),
        *required(sa.Integer, "fit_id"),
        *required(sa.Double, "starts_at"),
        sa.UniqueConstraint("source_id", "group_name", "starts_at", "fit_date"),
    )
    create_table(
        "current_maps",
        key("source_id", sa.Integer),
        key("group_name", sa.Text),
        *required(sa.Date, "fit_date"),
        *required(sa.Integer, "fit_id"),
    )
    create_table("pins", key("source_id", sa.Integer), key("fit_date", sa.Date))
    create_table(
        "slots",
        key("source_id", sa.Integer),
        key("name", sa.Text),
        *required(sa.Text, "identity"),
        *optional(sa.JSON(none_as_null=True), "holds"),
    )
    create_table("views", key("source_id", sa.Integer), key("name", sa.Text), *required(sa.Text, "kind", "digest"))
    create_table("leases", key("source_id", sa.Integer), *optional(sa.Text, "token"), *optional(instant, "renewed_at"))
    create_table(
        "drafts",
        key("source_id", sa.Integer),
        key("fit_date", sa.Date),
        key("fingerprint", sa.Text),
        *required(sa.Text, "run_key", "settings_digest"),
        *required(instant, "counted_at"),
        *required(sa.LargeBinary, "levels", "models"),
        *required(sa.JSON, "wider_windows"),
    )
    create_table(
        "draft_parts",
        key("source_id", sa.Integer),
        key("fingerprint", sa.Text),
        key("step", sa.Text),
        *required(sa.JSON, "result"),
    )
