"""However a command is stopped: one message, exit 2, and nothing left running."""

import os
import resource
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from calibration_pipeline.steps import auditing
from calibration_pipeline_tests.support.calls import FIT_DATE
from calibration_pipeline_tests.support.publishing import wait_until
from calibration_pipeline_tests.support.ui import process_group

RUN = ("run", "--date", FIT_DATE)
BACKFILL = ("backfill", "--from", "2026-01-01", "--to", FIT_DATE)
SLEEPING = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'"
# Only the scan sleeps, and not the look for late outcomes before it. It is known by a setting that it makes.
IN_THE_SCAN = "current_setting('cursor_tuple_fraction') = '1'"
ENDLESS = f'source.where = "pg_sleep(CASE WHEN {IN_THE_SCAN} THEN 600 ELSE 0 END) IS NOT NULL"\n'
# Any table counts as large, so that the scan is shared with a second thread.
MAIN = (
    "from calibration_pipeline.warehouse.source import scan; scan._LARGE_PAGES = 0;"
    "from calibration_pipeline.cli.main import main; main()"
)


def started(*arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return process_group([sys.executable, "-c", MAIN, *arguments], **pipes, **options)


def last_words(process):
    out, err = process.communicate(timeout=60)
    assert (process.returncode, out, len(err.strip().splitlines())) == (2, "", 1), err
    return err


@pytest.mark.parametrize(
    ("command", "number"),
    [(RUN, signal.SIGINT), (RUN, signal.SIGTERM), (["audit"], signal.SIGINT), (BACKFILL, signal.SIGTERM)],
)
def test_a_signal_ends_the_scan_on_the_server_too(db, command, number):
    Path("calibration.toml").write_text(ENDLESS)
    with started(*command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        wait_until(lambda: len(db.run(SLEEPING)) == 2)
        process.send_signal(number)
        assert "interrupted" in last_words(process)
    wait_until(lambda: not db.run(SLEEPING), seconds=5)


def test_so_does_a_kill(db):
    Path("calibration.toml").write_text(ENDLESS)
    with started("audit") as process:
        wait_until(lambda: len(db.run(SLEEPING)) == 2)
        process.kill()
        wait_until(lambda: not db.run(SLEEPING), seconds=10)


def test_a_terminated_backfill_publishes_what_it_had_recorded(db):
    with started(*BACKFILL) as process:
        wait_until(lambda: db.value("SELECT to_regclass('calibration.fits')") and db.run("TABLE calibration.serving"))
        process.terminate()
        assert "interrupted" in last_words(process)
    assert db.dated_columns("calibration.ai_predictions_dated")
    assert db.value("SELECT count(*) FROM calibration.fits") < 60


def test_a_server_that_goes_silent_is_given_up_on(db):
    Path("calibration.toml").write_text(f"{ENDLESS}[publish]\nstatement_seconds = 3\nwait_seconds = 1")
    with started(*RUN) as process:
        wait_until(lambda: len(db.run(SLEEPING)) == 2)
        backends = [pid for (pid,) in db.run(SLEEPING)]
        try:
            for pid in backends:
                os.kill(pid, signal.SIGSTOP)
            assert "no answer came for 3 s" in last_words(process)
        finally:
            for pid in backends:
                os.kill(pid, signal.SIGCONT)
    wait_until(lambda: not db.run(SLEEPING), seconds=10)


@pytest.mark.parametrize("damaged", ["history/runs.db", "history/runs/index.db"])
def test_a_damaged_record_of_runs_is_named(db, calibrate, monkeypatch, damaged):
    monkeypatch.delattr(os, "execve")  # or a `ui` that starts would take this process over
    assert calibrate(*RUN).code == 0
    for path in Path(".calibration/dagster").glob(f"{damaged}*"):
        path.write_bytes(b"not a database" * 1000)
    for command in (RUN, ["ui"]):
        result = calibrate(*command)
        assert (result.code, len(result.err.splitlines())) == (2, 1)
        assert ".calibration/dagster: file is not a database" in result.err


@pytest.mark.parametrize("room", [20_000, 300_000])
def test_a_full_folder_is_named(db, room):
    with started(*BACKFILL, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))) as process:
        assert "If the disk is full, make room" in last_words(process)


def test_a_port_in_use_is_named(db, calibrate, monkeypatch):
    monkeypatch.delattr(os, "execve")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = calibrate("ui", "--port", taken.getsockname()[1])
    assert (result.code, "Give another --port" in result.err) == (2, True)


@pytest.mark.parametrize("kind", [KeyError, EOFError, MemoryError, RecursionError])
@pytest.mark.parametrize("debug", ["", "1"])
def test_an_unexpected_error_never_looks_like_a_failed_check(db, calibrate, monkeypatch, kind, debug):
    def fail(*_, **__):
        raise kind(f"at {db.url}")

    monkeypatch.setattr(auditing, "audit_table", fail)
    monkeypatch.setenv("CALIBRATION_DEBUG", debug)
    result = calibrate("audit")
    assert (result.code, kind.__name__ in result.err, "s3cret" in result.err) == (2, True, False)
    assert (len(result.err.splitlines()) > 1) == bool(debug)


@pytest.mark.parametrize(
    ("message", "said"), [("no route to {url}\nmore", "no route to postgresql://..."), ("", "no reason")]
)
def test_an_error_of_the_system_is_one_line_with_no_password(db, calibrate, monkeypatch, message, said):
    def fail(*_, **__):
        raise OSError(message.format(url=db.url))

    monkeypatch.setattr(auditing, "audit_table", fail)
    result = calibrate("audit")
    assert (result.code, len(result.err.splitlines()), said in result.err) == (2, 1, True)
