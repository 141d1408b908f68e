"""The self-contained HTML report."""

from typing import Any


def render_html(report: dict[str, Any], trend: list[dict[str, Any]] | None = None) -> str:
    raise NotImplementedError
