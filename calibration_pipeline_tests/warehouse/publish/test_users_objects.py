"""What users own, build on our columns, or do to their table."""

import subprocess

import pytest

from calibration_pipeline.errors import DatabaseError, InputError
from calibration_pipeline_tests.support.publishing import ORIGINAL, Source, column, create_calls, day, once_before


def test_a_users_column_is_never_touched_whatever_its_name(either):
    theirs = ["confidence_calibrated", column(1), column(3), "calibration_spare_1", f"{column(2)}_old1"]
    for name in theirs:
        either.run(f"ALTER TABLE calls ADD {name} double precision DEFAULT 7")
    source = Source(either, keep=2)
    source.publish(1, 2)
    source.publish(2, revision=2)
    synced = source.publish(3)
    assert (synced.dates, synced.blocked) == ([day(2)], [day(3)])
    assert "a column of its own" in synced.notes[0]
    source.publish(4, 5)
    assert either.run(f"SELECT DISTINCT {', '.join(theirs)} FROM calls") == [(7,) * len(theirs)]
    assert source.current() == {51}


def test_a_column_put_in_the_place_of_ours_is_the_users(either):
    source = Source(either, keep=1)
    source.publish(1)
    either.run(f"ALTER TABLE calls DROP {column(1)}")
    either.run(f"ALTER TABLE calls ADD {column(1)} double precision DEFAULT 7")
    source.publish()
    source.publish(2)
    assert either.run(f"SELECT DISTINCT {column(1)} FROM calls") == [(7,)]


def test_a_column_of_ours_that_was_retyped_is_left_alone(pg):
    source = Source(pg)
    source.publish(1)
    pg.run(f"ALTER TABLE calls ALTER {column(1)} TYPE numeric(2, 1)")
    synced = source.publish(2)
    assert (synced.dates, synced.blocked) == ([day(2)], [day(1)])


@pytest.mark.parametrize("suffix", ["_current", "_dated"])
def test_a_users_view_with_our_name_is_never_replaced(either, suffix):
    source = Source(either, target="view")
    with source.store():
        either.run(f"CREATE VIEW {source.own}calls{suffix} AS SELECT 7 AS id")
    with pytest.raises(InputError, match="the pipeline did not make it"):
        source.publish(1)
    assert either.run(f"SELECT * FROM {source.own}calls{suffix}") == [(7,)]


def test_a_view_keeps_its_date_from_retiring_and_follows_its_revisions(either, target):
    source = Source(either, target=target, keep=1)
    source.publish(1)
    either.run(f"CREATE VIEW calibration_report AS SELECT id, {column(1)} AS p FROM {source.holder}")
    source.publish(2, 3)
    assert source.stamps("p", "calibration_report") == {11}
    assert source.publish(1, revision=2).notes == []
    assert source.stamps("p", "calibration_report") == {12}
    either.run("DROP VIEW calibration_report")
    source.publish()
    assert source.dated() == {3: {31}}


@pytest.mark.parametrize(
    "statement",
    [
        "CREATE INDEX ON calls ({})",
        "CREATE POLICY sure ON calls USING ({} > 0.5)",
        "CREATE FUNCTION best() RETURNS float8 BEGIN ATOMIC SELECT max({}) FROM calls; END",
        "GRANT SELECT ({}) ON calls TO PUBLIC",
    ],
)
def test_any_recorded_dependency_keeps_a_date(pg, statement):
    source = Source(pg, keep=1)
    source.publish(1)
    pg.run(statement.format(column(1)))
    source.publish(2, 3)
    assert source.dated() == {1: {11}, 3: {31}}


def test_a_view_made_at_the_last_moment_keeps_its_column(pg, target):
    source = Source(pg, target=target, keep=1)
    source.publish(1, 2)
    view = f"CREATE VIEW report AS SELECT id, {column(2)} AS p FROM {source.holder}"
    with once_before("ALTER VIEW" if source.on_view else "ACCESS EXCLUSIVE", lambda: pg.run(view)):
        source.publish(3)
    source.publish(4)
    assert source.stamps("p", "report") == {21}


def test_a_new_revision_takes_over_the_columns_grants_and_its_views_keep_their_options(pg):
    source, reader = Source(pg), pg.role("reader")
    source.publish(1)
    pg.run(f"""GRANT SELECT (id, pick, confidence, {column(1)}) ON calls TO {reader.user};
               CREATE VIEW report WITH (security_invoker) AS SELECT id, {column(1)} AS "100%" FROM calls""")
    assert source.publish(1, revision=2).notes == []
    assert Source(reader).dated() == {1: {12}}
    assert pg.value("SELECT reloptions FROM pg_class WHERE relname = 'report'") == ["security_invoker=true"]


def test_an_index_stays_on_the_superseded_revision_and_the_same_run_says_so(pg):
    source = Source(pg, keep=1)
    source.publish(1)
    pg.run(f"CREATE INDEX sure ON calls ({column(1)})")
    (note,) = source.publish(1, revision=2).notes
    assert note.startswith(f"{column(1)}_old1 holds a superseded revision")
    assert source.dated() == {1: {12}}
    assert source.publish(2).dates == [day(2)]
    assert source.stamps(f"{column(1)}_old1", "calls") == {11}
    pg.run("DROP INDEX sure")
    source.publish()
    assert pg.dated_columns("calls") == [column(2)]


def test_dropped_views_and_columns_come_back(either, target):
    source = Source(either, target=target)
    source.publish(1)
    either.run(f"DROP VIEW {source.own}calls_current")
    either.run(f"DROP VIEW {source.holder}" if source.on_view else f"ALTER TABLE calls DROP {column(1)}")
    source.publish()
    assert (source.current(), source.dated()) == ({11}, {1: {11}})


def test_a_swapped_table_is_served_and_filled(either, target):
    source = Source(either, target=target)
    source.publish(1)
    create_calls(either, 90, "fresh")
    for statement in ("ALTER TABLE calls RENAME TO old", "ALTER TABLE fresh RENAME TO calls", "DROP TABLE old"):
        either.run(statement)
    source.publish(2)
    assert source.dated() == {1: {11}, 2: {21}}
    assert either.value(f"SELECT count(confidence_calibrated) FROM {source.own}calls_current") == 90


def test_a_table_swapped_during_the_fill_gets_no_empty_column(pg):
    source = Source(pg)
    swap = f"""CREATE TABLE fresh (LIKE calls INCLUDING ALL); INSERT INTO fresh SELECT {ORIGINAL} FROM calls;
               DROP TABLE calls; ALTER TABLE fresh RENAME TO calls"""
    with once_before("backend_xmin", lambda: pg.run(swap)), pytest.raises(DatabaseError, match="was replaced"):
        source.publish(1)
    assert source.dated() == {}
    source.publish()
    assert source.dated() == {1: {11}}


def test_the_owner_can_retype_columns_and_grants_on_our_views_survive(pg, target):
    source, reader = Source(pg, target=target), pg.role("reader")
    source.publish(1)
    pg.run(f"""GRANT USAGE ON SCHEMA calibration TO {reader.user};
               GRANT SELECT ON calls, calibration.calls_current, {source.holder} TO {reader.user};
               ALTER TABLE calls ALTER id TYPE bigint, ALTER confidence TYPE numeric, ALTER pick TYPE varchar(9);
               UPDATE calls SET id = id + 5e9""")
    source.publish(2)
    as_reader = Source(reader, target=target)
    assert (as_reader.current(), as_reader.dated()) == ({21}, {1: {11}, 2: {21}})


def test_a_dumped_and_restored_database_carries_on_with_the_same_columns(pg, server, tmp_path):
    pg.run("ALTER TABLE calls ADD gone integer; ALTER TABLE calls DROP gone")
    Source(pg, keep=2).publish(1, 2, 3)
    subprocess.run([server.bin / "pg_dump", "-f", tmp_path / "dump.sql", pg.url], check=True)
    restored = server.database()
    restored.psql("-f", tmp_path / "dump.sql")
    source = Source(restored, keep=2)
    assert source.current() == {31}
    assert source.publish().rows_written == 0
    source.publish(4)
    assert source.dated() == {3: {31}, 4: {41}}
    assert len(restored.columns("calls")) == len(pg.columns("calls"))


def test_a_retyped_id_never_costs_a_user_a_view(pg):
    source = Source(pg)
    source.publish(1)
    pg.run("CREATE VIEW report AS TABLE calibration.calls_current; ALTER TABLE calls ALTER id TYPE bigint")
    with pytest.raises(DatabaseError, match="view report depends on"):
        source.publish(2)
    assert source.stamps("confidence_calibrated", "report") == {21}
