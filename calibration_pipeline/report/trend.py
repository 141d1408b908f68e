"""The fit dates that a report's trend shows, as a table and as a plot."""

import math
from collections.abc import Sequence
from datetime import date
from itertools import groupby

from calibration_pipeline.checks.words import score
from calibration_pipeline.report import axes, wording
from calibration_pipeline.report.axes import LEFT, RIGHT, Axis
from calibration_pipeline.report.table import Table
from calibration_pipeline.report.templating import render
from calibration_pipeline.report.text import span
from calibration_pipeline.results import Fit, ListedFit, ListedGroup

MOST_ROWS = 8


def including(fit: Fit, recent: Sequence[ListedFit]) -> list[ListedFit]:
    """A report may be of a date before all the recent ones."""
    if not recent or any(each.fit_date == fit.fit_date for each in recent):
        return list(recent)
    groups = [
        ListedGroup(
            name=group.name,
            n_train=group.n_train,
            n_holdout=group.n_holdout,
            band=group.band,
            brier=group.holdout.brier if group.holdout else None,
            brier_raw=group.holdout.brier_raw if group.holdout else None,
            brier_constant=group.holdout.brier_constant if group.holdout else None,
            published=group.name in fit.published,
            serving=False,
            current=False,
        )
        for group in fit.groups
    ]
    own = ListedFit(fit_date=fit.fit_date, revision=fit.revision, status=fit.status, groups=groups, failed=[])
    return sorted([own, *recent], key=lambda each: each.fit_date)


def values(trend: Sequence[ListedFit], group: str, own_date: date | None) -> Table:
    """Of dates spread evenly from the newest back, and of the first and the report's own."""
    step = math.ceil(len(trend) / MOST_ROWS)
    dates = {trend[0].fit_date, own_date, *(fit.fit_date for fit in trend[::-step])}
    return Table.of([_row(fit, group) for fit in trend if fit.fit_date in dates], "Fit date")


def _row(fit: ListedFit, name: str) -> dict[str, str]:
    group = next((each for each in fit.groups if each.name == name), None)
    briers = (group.brier, group.brier_constant, group.brier_raw) if group else (None, None, None)
    return {
        "Fit date": str(fit.fit_date),
        "Band": span(group.band) if group and group.published else "withheld",
        **{header: score(each, *briers) for header, each in zip(("Map", "Constant", "Raw label"), briers, strict=True)},
    }


def trend_svg(trend: Sequence[ListedFit], group: str, own_date: date | None = None) -> str:
    """A group's band and holdout scores by fit date, from two or more dates, oldest first.

    It marks the report's own date, or else the newest, and gives that date's values.
    """
    days = [fit.fit_date.toordinal() for fit in trend]
    margin = (days[-1] - days[0]) / 40
    x = Axis(days[0] - margin, days[-1] + margin, LEFT, RIGHT)
    by_name = [{each.name: each for each in fit.groups} for fit in trend]
    fits = [(x(day), groups.get(group)) for day, groups in zip(days, by_name, strict=True)]
    bands = [(at, fit.band) for at, fit in fits if fit and fit.band]
    scores = {
        "brier_raw": [(at, fit.brier_raw if fit else None) for at, fit in fits],
        "brier_constant": [(at, fit.brier_constant if fit else None) for at, fit in fits],
        "brier": [(at, fit.brier if fit else None) for at, fit in fits],
    }
    band_y = axes.percentages([end for _, band in bands for end in band], 170, 72)
    briers = [value for each in scores.values() for _, value in each if value is not None]
    score_y = axes.linear(briers, 340, 210, lambda tick, decimals: f"{tick:.{max(decimals, 3)}f}")
    step = math.ceil((days[-1] - days[0]) / 2)
    marked = own_date or trend[-1].fit_date
    index = days.index(marked.toordinal())
    marked_at, shown = fits[index]
    values = {name: points[index][1] for name, points in scores.items()}
    return render(
        "trend.svg.j2",
        title=f"{wording.group_title(group)} by fit date",
        x=x,
        dates=[(x(day), date.fromordinal(day)) for day in range(days[0], days[-1] + 1, step)],
        mark=f"{'This report' if own_date else 'Newest'}, {marked}",
        marked_at=marked_at,
        band=span(shown.band) if shown else "",
        values={name: score(value, *values.values()) for name, value in values.items()},
        dots={name: score_y(value) for name, value in values.items() if value is not None},
        band_y=band_y,
        score_y=score_y,
        bands=[(at, band_y(low), band_y(high)) for at, (low, high) in bands],
        bar_width=min(max(round(0.7 * (x(days[0] + 1) - x(days[0])), 1), 1), 10),
        lines={name: _runs(points, score_y) for name, points in scores.items()},
        withheld=[at for at, fit in fits if not (fit and fit.published)],
    )


def _runs(points: Sequence[tuple[float, float | None]], y: Axis) -> list[list[tuple[float, float]]]:
    """A line breaks at a date that has no score."""
    stretches = groupby(points, lambda point: point[1] is None)
    return [[(at, y(value or 0)) for at, value in stretch] for missing, stretch in stretches if not missing]
