"""The confidence column: its labels in the scale's own units, and whether the scale can be right."""

import numpy as np

from calibration_pipeline.config import Settings
from calibration_pipeline.errors import InputError
from calibration_pipeline.files.columns import Column
from calibration_pipeline.files.numbers import Numbers, numbers
from calibration_pipeline.files.words import OFF_SCALE, tiers
from calibration_pipeline.stats.scales import Floats, Scale

COMMON_SCALES = ("probability", "1-10", "0-10", "percent", "tiers")


def read_labels(column: Column, settings: Settings) -> tuple[Floats, list[str]]:
    """The labels, and notes on them. A stray label stays off the scale; a wrong scale is an error."""
    scale = settings.scale
    given = "scale" in settings.source.model_fields_set
    read = numbers(column)
    labels = _labels(column, read, scale)
    present = ~np.isnan(labels)
    off = present & ~_on_scale(labels, scale)
    named = f"the scale {scale.name}" if given else f"the default scale {scale.name}"
    if scale.tiers:
        named += f" ({', '.join(scale.tiers)})"
    # Many different strays are another scale; one or two are a fault in the data, which the audit counts.
    scattered = not given and off.sum() > present.sum() / 5 and len(np.unique(labels[off])) >= 5
    if off.sum() > present.sum() / 2 or scattered:
        raise InputError(
            f"{column.quote(off)} is not on {named}, like {off.sum():,} of the {present.sum():,} values. "
            + _advice(column, read, settings)
        )
    bare = ~np.isnan(read.values) & ~read.percent
    if (not given or scale.high == 100) and _look_like_probabilities(read):
        raise InputError(
            f"{column.quote(bare)} and the other values lie between 0 and 1, which is unlikely on {named}. "
            "If they are probabilities, pass --scale probability."
        )
    notes = []
    if off.any():
        advice = " If 0 is a level, pass --scale 0-10." if not given and (labels == 0).any() else ""
        notes.append(f"Values that are not on {named}: {off.sum():,}, first in {column.quote(off)}.{advice}")
    top = labels[present & ~off].max(initial=0)
    if not given and 0 < top <= 5:
        notes.append(
            f"No confidence is above {top:g}, and {named} reads that as {top / scale.high:.0%}. "
            "If the scale is 1-5, pass --scale 1-5."
        )
    return labels, notes


def _labels(column: Column, read: Numbers, scale: Scale) -> Floats:
    if scale.tiers:
        return tiers(column, scale.tiers)
    labels = np.where(read.unreadable, OFF_SCALE, read.values)
    marked = read.percent & ~read.unreadable
    if scale.name == "probability":
        labels[marked] = np.round(labels[marked] / 100, 15)
    elif scale.high != 100:
        labels[marked] = OFF_SCALE
    return labels


def _on_scale(labels: Floats, scale: Scale) -> np.ndarray:
    return np.asarray(labels > 0 if scale.tiers else ~np.isnan(scale.positions(labels)))


def _look_like_probabilities(read: Numbers) -> bool:
    values = read.values[~np.isnan(read.values) & ~read.percent]
    if not len(values) or values.max() > 1:
        return False
    return not read.percent.any() or bool((values % 1).any())


def _advice(column: Column, read: Numbers, settings: Settings) -> str:
    names = ("percent",) if read.percent.any() else COMMON_SCALES
    # Half points out of ten would fit "percent", and be misread.
    small = not read.percent.any() and not (read.values > 10).any()
    for name in names:
        scale = Scale.parse(name, settings.tiers.names)
        labels = _labels(column, read, scale)
        fits = _on_scale(labels, scale).sum() >= 0.9 * (~np.isnan(labels)).sum()
        if fits and not (name == "percent" and small):
            return f"They fit --scale {name}."
    return (
        "Name the scale with --scale: percent, probability, tiers (see tiers.names) or whole numbers such "
        "as 1-5; or name another column with --confidence."
    )
