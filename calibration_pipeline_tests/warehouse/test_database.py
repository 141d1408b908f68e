import json
import shutil
import sqlite3
from contextlib import closing
from urllib.parse import quote

import pytest
import sqlalchemy as sa

from calibration_pipeline.config import Publish
from calibration_pipeline.errors import DatabaseError
from calibration_pipeline.warehouse.database import BusyError, Database, RefusedError
from calibration_pipeline.warehouse.dialect import POSTGRES, SQLITE
from calibration_pipeline.warehouse.dialect.urls import libpq_parameters
from calibration_pipeline_tests.support.calls import load
from calibration_pipeline_tests.support.postgres import PASSWORD, Server, free_port, private_folder
from calibration_pipeline_tests.support.running import group, run

REPORT = {'modèle 😀 " \\': [0.1 + 0.2, 1e-320, 1.0, 2**63, None, True]}


@pytest.mark.parametrize("encoding", ["UTF8", "LATIN1", None])
def test_stored_json_is_what_the_json_module_writes_and_reads(server, encoding):
    url = server.database(f"template0 ENCODING {encoding}").url if encoding else "sqlite://"
    table = sa.Table("reports", sa.MetaData(), sa.Column("report", sa.JSON))
    with Database(url) as db, db.transaction() as connection:
        table.create(connection)
        connection.execute(table.insert(), {"report": REPORT})
        connection.exec_driver_sql(f"INSERT INTO reports VALUES ('{json.dumps(REPORT)}')")
        as_text = connection.scalars(sa.select(sa.cast(table.c.report, sa.Text))).all()
        read = connection.scalars(sa.select(table)).all()
    assert [*map(repr, read)] == [repr(json.loads(text)) for text in as_text] == [repr(REPORT)] * 2


@pytest.fixture(scope="module")
def with_socket():
    folder = private_folder()
    with Server(unix_socket_directories=folder) as running:
        yield running, folder
    shutil.rmtree(folder)


@pytest.mark.parametrize(
    "form",
    [
        "postgresql://postgres:{password}@127.0.0.1:{closed},127.0.0.1:{port}/postgres?target_session_attrs=primary",
        "postgresql://postgres:{password}@{folder}:{port}/postgres",
        "postgresql:///postgres?host={folder}&port={port}&user=postgres&password={password}",
        "postgresql://127.0.0.1:{port}/postgres?user=postgres&password={password}&application_name=a%40b",
        "postgres://postgres:{password}@127.0.0.1:{port}/%70ostgres",
        "postgresql+psycopg://postgres:{password}@127.0.0.1:{port}/postgres",
    ],
)
def test_any_url_that_libpq_takes_will_do(with_socket, form):
    server, folder = with_socket
    url = form.format(password=PASSWORD, port=server.port, closed=free_port(), folder=quote(str(folder), safe=""))
    with Database(url) as db, db.transaction() as connection:
        assert connection.exec_driver_sql("SELECT current_database()").scalar() == "postgres"
        assert PASSWORD not in db.name


@pytest.mark.parametrize(("typed", "meant"), [("a/b+c=", "a/b+c="), ("1/#?%", "1/#?%"), ("a%40b:c", "a@b:c")])
def test_a_password_may_be_pasted_as_it_is(typed, meant):
    assert libpq_parameters(f"postgresql://me:{typed}@host/db") == {
        "user": "me",
        "password": meant,
        "host": "host",
        "dbname": "db",
    }


def test_a_sql_ascii_database_works(server):
    db = load(server.database("template0 ENCODING SQL_ASCII"))
    db.run("UPDATE matches SET league = convert_from('\\x53c3a36f', 'SQL_ASCII')")
    report = run(db, source={"segment": "matches.league"})
    assert [segment["name"] for segment in group(report)["audit"]["segments"]] == ["São"]
    db.run("UPDATE matches SET league = convert_from('\\x53e36f', 'SQL_ASCII')")
    with pytest.raises(DatabaseError, match="invalid byte sequence"):
        run(db, source={"segment": "matches.league"})


def test_sqlite_errors_are_told_apart_by_code_not_by_text():
    with closing(sqlite3.connect("calls.db", isolation_level=None)) as other:
        other.executescript("""CREATE TABLE calls (id);
            CREATE TRIGGER refuse BEFORE INSERT ON calls BEGIN SELECT RAISE(ABORT, 'database is locked'); END""")
        with Database("sqlite:///calls.db", Publish(wait_seconds=1)) as db:
            with pytest.raises(RefusedError, match="database is locked"), db.transaction() as connection:
                connection.exec_driver_sql("INSERT INTO calls VALUES (1)")
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(BusyError, match="database is locked"), db.transaction():
                pass


@pytest.mark.parametrize("dialect", [POSTGRES, SQLITE], ids=["postgres", "sqlite"])
@pytest.mark.parametrize("message", ["", " \n"])
def test_a_driver_error_with_no_message_is_still_explained(dialect, message):
    error = sa.exc.OperationalError("SELECT 1", None, Exception(message))
    assert str(dialect.translate_error(error, "calls")).endswith(": no reason was given")


def test_giving_up_names_the_last_known_blockers():
    errors = iter([BusyError("snapshots are open", [7, 8]), BusyError("snapshots are open", [8])])

    def attempt():
        raise next(errors, BusyError("the connection was dropped"))

    with Database("sqlite://", Publish(wait_seconds=1)) as db, pytest.raises(BusyError, match=r"\(pid 8\)") as caught:
        db.retry_while_busy(attempt, "old transactions")
    assert caught.value.pids == [8]
