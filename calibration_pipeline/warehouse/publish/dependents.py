"""What users have built on our columns and views. It follows a rename silently, so look before renaming."""

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from calibration_pipeline.warehouse.catalog import Relation
from calibration_pipeline.warehouse.database import rows
from calibration_pipeline.warehouse.dialect.postgres import DEPENDENTS_EXIST
from calibration_pipeline.warehouse.history.store import Store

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
    own_views = sa.select(store.tables.views.c.name)
    return store.db.dialect.catalog.columns_in_use(connection, relation, store.settings.source.table, own_views)


@contextmanager
def keeping_grants(connection: sa.Connection, relation: Relation, column: str = "") -> Iterator[None]:
    """Carry the grants on a column, or on the whole relation, over to whatever has its name after the block."""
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
        statement = f"GRANT {grant.what} TO {grant.whom}"
        if grant.is_grantable:
            statement += " WITH GRANT OPTION"
        _execute(connection, statement)


@contextmanager
def keeping_views(connection: sa.Connection, relation: Relation, column: str) -> Iterator[None]:
    """Point the views on a column at whatever has its name after the block, if we may replace them."""
    views = rows(connection, _VIEWS_OF_COLUMN, oid=relation.oid, number=relation.columns[column].number)
    yield
    for (definition,) in views:
        _execute(connection, definition)


def lock_views(connection: sa.Connection, relation: Relation, column: str) -> None:
    """Lock a column's views by replacing them unchanged. LOCK TABLE would also lock every table that they read."""
    with keeping_views(connection, relation, column):
        pass


def _execute(connection: sa.Connection, statement: str) -> None:
    connection.exec_driver_sql(statement, execution_options={"no_parameters": True})
