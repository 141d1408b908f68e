"""Reports for the terminal: the conclusion, and whatever changes how it should be read."""

from itertools import zip_longest

from calibration_pipeline.checks import words
from calibration_pipeline.config import describe_settings
from calibration_pipeline.report import tabulate, wording
from calibration_pipeline.report.console import STATUS_STYLES, TONE_STYLES, console, say, say_labelled, show_table
from calibration_pipeline.results import (
    AuditReport,
    BackfillReport,
    History,
    Report,
    RunReport,
)

MOST_OFF = 3
MOST_THRESHOLDS = 20


def show_audit(report: AuditReport) -> None:
    # Failed checks follow at once, so a line that counts them is needed only above the conclusion.
    repeats = wording.failed_checks(report) and not wording.alarming(report)
    _lead(report, "" if repeats else wording.outcome(report))
    _findings(report)
    say(*wording.thresholds(report))
    caption, answers = tabulate.thresholds(report, MOST_THRESHOLDS)
    say(caption)
    show_table(answers)
    for sentence, group in zip_longest(report.summary, report.groups):
        say(sentence, wording.hit_rates(group, report.label_scale) if group else "")
    for table in tabulate.furthest_off(report, MOST_OFF):
        show_table(table)
    _footer(report)


def show_run(report: RunReport) -> None:
    _lead(report, f"{wording.outcome(report)} {wording.publishing(report)}")
    _findings(report)
    show_table(tabulate.maps(report))
    say(*wording.unscored(report), wording.largest_change(report))
    _footer(report)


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


def _lead(report: Report, outcome: str) -> None:
    """The conclusion, what to do, the worst model and segment, and how it all ended."""
    alarming = wording.alarming(report)
    if alarming:
        _with_status("fail", outcome)
    if conclusion := report.conclusion:
        say(f"{conclusion.headline}.", style=TONE_STYLES[conclusion.tone])
        say(wording.action(report), *conclusion.worst)
    else:
        say(*report.summary)
    if alarming or not outcome:
        return
    if report.status == "pass" and not (conclusion and conclusion.tone == "good"):
        # A green PASS would be read as a word on the label.
        say(outcome)
    else:
        _with_status(report.status, outcome)


def _findings(report: Report) -> None:
    console().line()
    for check in wording.failed_checks(report):
        _with_status(check.status, f"{check.name}: {wording.with_runbook(check)}")
    for note in report.notes:
        say_labelled("Note:", "bold", note)


def _footer(report: Report) -> None:
    say(f"{wording.basis_in_brief(report)} For the rest, add --html FILE or --json.", style="dim")


def _with_status(status: str, text: str) -> None:
    say_labelled(wording.STATUS[status], STATUS_STYLES[status], text)


def _paragraphs(*texts: str) -> None:
    for text in filter(None, texts):
        console().line()
        say(text)
