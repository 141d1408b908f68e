"""What users have built on our columns and views. It follows a rename silently, so look before renaming."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from calibration_pipeline.warehouse.catalog import FAMILY, Relation
from calibration_pipeline.warehouse.database import DEPENDENTS_EXIST, rows
from calibration_pipeline.warehouse.history.store import Store

_DEPENDED_ON = f"""{FAMILY}
SELECT a.attname FROM pg_attribute a JOIN family ON a.attrelid = family.oid
WHERE a.attnum > 0 AND (
    cardinality(a.attacl) > 0
    OR EXISTS (SELECT FROM pg_depend d WHERE d.refclassid = 'pg_class'::regclass
               AND d.refobjid = a.attrelid AND d.refobjsubid = a.attnum))
"""
_SQLITE_USERS_OBJECTS = """
SELECT type || ' ' || name, sql FROM sqlite_master WHERE type != 'table' AND sql IS NOT NULL
  AND name NOT IN (SELECT 'calibration_' || name FROM calibration_views)
  AND NOT (type = 'index' AND tbl_name GLOB 'calibration_*' AND tbl_name != :table)
"""
_GRANTS = """
SELECT format('%s%s ON %s', acl.privilege_type, ' (' || quote_ident(held.name) || ')', CAST(:oid AS oid)::regclass)
       AS what,
       CASE acl.grantee WHEN 0 THEN 'PUBLIC' ELSE acl.grantee::regrole::text END AS whom, acl.is_grantable
FROM (SELECT attname::text, attacl FROM pg_attribute WHERE attrelid = CAST(:oid AS oid) AND NOT attisdropped
      UNION ALL SELECT NULL, relacl FROM pg_class WHERE oid = CAST(:oid AS oid)) AS held (name, acl),
     aclexplode(held.acl) AS acl
WHERE :name IN ('', held.name)
"""
_VIEWS_OF_COLUMN = """
SELECT DISTINCT format('CREATE OR REPLACE VIEW %s %s AS %s', v.oid::regclass,
                       'WITH (' || array_to_string(v.reloptions, ', ') || ')', pg_get_viewdef(v.oid))
FROM pg_depend d JOIN pg_rewrite r ON r.oid = d.objid JOIN pg_class v ON v.oid = r.ev_class
WHERE d.classid = 'pg_rewrite'::regclass AND d.refclassid = 'pg_class'::regclass
  AND d.refobjid = CAST(:oid AS oid) AND d.refobjsubid = :number
  AND v.relkind = 'v' AND v.relpersistence = 'p' AND pg_has_role(v.relowner, 'USAGE')
  AND has_schema_privilege(v.relnamespace, 'CREATE')
"""


def depended_on(store: Store, connection: sa.Connection, relation: Relation) -> set[str]:
    """Columns with a view, index, policy, function or grant on them, in any partition."""
    if store.db.postgres:
        return {name for (name,) in rows(connection, _DEPENDED_ON, oid=relation.oid)}
    return {name for name, _ in sqlite_mentions(store, connection, relation.columns)}


def sqlite_mentions(store: Store, connection: sa.Connection, names: Iterable[str]) -> list[tuple[str, str]]:
    """Each name with each user's view, index or trigger whose text has it. SQLite records no dependencies."""
    objects = rows(connection, _SQLITE_USERS_OBJECTS, table=store.settings.source.table)
    return [
        (name, what)
        for name in names
        for what, sql in objects
        if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", sql, re.IGNORECASE)
    ]


@contextmanager
def keeping_grants(connection: sa.Connection, relation: Relation, column: str = "") -> Iterator[None]:
    """Give what bears the name afterwards the grants that the column, or the whole relation, has now."""
    grants = rows(connection, _GRANTS, oid=relation.oid, name=column)
    for grant in grants if column else ():
        try:
            with connection.begin_nested():
                _execute(connection, f"REVOKE {grant.what} FROM {grant.whom}")
        except sa.exc.DBAPIError as error:
            # Refused if the grantee has passed the grant on; the old column then stays, as it is in use.
            if getattr(error.orig, "sqlstate", None) != DEPENDENTS_EXIST:
                raise
    yield
    for grant in grants:
        _execute(connection, f"GRANT {grant.what} TO {grant.whom}{' WITH GRANT OPTION' * grant.is_grantable}")


@contextmanager
def keeping_views(connection: sa.Connection, relation: Relation, column: str) -> Iterator[None]:
    """Point the views on a column, those that we may replace, at what bears its name afterwards."""
    views = rows(connection, _VIEWS_OF_COLUMN, oid=relation.oid, number=relation.columns[column].number)
    yield
    for (definition,) in views:
        _execute(connection, definition)


def lock_views(connection: sa.Connection, relation: Relation, column: str) -> None:
    """Replace them with themselves. LOCK TABLE would also lock every table that they read."""
    with keeping_views(connection, relation, column):
        pass


def _execute(connection: sa.Connection, statement: str) -> None:
    connection.exec_driver_sql(statement, execution_options={"no_parameters": True})
