"""Reports for the terminal."""

from typing import Any


def show_audit(report: dict[str, Any]) -> None:
    print(*report["summary"], *(c["message"] for c in report["checks"]), sep="\n")


show_run = show_audit
show_backfill = show_history = print
