"""A table of finished text, which the terminal and the HTML report both draw."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    headers: list[str]
    rows: list[list[str]]
    words: frozenset[str]
    """The headers of the columns that hold words. The others hold figures: right-aligned, never broken."""

    @classmethod
    def of(cls, records: Sequence[Mapping[str, str]], *words: str) -> "Table":
        """Each record maps header to cell. A column with nothing in it is left out.

        >>> Table.of([{"Tier": "low", "Stated": "", "Calls": "60"}], "Tier").headers
        ['Tier', 'Calls']
        """
        headers = [header for header in (records[0] if records else ()) if any(each[header] for each in records)]
        return cls(headers, [[each[header] for header in headers] for each in records], frozenset(words))
