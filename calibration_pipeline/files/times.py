"""Cells that hold dates and times, as Unix seconds."""

import re
import unicodedata
from collections.abc import Callable
from datetime import date
from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from calibration_pipeline.files.columns import Column, Flags, matches
from calibration_pipeline.files.words import BLANKS, plain
from calibration_pipeline.stats.scales import Floats

DAY = 86_400
EPOCH = date(1970, 1, 1)
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
PARTS = r"(?is)^(?P<day>.*?)(?:(?:T|,?\s+(?:at\s+)?)(?P<clock>\d{1,2}:\d\d.*))?$"
CLOCK = re.compile(
    r"(?P<hour>[01]?\d|2[0-4]):(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d(?:[.,]\d+)?))?\s*(?:(?P<half>[ap])\.?m\.?)?"
    r"\s*(?P<zone>(?:z|utc|gmt)?\s*(?:(?P<sign>[-+])(?P<hours>[01]?\d):?(?P<minutes>[0-5]\d)?)?)"
)
# Seconds on the clock; the clock's offset from UTC, NaN if not stated; whether a time of day was given.
Reading = tuple[Floats, Floats, Flags]


def times(column: Column, timezone: str, *, end_of_day: bool = False) -> Floats:
    """NaN for a blank. A time with no offset is in `timezone`.

    A bare date is the midnight that begins it or, with `end_of_day`, the one that ends it.
    """
    clock, offset, timed = _read_iso(column) or _read_spelled(column)
    if end_of_day:
        # Exports write dates as midnights, so a column of nothing else holds dates.
        known = ~np.isnan(clock)
        timed = timed & (clock[known] % DAY).any()
        clock = clock + DAY * ~timed
    local = np.isnan(offset) & ~np.isnan(clock)
    seconds = clock - offset
    seconds[local] = clock[local] - _zone_offsets(clock[local], timezone)
    return seconds


def _zone_offsets(clock: Floats, timezone: str) -> Floats:
    """An hour that occurs twice is the first; one that is skipped keeps the offset from before."""
    if timezone == "UTC":
        return np.zeros(len(clock))
    # Stand-ins such as the year 9999 would overflow.
    whole = np.clip(np.floor(clock), -5e9, 5e9).astype(np.int64)
    zoned = pd.DatetimeIndex(whole.astype("datetime64[s]")).tz_localize(
        timezone, ambiguous=np.ones(len(whole), bool), nonexistent="NaT"
    )
    offsets = (whole - zoned.tz_convert(None).to_numpy("datetime64[s]").astype(np.int64)).astype(float)
    if (skipped := zoned.isna()).any():
        offsets[skipped] = _zone_offsets(clock[skipped] - 3600, timezone)
    return offsets


def _read_iso(column: Column) -> Reading | None:
    """The fast reader, for typed columns and for ISO 8601 that has an offset throughout or nowhere."""
    cells, timed = column.cells, np.ones(len(column.cells), bool)
    if cells.type in (pa.string(), pa.large_string()):
        lengths = np.asarray(pc.binary_length(cells).fill_null(0))
        timed = lengths > len("2024-01-31")
        cells = cells if lengths.all() else pc.if_else(lengths > 0, cells, None)
        cells = _cast_iso(cells, "UTC") or _cast_iso(cells, None)
        if cells is None:
            return None
    elif pa.types.is_date(cells.type):
        cells = cells.cast(pa.timestamp("ms"))
        timed = ~timed
    if not pa.types.is_timestamp(cells.type):
        return None
    clock = cells.cast(pa.timestamp("us", cells.type.tz), safe=False)
    seconds = np.asarray(clock.cast(pa.int64()).cast(pa.float64(), safe=False), float) / 1e6
    return seconds, np.full(len(cells), 0 if cells.type.tz else np.nan, float), timed


def _cast_iso(cells: pa.ChunkedArray, zone: str | None) -> pa.ChunkedArray | None:
    try:
        cells[:100].cast(pa.timestamp("us", zone))  # a cast that fails is slow, so try a few first
        return cells.cast(pa.timestamp("us", zone))
    except pa.ArrowInvalid:
        return None


def _read_spelled(column: Column) -> Reading:
    """Days and times of day are read apart, because each has few spellings even where pairs have many."""
    counted = matches(column.distinct, r"\d+([.,]\d+)?([eE]\+?\d\d?)?")
    parts = pc.extract_regex(pc.if_else(counted, "", column.distinct), PARTS)
    days, clocks = parts.field("day"), parts.field("clock")
    clock, offset = _each(clocks, _clock).reshape(-1, 2).T
    clock = clock + DAY * _days(column, days)
    timed = ~matches(clocks, "")
    count = pc.replace_substring(column.distinct.filter(counted), ",", ".").cast(pa.float64())
    clock[counted], offset[counted], timed[counted] = _read_counted(np.asarray(count), column.epoch)
    blank = _each(days, lambda day: plain(day) in BLANKS or day == "0000-00-00").astype(bool) & ~counted
    column.refuse(
        np.isnan(clock) & ~blank,
        "is not a date or time that can be read. Write it like 2024-01-31 or 2024-01-31 18:30+01:00.",
    )
    return clock[column.codes], offset[column.codes], timed[column.codes]


def _each(texts: pa.Array, read: Callable[[str], object]) -> Floats:
    encoded = texts.dictionary_encode()
    values = [read(unicodedata.normalize("NFKC", text).lower()) for text in encoded.dictionary.to_pylist()]
    return np.array(values, float).take(np.asarray(encoded.indices), axis=0)


def _read_counted(count: Floats, epoch: date) -> Reading:
    """Excel's day numbers (1927 to 2173), YYYYMMDD, and Unix time (1973 to 2096) in s, ms, us or ns."""
    excel, compact = (count >= 1e4) & (count < 1e5), (count >= 19e6) & (count < 22e6)
    clock, offset = np.full((2, len(count)), np.nan)
    clock[excel] = np.rint((count[excel] + (epoch - EPOCH).days) * DAY)
    clock[compact] = [DAY * _day_number(n // 10_000, n // 100 % 100, n % 100) for n in map(int, count[compact])]
    for per_second in (1, 1e3, 1e6, 1e9):
        unix = (count >= 1e8 * per_second) & (count < 4e9 * per_second)
        clock[unix], offset[unix] = count[unix] / per_second, 0
    return clock, offset, ~np.isnan(offset) | (count % 1 > 0)


def _days(column: Column, days: pa.Array) -> Floats:
    """Days since 1970, in the one order of day and month that fits the whole column."""
    orders = [column.date_order] if column.date_order else ["dmy", "mdy"]
    if not column.date_order and matches(days, r"\d\d-\d\d-\d\d").any():
        orders.append("ymd")
    readings = np.array([_each(days, partial(_day, order=order)) for order in orders])
    lost = np.isnan(readings) & ~np.isnan(readings).all(axis=0)
    fitting = readings[~lost.any(axis=1)]
    if column.date_order:
        other = _each(days, partial(_day, order="dmy" if column.date_order == "mdy" else "mdy"))
        column.refuse(np.isnan(readings[0]) & ~np.isnan(other), f"does not fit --date-order {column.date_order}.")
    if not len(fitting):
        column.refuse(
            lost[lost.sum(axis=1).argmin()],
            "has day and month in another order than other dates in the column. Write them all one way.",
        )
    column.refuse(
        (fitting != fitting[0]).any(axis=0) & ~np.isnan(fitting[0]),
        "can be read as more than one date. Pass --date-order dmy (day first) or mdy (month first).",
    )
    return np.asarray(fitting[0], float)


def _day(text: str, order: str) -> float:
    text = re.sub(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|[年月日]", " ", text)
    parts = re.findall(r"[0-9]{1,4}|[^\s.,/0-9-]+", text)
    digits = [part for part in parts if part.isascii() and part.isdigit()]
    named = [number for number, month in enumerate(MONTHS, 1) if any(p.startswith(month) for p in parts)]
    if len(parts) != 3 or len(digits) + len(named) != 3 or len(named) > 1:
        return np.nan
    if named:
        order = "yd" if len(digits[0]) == 4 else "dy"
    elif len(digits[0]) == 4:
        order = "ymd"
    year = digits[order.index("y")]
    if len(year) not in (2, 4):
        return np.nan
    century = 0 if len(year) == 4 else 2000 if int(year) < 69 else 1900
    month = named[0] if named else int(digits[order.index("m")])
    return _day_number(century + int(year), month, int(digits[order.index("d")]))


def _day_number(year: int, month: int, day: int) -> float:
    try:
        return (date(year, month, day) - EPOCH).days
    except ValueError:
        return np.nan


def _clock(text: str) -> tuple[float, float]:
    """Seconds since midnight, and the offset if one is stated."""
    found = CLOCK.fullmatch(text or "0:00")
    if not found or (found["half"] and int(found["hour"]) > 12):
        return np.nan, np.nan
    hour = int(found["hour"]) % 12 + 12 * (found["half"] == "p") if found["half"] else int(found["hour"])
    seconds = hour * 3600 + int(found["minute"]) * 60 + float((found["second"] or "0").replace(",", "."))
    offset = int(found["hours"] or 0) * 3600 + int(found["minutes"] or 0) * 60
    return seconds, (-offset if found["sign"] == "-" else offset) if found["zone"] else np.nan
