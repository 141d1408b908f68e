"""A study and a drawn sample, for the terminal and as a page."""

from calibration_pipeline.checks.words import counted, percent
from calibration_pipeline.report.console import heading, say, say_labelled, show_table
from calibration_pipeline.report.table import Table
from calibration_pipeline.report.templating import render
from calibration_pipeline.report.text import span
from calibration_pipeline.tiers.judging import Weighted
from calibration_pipeline.tiers.results import SampleResult, SavedStudy, StudyResult, TierResult

_STYLES = {"fail": "bold red", "warn": "bold yellow", "pass": "green"}
_PROVISIONAL = (
    'A route is provisional while its interval crosses a boundary. "More needed" is the number of further verdicts '
    "that would reach the minimum, or settle the route if the accuracy held."
)
_WEIGHTED = "Spot checks will catch some of those errors. All of these figures are estimates from the sample."


def show_sample(report: SampleResult) -> None:
    kind = "Confidence" if report.scale else "Tier"
    records = [
        {
            "Segment": s.segment or "",
            kind: s.tier,
            "Population": f"{s.population:,}",
            "Drawn": f"{s.drawn:,}",
        }
        for s in report.strata
    ]
    show_table(Table.of(records, "Segment", kind))
    say(*report.notes)
    if report.sheet:
        heading(f"Wrote {counted(report.rows, 'row')} to {report.sheet}.")
        say("Have people put yes or no in the column `correct`, then give the sheet to `calibrate study`.")
        if report.scale:
            say(f"Once every row is filled, `calibrate audit SHEET --scale {report.scale} --weight weight` works too.")
    else:
        heading("No sheet was written.")


def show_study(report: StudyResult) -> None:
    say(f"Tier study of {report.source}", style="bold")
    say(_rows(report), _saved(report))
    heading("Tiers")
    show_table(_tiers(report))
    say(_PROVISIONAL if any(tier.more_needed != 0 for tier in report.tiers) else "", style="dim")
    say(report.hint or "", style="bold")
    if weighted := report.weighted:
        heading("Weighted by population")
        say(_overall(weighted))
        show_table(_routes(weighted))
        say(_WEIGHTED, style="dim")
    heading(f"Checks: {report.status}")
    for check in report.checks:
        label = f"{check.severity or 'pass'} {check.name}:"
        say_labelled(label, _STYLES[check.status], check.message)
    if report.notes:
        heading("Notes")
        say(*report.notes)


def render_study(report: StudyResult) -> str:
    weighted = report.weighted
    page = render(
        "study.html.j2",
        report=report,
        rows=_rows(report),
        saved=_saved(report),
        tiers=_tiers(report),
        provisional=_PROVISIONAL,
        overall=weighted and _overall(weighted),
        routes=weighted and _routes(weighted),
        caution=_WEIGHTED,
    )
    return str(page)


def _rows(report: StudyResult) -> str:
    rows = report.rows
    return f"{counted(rows.read, 'row')}: {rows.verified:,} verified, {rows.blank:,} blank and left out."


def _saved(report: StudyResult) -> str:
    if not isinstance(report, SavedStudy):
        return ""
    version = f"{'the new' if report.new_version else 'the unchanged'} routing version {report.version}"
    return f"Saved. {report.view} serves {version}, from all verdicts of the study {report.study}."


def _tiers(report: StudyResult) -> Table:
    records = [
        {
            "Segment": tier.segment or "",
            "Tier": tier.tier,
            "Expected": span(tier.expected, lambda end: f"{end * 100:g}%"),
            "n": f"{tier.n:,}",
            "Blank": f"{tier.blank:,}" if tier.blank else "",
            "Accuracy": percent(tier.accuracy),
            "95% interval": span(tier.ci95),
            "Verdict": tier.verdict,
            "Route": f"{tier.route} (provisional)" if tier.provisional else tier.route,
            "More needed": _more(tier),
        }
        for tier in report.tiers
    ]
    return Table.of(records, "Segment", "Tier", "Verdict", "Route")


def _more(tier: TierResult) -> str:
    more = tier.more_needed
    if more is None:
        return "on a boundary"
    if tier.population and tier.n + more > tier.population and more:
        return f"{more:,}, beyond its {tier.population:,} rows"
    return f"{more:,}" if more else ""


def _overall(weighted: Weighted) -> str:
    if weighted.accuracy is None:
        return f"None of the {weighted.population:,} rows is in a tier with a verdict."
    return (
        f"Over {weighted.population:,} rows, accuracy is {weighted.accuracy:.1%}; "
        f"{weighted.review_load:.1%} go to {weighted.routes[0].route}, and the other routes let through "
        f"about {counted(round(weighted.errors_let_through), 'error')}."
    )


def _routes(weighted: Weighted) -> Table:
    records = [
        {
            "Route": route.route,
            "Rows": f"{route.rows:,}",
            "Share": percent(route.share),
            "Expected errors": f"{route.expected_errors:,.0f}",
        }
        for route in weighted.routes
    ]
    return Table.of(records, "Route")
