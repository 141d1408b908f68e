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
def showing_progress(dates: int = 0) -> Iterator[Callable[[], None]]:
    """On standard error, and gone afterwards; a pipe gets nothing. It gives a function to call as each date ends."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    extent = (BarColumn(), MofNCompleteColumn()) if dates else (SpinnerColumn("line"),)
    columns = (*extent, TimeElapsedColumn(), TextColumn("{task.description}", markup=False))
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as line:
        task = line.add_task("Starting", total=dates or None)
        handler = _Shown(lambda what: line.update(task, description=what, refresh=True))
        progress.LOGGER.addHandler(handler)
        progress.LOGGER.setLevel(logging.DEBUG)
        try:
            yield lambda: line.advance(task)
        finally:
            progress.LOGGER.removeHandler(handler)
            progress.LOGGER.setLevel(logging.NOTSET)
