"""Who else receives what is written here: publications, logical slots and standbys. PostgreSQL only."""

import sqlalchemy as sa

from calibration_pipeline.warehouse.database import SCHEMA, rows

_PUBLICATIONS = """
SELECT pubname FROM pg_publication WHERE puballtables
UNION SELECT pubname FROM pg_publication p JOIN pg_publication_namespace ON pnpubid = p.oid
      WHERE pnnspid = to_regnamespace(:schema)
UNION SELECT pubname FROM pg_publication_tables WHERE schemaname = :schema
ORDER BY 1
"""
_LOGICAL_SLOTS = "SELECT slot_name FROM pg_replication_slots WHERE database = current_database() ORDER BY 1"
# A standby shows as a physical slot, as a WAL sender, or as both.
_STANDBYS = """
SELECT slot_name::text FROM pg_replication_slots WHERE slot_type = 'physical'
UNION SELECT coalesce(nullif(application_name, ''), 'pid ' || pid) FROM pg_stat_replication r
      WHERE NOT EXISTS (SELECT FROM pg_replication_slots WHERE active_pid = r.pid)
        AND NOT EXISTS (SELECT FROM pg_stat_activity a WHERE a.pid = r.pid AND a.datid IS NOT NULL)
ORDER BY 1
"""


def publications_of_our_tables(connection: sa.Connection) -> list[str]:
    """Those that hold a table of the pipeline's, or would pick up a new one."""
    return [name for (name,) in rows(connection, _PUBLICATIONS, schema=SCHEMA)]


def replica_cautions(connection: sa.Connection) -> list[str]:
    """What a column on the table costs those who follow this database. None of it stops a publish."""
    cautions = []
    if standbys := [name for (name,) in rows(connection, _STANDBYS)]:
        cautions.append(
            f"This server has standbys ({', '.join(standbys)}). They replay each new column's exclusive lock with no "
            "time limit: behind one long query there, every read of the table waits, for 30 s by default."
        )
    if slots := [name for (name,) in rows(connection, _LOGICAL_SLOTS)]:
        cautions.append(
            f"This database has logical slots ({', '.join(slots)}). "
            "Each decodes an UPDATE of every row for each new date, and may pass it on."
        )
    return cautions
