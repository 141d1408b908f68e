"""However a command is stopped, it ends with one message. Python and Typer would exit 1, which means a failed check."""

import functools
import logging
import os
import re
import signal
import traceback
from collections.abc import Callable
from typing import ParamSpec

import typer

from calibration_pipeline.errors import CalibrationError, first_line

DEBUG_VARIABLE = "CALIBRATION_DEBUG"
_IN_A_URL = re.compile(r"\b([a-z][\w+]*://)\S+", re.IGNORECASE)

P = ParamSpec("P")


def explaining(command: Callable[P, None]) -> Callable[P, None]:
    """The command, with every way that it can fail turned into a CalibrationError."""

    @functools.wraps(command)
    def explained(*arguments: P.args, **options: P.kwargs) -> None:
        # Unwinding, as after Ctrl-C, is what cancels statements and finishes a backfill's work.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        # A signal that lands while a connection closes would be logged with a traceback, and is then raised anyway.
        logging.getLogger("sqlalchemy.pool").setLevel(logging.CRITICAL)
        try:
            command(*arguments, **options)
        except (CalibrationError, typer.Exit, SystemExit):
            raise
        except KeyboardInterrupt:
            raise CalibrationError("interrupted. No published value was harmed; run it again to finish.") from None
        except OSError as error:
            raise CalibrationError(_without_urls(first_line(error))) from None
        except BaseException as error:
            raise CalibrationError(_unexpected(error)) from None

    return explained


def _unexpected(error: BaseException) -> str:
    if os.environ.get(DEBUG_VARIABLE):
        said = f"an unexpected error.\n{''.join(traceback.format_exception(error))}"
    else:
        cause = first_line(error)[:300]
        said = f"an unexpected {type(error).__name__}: {cause}. {DEBUG_VARIABLE}=1 shows where; please report it."
    return _without_urls(said)


def _without_urls(said: str) -> str:
    """A library's message may quote a URL, with its password or token."""
    return _IN_A_URL.sub(r"\1...", said)
