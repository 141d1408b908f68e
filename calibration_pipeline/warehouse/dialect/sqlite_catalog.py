"""What SQLite says about a table. Where it records nothing, the text of its definitions is searched."""

import re
from collections.abc import Iterable, Sequence

import sqlalchemy as sa

from calibration_pipeline.warehouse.dialect.interface import Catalog
from calibration_pipeline.warehouse.dialect.relations import Column, Kind, Relation
from calibration_pipeline.warehouse.dialect.statements import (
    SCHEMA,
    Row,
    Select,
    quoted,
    rows,
)

_KINDS: dict[str, Kind] = {
    "BOOL": "boolean",
    "INT": "integer",
    **dict.fromkeys(("REAL", "FLOA", "DOUB", "NUM", "DEC"), "number"),
}
_COLUMNS = "SELECT * FROM pragma_table_xinfo(:name)"
_UNIQUE_KEYS = """
SELECT i.name, c.name FROM pragma_index_list(:name) i, pragma_index_info(i.name) c
WHERE i."unique" AND NOT i.partial
UNION ALL SELECT '', name FROM pragma_table_info(:name) WHERE pk
"""
# SQLAlchemy's inspector spells names as the REFERENCES clause does, which may be in another case than the table's.
_FOREIGN_KEYS = """
SELECT k.id, '', t.name, k."from", c.name
FROM pragma_foreign_key_list(:name) k JOIN sqlite_master t ON t.name = k."table" COLLATE NOCASE,
     pragma_table_info(t.name) c
WHERE coalesce(c.name = k."to" COLLATE NOCASE, c.pk = k.seq + 1) ORDER BY k.id, k.seq
"""
_OBJECTS = """
SELECT type, name, sql FROM sqlite_master WHERE type != 'table' AND sql IS NOT NULL
  AND NOT (type = 'index' AND tbl_name GLOB 'calibration_*' AND tbl_name != :table)
"""
_TRIGGERS = "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND tbl_name = :name COLLATE NOCASE"
# Comments and quoted names are matched only so that a keyword inside them is not.
_EVENT = re.compile(
    r"""--[^\n]*|/\*.*?\*/|"[^"]*"|'[^']*'|`[^`]*`|\[[^]]*]"""
    r"|\b(?P<event>DELETE|INSERT|UPDATE)\b(?:\s+OF\b(?P<columns>.*?)\sON\b)?",
    re.IGNORECASE | re.DOTALL,
)


class SQLiteCatalog(Catalog):
    def find_relation(self, connection: sa.Connection, schema: str | None, name: str) -> Relation | None:
        query = "SELECT type FROM sqlite_master WHERE name = :name AND type IN ('table', 'view')"
        for (kind,) in rows(connection, query, name=name):
            columns = [_column(row) for row in rows(connection, _COLUMNS, name=name)]
            keys: dict[str, list[str]] = {}
            for index, column in rows(connection, _UNIQUE_KEYS, name=name):
                keys.setdefault(index, []).append(column)
            return Relation.of(None, name, 0, "r" if kind == "table" else "v", columns, keys.values())
        return None

    def find_own_view(
        self, connection: sa.Connection, schema: str | None, name: str, dated_prefix: str
    ) -> Relation | None:
        # Read from its text: SQLite cannot describe a view whose table was renamed and then dropped.
        for (sql,) in rows(connection, "SELECT sql FROM sqlite_master WHERE name = :name COLLATE NOCASE", name=name):
            names = re.findall(rf" AS ({dated_prefix}\d{{8}})\b", sql)
            columns = [Column(column, 0, "number", "", not_null=False) for column in names]
            return Relation.of(None, name, 0, "v", columns, [])
        return None

    def table_names(self, connection: sa.Connection) -> list[str]:
        inspector = sa.inspect(connection)
        return sorted([*inspector.get_table_names(), *inspector.get_view_names()])

    def all_columns(self, connection: sa.Connection) -> Sequence[Sequence[str]]:
        found = []
        for table in self.table_names(connection):
            try:
                found += [("", table, column.name) for column in rows(connection, _COLUMNS, name=table)]
            except sa.exc.OperationalError:
                continue  # SQLite keeps a view whose table is gone
        return found

    def foreign_key_columns(self, connection: sa.Connection, relation: Relation) -> list[Row]:
        return rows(connection, _FOREIGN_KEYS, name=relation.name)

    def sampling_condition(self, connection: sa.Connection, relation: Relation, about: int) -> str:
        if rows(connection, "SELECT 1 FROM pragma_table_list(:name) WHERE wr", name=relation.name):
            return ""  # a table WITHOUT ROWID
        size = connection.execute(sa.select(sa.func.count()).select_from(relation.table)).scalar_one()
        if size <= about:
            return ""
        # The rowid is hashed: every nth row would be a biased sample of rows that were written in a repeating order.
        return f"({quoted(relation.name)}.rowid % 1000003 * 618034) % 1000003 < {1000003 * about // size}"

    def hides_rows(self, connection: sa.Connection, relation: Relation) -> bool:
        return False

    def columns_in_use(
        self, connection: sa.Connection, relation: Relation, source_table: str, own_views: Select
    ) -> set[str]:
        return {name for name, _ in mentions(connection, relation.columns, source_table, own_views)}

    def update_hazards(
        self, connection: sa.Connection, relation: Relation, ours: list[str], dated_prefix: str
    ) -> list[str]:
        if relation.relkind != "r":
            return [f"{relation} is not an ordinary table"]
        triggers = rows(connection, _TRIGGERS, name=relation.name)
        return [f"the UPDATE would fire the trigger {name}" for name, sql in triggers if _fires(sql, dated_prefix)]


def mentions(
    connection: sa.Connection, names: Iterable[str], source_table: str, own_views: Select
) -> list[tuple[str, str]]:
    """Each name with each user's view, index or trigger whose text has it. SQLite records no dependencies."""
    ours = {f"{SCHEMA}_{name}" for name in connection.scalars(own_views)}
    objects = [row for row in rows(connection, _OBJECTS, table=source_table) if row.name not in ours]
    return [
        (name, f"{row.type} {row.name}")
        for name in names
        for row in objects
        if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", row.sql, re.IGNORECASE)
    ]


def _column(row: Row) -> Column:
    declared = row.type.upper()
    kind: Kind = next((kind for word, kind in _KINDS.items() if word in declared), "text")
    is_rowid = row.pk and declared == "INTEGER"
    return Column(row.name, row.cid, kind, row.type, not_null=bool(row.notnull or is_rowid))


def _fires(trigger: str, dated_prefix: str) -> bool:
    """Whether an UPDATE of the dated columns would fire the trigger with this definition."""
    on = next(found for found in _EVENT.finditer(trigger) if found["event"])
    if on["event"].upper() != "UPDATE":
        return False
    return not on["columns"] or dated_prefix in on["columns"].lower()
