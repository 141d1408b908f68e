"""The self-contained HTML report of an audit or a run."""

from collections.abc import Sequence

from calibration_pipeline.report import plots, tabulate, wording
from calibration_pipeline.report.templating import render
from calibration_pipeline.results import (
    ListedFit,
    Report,
    RunReport,
)

MOST_MODELS = 100
MOST_SEGMENTS = 20


def render_html(report: Report, trend: Sequence[ListedFit] = ()) -> str:
    """`trend` has the newest revision of each fit date, oldest first."""
    trend_groups = dict.fromkeys(group.name for fit in trend for group in fit.groups) if len(trend) > 1 else ()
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
        fits=trend,
        trend_groups=trend_groups,
        plots=plots,
        tabulate=tabulate,
        wording=wording,
    )
    # A plain string: adding text to Markup would escape it.
    return str(page).lstrip()
