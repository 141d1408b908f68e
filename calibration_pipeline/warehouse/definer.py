"""Create and replace the pipeline's views without losing what users have granted or built on them."""

from collections.abc import Mapping
from contextlib import ExitStack

import sqlalchemy as sa

from calibration_pipeline.warehouse.catalog import Relation, find_relation
from calibration_pipeline.warehouse.database import SCHEMA, rows
from calibration_pipeline.warehouse.dependents import keeping_grants
from calibration_pipeline.warehouse.history import digest
from calibration_pipeline.warehouse.registry import Store
from calibration_pipeline.warehouse.selects import Select
from calibration_pipeline.warehouse.source import Expression, SourceTable

_FUNCTION = """
SELECT p.oid, format_type(p.proallargtypes[1], NULL) = format_type(CAST(:id AS regtype), NULL) AS same_id
FROM pg_proc p WHERE p.pronamespace = CAST(:schema AS regnamespace) AND p.proname = :name
"""
_VIEWS_OF_FUNCTION = """
SELECT DISTINCT v.relname FROM pg_depend d JOIN pg_rewrite r ON r.oid = d.objid JOIN pg_class v ON v.oid = r.ev_class
WHERE d.refclassid = 'pg_proc'::regclass AND d.refobjid = CAST(:oid AS oid)
  AND v.relnamespace = CAST(:schema AS regnamespace)
"""


class Definer(ExitStack):
    """Use as a context manager inside one transaction. What is unchanged is not touched, so not locked."""

    def __init__(self, store: Store, connection: sa.Connection) -> None:
        super().__init__()
        self.store, self.connection, self.db = store, connection, store.db
        self._digests = {row.name: row.digest for row in store.rows(connection, store.tables.views)}

    def rows_of(self, source: SourceTable, suffix: str, columns: Mapping[str, tuple[Expression, str]]) -> sa.FromClause:
        """The source's id and `columns` (each with its SQL type), for a view to select from.

        On PostgreSQL this is a plain SQL function. It runs with the reader's privileges and row-level
        security; the planner inlines it, so an id is an index lookup; and, unlike a view, it does not stop
        the table's owner from retyping, swapping or dropping the table.
        """
        assert source.id is not None
        values = (value.label(name) for name, (value, _) in columns.items())
        select = sa.select(source.id.label("id"), *values).select_from(source.relation.table)
        if not self.db.postgres:
            return select.subquery("_calls")
        name, id_type = self.store.name + suffix, source.relation.columns[source.names.id].declared
        types = {"id": id_type.replace("%", "%%")} | {column: kind for column, (_, kind) in columns.items()}
        body, quoted = self.db.sql(select), self.db.quote(SCHEMA, name)
        returns = ", ".join(f"{self.db.quote(column)} {kind}" for column, kind in types.items())
        quote = f"$_{digest(body)[:8]}$"
        definition = (
            f"CREATE OR REPLACE FUNCTION {quoted}() RETURNS TABLE ({returns}) "
            f"LANGUAGE sql STABLE PARALLEL SAFE AS {quote}{body}{quote}; GRANT EXECUTE ON FUNCTION {quoted} TO PUBLIC"
        )
        existing = rows(self.connection, _FUNCTION, schema=SCHEMA, name=name, id=id_type)
        if existing and not existing[0].same_id:
            self._drop_function(name, existing[0].oid)
        self._define(name, "FUNCTION", definition, exists=bool(existing))
        return sa.table(sa.quoted_name(f"{quoted}()", quote=False), *map(sa.column, types)).alias("_calls")

    def find(self, suffix: str) -> Relation | None:
        return find_relation(self.db, self.connection, *self.db.own(self.store.name + suffix))

    def view(self, suffix: str, select: Select) -> None:
        name = self.store.name + suffix
        quoted, exists = self.db.quote(*self.db.own(name)), self.find(suffix) is not None
        if self.db.postgres:
            self._define(name, "VIEW", f"CREATE OR REPLACE VIEW {quoted} AS {self.db.sql(select)}", exists=exists)
        else:
            self.connection.exec_driver_sql(f"DROP VIEW IF EXISTS {quoted}")
            self._define(name, "VIEW", f"CREATE VIEW {quoted} AS {self.db.sql(select)}", exists=False)

    def _define(self, name: str, kind: str, definition: str, *, exists: bool) -> None:
        if not exists or self._digests.get(name) != digest(definition):
            self.connection.exec_driver_sql(definition)
            self.store.put(
                self.connection,
                self.store.tables.views,
                {"name": name, "kind": kind, "digest": digest(definition)},
            )

    def _drop_function(self, name: str, oid: int) -> None:
        """The id has a new type, which no function or view can be given in place."""
        for (view,) in rows(self.connection, _VIEWS_OF_FUNCTION, schema=SCHEMA, oid=oid):
            relation = find_relation(self.db, self.connection, SCHEMA, view)
            if relation and view in self._digests:
                self.enter_context(keeping_grants(self.connection, relation))
                self.connection.exec_driver_sql(f"DROP VIEW {self.db.quote(SCHEMA, view)}")
        self.connection.exec_driver_sql(f"DROP FUNCTION {self.db.quote(SCHEMA, name)}")
