"""The runbook, which ships with the package so that a failed check can show its own section."""

import re
from functools import cache
from importlib.resources import files


@cache
def text() -> str:
    """As Markdown without links, since the other pages do not travel with it."""
    markdown = files(__package__).joinpath("runbook.md").read_text(encoding="utf-8")
    markdown = re.sub(r"\[([^]]+)\]\(#[^)]+\)", r"\1", markdown)
    return re.sub(r"\[([^]]+)\]\(([\w.]+)[^)]*\)", r"\1 (docs/\2)", markdown)


@cache
def sections() -> dict[str, str]:
    """By heading. Each check has one under its name."""
    parts = re.split(r"^## (.+)$", text(), flags=re.MULTILINE)
    return {heading: body.strip() for heading, body in zip(parts[1::2], parts[2::2], strict=True)}


def check_names() -> list[str]:
    """The headings that are not sentences. Among them is `nothing_open`, which only Dagster evaluates."""
    return [heading for heading in sections() if heading.isidentifier()]


def section(check: str) -> str:
    """Without its heading."""
    return sections()[check]
