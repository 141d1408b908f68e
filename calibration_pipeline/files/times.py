"""Cells that hold dates and times, as Unix seconds."""

from collections.abc import Sequence
from datetime import date

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from calibration_pipeline.files.columns import Column, Flags, matches
from calibration_pipeline.files.words import BLANKS, plain
from calibration_pipeline.stats.scales import Floats, Ints

DAY = 86_400
EPOCH = date(1970, 1, 1)
MAX_TIME_BYTES = 200
UNREADABLE = "is not a date or time that can be read. Write it like 2024-01-31 or 2024-01-31 18:30+01:00."
PARTS = r"(?s)^(?P<day>.*?)(?:(?:t|,?\s+(?:at\s+)?)(?P<clock>\d{1,2}:\d\d[\d:.,]*\s*(?:[ap]\.?m\.?)?)(?P<zone>.*))?$"
# Formats for pandas, of dates whose parts `_day_parts` has put one space apart.
CLEAR_DATES = ("%Y %m %d", "%Y %b %d", "%d %b %Y", "%d %b %y", "%b %d %Y", "%b %d %y")
DATES_BY_ORDER = {"dmy": ("%d %m %Y", "%d %m %y"), "mdy": ("%m %d %Y", "%m %d %y"), "ymd": ("%y %m %d",)}
CLOCKS = ("%H:%M:%S", "%H:%M", "%H:%M:%S.%f", "%I:%M%p", "%I:%M:%S%p", "%I:%M:%S.%f%p")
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
        clock = np.where(timed, clock, clock + DAY)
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
    cells = column.cells
    timed = np.ones(len(cells), bool)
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
    """Days, clocks and zones are read apart, because each has few spellings even where the whole has many."""
    # On a long text, the patterns below could take hours.
    column.refuse(np.asarray(pc.binary_length(column.distinct)) > MAX_TIME_BYTES, UNREADABLE)
    texts = pc.ascii_lower(pc.utf8_normalize(column.distinct, "NFKC"))
    counted = matches(texts, r"\d+([.,]\d+)?(e\+?\d\d?)?")
    parts = pc.extract_regex(pc.if_else(counted, "", texts), PARTS)
    day_codes, days = _factorize(parts.field("day"))
    clock_codes, clocks = _factorize(parts.field("clock"))
    zone_codes, zones = _factorize(parts.field("zone"))
    clock = _days(column, days, day_codes) + _clocks(clocks)[clock_codes]
    offset = _offsets(zones)[zone_codes]
    unknown_zone = np.isnan(offset) & np.asarray(zones.str.strip() != "")[zone_codes]
    clock[unknown_zone] = np.nan
    timed = np.asarray(clocks != "")[clock_codes]
    count = pc.replace_substring(texts.filter(counted), ",", ".").cast(pa.float64())
    clock[counted], offset[counted], timed[counted] = _read_counted(np.asarray(count), column.epoch)
    blank = days.map(plain).isin(BLANKS | {"0000-00-00"})[day_codes] & ~counted
    column.refuse(np.isnan(clock) & ~blank, UNREADABLE)
    return clock[column.codes], offset[column.codes], timed[column.codes]


def _factorize(texts: pa.Array) -> tuple[Ints, pd.Index]:
    return pd.factorize(pd.Index(texts, dtype="str"))


def _parse(texts: pd.Index, formats: Sequence[str]) -> Floats:
    """Unix seconds by the first format that fits each text, or NaN."""
    seconds = np.full(len(texts), np.nan)
    for spelling in formats:
        unread = np.isnan(seconds) & (texts != "")
        parsed = pd.to_datetime(texts[unread], format=spelling, errors="coerce", utc=True).as_unit("us")
        seconds[unread] = (parsed - pd.Timestamp(EPOCH, tz="UTC")).total_seconds()
    return seconds


def _read_counted(count: Floats, epoch: date) -> Reading:
    """Excel's day numbers (1927 to 2173), YYYYMMDD, and Unix time (1973 to 2096) in s, ms, us or ns."""
    excel = (count >= 1e4) & (count < 1e5)
    compact = (count >= 19e6) & (count < 22e6)
    clock = np.full(len(count), np.nan)
    offset = np.full(len(count), np.nan)
    clock[excel] = np.rint((count[excel] + (epoch - EPOCH).days) * DAY)
    clock[compact] = _parse(pd.Index(count[compact].astype(int).astype(str)), ["%Y%m%d"])
    for per_second in (1, 1e3, 1e6, 1e9):
        unix = (count >= 1e8 * per_second) & (count < 4e9 * per_second)
        clock[unix] = count[unix] / per_second
        offset[unix] = 0
    return clock, offset, ~np.isnan(offset) | (count % 1 > 0)


def _days(column: Column, days: pd.Index, codes: Ints) -> Floats:
    """The midnight of each distinct cell's day, in the one order of day and month that fits the whole column."""
    parts = _day_parts(days)
    by_order = {order: _parse(parts, CLEAR_DATES + formats)[codes] for order, formats in DATES_BY_ORDER.items()}
    if column.date_order:
        given = by_order[column.date_order]
        other = by_order["dmy" if column.date_order == "mdy" else "mdy"]
        column.refuse(np.isnan(given) & ~np.isnan(other), f"does not fit --date-order {column.date_order}.")
        return given
    if not days.str.fullmatch(r"\d\d-\d\d-\d\d").any():
        del by_order["ymd"]
    readings = np.array(list(by_order.values()))
    lost = np.isnan(readings) & ~np.isnan(readings).all(axis=0)
    fitting = readings[~lost.any(axis=1)]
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


def _day_parts(days: pd.Index) -> pd.Index:
    """Day, month and year, one space apart and in the order written; "" for other text.

    >>> list(_day_parts(pd.Index(["monday, july 15th, 2024", "15jul24", "31.01.2024"])))
    ['jul 15 2024', '15 jul 24', '31 01 2024']
    """
    days = days.str.replace(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|[年月日.,/-]", " ", regex=True)
    days = days.str.replace(r"(\d)(?:st|nd|rd|th)\b", r"\1", regex=True)
    days = days.str.replace(r"([a-z]{3})[^\d\s]*", r" \1 ", regex=True)
    days = days.str.replace(r"\s+", " ", regex=True).str.strip()
    # Nothing else may reach pandas, which reads the words "now" and "today" in any format.
    return days.where(days.str.count(" ") == 2, "")


def _clocks(clocks: pd.Index) -> Floats:
    """Seconds since midnight; 0 where no time of day is given."""
    clocks = clocks.str.replace(r"\s*([ap])\.?m\.?", r"\1m", regex=True).str.replace(",", ".").str.strip()
    seconds = _parse("1970 " + clocks, [f"%Y {spelling}" for spelling in CLOCKS])
    seconds[clocks == ""] = 0
    seconds[clocks.isin(["24:00", "24:00:00"])] = DAY
    return seconds


def _offsets(zones: pd.Index) -> Floats:
    """Seconds ahead of UTC; NaN where no offset is stated."""
    zones = zones.str.replace(r"^\s*(z|utc|gmt)$", "+00", regex=True)
    zones = zones.str.replace(r"^\s*(z|utc|gmt)?\s*", "", regex=True)
    seconds = -_parse("1970-01-01T00:00" + zones, ["ISO8601"])
    return np.where(zones.str.startswith(("+", "-")), seconds, np.nan)
