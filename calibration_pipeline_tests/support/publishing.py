"""Publishing without the analysis: hand-made fits whose values say which date and revision they came from."""

import sqlite3
import time
import uuid
from contextlib import closing, contextmanager
from datetime import UTC, date, datetime, timedelta

import numpy as np
import pandas as pd
import sqlalchemy as sa

import calibration_pipeline as cp
from calibration_pipeline.results import Fit, GroupFit
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.warehouse.history import fits
from calibration_pipeline.warehouse.history.drafts import Draft
from calibration_pipeline.warehouse.history.serving import column_name
from calibration_pipeline.warehouse.publish.sync import sync
from calibration_pipeline_tests.support.running import pipeline_of

BOTH = ("single", "two_way")
ORIGINAL = "id, pick, confidence, note, created_at"
SOURCE = {"table": "calls", "match": "", "model": "", "settled": "", "outcome": ""}
REPORT = cp.audit(pd.DataFrame({"confidence": [5], "correct": [1]}))._report
(AUDIT,) = REPORT.groups


def day(number):
    return date(2020, 1, 1) + timedelta(number - 1)


def column(number):
    return column_name(day(number))


def stamp(value):
    """SQL for the "day.revision" of the hand-made fit that gave a row its value, as day * 10 + revision."""
    level = "0.05 * confidence + CASE length(pick) WHEN 2 THEN 0.3 ELSE 0.1 END"
    return f"CAST(round(({value} - ({level})) * 1e6) AS integer)"


def add_calls(db, first, last, table="calls"):
    db.run(f"""
        WITH RECURSIVE n (i) AS (SELECT {first} UNION ALL SELECT i + 1 FROM n WHERE i < {last})
        INSERT INTO {table} (id, pick, confidence, note)
        SELECT i, CASE i % 3 WHEN 0 THEN '1X' ELSE 'X' END, 1 + i % 10, 'call ' || i FROM n""")


def create_calls(db, rows=60, table="calls", key="PRIMARY KEY"):
    db.run(f"""CREATE TABLE {table} (id integer {key}, pick text, confidence integer, note text,
                                     created_at timestamptz DEFAULT '2020-01-02 12:00:00+00:00')""")
    add_calls(db, 1, rows, table)


def insert(db, table, frame):
    """Into either database. Unlike CSV, this keeps NULL apart from the empty text."""
    values = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
    on_sqlite = isinstance(db, Sqlite)
    marks = ", ".join(["?" if on_sqlite else "%s"] * frame.shape[1])
    with closing(sqlite3.connect(db.path) if on_sqlite else db.connect(autocommit=False)) as connection:
        connection.cursor().executemany(f"INSERT INTO {table} ({', '.join(frame)}) VALUES ({marks})", values)
        connection.commit()


def record_maps(store, number, maps, published=None):
    groups = [
        GroupFit(name=g, n_train=1, n_holdout=1, band=m.band, map=[], segment_maps=0, holdout=None, audit=AUDIT)
        for g, m in maps.items()
    ]
    fit = Fit(
        **{
            key: value
            for key, value in vars(REPORT).items()
            if key not in ("groups", "target_accuracy", "served", "checks")
        },
        checks=[],
        fit_date=day(number),
        windows=None,
        groups=groups,
        published=[*maps] if published is None else list(published),
    )
    fits.record(store, Draft(day(number), uuid.uuid4().hex, "", datetime.now(UTC), None, {}), fit, maps)


def record_stamped(store, number, revision=1, published=BOTH):
    knots, scale = 0.05 * np.arange(1, 11) + (number * 10 + revision) / 1e6, store.settings.scale
    maps = {group: CalibrationMap(scale, *[knots + lift] * 3) for group, lift in zip(BOTH, (0.1, 0.3), strict=True)}
    record_maps(store, number, maps, published)


class Source:
    """A table made by `create_calls`, with its settings."""

    def __init__(self, db, source=(), window=(), target="table", **publish):
        publish["target"] = target
        self.db, self.sections = db, {"source": SOURCE | dict(source), "publish": publish, "window": dict(window)}
        self.table, self.on_view = self.sections["source"]["table"], publish.get("target") == "view"
        self.own = "calibration_" if isinstance(db, Sqlite) else "calibration."
        self.holder = f"{self.own}calls_dated" if self.on_view else self.table

    @contextmanager
    def store(self):
        with pipeline_of(self.db, **self.sections) as pipeline:
            yield pipeline.store

    def publish(self, *numbers, revision=1, published=BOTH):
        """Record and publish each day in turn; with none, only publish."""
        with self.store() as store:
            for number in numbers[:-1]:
                record_stamped(store, number, revision, published)
                sync(store)
            for number in numbers[-1:]:
                record_stamped(store, number, revision, published)
            return sync(store)

    def stamps(self, value, on):
        joined = f"(SELECT id, {value} AS value FROM {on}) AS found JOIN {self.table} USING (id)"
        return {found for (found,) in self.db.run(f"SELECT DISTINCT {stamp('value')} FROM {joined}")}

    def dated(self):
        """The stamps in each dated column, by day."""
        names = [name for name in self.db.dated_columns(self.holder) if name[-8:].isdigit()]
        return {(date.fromisoformat(name[-8:]) - day(0)).days: self.stamps(name, self.holder) for name in names}

    def current(self):
        return self.stamps("confidence_calibrated", f"{self.own}calls_current")

    def contents(self):
        return self.db.run(f"SELECT {ORIGINAL} FROM {self.table} ORDER BY id")


class Sqlite:
    """A database file with the methods of `Postgres`."""

    def __init__(self, path):
        path.touch()
        self.path, self.url = path, f"sqlite:///{path}"

    def run(self, query, parameters=()):
        with closing(sqlite3.connect(self.path, isolation_level=None)) as connection:
            return connection.execute(query, parameters).fetchall()

    def value(self, query):
        ((value,),) = self.run(query)
        return value

    def columns(self, table):
        return [name for (name,) in self.run("SELECT name FROM pragma_table_info(?)", [table])]

    def dated_columns(self, table):
        return sorted(name for name in self.columns(table) if name.startswith("confidence_calibrated_2"))


@contextmanager
def before_statements(action):
    """Call `action` with the text of each statement, and with "COMMIT", just before the product sends it."""
    listeners = {"before_cursor_execute": lambda *args: action(args[2]), "commit": lambda _: action("COMMIT")}
    for event, listener in listeners.items():
        sa.event.listen(sa.Engine, event, listener)
    try:
        yield
    finally:
        for event, listener in listeners.items():
            sa.event.remove(sa.Engine, event, listener)


@contextmanager
def once_before(text, action):
    """Call `action` just before the first statement that holds `text`."""
    pending = [action]

    def watch(statement):
        if text in statement and pending:
            pending.pop()()

    with before_statements(watch):
        yield
    assert not pending, f"no statement had {text!r}"


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
