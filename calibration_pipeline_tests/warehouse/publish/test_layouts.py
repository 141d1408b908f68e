"""Several sources, odd names and ids, partitions, and a connection pool."""

import pytest

from calibration_pipeline.warehouse.publish import fill
from calibration_pipeline_tests.support import calls
from calibration_pipeline_tests.support.pgbouncer import behind_pgbouncer
from calibration_pipeline_tests.support.publishing import Source, add_calls, column, create_calls, record_stamped, stamp
from calibration_pipeline_tests.support.running import run


def test_sources_with_like_names_keep_their_own_histories_and_views(pg):
    pg.run("CREATE SCHEMA other")
    tables = ["calls", "other.calls", "other_calls", f"{'é' * 31}a", f"{'é' * 31}b"]
    for table in tables[1:]:
        create_calls(pg, table=table)
    sources = [Source(pg, {"table": table}) for table in tables]
    views = [source.publish(number).current_view for number, source in enumerate(sources, 1)]
    assert views[:2] == ["calibration.calls_current", "calibration.other_calls_current"]
    for number, (source, view) in enumerate(zip(sources, views, strict=True), 1):
        assert source.dated() == {number: {number * 10 + 1}}
        assert source.stamps("confidence_calibrated", view) == {number * 10 + 1}


def test_two_sources_on_one_table_do_not_take_each_others_columns(either):
    first, second = Source(either, keep=1), Source(either, {"name": "second"}, keep=1)
    first.publish(1, 2)
    assert second.publish(2, revision=2).blocked
    second.publish(3, revision=2)
    first.publish()
    assert first.dated() == {2: {21}, 3: {32}}


def test_names_may_hold_quotes_percent_signs_and_colons(either, target):
    quoted = '"My ""100%"" :calls\'"'
    either.run(f"ALTER TABLE calls RENAME TO {quoted}")
    either.run(f'ALTER TABLE {quoted} RENAME id TO "%s :Id"')
    source = Source(either, {"table": quoted, "id": "%s :Id", "single_picks": ["X", "50%", "o'", ":a"]}, target=target)
    source.publish(1)
    add = f"INSERT INTO {quoted} VALUES (99, 'X', 5)" if source.own.endswith(".") else None
    either.run(add or f"INSERT INTO {quoted} (pick, confidence) VALUES ('X', 5)")
    source.publish(1, revision=2)
    ours = f'calibration.{quoted[:-1]}_dated"' if source.own.endswith(".") else f'"calibration_{quoted[1:-1]}_dated"'
    joined = f'{quoted} JOIN {ours} ON id = "%s :Id"' if source.on_view else quoted
    assert either.run(f"SELECT DISTINCT {stamp(column(1))} FROM {joined}") == [(12,)]


def test_a_partitioned_table_is_filled_and_an_index_on_one_partition_keeps_a_date(pg):
    pg.run("""ALTER TABLE calls RENAME TO plain; CREATE TABLE calls (LIKE plain) PARTITION BY LIST (pick);
              CREATE TABLE singles PARTITION OF calls FOR VALUES IN ('X') PARTITION BY HASH (id);
              CREATE TABLE even PARTITION OF singles FOR VALUES WITH (MODULUS 2, REMAINDER 0);
              CREATE TABLE odd PARTITION OF singles FOR VALUES WITH (MODULUS 2, REMAINDER 1);
              CREATE TABLE rest PARTITION OF calls DEFAULT""")
    add_calls(pg, 1, 5000)
    source = Source(pg, keep=1)
    assert source.publish(1).rows_written == 5000
    pg.run(f"CREATE INDEX ON odd ({column(1)})")
    add_calls(pg, 5001, 5100)
    source.publish(2, 3)
    assert source.dated() == {1: {11}, 3: {31}}


@pytest.mark.parametrize("most", [100, 100_000])
def test_many_new_rows_catch_up_with_no_index_on_the_id(empty, monkeypatch, most):
    monkeypatch.setattr(fill, "MOST_STRAGGLERS", most)
    create_calls(empty, key="")
    source = Source(empty)
    source.publish(1)
    add_calls(empty, 61, 5060)
    assert source.publish().rows_written == 5000
    assert source.dated() == {1: {11}}


def test_the_fill_reuses_the_space_of_the_rows_that_it_moved(empty):
    create_calls(empty, 30_000)
    size = empty.value("SELECT pg_relation_size('calls')")
    # A transaction that is open anywhere on the server keeps old rows from being pruned.
    empty.run("ALTER TABLE calls SET (autovacuum_enabled = false)")
    Source(empty, connections=1).publish(1)
    assert empty.value("SELECT pg_relation_size('calls')") < 1.9 * size


@pytest.mark.parametrize("dates", [1, 12])
def test_a_first_publish_writes_every_row_that_gets_a_value(empty, dates):
    create_calls(empty, 600)
    empty.run("UPDATE calls SET pick = 'X', confidence = CASE WHEN id > 500 THEN NULL ELSE 3 END WHERE id > 100")
    untouched = "SELECT id, xmin::text FROM calls WHERE confidence IS NULL ORDER BY id"
    before, source = empty.run(untouched), Source(empty, keep=dates)
    with source.store() as store:
        for number in range(1, dates + 1):
            record_stamped(store, number)
    assert source.publish().rows_written == 500
    assert empty.run(untouched) == before
    assert source.dated() == {number: {10 * number + 1, None} for number in range(1, dates + 1)}
    assert empty.value(f"SELECT count({column(1)}) FROM calls") == 500
    # The column has no default, which would give a later row a value that is not its own.
    add_calls(empty, 601, 601)
    assert empty.value(f"SELECT {column(1)} FROM calls WHERE id = 601") is None


def test_a_whole_run_and_the_commands_work_through_pgbouncer(db, calibrate, monkeypatch):
    with behind_pgbouncer(db) as pooled:
        monkeypatch.setenv("CALIBRATION_DATABASE_URL", pooled.url)
        assert run(pooled)["column"] == calls.COLUMN
        assert db.value(f"SELECT count(*) - count({calls.COLUMN}) FROM ai_predictions") == 0
        for command in (("pin", calls.FIT_DATE), ("rollback", calls.FIT_DATE), ("uninstall", "--yes")):
            assert calibrate(*command).code == 0
    assert db.dated_columns() == []
