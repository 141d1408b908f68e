"""A whole run in a process of its own, which stops at a chosen statement so that a fault can strike there."""

import itertools
import multiprocessing
import re
import sys
from contextlib import contextmanager
from types import SimpleNamespace

from calibration_pipeline.errors import ConnectionLostError
from calibration_pipeline_tests.support.publishing import before_statements
from calibration_pipeline_tests.support.running import run

LOST = 3
# The statement that begins each phase, and about how many statements the phase has.
PHASES = {
    "analysis": ("", 120),
    "record": (r"INSERT INTO calibration\.fits\b", 45),
    "fill": (r"(?s)UPDATE .*ctid", 60),
    "rename": (r"ALTER TABLE .* RENAME", 11),
}

# Forked from a process that has done its imports, so that no fault is spent on them.
_processes = multiprocessing.get_context("forkserver")
_processes.set_forkserver_preload([__name__, "calibration_pipeline.checks.suites"])


def _run(url, fit_date, sections, phase, statements, parent):
    counter, begun = itertools.count(), []

    def watch(statement):
        begun.extend(name for name, (start, _) in PHASES.items() if name not in begun and re.match(start, statement))
        if phase in begun and next(counter) == statements:
            parent.send(begun[-1])
            parent.recv()

    try:
        with before_statements(watch):
            run(SimpleNamespace(url=url), fit_date, **sections)
    except ConnectionLostError:
        sys.exit(LOST)
    assert phase in begun, f"no statement began the {phase}"


@contextmanager
def stopped_run(db, fit_date, sections, phase, statements):
    """Yields the process and the phase that it stopped in, None if it ended first. Afterwards it goes on."""
    ours, theirs = _processes.Pipe()
    process = _processes.Process(target=_run, args=(db.url, fit_date, sections, phase, statements, theirs))
    process.start()
    theirs.close()
    try:
        assert ours.poll(120)
        try:
            reached = ours.recv()
        except EOFError:
            reached = None
        yield process, reached
        if reached and process.is_alive():
            ours.send("go on")
        process.join(120)
    finally:
        process.kill()
        process.join()
        ours.close()
