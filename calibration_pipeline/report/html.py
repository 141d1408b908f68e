"""The self-contained HTML report of an audit or a run."""

from collections.abc import Sequence

from calibration_pipeline.report import plots, tabulate, trend, wording
from calibration_pipeline.report.templating import render
from calibration_pipeline.results import Fit, ListedFit, Report, RunReport

MOST_MODELS = 100
MOST_SEGMENTS = 20


def render_html(report: Report, recent: Sequence[ListedFit] = ()) -> str:
    """`recent` has the newest revision of each fit date, oldest first."""
    fits = trend.including(report, recent) if isinstance(report, Fit) else recent
    trend_groups = dict.fromkeys(group.name for fit in fits for group in fit.groups) if len(fits) > 1 else ()
    page = render(
        "report.html.j2",
        report=report,
        scale=report.label_scale,
        run=isinstance(report, RunReport),
        audits=report.audits,
        models=tabulate.models(report, MOST_MODELS),
        thresholds=tabulate.thresholds(report, MOST_MODELS),
        segments=tabulate.segments(report, MOST_SEGMENTS),
        most_parts=MOST_SEGMENTS,
        fits=fits,
        own_date=report.fit_date if isinstance(report, Fit) else None,
        trend=trend,
        trend_groups=trend_groups,
        plots=plots,
        tabulate=tabulate,
        wording=wording,
    )
    # A plain string: adding text to Markup would escape it.
    return str(page).lstrip()
