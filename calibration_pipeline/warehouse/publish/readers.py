"""The views read the source with their reader's privileges, so a column more can lock a reader out."""

import re

import sqlalchemy as sa
from sqlalchemy.sql.visitors import iterate

from calibration_pipeline.errors import InputError
from calibration_pipeline.warehouse.database import SCHEMA, rows
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.joins import joins_matches
from calibration_pipeline.warehouse.publish.views import CALLS, CURRENT, DATED, call_columns
from calibration_pipeline.warehouse.source.roles import SourceTable

_BODY = "SELECT prosrc FROM pg_proc WHERE pronamespace = CAST(:schema AS regnamespace) AND proname = :name"
# A role is left out if it inherits from another that is listed, since one grant serves both. The oid 0 is PUBLIC.
_LOCKED_OUT = """
WITH role (oid, name) AS (SELECT oid, rolname FROM pg_roles UNION ALL SELECT 0, 'public'),
reader AS (
    SELECT * FROM role
    WHERE has_column_privilege(name, CAST(:source AS oid), CAST(:label AS text), 'SELECT')
      AND NOT has_column_privilege(name, CAST(:table AS oid), CAST(:column AS text), 'SELECT')
      AND EXISTS (SELECT FROM pg_class v WHERE relnamespace = CAST(:schema AS regnamespace) AND relname = ANY (:views)
                  AND has_any_column_privilege(name, v.oid, 'SELECT')))
SELECT CASE oid WHEN 0 THEN 'PUBLIC' ELSE quote_ident(name) END AS role, quote_ident(:column) AS column,
       (SELECT format('%s.%I', relnamespace::regnamespace, relname) FROM pg_class WHERE oid = CAST(:table AS oid))
FROM reader
WHERE oid = 0 OR NOT EXISTS (
    SELECT FROM reader other
    WHERE CASE other.oid WHEN 0 THEN true WHEN reader.oid THEN false
          ELSE pg_has_role(reader.name, other.oid, 'USAGE') END)
ORDER BY 1
"""


def require_readers_keep_access(store: Store, connection: sa.Connection, source: SourceTable) -> None:
    """Raise if the views would begin to read a column that one of their readers may not."""
    db = store.db
    if not db.postgres:
        return
    function = rows(connection, _BODY, schema=SCHEMA, name=store.name + CALLS)
    if not function:
        return
    # The body is compared as it was sent, with each percent sign doubled for the driver.
    body = function[0].prosrc.replace("%", "%%")
    values = [source.id, *(value for value, _ in call_columns(source).values())]
    if source.join_condition is not None and joins_matches(source):
        values.append(source.join_condition)
    read = {part for value in values for part in iterate(value)}
    of_views = {"schema": SCHEMA, "views": [store.name + CURRENT, store.name + DATED]}
    of_source = {"source": source.relation.oid, "label": source.names.confidence}
    missing: dict[tuple[str, str], list[str]] = {}
    for relation in source.relations:
        for column in relation.table.c:
            if column not in read or re.search(rf"(?<![\w$]){re.escape(db.sql(column))}(?![\w$])", body):
                continue
            found = rows(connection, _LOCKED_OUT, table=relation.oid, column=column.name, **of_views, **of_source)
            for role, name, table in found:
                missing.setdefault((role, table), []).append(name)
    if missing:
        roles = ", ".join(dict.fromkeys(role for role, _ in missing))
        grants = (
            f"GRANT SELECT ({', '.join(names)}) ON {table} TO {role};" for (role, table), names in missing.items()
        )
        raise InputError(
            f"will not redefine {store.shown(CURRENT)}: it would read more of the source, with its reader's "
            f"privileges, and so lock out {roles}. The views go on serving as they are. As the table's owner, run "
            f"this, and then try again: {' '.join(grants)}"
        )
