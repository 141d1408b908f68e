"""Audits and maps as fragments of a notebook's page. They bring no style sheet, which would restyle all of it."""

from dataclasses import replace

import numpy as np

from calibration_pipeline.checks import words
from calibration_pipeline.report import axes, plots, tabulate, wording
from calibration_pipeline.report.table import Table
from calibration_pipeline.report.templating import render
from calibration_pipeline.report.text import span
from calibration_pipeline.results import AuditReport, Knot
from calibration_pipeline.stats.call_counts import SEGMENT
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap

MOST_ROWS = 10
BOTTOM = 230
TOP = 46
# It leaves room for half of the last tick's label.
RIGHT = 360


def audit_fragment(report: AuditReport) -> str:
    fragment = render(
        "notebook_audit.html.j2",
        report=report,
        scale=report.label_scale,
        captioned=[
            tabulate.thresholds(report, MOST_ROWS),
            tabulate.models(report, MOST_ROWS),
            *tabulate.segments(report, MOST_ROWS),
        ],
        plots=plots,
        tabulate=tabulate,
        wording=wording,
    )
    return str(fragment)


def map_fragment(fitted: CalibrationMap) -> str:
    knots = [Knot(**row) for row in fitted.to_rows()]
    own = [(column, value) for column in fitted.columns for value in fitted.values_with_maps(column)]
    fragment = render(
        "notebook_map.html.j2",
        scale=fitted.scale,
        band=span(fitted.band),
        plot=_map_svg(fitted, knots),
        shared=tabulate.map_values(knots),
        own_count=len(own),
        own=_own_maps(fitted, own),
    )
    return str(fragment)


def _own_maps(fitted: CalibrationMap, own: list[tuple[str, str]]) -> Table:
    """The models and segments that depart most, each with the other columns blank."""
    if not own:
        return Table.of([])
    keys = {
        name: np.array([value if column == name else "" for column, value in own], object) for name in fitted.columns
    }
    used = ~fitted.extrapolated
    curves = fitted.knots_of(keys)[:, used]
    gaps = np.abs(curves - fitted.probabilities[used]).max(axis=1)
    records = [
        {
            "Column": own[k][0].removeprefix(SEGMENT),
            "Value": own[k][1],
            "Lowest": words.percent(curves[k].min()),
            "Highest": words.percent(curves[k].max()),
        }
        for k in np.argsort(-gaps, kind="stable")[:MOST_ROWS]
    ]
    return Table.of(records, "Column", "Value")


def _map_svg(fitted: CalibrationMap, knots: list[Knot]) -> str:
    """The shared map over the labels in use, with its knots evenly apart. Empty if there is only one."""
    used = [knot for knot in knots if not knot.extrapolated]
    if len(used) < 2:
        return ""
    labels = tabulate.knot_labels(used)
    last = len(used) - 1
    x = axes.Axis(0, last, axes.LEFT + 12, RIGHT).ticked((k, labels[k]) for k in (0, last, *range(1, last)))
    ends = [end for knot in used for end in knot.ci95]
    y = axes.percentages(ends, BOTTOM, TOP, deciding=fitted.band)
    lower, upper = ([(x(k), y(knot.ci95[end])) for k, knot in enumerate(used)] for end in (0, 1))
    return render(
        "map.svg.j2",
        x=replace(x, note="" if fitted.coordinates is None else "knots evenly spaced"),
        y=y,
        line=[(x(k), y(knot.probability)) for k, knot in enumerate(used)],
        interval=[*lower, *reversed(upper)],
    )
