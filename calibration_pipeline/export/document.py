"""What `calibrate export` prints. A change that would make an existing reader compute wrongly needs a new VERSION."""

import math
from dataclasses import dataclass
from datetime import date
from typing import Literal

from calibration_pipeline.config import Settings
from calibration_pipeline.errors import InputError
from calibration_pipeline.export.examples import Example, examples
from calibration_pipeline.results import Result
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.steps.versions import PublishedMap, published_maps
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.history.store import existing_store

FORMAT = "calibration-maps"
VERSION = 1

Interpolation = Literal["none", "log_odds", "linear"]


@dataclass(frozen=True, kw_only=True)
class ExportedScale:
    name: str
    low: float | None
    """None where there is no lower end, as JSON has no infinity."""
    high: float
    slack: float
    whole: bool
    tiers: list[str]


@dataclass(frozen=True)
class ExportedAdjustment:
    shift: float
    tilt: float


@dataclass(frozen=True)
class Combination:
    values: list[str]
    probabilities: list[float]


@dataclass(frozen=True, kw_only=True)
class ExportedGroup:
    picks: list[str] | None
    fit_date: date
    revision: int
    interpolation: Interpolation
    knots: list[float]
    probabilities: list[float]
    columns: list[str]
    pivot: float
    adjustments: dict[str, dict[str, ExportedAdjustment]]
    """By column and value."""
    combinations: list[Combination]
    examples: list[Example]


@dataclass(frozen=True, kw_only=True)
class Export(Result):
    format: str = FORMAT
    version: int = VERSION
    source: str
    scale: ExportedScale
    groups: dict[str, ExportedGroup]


def export_maps(db: Database, settings: Settings, fit_date: date | None) -> Export:
    """The maps of the `_current` view, or of a date's column. It only reads."""
    store = existing_store(db, settings)
    published = published_maps(store, fit_date)
    source = settings.source
    picks: dict[str, list[str] | None] = {"all": None}
    if source.pick:
        picks = {"single": list(source.single_picks), "two_way": list(source.two_way_picks)}
    # Maps from before `source.pick` was set or unset stay in the history, but no row gets them.
    served = {group: published[group] for group in picks if group in published}
    if not served:
        raise InputError(f"the published groups are {sorted(published)}, but source.pick gives {sorted(picks)}")
    return Export(
        source=store.name,
        scale=_scale(next(iter(served.values())).map.scale),
        groups={group: _group(each, picks[group]) for group, each in served.items()},
    )


def _scale(scale: Scale) -> ExportedScale:
    return ExportedScale(
        name=scale.name,
        low=scale.low if math.isfinite(scale.low) else None,
        high=scale.high,
        slack=float(f"{scale.bounds[1] - scale.high:.10g}"),
        whole=scale.whole,
        tiers=list(scale.tiers),
    )


def _group(published: PublishedMap, picks: list[str] | None) -> ExportedGroup:
    fitted = published.map
    interpolation, knots = _knots(fitted)
    adjustments: dict[str, dict[str, ExportedAdjustment]] = {column: {} for column in fitted.columns}
    for (column, value), adjustment in sorted(fitted.parts.items()):
        adjustments[column][value] = ExportedAdjustment(*adjustment)
    return ExportedGroup(
        picks=picks,
        fit_date=published.fit_date,
        revision=published.revision,
        interpolation=interpolation,
        knots=knots,
        probabilities=fitted.probabilities.tolist(),
        columns=list(fitted.columns),
        pivot=fitted.pivot,
        adjustments=adjustments,
        combinations=[Combination(list(key), fitted.combinations[key].tolist()) for key in sorted(fitted.combinations)],
        examples=examples(fitted),
    )


def _knots(fitted: CalibrationMap) -> tuple[Interpolation, list[float]]:
    scale = fitted.scale
    if scale.discrete:
        return "none", list(range(int(scale.low), int(scale.high) + 1))
    if fitted.coordinates is None:
        return "linear", scale.knots.tolist()
    return "log_odds", fitted.coordinates.tolist()
