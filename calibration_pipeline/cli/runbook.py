"""`calibrate runbook`."""

from typing import Annotated

import typer

from calibration_pipeline.errors import InputError


def runbook(check: Annotated[str | None, typer.Argument(help="A check's name; else all of it.")] = None) -> None:
    """What a failed check means, and what to do about it."""
    from rich.console import Console
    from rich.markdown import Markdown

    from calibration_pipeline.checks import runbook as book

    if check and check not in book.check_names():
        raise InputError(f"there is no check {check!r}. The checks are {', '.join(book.check_names())}.")
    Console().print(Markdown(f"**{check}**\n\n{book.section(check)}" if check else book.text()))
