"""Maps by model and by several segment columns, and a log of what was served.

No stored row changes, and no table that a view reads is altered, so that readers wait for no lock.
"""

import sqlalchemy as sa
from alembic import op

from calibration_pipeline.warehouse.history.migrate import add_columns, create_table
from calibration_pipeline.warehouse.history.tables import key, optional, required

revision = "0003"
down_revision = "0002"

# Whoever could load a map must still be able to.
_SHARE_GRANTS = """
DO $$
DECLARE reader oid;
BEGIN
  FOR reader IN SELECT grantee FROM pg_class, aclexplode(relacl)
                WHERE oid = 'calibration.maps'::regclass AND privilege_type = 'SELECT' AND grantee <> relowner LOOP
    EXECUTE 'GRANT SELECT ON calibration.fit_groups, calibration.map_details, calibration.map_parts, '
            || 'calibration.served TO ' || CASE reader WHEN 0 THEN 'PUBLIC' ELSE reader::regrole::text END;
  END LOOP;
END $$"""


def upgrade() -> None:
    create_table(
        "map_details",
        key("fit_id", sa.Integer),
        key("group_name", sa.Text),
        *required(sa.Integer, "source_id"),
        *required(sa.JSON, "in_use", "combinations"),
    )
    create_table(
        "map_parts",
        key("fit_id", sa.Integer),
        key("group_name", sa.Text),
        key("part", sa.Text),
        *required(sa.Integer, "source_id"),
        *required(sa.Text, "column_name", "value"),
        *required(sa.Double, "shift", "tilt", "pivot"),
    )
    create_table(
        "served",
        key("source_id", sa.Integer),
        key("group_name", sa.Text),
        key("since", sa.Double),
        *required(sa.Integer, "fit_id"),
        *required(sa.Date, "for_date"),
        *required(sa.Boolean, "held"),
    )
    if op.get_context().dialect.name == "postgresql":
        op.execute(_SHARE_GRANTS)
    add_columns("drafts", *optional(sa.LargeBinary, "calls"))
