"""Tables that must not be written to, and harmless look-alikes."""

import re

import pytest

from calibration_pipeline.errors import InputError
from calibration_pipeline.warehouse.history.migrate import VERSIONS
from calibration_pipeline_tests.support.publishing import Source, add_calls, before_statements, column, create_calls

TOUCH = """CREATE FUNCTION touch() RETURNS trigger LANGUAGE plpgsql
           AS 'BEGIN NEW.created_at = now(); RETURN NEW; END';"""
PARTITIONED = """
ALTER TABLE calls RENAME TO plain; CREATE TABLE calls (LIKE plain INCLUDING ALL) PARTITION BY RANGE (id);
CREATE TABLE part PARTITION OF calls DEFAULT; INSERT INTO calls TABLE plain;
"""
ON_UPDATE = TOUCH + "CREATE TRIGGER {} BEFORE UPDATE ON {} FOR EACH ROW EXECUTE FUNCTION touch()"
HAZARDS = {
    "trigger updated_at": ON_UPDATE.format("updated_at", "calls"),
    "trigger once": f"{TOUCH} CREATE TRIGGER once AFTER INSERT OR UPDATE ON calls EXECUTE FUNCTION touch()",
    "trigger deep": PARTITIONED + ON_UPDATE.format("deep", "part"),
    "rule tell": "CREATE RULE tell AS ON UPDATE TO calls DO ALSO NOTIFY changed",
    "publication feed": "CREATE PUBLICATION feed FOR TABLE calls",
    "publication everything": "CREATE PUBLICATION everything FOR ALL TABLES",
    "stored by columnar": """CREATE FUNCTION columns(internal) RETURNS table_am_handler LANGUAGE internal
        AS 'heap_tableam_handler'; CREATE ACCESS METHOD columnar TYPE TABLE HANDLER columns;
        ALTER TABLE calls SET ACCESS METHOD columnar""",
    "publication leaf": f"{PARTITIONED} CREATE PUBLICATION leaf FOR TABLE part",
    "not an ordinary table": "ALTER TABLE calls RENAME TO plain; CREATE VIEW calls AS TABLE plain",
    "constraint late is NOT VALID": "ALTER TABLE calls ADD CONSTRAINT late CHECK (id > 9) NOT VALID",
}


def assert_only_the_view_works(db, why):
    before = db.run("SELECT * FROM calls ORDER BY id")
    with pytest.raises(InputError, match=f'{why}.*Set target = "view"'):
        Source(db, subscribers_ready=VERSIONS[-1]).publish(1)
    on_view = Source(db, target="view")
    on_view.publish()
    assert on_view.dated() == {1: {11}}
    assert db.run("SELECT * FROM calls ORDER BY id") == before


@pytest.mark.parametrize("why", HAZARDS)
def test_a_hazard_is_named_and_leaves_the_table_as_it_was(pg, why):
    pg.run(HAZARDS[why])
    assert_only_the_view_works(pg, why)


@pytest.mark.parametrize(
    ("why", "statement"),
    [
        ("does not own", "GRANT ALL ON calls TO {}"),
        (
            "row-level security",
            """ALTER TABLE calls OWNER TO {}; CREATE POLICY some_ ON calls USING (id < 9);
               ALTER TABLE calls ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY""",
        ),
    ],
)
def test_a_role_that_cannot_write_every_row_writes_none(pg, why, statement):
    role = pg.role("pipeline")
    pg.run(f"GRANT CREATE ON DATABASE {pg.name} TO {role.user}; {statement.format(role.user)}")
    assert_only_the_view_works(role, why)


def test_harmless_triggers_keys_and_policies_are_no_hazard(pg):
    owner = pg.role("owner")
    pg.run(f"""{TOUCH}
        CREATE TRIGGER made BEFORE INSERT ON calls FOR EACH ROW EXECUTE FUNCTION touch();
        CREATE TRIGGER edited BEFORE UPDATE OF pick, confidence ON calls FOR EACH ROW EXECUTE FUNCTION touch();
        CREATE TRIGGER off BEFORE UPDATE ON calls FOR EACH ROW EXECUTE FUNCTION touch();
        ALTER TABLE calls DISABLE TRIGGER off, ENABLE ROW LEVEL SECURITY, OWNER TO {owner.user};
        ALTER TABLE calls ADD FOREIGN KEY (confidence) REFERENCES calls NOT VALID;
        CREATE TABLE bets (call integer REFERENCES calls ON UPDATE CASCADE);
        GRANT CREATE ON DATABASE {pg.name} TO {owner.user}""")
    if int(pg.value("SHOW server_version_num")) >= 180000:
        pg.run("ALTER TABLE calls ADD CHECK (id < 0) NOT ENFORCED")
    source = Source(owner)
    before = source.contents()
    source.publish(1)
    assert (source.dated(), source.contents()) == ({1: {11}}, before)


def test_a_trigger_added_later_stops_even_the_catching_up(pg):
    source = Source(pg)
    source.publish(1)
    add_calls(pg, 61, 62)
    pg.run(f"{TOUCH} CREATE TRIGGER ours BEFORE UPDATE OF {column(1)} ON calls FOR EACH ROW EXECUTE FUNCTION touch()")
    before = source.contents()
    with pytest.raises(InputError, match="trigger ours"):
        source.publish()
    assert source.contents() == before


@pytest.mark.parametrize("head", ["touch AFTER UPDATE", "begin_edit BEFORE update", '"on insert" /* INSERT */ UPDATE'])
def test_an_update_trigger_on_sqlite_is_a_hazard_whatever_its_name(sqlite, head):
    sqlite.run(f"CREATE TRIGGER {head} ON calls BEGIN UPDATE calls SET note = '' WHERE id = new.id; END")
    assert_only_the_view_works(sqlite, "would fire the trigger")


@pytest.mark.parametrize("head", ["update_note AFTER INSERT", "edited AFTER UPDATE\nOF\npick"])
def test_other_triggers_on_sqlite_are_not(sqlite, head):
    sqlite.run(f"CREATE TRIGGER {head} ON calls BEGIN UPDATE calls SET note = '' WHERE id = new.id; END")
    source = Source(sqlite)
    before = source.contents()
    source.publish(1)
    assert source.contents() == before


@pytest.mark.parametrize(("value", "why"), [("NULL", "whose id is null"), ("1", "must be unique")])
def test_an_id_that_names_no_one_row_is_refused(pg, target, value, why):
    pg.run("ALTER TABLE calls DROP CONSTRAINT calls_pkey; ALTER TABLE calls ALTER id DROP NOT NULL")
    pg.run(f"INSERT INTO calls (id) VALUES ({value})")
    with pytest.raises(InputError, match=why):
        Source(pg, target=target).publish(1)


@pytest.mark.parametrize(
    ("why", "statement"),
    [
        ("no unique index on join_key", "CREATE TABLE matches (id integer, league text)"),
        (
            "would hide some rows' segments",
            "CREATE TABLE matches (id integer UNIQUE, league text); ALTER TABLE matches ENABLE ROW LEVEL SECURITY",
        ),
    ],
)
def test_a_join_table_that_cannot_give_each_row_its_segment_is_a_hazard(pg, why, statement):
    owner = pg.role("owner")
    pg.run(f"""{statement}; GRANT SELECT ON matches TO {owner.user}; ALTER TABLE calls OWNER TO {owner.user};
               GRANT CREATE ON DATABASE {pg.name} TO {owner.user}""")
    with pytest.raises(InputError, match=why):
        Source(owner, {"match": "id", "segment": "matches.league"}).publish(1)


@pytest.mark.parametrize(
    ("extension", "catalog", "why"),
    [
        (
            "timescaledb",
            """CREATE SCHEMA timescaledb_information; CREATE TABLE timescaledb_information.hypertables
               (hypertable_schema name, hypertable_name name, compression_enabled boolean);
               INSERT INTO timescaledb_information.hypertables
               VALUES ('public', 'calls', true), ('public', 'x', false)""",
            "hypertable with compression",
        ),
        ("citus", "CREATE TABLE pg_dist_partition AS SELECT 'calls'::regclass AS logicalrelid", "a Citus table"),
    ],
)
def test_tables_that_an_extension_stores_its_own_way_are_refused(pg, extension, catalog, why):
    """The extensions are not installed. Their catalogs have the columns that their manuals give."""
    create_calls(pg, table="x")
    pg.run(
        f"{catalog}; CREATE EXTENSION citext; UPDATE pg_extension SET extname = '{extension}' WHERE extname = 'citext'"
    )
    Source(pg, {"table": "x"}).publish(1)
    assert_only_the_view_works(pg, why)


def test_the_id_of_a_view_that_joins_an_unindexed_table_is_checked_in_linear_time(pg):
    add_calls(pg, 61, 2000)
    pg.run("""CREATE TABLE verdicts AS SELECT id FROM calls; ALTER TABLE calls RENAME TO plain;
              ALTER TABLE plain DROP CONSTRAINT calls_pkey;
              CREATE VIEW calls AS SELECT p.* FROM plain p LEFT JOIN verdicts v ON v.id = p.id; ANALYZE""")
    # Without statistics on the id, the planner expects a null among the first rows.
    pg.run("""ALTER VIEW calls RENAME TO joined;
              CREATE VIEW calls AS SELECT id + 0 AS id, pick, confidence, note, created_at FROM joined""")
    statements = []
    with before_statements(statements.append):
        Source(pg, target="view").publish(1)
    on_the_source = [s for s in statements if "FROM public.calls" in s and not s.startswith("CREATE")]
    assert on_the_source
    for statement in on_the_source:
        plan = pg.run("EXPLAIN " + re.sub(r"%\(\w+\)s", "1", statement))
        assert "Nested Loop" not in str(plan)
