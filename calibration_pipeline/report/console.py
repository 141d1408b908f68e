"""Writing to the terminal. All text goes through `safe`, so users' text stays text."""

import sys

import rich.box
import rich.table
from rich.console import Console
from rich.text import Text

from calibration_pipeline.report.table import Table
from calibration_pipeline.report.text import printable

STATUS_STYLES = {"pass": "bold green", "warn": "bold yellow", "fail": "bold red"}
TONE_STYLES = {"good": STATUS_STYLES["pass"], "off": STATUS_STYLES["warn"], "unknown": "bold"}
_NEVER_WRAP = 100_000


def console() -> Console:
    """Piped output is never wrapped, so that a message can be found with grep."""
    return Console(width=None if sys.stdout.isatty() else _NEVER_WRAP)


def safe(text: str, style: str = "") -> Text:
    """Rich reads no markup or emoji codes in a Text."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return Text(printable(text).encode(encoding, "backslashreplace").decode(encoding), style)


def say(*paragraphs: str, style: str = "") -> None:
    for paragraph in filter(None, paragraphs):
        console().print(safe(paragraph, style))


def say_labelled(label: str, style: str, text: str) -> None:
    console().print(Text.assemble(safe(label, style), " ", safe(text)))


def heading(text: str) -> None:
    console().line()
    say(text, style="bold")


def show_table(table: Table) -> None:
    if not table.rows:
        return
    drawn = rich.table.Table(box=rich.box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1))
    for header in table.headers:
        words = header in table.words
        drawn.add_column(safe(header), justify="left" if words else "right", no_wrap=not words, overflow="fold")
    for row in table.rows:
        drawn.add_row(*map(safe, row))
    console().print(drawn)
