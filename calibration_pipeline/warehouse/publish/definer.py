"""Create and replace the pipeline's views without losing what users have granted or built on them."""

from collections.abc import Mapping
from contextlib import ExitStack

import sqlalchemy as sa

from calibration_pipeline.digests import digest
from calibration_pipeline.errors import InputError
from calibration_pipeline.warehouse.catalog import Relation, find_relation
from calibration_pipeline.warehouse.database import SCHEMA, rows
from calibration_pipeline.warehouse.history.serving import COLUMN_PREFIX
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.dependents import keeping_grants
from calibration_pipeline.warehouse.publish.joins import joins_matches
from calibration_pipeline.warehouse.source.roles import Expression, SourceTable
from calibration_pipeline.warehouse.source.selects import Select

_FUNCTION = """
SELECT p.oid, p.proargnames, format_type(p.proallargtypes[1], NULL) = format_type(CAST(:id AS regtype), NULL) AS same_id
FROM pg_proc p WHERE p.pronamespace = CAST(:schema AS regnamespace) AND p.proname = :name
"""
_VIEWS_OF_FUNCTION = """
SELECT DISTINCT v.relname FROM pg_depend d JOIN pg_rewrite r ON r.oid = d.objid JOIN pg_class v ON v.oid = r.ev_class
WHERE d.refclassid = 'pg_proc'::regclass AND d.refobjid = CAST(:oid AS oid)
  AND v.relnamespace = CAST(:schema AS regnamespace)
"""

Columns = Mapping[str, tuple[Expression, str]]
"""By name, a value of the source's row and its SQL type."""


class Definer(ExitStack):
    """Use as a context manager inside one transaction. What is unchanged is not touched, so not locked."""

    def __init__(self, store: Store, connection: sa.Connection) -> None:
        super().__init__()
        self.store = store
        self.connection = connection
        self.db = store.db
        self._digests = {row.name: row.digest for row in store.rows(connection, store.tables.views)}

    def rows_of(self, source: SourceTable, suffix: str, columns: Columns) -> sa.FromClause:
        """The source's id and `columns`, for a view to select from.

        On PostgreSQL this is a plain SQL function. It runs with the reader's privileges and row-level
        security; the planner inlines it, so an id is an index lookup; and, unlike a view, it does not stop
        the table's owner from retyping, swapping or dropping the table.
        """
        if not self.db.postgres:
            return _select(source, columns).subquery("_calls")
        name = self.store.name + suffix
        id_column = source.relation.columns[source.names.id]
        existing = rows(self.connection, _FUNCTION, schema=SCHEMA, name=name, id=id_column.declared)
        for function in existing:
            views = self._views_of(function.oid)
            if not function.same_id or any(view.columns["id"].collation != id_column.collation for view in views):
                self._drop_function(name, views)
                existing = []
            elif function.proargnames != ["id", *columns]:
                self._set_aside(name, function.oid, views)
                existing = []
        self._define(name, "FUNCTION", self._function(source, name, columns), exists=bool(existing))
        call = sa.quoted_name(f"{self.db.quote(SCHEMA, name)}()", quote=False)
        calls = sa.table(call, *map(sa.column, ["id", *columns])).alias("_calls")
        if not id_column.collation:
            return calls
        # A function's result loses the collation, and with it the use of the id's index.
        collated = calls.c.id.op("COLLATE")(sa.literal_column(id_column.collation)).label("id")
        return sa.select(collated, *(calls.c[column] for column in columns)).subquery("_calls")

    def is_outdated(self, source: SourceTable, suffix: str, columns: Columns) -> bool:
        """Whether `rows_of` would define the function otherwise than it stands."""
        name = self.store.name + suffix
        return name in self._digests and self._digests[name] != digest(self._function(source, name, columns))

    def find(self, suffix: str) -> Relation | None:
        schema, name = self.db.own(self.store.name + suffix)
        return self.db.dialect.catalog.find_own_view(self.connection, schema, name, COLUMN_PREFIX)

    def made(self, suffix: str) -> bool:
        """Whether the pipeline has ever made this view, be it there now or not."""
        return self.store.name + suffix in self._digests

    def view(self, suffix: str, select: Select) -> None:
        name = self.store.name + suffix
        found = self.find(suffix)
        quoted = self.db.quote(*self.db.own(name))
        if not self.db.dialect.replaces_views:
            self.connection.exec_driver_sql(f"DROP VIEW IF EXISTS {quoted}")
            found = None
        definition = self.db.dialect.view_definition(self.connection, quoted, self.db.sql(select), found)
        self._define(name, "VIEW", definition, exists=bool(found))

    def require_ours(self, suffix: str) -> None:
        if self.find(suffix) and not self.made(suffix):
            raise InputError(
                f"{self.store.shown(suffix)} exists, but the pipeline did not make it, so it was left alone. "
                "Rename it, or set source.name."
            )

    def _function(self, source: SourceTable, name: str, columns: Columns) -> str:
        id_type = source.relation.columns[source.names.id].declared
        types = {"id": id_type.replace("%", "%%")} | {column: kind for column, (_, kind) in columns.items()}
        returns = ", ".join(f"{self.db.quote(column)} {kind}" for column, kind in types.items())
        body = self.db.sql(_select(source, columns))
        quoted = self.db.quote(SCHEMA, name)
        quote = f"$_{digest(body)[:8]}$"
        return (
            f"CREATE OR REPLACE FUNCTION {quoted}() RETURNS TABLE ({returns}) "
            f"LANGUAGE sql STABLE PARALLEL SAFE AS {quote}{body}{quote}; GRANT EXECUTE ON FUNCTION {quoted} TO PUBLIC"
        )

    def _define(self, name: str, kind: str, definition: str, *, exists: bool) -> None:
        if not exists or self._digests.get(name) != digest(definition):
            self.connection.exec_driver_sql(definition)
            self.store.put(
                self.connection,
                self.store.tables.views,
                {"name": name, "kind": kind, "digest": digest(definition)},
            )

    def _views_of(self, function: int) -> list[Relation]:
        names = [name for (name,) in rows(self.connection, _VIEWS_OF_FUNCTION, schema=SCHEMA, oid=function)]
        found = (find_relation(self.db, self.connection, SCHEMA, name) for name in names if name in self._digests)
        return [view for view in found if view]

    def _set_aside(self, name: str, function: int, views: list[Relation]) -> None:
        """A function's columns cannot change. It goes once its views have moved on, and they stay."""
        aside = f"replaced_{function}"
        self.connection.exec_driver_sql(f"ALTER FUNCTION {self.db.quote(SCHEMA, name)} RENAME TO {aside}")
        for view in views:
            self._digests[view.name] = ""

        def drop(failure: object, *_: object) -> None:
            if failure is None:
                self.connection.exec_driver_sql(f"DROP FUNCTION {self.db.quote(SCHEMA, aside)}")

        self.push(drop)

    def _drop_function(self, name: str, views: list[Relation]) -> None:
        """The id has a new type or collation, which no function or view can be given in place."""
        for view in views:
            self.enter_context(keeping_grants(self.connection, view))
            self.connection.exec_driver_sql(f"DROP VIEW {self.db.quote(SCHEMA, view.name)}")
        self.connection.exec_driver_sql(f"DROP FUNCTION {self.db.quote(SCHEMA, name)}")


def _select(source: SourceTable, columns: Columns) -> Select:
    assert source.id is not None
    values = (value.label(name) for name, (value, _) in columns.items())
    tables: sa.FromClause = source.relation.table
    if source.joined and joins_matches(source):
        tables = tables.outerjoin(source.joined.table, source.join_condition)
    return sa.select(source.id.label("id"), *values).select_from(tables)
