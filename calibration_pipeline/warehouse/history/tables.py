"""The pipeline's own tables, as the newest migration leaves them. docs/history.md describes them.

Every table but `sources` has a `source_id`, which is all that `uninstall` needs to know about it.
"""

from functools import cache
from typing import Any

import sqlalchemy as sa

from calibration_pipeline.warehouse.dialect.interface import Dialect

Column = sa.Column[Any]


def key(name: str, kind: Any) -> Column:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def required(kind: Any, *names: str) -> list[Column]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def optional(kind: Any, *names: str) -> list[Column]:
    return [sa.Column(name, kind) for name in names]


def knots_type() -> Any:
    return sa.ARRAY(sa.Double).with_variant(sa.JSON(none_as_null=True), "sqlite")


class Tables:
    def __init__(self, dialect: Dialect) -> None:
        self.metadata = sa.MetaData()

        def table(name: str, *parts: sa.schema.SchemaItem) -> sa.Table:
            schema, name = dialect.own(name)
            return sa.Table(name, self.metadata, *parts, schema=schema)

        instant = sa.DateTime(timezone=True)
        self.sources = table(
            "sources",
            sa.Column("id", sa.Integer, primary_key=True),
            *required(sa.Text, "key", "name"),
            *optional(sa.Date, "held_at"),
            sa.UniqueConstraint("key"),
            sa.UniqueConstraint("name"),
        )
        self.fits = table(
            "fits",
            sa.Column("id", sa.Integer, primary_key=True),
            *required(sa.Integer, "source_id", "revision"),
            *required(sa.Date, "fit_date"),
            *required(sa.Text, "fingerprint", "status"),
            *required(instant, "counted_at"),
            *required(sa.JSON, "settings", "report"),
            sa.UniqueConstraint("source_id", "fit_date", "revision"),
        )
        self.fit_groups = table(
            "fit_groups",
            key("fit_id", sa.Integer),
            key("group_name", sa.Text),
            *required(sa.Integer, "source_id"),
            *required(sa.BigInteger, "n_train", "n_holdout"),
            *required(sa.Boolean, "published"),
            *optional(sa.Text, "digest", "segment_by"),
            *optional(sa.Double, "band_low", "band_high", "brier", "brier_raw", "brier_constant"),
        )
        self.verdicts = table(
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
        self.maps = table(
            "maps",
            key("fit_id", sa.Integer),
            key("group_name", sa.Text),
            key("segment", sa.Text),
            *required(sa.Integer, "source_id"),
            *required(sa.Text, "segment_by"),
            *required(knots_type(), "knots"),
            *optional(knots_type(), "lower", "upper"),
        )
        self.map_details = table(
            "map_details",
            key("fit_id", sa.Integer),
            key("group_name", sa.Text),
            *required(sa.Integer, "source_id"),
            *required(sa.JSON, "in_use", "combinations"),
            *optional(knots_type(), "coordinates", "log_odds"),
        )
        self.map_parts = table(
            "map_parts",
            key("fit_id", sa.Integer),
            key("group_name", sa.Text),
            key("part", sa.Text),
            *required(sa.Integer, "source_id"),
            *required(sa.Text, "column_name", "value"),
            *required(sa.Double, "shift", "tilt", "pivot"),
        )
        self.serving = table(
            "serving",
            key("source_id", sa.Integer),
            key("group_name", sa.Text),
            key("fit_date", sa.Date),
            *required(sa.Integer, "fit_id"),
            *required(sa.Double, "starts_at"),
            sa.UniqueConstraint("source_id", "group_name", "starts_at", "fit_date"),
        )
        self.current_maps = table(
            "current_maps",
            key("source_id", sa.Integer),
            key("group_name", sa.Text),
            *required(sa.Date, "fit_date"),
            *required(sa.Integer, "fit_id"),
        )
        self.served = table(
            "served",
            key("source_id", sa.Integer),
            key("group_name", sa.Text),
            key("since", sa.Double),
            *required(sa.Integer, "fit_id"),
            *required(sa.Date, "for_date"),
            *required(sa.Boolean, "held"),
        )
        self.pins = table("pins", key("source_id", sa.Integer), key("fit_date", sa.Date))
        self.slots = table(
            "slots",
            key("source_id", sa.Integer),
            key("name", sa.Text),
            *required(sa.Text, "identity"),
            *optional(sa.JSON(none_as_null=True), "holds"),
        )
        self.views = table(
            "views", key("source_id", sa.Integer), key("name", sa.Text), *required(sa.Text, "kind", "digest")
        )
        self.leases = table(
            "leases",
            key("source_id", sa.Integer),
            *optional(sa.Text, "token"),
            *optional(instant, "renewed_at"),
        )
        self.drafts = table(
            "drafts",
            key("source_id", sa.Integer),
            key("fit_date", sa.Date),
            key("fingerprint", sa.Text),
            *required(sa.Text, "run_key", "settings_digest"),
            *required(instant, "counted_at"),
            *required(sa.LargeBinary, "levels"),
            *required(sa.JSON, "wider_windows"),
            *optional(sa.LargeBinary, "calls"),
        )
        self.day_counts = table(
            "day_counts",
            key("source_id", sa.Integer),
            key("day", sa.Date),
            *required(sa.Text, "mark"),
            *optional(sa.Date, "made_from"),
            *required(sa.LargeBinary, "counts"),
        )
        self.draft_parts = table(
            "draft_parts",
            key("source_id", sa.Integer),
            key("fingerprint", sa.Text),
            key("step", sa.Text),
            *required(sa.JSON, "result"),
        )
        self.samples = table(
            "samples",
            key("source_id", sa.Integer),
            *required(sa.Text, "study", "settings_digest"),
            *required(instant, "drawn_at"),
            *required(sa.JSON, "reviews", "population"),
        )
        self.studies = table(
            "studies",
            key("source_id", sa.Integer),
            key("study", sa.Text),
            *required(sa.Date, "drawn_on"),
            *required(instant, "saved_at"),
            *required(sa.Text, "segment_by", "tier_by"),
            *required(sa.JSON, "population"),
            *required(sa.BigInteger, "total"),
        )
        self.reviews = table(
            "reviews",
            key("source_id", sa.Integer),
            key("study", sa.Text),
            key("id", sa.Text),
            *required(sa.Text, "segment", "tier", "model"),
            *optional(sa.Boolean, "correct"),
            *required(sa.Boolean, "first_draw"),
        )
        self.routings = table(
            "routings",
            key("source_id", sa.Integer),
            key("version", sa.Integer),
            *required(sa.Text, "study", "digest"),
            *required(instant, "made_at"),
            *required(sa.JSON, "settings", "report"),
        )
        self.routes = table(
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
        self.routed_models = table(
            "routed_models",
            key("source_id", sa.Integer),
            key("version", sa.Integer),
            key("segment", sa.Text),
            key("tier", sa.Text),
            key("model", sa.Text),
        )


tables = cache(Tables)
