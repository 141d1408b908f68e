"""Faults, load and years of publishing. These run at a small size; `make soak` sets CALIBRATION_SOAK=full."""

import itertools
import os
import random
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta

import psycopg
import pytest

from calibration_pipeline.warehouse.dialect.postgres import APPLICATION
from calibration_pipeline.warehouse.history.maps import load_maps
from calibration_pipeline.warehouse.history.serving import column_name
from calibration_pipeline_tests.support import calls, faults
from calibration_pipeline_tests.support.postgres import Server
from calibration_pipeline_tests.support.publishing import BOTH, Source, column, create_calls, wait_until
from calibration_pipeline_tests.support.running import pipeline_of, run

FULL = os.environ.get("CALIBRATION_SOAK") == "full"
KILLS, DROPS, RESTARTS = (100, 12, 4) if FULL else (3, 1, 1)
LOADED_ROWS, LOADED_PUBLISHES = (300_000, 8) if FULL else (10_000, 3)
DAYS = 2_000 if FULL else 12
MOST_SECONDS = 3_000
# Python and SQL may differ in the last digit of a model's own value.
DIGITS = 10


@pytest.fixture(scope="module")
def own_server():
    """One that may be restarted, and whose autovacuum is never far away."""
    with Server(autovacuum_naptime="1s") as running:
        yield running


@contextmanager
def meanwhile(*steps):
    """Repeat each step in a thread of its own, and raise what any of them raises."""
    done, deadline = threading.Event(), time.monotonic() + MOST_SECONDS

    def repeat(step):
        while not done.wait(0.005) and time.monotonic() < deadline:
            step()

    with ThreadPoolExecutor(len(steps)) as pool:
        running = [pool.submit(repeat, step) for step in steps]
        try:
            yield
        finally:
            done.set()
            for each in running:
                each.result()


class Reader:
    """Notes what each dated column, and the source's own columns, look like from one isolation level."""

    def __init__(self, db, level):
        self.db, self.level, self.rng = db, level, random.Random(level)
        self.columns, self.sums, self.reads = set(), set(), 0

    def __call__(self):
        try:
            with self.db.connect() as connection:
                connection.execute(f"BEGIN ISOLATION LEVEL {self.level}; SELECT 1")
                time.sleep(self.rng.uniform(0, 0.5))  # with a snapshot but no lock, which lets a rename past
                self.read(connection)
        except psycopg.OperationalError as error:
            if not (error.sqlstate or "57P").startswith("57P"):  # anything but the restart
                raise

    def read(self, connection):
        present = connection.execute("SELECT * FROM ai_predictions LIMIT 0").description
        dated = [c.name for c in present if c.name.startswith("confidence_calibrated_")]
        keys = ["length(pick)", "confidence", "model_id", *dated]
        found = connection.execute(f"""
            SELECT sum(hashtext(({calls.ORIGINAL})::text)), {", ".join(keys)}
            FROM ai_predictions GROUP BY {", ".join(keys)}""").fetchall()
        self.sums.add(sum(row[0] for row in found))
        for i, name in enumerate(dated, 4):
            self.columns.add((name, frozenset((*row[1:4], row[i] and round(row[i], DIGITS)) for row in found)))
        self.reads += 1


def whole_columns(db):
    """What a column looks like when it holds all of one stored revision, and nothing else."""
    cells = db.run("SELECT DISTINCT length(pick), confidence, model_id FROM ai_predictions")
    whole = set()
    with pipeline_of(db) as pipeline:
        store = pipeline.store
        with store.db.transaction(read_only=True) as connection:
            for fit_id, fit_date in db.run("SELECT id, fit_date FROM calibration.fits"):
                maps = load_maps(store, connection, fit_id)
                values = (maps[BOTH[arity - 1]].predict(level, model=model) for arity, level, model in cells)
                rows = ((*cell, round(float(value), DIGITS)) for cell, value in zip(cells, values, strict=True))
                whole.add((column_name(fit_date), frozenset(rows)))
    return whole


def test_no_fault_shows_a_reader_a_partial_column_and_the_next_run_finishes(own_server):
    db, rng = calls.load(own_server.database(), matches=6_000, days=170), random.Random(4)
    before, fit_date, landed = calls.checksum(db), calls.FIT_DATE - timedelta(60), Counter()
    readers = [Reader(db, level) for level in ("READ COMMITTED", "REPEATABLE READ", "SERIALIZABLE")]
    phases = itertools.cycle(["fill", "rename", "record", "analysis", "fill", "rename", "fill"])
    left = ["kill"] * KILLS + ["drop"] * DROPS + ["restart"] * RESTARTS
    rng.shuffle(left)

    with meanwhile(*readers):
        for turn in range(2 * len(left)):
            # Another window gives the date a new revision, with no change to the source.
            fit_date += timedelta(turn % 3 == 0)
            sections = {"window": {"train_days": 90 - turn % 3}, "publish": {"keep": 2}}
            phase, fault = next(phases), left[-1]
            with faults.stopped_run(db, fit_date, sections, phase, rng.randrange(faults.PHASES[phase][1])) as stopped:
                process, reached = stopped
                if reached and fault == "kill":
                    os.kill(process.pid, signal.SIGKILL)
                    process.join()
                elif reached and fault == "drop":
                    ours = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = %s"
                    db.run(ours, [APPLICATION])
                elif reached:
                    own_server.control("restart", "-m", "immediate")
            assert process.exitcode in ((-signal.SIGKILL,) if reached and fault == "kill" else (0, faults.LOST))
            if reached:
                landed[left.pop(), reached] += 1
            report = run(db, fit_date, **sections)
            assert (report["column"], report["published"]) == (column_name(fit_date), ["single", "two_way"])
            assert db.value(f"SELECT count(*) - count({report['column']}) FROM ai_predictions") == 0
            if not left:
                break

    assert not left
    assert calls.checksum(db) == before
    assert len(set().union(*(reader.sums for reader in readers))) == 1
    whole = whole_columns(db)
    for reader in readers:
        assert reader.columns
        assert not reader.columns - whole, reader.level
    assert len(db.columns()) <= len(calls.ORIGINAL.split()) + 3
    print(f"\nfaults: {sorted(landed.items())}; reads: { {r.level: r.reads for r in readers} }")


class Application:
    """READ COMMITTED transactions that name their columns. Any error ends the test."""

    def __init__(self, connection, number):
        self.connection, self.rng, self.waits = connection, random.Random(number), []
        self.new_ids = itertools.count(10_000_000 * (number + 1))

    def timed(self, statement, *values):
        began = time.monotonic()
        self.connection.execute(statement, values or None)
        self.waits.append(time.monotonic() - began)

    def write(self):
        # Neighbours, against the direction of the fill, which is what deadlocks with a plain batched UPDATE.
        top = self.rng.randrange(2_000, LOADED_ROWS)
        self.timed("BEGIN")
        for id_ in sorted(self.rng.sample(range(top - 2_000, top), 4), reverse=True):
            self.timed("UPDATE calls SET confidence = %s WHERE id = %s", self.rng.randint(1, 10), id_)
            time.sleep(0.005)
        self.timed("INSERT INTO calls (id, pick, confidence) VALUES (%s, 'X', 5)", next(self.new_ids))
        self.timed("COMMIT")

    def read(self):
        for relation, name in (("calls", column(1)), ("report", "p"), ("calibration.calls_current", "fit_date")):
            self.timed(f"SELECT {name} FROM {relation} WHERE id = %s", self.rng.randrange(LOADED_ROWS))


def test_an_application_under_load_never_fails_or_waits_a_second(own_server):
    db = own_server.database()
    create_calls(db, LOADED_ROWS)
    # Slow enough to be running whenever the table is to be altered.
    db.run("ALTER TABLE calls SET (autovacuum_vacuum_cost_limit = 1, autovacuum_vacuum_cost_delay = 100)")
    source = Source(db, keep=2, wait_seconds=120)
    source.publish(1)
    db.run(f"CREATE VIEW report AS SELECT id, {column(1)} AS p FROM calls")
    wait_until(lambda: db.value("SELECT count(*) FROM pg_stat_progress_vacuum WHERE relid = 'calls'::regclass"))

    with db.connect() as a, db.connect() as b, db.connect() as c, db.connect() as d:
        users = [Application(connection, number) for number, connection in enumerate((a, b, c, d))]
        with meanwhile(users[0].write, users[1].write, users[2].read, users[3].read):
            source.publish(*range(2, LOADED_PUBLISHES + 1))
            source.publish(1, revision=2)

    waits = sorted(wait for user in users for wait in user.waits)
    print(f"\nstatements: {len(waits):,}; 99.9%: {waits[len(waits) * 999 // 1000]:.3f} s; longest: {waits[-1]:.3f} s")
    assert waits[-1] < 1
    source.publish()
    newest = (LOADED_PUBLISHES - 1, LOADED_PUBLISHES)
    assert source.dated() == {1: {12}} | {number: {number * 10 + 1} for number in newest}
    assert source.stamps("p", "report") == {12}


def test_years_of_publishing_use_few_slots_and_keep_a_users_view_right(pg, target):
    source = Source(pg, target=target)
    source.publish(1)
    pg.run(f"CREATE VIEW report AS SELECT id, {column(1)} AS p FROM {source.holder}")
    source.publish(*range(2, DAYS + 1))

    slots = pg.value("SELECT relnatts FROM pg_class WHERE oid = %s::regclass", [source.holder])
    slots -= 1 if source.on_view else 5
    print(f"\n{target}: {slots} column slots after {DAYS:,} publishes")
    assert slots <= 9  # seven kept, one in use, one spare
    assert source.stamps("p", "report") == {11}
    assert source.dated() == {number: {number * 10 + 1} for number in (1, *range(DAYS - 6, DAYS + 1))}
