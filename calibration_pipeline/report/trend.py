"""The fit dates that a report's trend shows, and their values."""

from collections.abc import Sequence
from datetime import date

from calibration_pipeline.checks.words import score
from calibration_pipeline.report.table import Table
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
    step = -(-len(trend) // MOST_ROWS)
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
