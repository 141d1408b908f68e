"""Publishing beside other connections, each a real one that holds a real lock or snapshot."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from calibration_pipeline.errors import DatabaseError
from calibration_pipeline.warehouse.database import BusyError
from calibration_pipeline.warehouse.publish import fill
from calibration_pipeline.warehouse.publish.sync import sync
from calibration_pipeline_tests.support.postgres import Server
from calibration_pipeline_tests.support.publishing import (
    Source,
    add_calls,
    before_statements,
    column,
    create_calls,
    once_before,
    record_maps,
    record_stamped,
    wait_until,
)
from calibration_pipeline_tests.warehouse.publish.test_models import random_map


def someone_waits(db):
    return db.value("SELECT count(*) FROM pg_locks WHERE NOT granted")


@pytest.mark.parametrize(
    ("held", "message"),
    [
        ("LOCK calls", "gave up"),
        ("SELECT count(*) FROM calls", "to release their locks on public.calls"),
        ("SELECT FROM calls WHERE id = 7 FOR UPDATE", "to release its locks on rows of public.calls"),
        ("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; SELECT 1", r"before the new column was full to end \(pid"),
    ],
)
def test_a_lock_held_throughout_gives_a_message_and_does_no_harm(pg, held, message):
    source = Source(pg, keep=1)
    source.publish(1, 2)
    before = source.contents()
    with pg.connect(autocommit=False) as other:
        other.execute(held)
        with pytest.raises(BusyError, match=message):
            Source(pg, keep=1, wait_seconds=0.3).publish(3)
    assert (source.dated(), source.contents()) == ({2: {21}}, before)
    source.publish()
    assert source.dated() == {3: {31}}


def test_a_reader_of_the_dated_view_holds_up_only_its_columns(pg):
    source = Source(pg, target="view")
    source.publish(1)
    with pg.connect(autocommit=False) as other:
        other.execute("SELECT count(*) FROM calibration.calls_dated")
        with pytest.raises(BusyError, match="or its views"):
            Source(pg, target="view", wait_seconds=0.3).publish(2)
    assert (source.dated(), source.current()) == ({1: {11}}, {21})


@pytest.mark.parametrize(("role", "name"), [("segment", "segment.note"), ("model", "model")])
def test_a_view_gets_no_column_whose_maps_an_open_snapshot_cannot_see(pg, role, name):
    source = Source(pg, {role: "note"}, target="view", wait_seconds=0.3)
    with pg.connect(autocommit=False) as other:
        other.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; SELECT 1")
        # A shared map is written into the view, so it needs no wait.
        source.publish(1)
        with source.store() as store:
            record_maps(store, 2, {"single": random_map(store.settings.scale, 0, (name,))})
        with pytest.raises(BusyError, match=rf"\(pid {other.info.backend_pid}\)"):
            source.publish()
    assert pg.dated_columns("calibration.calls_dated") == [column(1)]


@pytest.mark.parametrize("id_type", ["integer", "uuid USING md5(id::text)::uuid", "text USING id || '''%:a\\'"])
def test_a_row_that_was_locked_and_edited_gets_the_value_of_its_new_label(pg, id_type):
    pg.run(f"ALTER TABLE calls ALTER id TYPE {id_type}")
    source = Source(pg, keep=1)
    source.publish(1, 2)
    with pg.connect(autocommit=False) as other:
        other.execute("UPDATE calls SET confidence = 1 WHERE note = 'call 7'")
        with once_before(".id IN ('", other.commit):
            source.publish(3)
    assert source.dated() == {3: {31}}


def test_a_locked_row_that_became_invalid_loses_its_value_in_the_earlier_columns(pg):
    source = Source(pg)
    source.publish(1)
    pg.run("UPDATE calls SET confidence = NULL WHERE id = 7")
    with pg.connect(autocommit=False) as other:
        # Held from just before the sweep to just after it.
        hold = partial(other.execute, "SELECT FROM calls WHERE id = 7 FOR UPDATE")
        with once_before("pg_snapshot_xmax", hold), once_before("AS row_ctid", other.commit):
            source.publish(2)
    assert pg.run(f"SELECT {column(1)}, {column(2)} FROM calls WHERE id = 7") == [(None, None)]


def test_a_row_that_moves_to_another_partition_under_a_batch_is_still_filled(pg, monkeypatch):
    pg.run("""ALTER TABLE calls RENAME TO plain; CREATE TABLE calls (LIKE plain) PARTITION BY LIST (pick);
              CREATE TABLE singles PARTITION OF calls FOR VALUES IN ('X');
              CREATE TABLE rest PARTITION OF calls DEFAULT; INSERT INTO calls TABLE plain""")
    source = Source(pg)
    source.publish(1)
    pg.run("UPDATE calls SET confidence = 1 WHERE id = 7")
    # Long enough for the move to commit while the batch waits for the row.
    monkeypatch.setattr("calibration_pipeline.warehouse.publish.fill._BATCH_SETTINGS", {})
    with ThreadPoolExecutor() as pool, pg.connect(autocommit=False) as other:
        other.execute("UPDATE calls SET pick = '1X' WHERE id = 7")
        publishing = pool.submit(source.publish)
        wait_until(lambda: someone_waits(pg))
        other.commit()
        publishing.result()
    assert source.dated() == {1: {11}}


@pytest.mark.parametrize("holding", ["RENAME", "RETURNING CAST"])
def test_a_frozen_run_loses_its_locks_and_then_finishes(pg, holding):
    source, state = Source(pg), []
    source.publish(1)
    add_calls(pg, 61, 61)

    def freeze_before_commit(statement):
        if holding in statement and not state:
            state.append("locked")
        elif statement == "COMMIT" and state == ["locked"]:
            state.append("frozen")
            pg.run("SET lock_timeout = '5s'; UPDATE calls SET note = ''")

    with before_statements(freeze_before_commit):
        source.publish(*[2] * (holding == "RENAME"))
    assert state == ["locked", "frozen"]
    assert all(stamps == {number * 10 + 1} for number, stamps in source.dated().items())


@pytest.mark.parametrize("moment", ["ctid >=", "RENAME"])
def test_a_step_whose_connection_is_dropped_is_tried_again(pg, moment):
    drop = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE state = 'idle in transaction'"
    source = Source(pg, connections=1)
    with once_before(moment, lambda: pg.run(drop)):
        source.publish(1)
    assert source.dated() == {1: {11}}


def test_readers_queueing_on_a_users_view_do_not_starve_a_new_revision(pg):
    source = Source(pg, wait_seconds=5)
    source.publish(1, 2)
    pg.run(f"CREATE VIEW report AS SELECT id, {column(1)} AS p FROM calls")
    readers = []
    with ThreadPoolExecutor() as pool:

        def start_a_reader(statement):
            if "RENAME" in statement:
                readers.append(pool.submit(pg.run, "SELECT count(*) FROM report"))
                time.sleep(0.05)

        with before_statements(start_a_reader):
            source.publish(1, revision=2)
    assert readers
    assert source.stamps("p", "report") == {12}


@pytest.mark.parametrize("second", [(1, 2), (2, 1)], ids=["same date", "next date"])
@pytest.mark.parametrize("moment", ["ctid >=", "backend_xmin", "RENAME"])
def test_a_run_that_is_overtaken_ends_as_if_both_ran_in_turn(pg, second, moment):
    source, (number, revision) = Source(pg, keep=2), second
    with ThreadPoolExecutor() as pool:
        overtaking = []

        def overtake():
            overtaking.append(pool.submit(source.publish, number, revision=revision))
            wait_until(lambda: overtaking[0].done() or someone_waits(pg))

        with once_before(moment, overtake):
            source.publish(1)
            overtaking[0].result()
    assert source.dated() == {1: {11}} | {number: {number * 10 + revision}}
    assert source.current() == {number * 10 + revision}
    assert len(pg.columns("calls")) <= 5 + 2


def test_first_runs_that_start_together_end_as_if_in_turn(either, target):
    source, start = Source(either, target=target, keep=2), threading.Barrier(4)

    def publish(number):
        start.wait()
        source.publish(number)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(publish, [1, 3, 3, 2]))
    assert (source.dated(), source.current()) == ({2: {21}, 3: {31}}, {31})


def test_a_backfills_publish_waits_for_the_daily_run(empty):
    create_calls(empty)
    source, statements = Source(empty), []
    with ThreadPoolExecutor() as pool, source.store() as store, before_statements(statements.append):
        waiting = []

        def backfill():
            record_stamped(store, 1)
            waiting.append(pool.submit(sync, store, urgent=False))
            wait_until(lambda: sum("date_part" in s and "leases" in s for s in statements) >= 2)

        with once_before("backend_xmin", backfill):
            assert [date.day for date in source.publish(9).dates] == [9]
        waiting[0].result()
    assert source.dated() == {1: {11}, 9: {91}}


def test_a_run_that_an_uninstall_overtakes_puts_nothing_back(pg, calibrate):
    source = Source(pg)
    Source(pg, {"name": "other"}, target="view").publish(1)
    with (
        once_before("backend_xmin", lambda: calibrate("uninstall", "--yes", **source.sections)),
        pytest.raises(DatabaseError, match="was uninstalled"),
    ):
        source.publish(1)
    assert len(pg.columns("calls")) == 5
    assert pg.value("SELECT to_regclass('calibration.calls_current')") is None


def make_slow(db, seconds):
    db.run(f"""CREATE FUNCTION slowly(id integer) RETURNS boolean LANGUAGE sql
               AS 'SELECT pg_sleep(CASE id WHEN 7 THEN {seconds} ELSE 0 END) IS NOT NULL';
               ALTER TABLE calls ADD CHECK (slowly(id))""")


def test_a_row_that_is_slow_to_write_gets_its_value(pg, monkeypatch):
    monkeypatch.setitem(fill._BATCH_SETTINGS, "statement_timeout", "100ms")
    make_slow(pg, 0.2)
    source = Source(pg)
    source.publish(1)
    assert source.dated() == {1: {11}}


def test_a_row_that_is_too_slow_to_write_is_named_and_no_lock_is_blamed(pg, monkeypatch):
    monkeypatch.setitem(fill._BATCH_SETTINGS, "statement_timeout", "100ms")
    make_slow(pg, 1)
    with pytest.raises(DatabaseError, match=r"with the id 7 took over 0\.5 s, though nothing locked it"):
        Source(pg, wait_seconds=0.5).publish(1)


@pytest.mark.server
def test_autovacuum_is_waited_out_whatever_the_deadlock_timeout():
    with Server(autovacuum_naptime="1s", deadlock_timeout="5s") as server:
        db = server.database()
        create_calls(db, 20_000)
        db.run("""ALTER TABLE calls SET (autovacuum_vacuum_cost_delay = 100, autovacuum_vacuum_cost_limit = 1);
                  UPDATE calls SET note = ''""")
        wait_until(lambda: db.run("SELECT 1 FROM pg_stat_progress_vacuum WHERE relid = 'calls'::regclass"))
        db.run("ALTER SYSTEM SET autovacuum_naptime = '1h'")
        db.run("SELECT pg_reload_conf()")
        source = Source(db, wait_seconds=1)
        source.publish(1)
        assert source.dated() == {1: {11}}
