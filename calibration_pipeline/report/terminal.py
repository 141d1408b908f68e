"""Reports for the terminal: the story of the HTML report, in brief."""

from calibration_pipeline.checks import words
from calibration_pipeline.config import describe_settings
from calibration_pipeline.report import tabulate, wording
from calibration_pipeline.report.console import console, heading, say, say_labelled, show_table
from calibration_pipeline.results import (
    AuditReport,
    BackfillReport,
    History,
    Report,
    RunReport,
)

MOST_ROWS = 5
MOST_THRESHOLDS = 20
_STYLES = {"pass": "bold green", "warn": "bold yellow", "fail": "bold red"}


def show_audit(report: AuditReport) -> None:
    _verdict(report)
    _paragraphs(*wording.thresholds(report))
    caption, answers = tabulate.thresholds(report, MOST_THRESHOLDS)
    _paragraphs(caption)
    show_table(answers)
    _failed_checks(report)
    scale = report.label_scale
    for audit in report.groups:
        heading(f"{wording.group_title(audit.name)} by confidence")
        show_table(tabulate.buckets(audit, scale))
        if not all(inversion.confirmed for inversion in wording.surest_inversions(audit).values()):
            say("? marks a fall that may be noise.", style="dim")
        if audit.tail and audit.tail.values:
            heading("The tail")
            show_table(tabulate.tail(audit, scale))
    _details(report)
    _outcome(report)


def show_run(report: RunReport) -> None:
    _verdict(report)
    for group in report.groups:
        withheld = "" if group.name in report.published else "Withheld. "
        _paragraphs(f"{withheld}{wording.band_and_score(group)} {wording.fitted_on(group)}")
        show_table(tabulate.holdout(group))
        show_table(tabulate.holdout_parts(group, MOST_ROWS))
        _paragraphs(" ".join(wording.changes(group.name, group.changes)), wording.replaced(group))
    _failed_checks(report)
    _details(report)
    _outcome(report)
    say(wording.publishing(report))


def show_backfill(report: BackfillReport) -> None:
    show_table(tabulate.backfill(report))
    _paragraphs(*report.notes, describe_settings(report.settings_file))
    console().line()
    _with_status(report.status, report.summary)


def show_history(report: History) -> None:
    if not report.fits:
        say("No fit is stored yet. `calibrate run` makes one.")
        return
    show_table(tabulate.history(report))
    console().line()
    say("Brier is the map's, on its holdout. The _current view serves the fits marked current.", style="dim")
    failures: dict[str, list[str]] = {}
    newest_revisions = {fit.fit_date: fit for fit in report.fits}
    for fit_date, fit in reversed(newest_revisions.items()):
        for name in fit.failed:
            failures.setdefault(name, []).append(str(fit_date))
    for name, dates in failures.items():
        _with_status("fail", f"{name}: {words.listed(dates)}.")
    if report.held_at:
        say(f"Rolled back to {report.held_at}, until `calibrate rollback --release`.", style="bold")


def _verdict(report: Report) -> None:
    say(wording.title(report), style="bold")
    for note in report.notes:
        say_labelled("Note:", "bold", note)
    _paragraphs(*report.summary)


def _failed_checks(report: Report) -> None:
    for check in wording.failed_checks(report):
        console().line()
        _with_status(check.status, f"{check.name}: {check.message}")


def _details(report: Report) -> None:
    for caption, table in [tabulate.models(report, MOST_ROWS), *tabulate.segments(report, MOST_ROWS)]:
        _paragraphs(caption)
        show_table(table)
    console().line()
    say(wording.scale(report), *wording.basis(report))


def _outcome(report: Report) -> None:
    console().line()
    _with_status(report.status, wording.outcome(report))


def _with_status(status: str, text: str) -> None:
    say_labelled(wording.STATUS[status], _STYLES[status], text)


def _paragraphs(*texts: str) -> None:
    for text in filter(None, texts):
        console().line()
        say(text)
