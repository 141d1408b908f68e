"""A private PostgreSQL on loopback, and a database of its own for each test."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

from calibration_pipeline_tests.support import programs

PASSWORD = "s3cret-pa55"


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def unprivileged():
    """Arguments for subprocess: PostgreSQL and PgBouncer refuse to run as root."""
    return {"user": "nobody"} if os.geteuid() == 0 else {}


def private_folder():
    folder = Path(tempfile.mkdtemp(prefix="calibration-"))
    if unprivileged():
        shutil.chown(folder, **unprivileged())
    return folder


class Server:
    def __init__(self, **settings):
        self.bin, self.folder, self.port = programs.require("postgres").parent, private_folder(), free_port()
        self._settings = {"fsync": "off", "wal_level": "logical", "timezone": "Pacific/Auckland"} | settings
        self._numbers = itertools.count()

    def __enter__(self):
        (self.folder / "password").write_text(PASSWORD)
        (self.folder / "password").chmod(0o644)
        self._run(
            "initdb",
            "-D",
            "data",
            "-U",
            "postgres",
            "-E",
            "UTF8",
            "--no-locale",
            "-N",
            "-A",
            "scram-sha-256",
            "--pwfile",
            "password",
        )
        settings = {"port": self.port, "listen_addresses": "127.0.0.1", "unix_socket_directories": ""} | self._settings
        with (self.folder / "data" / "postgresql.conf").open("a") as file:
            file.writelines(f"{name} = '{value}'\n" for name, value in settings.items())
        self.control("start")
        return self

    def __exit__(self, *_):
        self.control("stop", "-m", "immediate")
        shutil.rmtree(self.folder)

    def control(self, *arguments):
        self._run("pg_ctl", "-D", "data", "-l", "log", "-w", *arguments)

    def database(self, template="template1"):
        name = f"test_{next(self._numbers)}"
        Postgres(self, "postgres").run(f"CREATE DATABASE {name} TEMPLATE {template}")
        return Postgres(self, name)

    def _run(self, program, *arguments):
        done = subprocess.run(
            [self.bin / program, *arguments],
            cwd=self.folder,
            capture_output=True,
            text=True,
            check=False,
            **unprivileged(),
        )
        assert done.returncode == 0, done.stdout + done.stderr


class Postgres:
    """One database, reached with plain psycopg and none of the product's code."""

    def __init__(self, server, name, user="postgres"):
        self.server, self.name, self.user = server, name, user
        self.url = f"postgresql://{user}:{PASSWORD}@127.0.0.1:{server.port}/{name}"

    def connect(self, autocommit=True):
        return psycopg.connect(self.url, autocommit=autocommit, options="-c timezone=UTC")

    def run(self, query, parameters=None):
        """The rows, if the statement gives any."""
        with self.connect() as connection:
            cursor = connection.execute(query, parameters)
            return cursor.fetchall() if cursor.description else None

    def value(self, query, parameters=None):
        ((value,),) = self.run(query, parameters)
        return value

    def copy(self, table, csv_text):
        columns = csv_text.partition("\n")[0]
        with (
            self.connect() as connection,
            connection.cursor().copy(f"COPY {table} ({columns}) FROM STDIN CSV HEADER") as copy,
        ):
            copy.write(csv_text)

    def columns(self, table="ai_predictions"):
        query = (
            "SELECT attname FROM pg_attribute WHERE attrelid = %s::regclass AND attnum > 0 "
            "AND NOT attisdropped ORDER BY attnum"
        )
        return [name for (name,) in self.run(query, [table])]

    def dated_columns(self, table="ai_predictions"):
        return sorted(name for name in self.columns(table) if name.startswith("confidence_calibrated_2"))

    def role(self, name):
        """The same database as a new role with no privileges. Its real name is `.user`."""
        user = f"{name}_{self.name}"
        self.run(f"CREATE ROLE {user} LOGIN PASSWORD '{PASSWORD}'")
        return Postgres(self.server, self.name, user)

    def psql(self, *arguments):
        command = [self.server.bin / "psql", "-XqAt", "-v", "ON_ERROR_STOP=1", *map(str, arguments), self.url]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def drop(self):
        Postgres(self.server, "postgres").run(f"DROP DATABASE {self.name} WITH (FORCE)")
