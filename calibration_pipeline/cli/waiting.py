"""A line on the terminal that says what a command is doing, and for how long it has run."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from calibration_pipeline import progress


class _Shown(logging.Handler):
    def __init__(self, show: Callable[[str], None]) -> None:
        super().__init__()
        self._show = show

    def emit(self, record: logging.LogRecord) -> None:
        self._show(record.getMessage())


@contextmanager
def showing_progress() -> Iterator[None]:
    """On standard error, and gone afterwards. A pipe or a log file gets nothing."""
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    columns = (SpinnerColumn("line"), TimeElapsedColumn(), TextColumn("{task.description}", markup=False))
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as line:
        task = line.add_task("Starting")
        handler = _Shown(lambda what: line.update(task, description=what, refresh=True))
        progress.LOGGER.addHandler(handler)
        progress.LOGGER.setLevel(logging.DEBUG)
        try:
            yield
        finally:
            progress.LOGGER.removeHandler(handler)
            progress.LOGGER.setLevel(logging.NOTSET)
