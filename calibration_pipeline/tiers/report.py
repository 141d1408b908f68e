"""A study and a drawn sample, for the terminal and as a page."""

from calibration_pipeline.checks.words import counted, percent
from calibration_pipeline.report.console import (
    STATUS_STYLES,
    TONE_STYLES,
    console,
    heading,
    say,
    say_labelled,
    show_table,
)
from calibration_pipeline.report.table import Table
from calibration_pipeline.report.templating import render
from calibration_pipeline.report.text import span
from calibration_pipeline.tiers.judging import Judgement, Weighted
from calibration_pipeline.tiers.results import ModelResult, SampleResult, SavedStudy, StudyResult, TierResult

_PROVISIONAL = (
    'A route is provisional while its interval crosses a boundary. "More needed" is the number of further verdicts '
    "that would reach the minimum, or settle the route if the accuracy held."
)
_BY_MODEL = "Where models differ, the tier's own line has the route that is safe for all, and each model gets its own."
_WEIGHTED = "Spot checks will catch some of those errors. All of these figures are estimates from the sample."


def show_sample(report: SampleResult, then: str) -> None:
    """`then` is the command that judges the sheet."""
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
        say(f"Have people put yes or no in the column `correct`, then run {then}.")
        if report.scale:
            say(f"Once every row is filled, `calibrate audit SHEET --scale {report.scale} --weight weight` works too.")
    else:
        heading("No sheet was written.")


def show_study(report: StudyResult) -> None:
    if conclusion := report.conclusion:
        say(f"{conclusion.headline}.", style=TONE_STYLES[conclusion.tone])
        say(conclusion.action, *conclusion.worst)
    heading(f"Tier study of {report.source}")
    say(_rows(report), _saved(report))
    show_table(_tiers(report, with_models=False))
    if (models := _models(report)).rows:
        console().line()
        show_table(models)
    say(_legend(report), style="dim")
    if weighted := report.weighted:
        heading("Weighted by population")
        say(_overall(weighted))
        show_table(_routes(weighted))
        say(_WEIGHTED, style="dim")
    if failed := [check for check in report.checks if not check.passed]:
        console().line()
        for check in failed:
            say_labelled(f"{check.severity} {check.name}:", STATUS_STYLES[check.status], check.message)
        say(f"`calibrate runbook {failed[0].name}` says more.", style="dim")
    if report.notes:
        console().line()
        say(*report.notes)


def render_study(report: StudyResult) -> str:
    weighted = report.weighted
    page = render(
        "study.html.j2",
        report=report,
        rows=_rows(report),
        saved=_saved(report),
        tiers=_tiers(report, with_models=True),
        provisional=_legend(report),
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


def _legend(report: StudyResult) -> str:
    lines = []
    if any(map(_models_shown, report.tiers)):
        lines.append(_BY_MODEL)
    if any(tier.unsettled for tier in report.tiers):
        lines.append(_PROVISIONAL)
    return " ".join(lines)


def _models_shown(tier: TierResult) -> list[ModelResult]:
    """None where they all take the tier's route, and are no less sure of it."""
    differ = any(m.route != tier.route or (m.more_needed != 0 and tier.more_needed == 0) for m in tier.models)
    return tier.models if differ else []


def _name(tier: TierResult, model: ModelResult | None = None) -> str:
    """What a line is about takes one column, so that its route is in view on a phone."""
    name = f"{tier.segment} / {tier.tier}" if tier.segment else tier.tier
    return f"{name}, {model.model or 'no model'}" if model else name


def _tiers(report: StudyResult, *, with_models: bool) -> Table:
    records = []
    for tier in report.tiers:
        models = _models_shown(tier) if with_models else []
        claimed = span(tier.expected, lambda end: f"{end * 100:g}%")
        blank = f"{tier.blank:,}" if tier.blank else ""
        name = f"{_name(tier)}, all models" if models else _name(tier)
        records.append(_line(name, tier, claimed, blank, tier.population))
        records += [_line(_name(tier, model), model, claimed) for model in models]
    if len(records) > len(report.tiers):
        # The models' names need the room, and the accuracy beside its range says the same.
        records = [record | {"Verdict": ""} for record in records]
    return Table.of(records, "Tier", "Verdict", "Route")


def _models(report: StudyResult) -> Table:
    """For the terminal, which has no room for a model's name beside all the columns."""
    records = [
        {
            "Tier and model": _name(tier, model),
            "Route": _route(model),
            "Accuracy": percent(model.accuracy),
            "n": f"{model.n:,}",
        }
        for tier in report.tiers
        for model in _models_shown(tier)
    ]
    return Table.of(records, "Tier and model", "Route")


def _route(judged: Judgement) -> str:
    return f"{judged.route} (provisional)" if judged.provisional else judged.route


def _line(name: str, judged: Judgement, claimed: str, blank: str = "", population: int | None = None) -> dict[str, str]:
    return {
        "Tier": name,
        "Route": _route(judged),
        "Accuracy": percent(judged.accuracy),
        "Expected": claimed,
        "n": f"{judged.n:,}",
        "Blank": blank,
        "95% interval": span(judged.ci95),
        "Verdict": judged.verdict,
        "More needed": _more(judged, population),
    }


def _more(judged: Judgement, population: int | None) -> str:
    more = judged.more_needed
    if more is None:
        return "on a boundary"
    if population and judged.n + more > population and more:
        return f"{more:,}, beyond its {population:,} rows"
    return f"{more:,}" if more else ""


def _overall(weighted: Weighted) -> str:
    if weighted.accuracy is None:
        return f"None of the {weighted.population:,} rows is in a tier with a verdict."
    return (
        f"Over {weighted.population:,} rows, accuracy is {percent(weighted.accuracy)}; "
        f"{percent(weighted.review_load)} go to {weighted.routes[0].route}, and the other routes let through "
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
