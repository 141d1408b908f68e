"""Fit dates as users type them."""

from contextlib import suppress
from datetime import date

from calibration_pipeline.errors import InputError

YEARS = range(1900, 2200)


def parse_date(text: str) -> date:
    with suppress(ValueError):
        if (day := date.fromisoformat(text)).year in YEARS:
            return day
    raise InputError(f"{text!r} is not a date such as 2026-10-27")
