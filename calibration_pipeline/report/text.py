"""Figures and users' text as they are shown. A missing figure is an empty string."""

import re
from collections.abc import Callable, Sequence

from calibration_pipeline.checks.words import figure, percent, score

# Control characters, those that reorder or break a line, and those that XML or UTF-8 cannot hold.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# A float spelled in full. Within a quoted value or a name, the digits are the user's own.
_FULL_FLOAT = re.compile(r"""(?<![\w.'"/=])(?<!\w-)(\d+\.0{0,6}\d{8})\d{5,}(?=e[-+]\d|\.?(?![\w.'"]))""")
# A joiner is part of the spelling in Persian and in emoji, but `repr` escapes it, and stored messages have it so.
_ESCAPED_JOINER = re.compile(r"(?<=[^\x00-\x7f])\\u(200[cd])")


def printable(text: str) -> str:
    r"""Spell out whatever would act on a terminal or a page instead of showing on it, and cut a float short.

    >>> print(printable("a\x1b[2J\n"))
    a\x1b[2J\n
    >>> printable("exactly 0.9999998807907104, of model 'lr-0.30000000000000004'")
    "exactly 0.99999988…, of model 'lr-0.30000000000000004'"
    """
    joined = _ESCAPED_JOINER.sub(lambda found: chr(int(found[1], 16)), text)
    short = _FULL_FLOAT.sub(r"\1…", joined)
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), short)


def signed_points(difference: float | None) -> str:
    if difference is None:
        return ""
    return _signed(f"{difference * 100:.1f}" if abs(difference) >= 0.001 else figure(difference * 100, 1))


def signed_score(difference: float) -> str:
    return _signed(score(difference))


def _signed(number: str) -> str:
    return number if number.startswith("-") else f"+{number}"


def span(ends: Sequence[float] | None, each: Callable[[float], str] = percent) -> str:
    return " to ".join(map(each, ends or ()))
