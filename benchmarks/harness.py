"""Time whole processes against a private PostgreSQL with stock settings."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomlkit

from calibration_pipeline_tests.support.postgres import Postgres, Server

FIT_DATE = "2026-10-27"
CALIBRATE = (sys.executable, "-m", "calibration_pipeline")
HERE = Path(__file__).parent.resolve()


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:6.2f} s {self.megabytes:5.0f} MB"


@contextmanager
def stock_server() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder, Server(fsync="on", wal_level="replica", timezone="UTC") as server:
        os.chdir(folder)
        yield server


def generated(server: Server, rows: int, *, days: int = 120, then: str = "", script: Path | None = None) -> Postgres:
    db = server.database()
    db.psql("-v", f"n={rows}", "-v", f"days={days}", "-f", script or HERE / "generate.sql")
    for statement in filter(None, (then, "VACUUM ANALYZE")):
        db.run(statement)
    return db


@contextmanager
def copy_of(original: Postgres) -> Iterator[Postgres]:
    """Each contender starts from the same table, with nothing left to flush."""
    db = original.server.database(f"{original.name} STRATEGY file_copy")
    db.run("CHECKPOINT")
    yield db
    db.drop()


def timed(*command: object, db: Postgres | None = None, **sections: dict[str, Any]) -> Timing:
    Path("calibration.toml").write_text(tomlkit.dumps(sections))
    environment = os.environ | {"CALIBRATION_DATABASE_URL": db.url if db else ""}
    began = time.perf_counter()
    process = subprocess.Popen([*map(str, command)], env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in ((0, 1) if command[: len(CALIBRATE)] == CALIBRATE else (0,)):
        sys.exit(f"failed: {command}")
    return Timing(time.perf_counter() - began, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def quickest(*command: object, db: Postgres | None = None, **sections: dict[str, Any]) -> Timing:
    """The best of three, for a command that leaves nothing behind."""
    return min((timed(*command, db=db, **sections) for _ in range(3)), key=lambda timing: timing.seconds)


def show(what: str, figure: object) -> None:
    print(f"{what:<58} {figure}", flush=True)
