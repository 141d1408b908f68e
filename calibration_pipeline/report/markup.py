"""What the pages' templates cannot work out for themselves: sentences, the room for a table, and the runbook."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from calibration_pipeline.checks import runbook, words
from calibration_pipeline.report.table import Table
from calibration_pipeline.report.text import printable
from calibration_pipeline.results import TableRow, Verdict

LONG_CELL = 20
"""A name with more characters than this may break anywhere."""
TABLE_WIDTHS = (32, 40, 47, 54, 60, 72, 88, 108, 132)
"""In widths of a digit. The style sheet has a rule for each, since a container query takes no variable."""

_ACCEPTING = "Accepting a known finding"
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_NAME_OR_COMMAND = re.compile(rf"(?<![^\s(])`([^`]+)`|({_RIGHT_TO_LEFT}(?:[^&`]*{_RIGHT_TO_LEFT})?)")


def prose(text: str) -> Markup:
    """A sentence, with its `commands` set as code. A name in Arabic or Hebrew would pull figures to its other side."""

    def tagged(found: re.Match[str]) -> str:
        return f"<code>{found[1]}</code>" if found[1] else f"<bdi>{found[2]}</bdi>"

    return Markup(_NAME_OR_COMMAND.sub(tagged, str(escape(printable(text)))))


@dataclass(frozen=True)
class Layout:
    needs: int
    """One of `TABLE_WIDTHS`."""
    classes: list[str]
    """Of each column's cells."""


def layout(table: Table) -> Layout:
    """The least width in which the table keeps its columns, and how their cells may break."""
    classes = []
    total = 0.0
    for index, header in enumerate(table.headers):
        cells = [row[index] for row in table.rows]
        # What names a row is kept on one line if it is short. Other cells break at their spaces.
        width = max(map(_longest_word if index else len, cells))
        names = ["words"] if header in table.words else []
        if names and width > LONG_CELL:
            names.append("long")
            width = LONG_CELL
        elif not index or not any(" " in cell for cell in cells):
            names.append("whole")
        classes.append(" ".join(names))
        total += max(width, _longest_word(header)) + 1.6
    return Layout(next((width for width in TABLE_WIDTHS if width >= total), TABLE_WIDTHS[-1]), classes)


def _longest_word(text: str) -> int:
    return max(map(len, text.split()), default=0)


def check_table(rows: Sequence[TableRow]) -> Table:
    """The rows behind a verdict."""
    names = list(dict.fromkeys(name for row in rows for name in row))
    headers = {name: name if name == "n" else words.sentence(name) for name in names}
    records = [{headers[name]: _cell(row.get(name)) for name in names} for row in rows]
    worded = {header for record in records for header, cell in record.items() if re.search(r"^no$|[^\W\d]{3}", cell)}
    return Table.of(records, *worded, *list(headers.values())[:1])


def _cell(value: str | int | float | bool | None) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return f"{value:,}"
    if isinstance(value, float):
        return f"{value:z.6g}"
    # A stored difference that is only the rounding of sums may carry a sign.
    return re.sub(r"(?<!\S)-(0\.0+)(?!\S)", r"+\1", value or "")


def runbook_sections(failed: Sequence[Verdict]) -> dict[str, Markup]:
    """By heading: the section of each of these checks, then the sections to which those refer."""
    own = {check.name: runbook.section(check.name) for check in failed}
    text = " ".join(own.values())
    headings: list[str] = [*own, *(name for name in words.GUIDES if f"`{name}`" in text)]
    if "accept the finding" in text.lower():
        headings.append(_ACCEPTING)
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    return {heading: Markup(markdown.render(runbook.section(heading))) for heading in headings}
