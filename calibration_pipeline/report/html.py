"""The self-contained HTML report of an audit or a run."""

from collections.abc import Sequence

from calibration_pipeline.report import plots, tabulate, wording
from calibration_pipeline.report.templating import render
from calibration_pipeline.report.wording import Json

MOST_MODELS = 100
MOST_SEGMENTS = 20


def render_html(report: Json, trend: Sequence[Json] | None = None) -> str:
    """`trend` has the newest revision of each fit date, oldest first."""
    fits = trend or []
    trend_groups = dict.fromkeys(group["name"] for fit in fits for group in fit["groups"]) if len(fits) > 1 else ()
    page = render(
        "report.html.j2",
        report=report,
        scale=wording.scale_of(report),
        run=wording.is_run(report),
        audits=wording.audits(report),
        models=tabulate.models(report, MOST_MODELS),
        segments=tabulate.segments(report, MOST_SEGMENTS),
        fits=fits,
        trend_groups=trend_groups,
        plots=plots,
        tabulate=tabulate,
        wording=wording,
    )
    # A plain string: adding text to Markup would escape it.
    return str(page).lstrip()
