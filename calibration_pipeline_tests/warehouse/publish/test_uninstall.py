import io
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from calibration_pipeline_tests.support.publishing import Source, Sqlite, before_statements, column, create_calls


def everything(db):
    if isinstance(db, Sqlite):
        return db.run("SELECT name FROM sqlite_master ORDER BY 1"), db.columns("calls")
    named = """SELECT nspname FROM pg_namespace UNION ALL SELECT relname FROM pg_class
               UNION ALL SELECT proname FROM pg_proc ORDER BY 1"""
    return db.run(named), db.columns("calls")


def test_it_removes_all_that_was_made_and_nothing_else(either, target, calibrate):
    either.run(f"ALTER TABLE calls ADD {column(9)} double precision")
    source = Source(either, target=target, keep=1)
    before = everything(either), source.contents()
    source.publish(1, 2)
    assert calibrate("uninstall", "--yes", **source.sections).code == 0
    assert (everything(either), source.contents()) == before


@pytest.mark.parametrize(("answer", "code", "removed"), [("y\n", 0, True), ("n\n", 0, False), ("", 2, False)])
def test_it_lists_and_asks_first(sqlite, calibrate, monkeypatch, answer, code, removed):
    source = Source(sqlite)
    source.publish(1)
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    result = calibrate("uninstall", **source.sections)
    assert result.code == code
    assert all(made in result.out for made in (column(1), "calibration_calls_current", "fits stored: 1"))
    assert source.dated() == ({} if removed else {1: {11}})


def test_another_source_carries_on(either, calibrate):
    create_calls(either, table="more")
    leaving, staying = Source(either, {"table": "more"}), Source(either)
    leaving.publish(1)
    staying.publish(2)
    calibrate("uninstall", "--yes", **leaving.sections)
    assert (leaving.dated(), staying.dated(), staying.current()) == ({}, {2: {21}}, {21})
    assert either.value(f"SELECT count(*) FROM {staying.own}fits") == 1


@pytest.mark.parametrize(
    "statement",
    [
        f"CREATE INDEX mine ON calls ({column(1)})",
        f"CREATE VIEW mine AS SELECT {column(1)} FROM calls",
        "CREATE VIEW mine AS SELECT id FROM {own}calls_current",
        "CREATE VIEW mine AS SELECT id FROM {own}fits",
    ],
)
def test_it_removes_nothing_while_something_depends(either, calibrate, statement):
    source = Source(either)
    source.publish(1)
    either.run(statement.format(own=source.own))
    before = everything(either)
    result = calibrate("uninstall", "--yes", **source.sections)
    assert (result.code, "mine" in result.err) == (2, True), result
    assert everything(either) == before


def test_an_index_on_one_partition_is_not_dropped_with_the_column(pg, calibrate):
    pg.run("""DROP TABLE calls; CREATE TABLE calls (id integer, pick text, confidence integer, created_at date)
              PARTITION BY RANGE (id); CREATE TABLE part PARTITION OF calls DEFAULT""")
    source = Source(pg)
    source.publish(1)
    pg.run(f"CREATE INDEX mine ON part ({column(1)})")
    assert "index mine" in calibrate("uninstall", "--yes", **source.sections).err


def test_a_users_table_in_our_schema_stays_and_so_does_the_schema(pg, calibrate):
    source = Source(pg)
    source.publish(1)
    pg.run("CREATE TABLE calibration.mine ()")
    assert calibrate("uninstall", "--yes", **source.sections).code == 0
    assert pg.run("SELECT tablename FROM pg_tables WHERE schemaname = 'calibration'") == [("mine",)]


def test_readers_of_the_current_view_do_not_starve_it(pg, calibrate):
    source = Source(pg, wait_seconds=5)
    source.publish(1)
    readers = []
    with ThreadPoolExecutor() as pool:

        def start_a_reader(statement):
            if statement.startswith("DROP VIEW"):
                readers.append(pool.submit(pg.run, "SELECT count(*) FROM calibration.calls_current"))
                time.sleep(0.05)

        with before_statements(start_a_reader):
            assert calibrate("uninstall", "--yes", **source.sections).code == 0
    assert readers
