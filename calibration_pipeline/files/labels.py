"""The confidence column: its labels in the scale's own units, and whether the scale can be right."""

import numpy as np

from calibration_pipeline.config import Settings
from calibration_pipeline.errors import InputError
from calibration_pipeline.files.columns import Column, Flags
from calibration_pipeline.files.numbers import Numbers, numbers
from calibration_pipeline.files.words import tiers
from calibration_pipeline.stats.scales import SLACK, Floats, Scale

UNREADABLE = np.inf
"""The label of a cell that holds no number: on no scale, and yet not missing."""
# Up to this share, values that fit another scale get a note. Beyond it they stop the command.
_FEW = 0.05
_OR_SCORE = "If they only rank the calls, pass --scale score."


def read_labels(column: Column, settings: Settings, hits: Floats | None = None) -> tuple[Floats, list[str]]:
    """The labels, and notes on them. A stray label stays off the scale; a wrong scale is an error.

    `hits`, the outcomes, help to tell 0.9 that means 90% from 0.9 that means 0.9%.
    """
    scale = settings.scale
    given = "scale" in settings.source.model_fields_set
    read = numbers(column)
    labels = _labels(column, read, scale)
    present = ~np.isnan(labels)
    off = present & ~_on_scale(labels, scale)
    named = f"the scale {scale.name}" if given else f"the default scale {scale.name}"
    if scale.tiers:
        named += f" ({', '.join(scale.tiers)})"
    if scale.name not in ("logprob", "logit", "score") and _look_like_logarithms(read):
        raise InputError(
            f"{column.quote(read.values < 0)} is negative and no value is above 0, which is unlikely on {named}. "
            f"If they are logarithms of probabilities, pass --scale logprob; if log-odds, --scale logit. {_OR_SCORE}"
        )
    between = _between_levels(labels, scale)
    # Many different strays are another scale; one or two are a fault in the data, which the audit counts.
    scattered = not given and off.sum() > present.sum() / 5 and len(np.unique(labels[off])) >= 5
    if off.sum() > present.sum() / 2 or scattered or between.sum() > _FEW * present.sum():
        raise InputError(
            f"{column.quote(off)} is not on {named}, like {off.sum():,} of the {present.sum():,} values. "
            + _advice(column, read, settings)
        )
    notes = []
    if _look_like_probabilities(read) and scale.high > 1 and scale.name != "score" and not scale.tiers:
        doubt = (
            f"{column.quote(~np.isnan(read.values) & ~read.percent)} and the other values lie between 0 and 1, "
            f"which is unlikely on {named}. If they are probabilities, pass --scale probability."
        )
        if not given or scale.name in ("percent", "0-100", "1-100"):
            raise InputError(doubt)
        notes.append(f"In {doubt}")
    if scale.name == "percent":
        notes += _fractions_among_percentages(column, read, hits)
    if off.any():
        advice = ""
        if between.any():
            advice = f" For values between the levels, pass --scale {_any_number(scale)}."
        elif not given and (labels == 0).any():
            advice = " If 0 is a level, pass --scale 0-10."
        elif off.sum() > _FEW * present.sum() and len(np.unique(labels[off])) >= 5:
            advice = f" {_advice(column, read, settings)}"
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
    labels = np.where(read.unreadable, UNREADABLE, read.values + 0.0)  # -0.0 becomes 0.0
    marked = read.percent & ~read.unreadable
    if scale.high == 1 or scale.name == "score":
        labels[marked] = np.round(labels[marked] / 100, 15)
    elif scale.high != 100:
        labels[marked] = UNREADABLE
    return labels


def _on_scale(labels: Floats, scale: Scale) -> Flags:
    return np.asarray(labels > 0 if scale.tiers else ~np.isnan(scale.positions(labels)))


def _between_levels(labels: Floats, scale: Scale) -> Flags:
    """Such as 7.5 out of ten."""
    if not scale.whole or scale.tiers:
        return np.zeros(len(labels), bool)
    return np.asarray((labels > scale.low) & (labels < scale.high) & (labels != np.rint(labels)))


def _any_number(scale: Scale) -> str:
    return f"{scale.low:.1f}-{scale.high:.1f}"


def _look_like_logarithms(read: Numbers) -> bool:
    """Those of near-certain calls are 0 or within rounding of it, so they pass as probabilities."""
    values = read.values[~np.isnan(read.values)]
    if not len(values) or values.max() > SLACK:
        return False
    return bool((values < 0).sum() > (values > 0).sum())


def _look_like_probabilities(read: Numbers) -> bool:
    values = read.values[np.isfinite(read.values) & ~read.percent]
    if not len(values) or values.max() > 1 + SLACK or np.mean(values < 0) > _FEW:
        return False
    return not read.percent.any() or bool((values % 1).any())


def _fractions_among_percentages(column: Column, read: Numbers, hits: Floats | None) -> list[str]:
    """True percentages under 1 have neighbours just over 1, and seldom hit."""
    values = read.values
    fractions = (values > 0) & (values < 1) & ~read.percent
    large = (values > 10).sum()
    if not (large and fractions.any()):
        return []
    apart = ((values > 1) & (values <= 10)).sum() < min(large, fractions.sum()) / 10
    decided = np.array([]) if hits is None else hits[fractions & np.isin(hits, (0, 1))]
    often_hit = decided.sum() >= 5 and decided.mean() > values[fractions].mean() / 2
    seldom_hit = len(decided) >= 10 and decided.mean() < 0.05
    if not (often_hit or (apart and not seldom_hit)):
        return []
    found = (
        f"{column.quote(fractions)} lies between 0 and 1, like {fractions.sum():,} of the "
        f"{(~np.isnan(values)).sum():,} values, among percentages up to {np.nanmax(values):g}. "
        "The column seems to mix two units, fractions and percent: write them all in one."
    )
    if often_hit and apart and fractions.sum() > _FEW * (~np.isnan(values)).sum():
        raise InputError(f"{found} If these do mean less than 1%, pass --scale 0.0-100.0.")
    return [f"In {found} They were read as less than 1%."]


def _advice(column: Column, read: Numbers, settings: Settings) -> str:
    def fits(name: str) -> bool:
        scale = Scale.parse(name, settings.tiers.names)
        labels = _labels(column, read, scale)
        return bool(_on_scale(labels, scale).sum() > (1 - _FEW) * (~np.isnan(labels)).sum())

    own = settings.scale
    if read.percent.any() and fits("percent"):
        return "They fit --scale percent."
    widened = [_any_number(own)] if own.whole and not own.tiers else []
    for name in ("probability", "1-10", "0-10", "tiers", *widened, "0.0-10.0"):
        if fits(name):
            return f"They fit --scale {name}." + (f" {_OR_SCORE}" if "." in name else "")
    if fits("percent"):
        return f"If they are chances out of 100, pass --scale percent. {_OR_SCORE}"
    if fits("logit") and (read.values < 0).any():
        return f"If they are log-odds, pass --scale logit. {_OR_SCORE}"
    return (
        "Name the scale with --scale: percent, probability, logprob, logit, tiers (see tiers.names), whole numbers "
        "such as 1-5, a range such as 0.0-5.0, or score for any number that only ranks the calls; "
        "or name another column with --confidence."
    )
