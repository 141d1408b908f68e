"""Figures and users' text as they are shown. A missing figure is an empty string."""

import re
from collections.abc import Callable, Sequence

from calibration_pipeline.checks.words import figure, percent, score

# Control characters, those that reorder or break a line, and those that XML or UTF-8 cannot hold.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    r"""Spell out whatever would act on a terminal or a page instead of showing on it.

    >>> print(printable("a\x1b[2J\n"))
    a\x1b[2J\n
    """
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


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
