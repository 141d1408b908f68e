"""What PostgreSQL's catalogs say about a table.

SQLAlchemy's inspector is not used here. It knows no oids or column numbers, by which the pipeline recognises its
columns after a rename, and it lists partitions, and the foreign keys that they inherit, like any others.
"""

from collections.abc import Sequence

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

_KIND_BY_TYPE: dict[str, Kind] = {
    **dict.fromkeys(("int2", "int4", "int8"), "integer"),
    **dict.fromkeys(("float4", "float8", "numeric"), "number"),
    "uuid": "uuid",
    "date": "date",
    "timestamp": "naive",
    "timestamptz": "zoned",
}
_KIND_BY_CATEGORY: dict[str, Kind] = {"B": "boolean", "S": "text", "E": "enum"}

# Begins a query with `family`: the table :oid, and its partitions and heirs at any depth.
FAMILY = """
WITH RECURSIVE family (oid) AS (
    SELECT CAST(:oid AS oid) UNION SELECT inhrelid FROM pg_inherits JOIN family ON inhparent = family.oid
)
"""
_PAGES = f"{FAMILY} SELECT coalesce(pg_relation_size(oid), 0) / current_setting('block_size')::int FROM family"
_RELATION = """
SELECT c.oid, n.nspname, c.relkind FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE c.relname = :name AND c.relkind IN ('r', 'p', 'v', 'm', 'f')
  AND CASE WHEN :schema = '' THEN pg_table_is_visible(c.oid) ELSE n.nspname = :schema END
"""
_COLUMNS = """
SELECT a.attname, a.attnum, a.attnotnull, format_type(a.atttypid, a.atttypmod) AS declared,
       (WITH RECURSIVE domains AS (
            SELECT t.typname, t.typbasetype
            UNION SELECT b.typname, b.typbasetype FROM pg_type b JOIN domains d ON b.oid = d.typbasetype)
        SELECT typname FROM domains WHERE typbasetype = 0) AS base,
       t.typcategory, col_description(a.attrelid, a.attnum) AS comment,
       CASE WHEN a.attcollation != t.typcollation THEN a.attcollation::regcollation::text END AS collation,
       NOT EXISTS (SELECT FROM pg_collation WHERE oid = a.attcollation AND NOT collisdeterministic) AS deterministic
FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
WHERE a.attrelid = CAST(:oid AS oid) AND a.attnum > 0 AND NOT a.attisdropped ORDER BY a.attnum
"""
_UNIQUE_KEYS = """
SELECT array(SELECT attname::text FROM pg_attribute
             WHERE attrelid = indrelid AND attnum = ANY ((indkey::int2[])[0:indnkeyatts - 1]))
FROM pg_index
WHERE indrelid = CAST(:oid AS oid) AND indisunique AND indisvalid AND indpred IS NULL AND indexprs IS NULL
"""
_TABLES = """
SELECT CASE WHEN pg_table_is_visible(c.oid) THEN '' ELSE n.nspname || '.' END || c.relname
FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition
  AND n.nspname !~ '^pg_' AND n.nspname NOT IN ('information_schema', 'calibration') ORDER BY 1
"""
_OUTLINE = """
SELECT CASE WHEN pg_table_is_visible(c.oid) THEN '' ELSE n.nspname END, c.relname, a.attname
FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace JOIN pg_attribute a ON a.attrelid = c.oid
WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition AND a.attnum > 0 AND NOT a.attisdropped
  AND n.nspname !~ '^pg_' AND n.nspname NOT IN ('information_schema', :ours) ORDER BY 1, 2, a.attnum
"""
_FOREIGN_KEYS = """
SELECT k.oid, CASE WHEN pg_table_is_visible(c.oid) THEN '' ELSE n.nspname END, c.relname, a.attname, b.attname
FROM pg_constraint k JOIN pg_class c ON c.oid = k.confrelid JOIN pg_namespace n ON n.oid = c.relnamespace,
     unnest(k.conkey, k.confkey) WITH ORDINALITY pair (ours, theirs, place), pg_attribute a, pg_attribute b
WHERE k.contype = 'f' AND k.conrelid = CAST(:oid AS oid) AND k.conparentid = 0
  AND (a.attrelid, a.attnum, b.attrelid, b.attnum) = (k.conrelid, pair.ours, k.confrelid, pair.theirs)
ORDER BY k.conname, pair.place
"""
# A table that was never analysed has no density on record, and is taken to have 50 rows to a page.
_ESTIMATE = f"""{FAMILY}
SELECT sum(pg_relation_size(oid) / current_setting('block_size')::int
           * CASE WHEN reltuples > 0 AND relpages > 0 THEN reltuples / relpages ELSE 50 END)
FROM pg_class JOIN family USING (oid)
"""
_DEPENDED_ON = f"""{FAMILY}
SELECT a.attname FROM pg_attribute a JOIN family ON a.attrelid = family.oid
WHERE a.attnum > 0 AND (
    cardinality(a.attacl) > 0
    OR EXISTS (SELECT FROM pg_depend d WHERE d.refclassid = 'pg_class'::regclass
               AND d.refobjid = a.attrelid AND d.refobjsubid = a.attnum))
"""
# In tgtype, 1 means FOR EACH ROW, 2 BEFORE and 16 UPDATE.
_HAZARDS = f"""{FAMILY},
member AS (SELECT c.* FROM pg_class c JOIN family USING (oid))
SELECT format('%s is not an ordinary table', oid::regclass) FROM member WHERE relkind NOT IN ('r', 'p')
UNION
SELECT format('the role %s does not own %s', current_user, oid::regclass) FROM member
WHERE NOT pg_has_role(relowner, 'USAGE')
UNION
SELECT format('the UPDATE would fire the trigger %I', tgname) FROM pg_trigger t JOIN family ON tgrelid = family.oid
WHERE NOT tgisinternal AND tgenabled IN ('O', 'A') AND tgtype & 16 > 0
  AND (cardinality(tgattr::int2[]) = 0 OR EXISTS (
      SELECT FROM pg_attribute WHERE attrelid = tgrelid AND attnum = ANY (tgattr::int2[])
      AND (attname = ANY (:ours) OR attgenerated != '' AND EXISTS (
          SELECT FROM pg_trigger b WHERE b.tgrelid = t.tgrelid AND b.tgtype & 19 = 19))))
UNION
SELECT format('the UPDATE would fire the rule %I', rulename) FROM pg_rewrite JOIN family ON ev_class = family.oid
WHERE ev_type = '2' AND ev_enabled IN ('O', 'A')
UNION
SELECT format('it is in the publication %I, whose subscribers a new column would stall', pubname)
FROM pg_publication_tables p JOIN pg_namespace n ON n.nspname = p.schemaname
JOIN pg_class c ON c.relnamespace = n.oid AND c.relname = p.tablename
WHERE c.oid IN (SELECT oid FROM family UNION SELECT relid FROM pg_partition_ancestors(CAST(:oid AS oid)))
UNION
SELECT 'row-level security would hide some of its rows from the UPDATE' WHERE row_security_active(CAST(:oid AS oid))
UNION
SELECT format('the constraint %I is NOT VALID, so an old row could abort the UPDATE', conname)
FROM pg_constraint c JOIN family ON conrelid = family.oid WHERE contype IN ('c', 'n') AND NOT convalidated
  AND to_jsonb(c) ->> 'conenforced' IS DISTINCT FROM 'false'  -- a column since PostgreSQL 18
UNION
SELECT 'it is a partition, which cannot have columns of its own' FROM member
WHERE relispartition AND oid = CAST(:oid AS oid)
UNION
SELECT format('its rows are stored by %I, not in heap pages that the fill can walk', amname)
FROM member JOIN pg_am ON pg_am.oid = relam
WHERE relkind = 'r' AND amhandler != 'pg_catalog.heap_tableam_handler'::regproc
ORDER BY 1
"""
# The fill finds rows by ctid and xmin. A compressed chunk has neither, and in Citus they differ from node to node.
_OF_EXTENSIONS = {
    "timescaledb": """
SELECT 'it is a TimescaleDB hypertable with compression, whose compressed chunks the fill cannot walk'
FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
JOIN timescaledb_information.hypertables ON (hypertable_schema, hypertable_name) = (n.nspname, c.relname)
WHERE c.oid = CAST(:oid AS oid) AND compression_enabled
""",
    "citus": """
SELECT 'it is a Citus table, whose rows lie in shards that the fill cannot walk'
FROM pg_dist_partition WHERE logicalrelid = CAST(:oid AS oid)
""",
}


class PostgresCatalog(Catalog):
    def find_relation(self, connection: sa.Connection, schema: str | None, name: str) -> Relation | None:
        for oid, found_in, relkind in rows(connection, _RELATION, schema=schema or "", name=name):
            columns = [_column(row) for row in rows(connection, _COLUMNS, oid=oid)]
            keys = [key for (key,) in rows(connection, _UNIQUE_KEYS, oid=oid)]
            return Relation.of(found_in, name, oid, relkind, columns, keys)
        return None

    def find_own_view(
        self, connection: sa.Connection, schema: str | None, name: str, dated_prefix: str
    ) -> Relation | None:
        return self.find_relation(connection, schema, name)

    def table_names(self, connection: sa.Connection) -> list[str]:
        return [name for (name,) in rows(connection, _TABLES)]

    def all_columns(self, connection: sa.Connection) -> Sequence[Sequence[str]]:
        return rows(connection, _OUTLINE, ours=SCHEMA)

    def foreign_key_columns(self, connection: sa.Connection, relation: Relation) -> list[Row]:
        return rows(connection, _FOREIGN_KEYS, oid=relation.oid)

    def sampling_condition(self, connection: sa.Connection, relation: Relation, about: int) -> str:
        size = rows(connection, _ESTIMATE, oid=relation.oid)[0][0]
        if size <= about:
            return ""
        pages = f"{quoted(relation.schema, relation.name)} TABLESAMPLE SYSTEM ({100 * about / size:g})"
        return f"{quoted(relation.name)}.ctid = ANY (ARRAY(SELECT ctid FROM {pages} REPEATABLE (0)))"

    def hides_rows(self, connection: sa.Connection, relation: Relation) -> bool:
        return bool(rows(connection, "SELECT WHERE row_security_active(CAST(:oid AS oid))", oid=relation.oid))

    def columns_in_use(
        self, connection: sa.Connection, relation: Relation, source_table: str, own_views: Select
    ) -> set[str]:
        return {name for (name,) in rows(connection, _DEPENDED_ON, oid=relation.oid)}

    def update_hazards(
        self, connection: sa.Connection, relation: Relation, ours: list[str], dated_prefix: str
    ) -> list[str]:
        hazards = [why for (why,) in rows(connection, _HAZARDS, oid=relation.oid, ours=ours)]
        installed = {name for (name,) in rows(connection, "SELECT extname FROM pg_extension")}
        for extension, query in _OF_EXTENSIONS.items():
            if extension in installed:
                hazards += [why for (why,) in rows(connection, query, oid=relation.oid)]
        return hazards


def page_counts(connection: sa.Connection, relation: Relation) -> list[int]:
    """The size of the table, and of each of its partitions."""
    return [pages for (pages,) in rows(connection, _PAGES, oid=relation.oid)]


def _column(row: Row) -> Column:
    return Column(
        name=row.attname,
        number=row.attnum,
        kind=_KIND_BY_TYPE.get(row.base) or _KIND_BY_CATEGORY.get(row.typcategory, "other"),
        declared=row.declared,
        not_null=row.attnotnull,
        comment=row.comment,
        collation=row.collation,
        base=row.base,
        equal_by_bytes=row.deterministic,
    )
