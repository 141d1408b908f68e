"""A map from labels to probabilities, as plain data. `warehouse.lookup` reads the same knots in SQL."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from calibration_pipeline.errors import InputError
from calibration_pipeline.names import stored_name
from calibration_pipeline.stats.scales import Floats, Ints, Scale

_ARRAYS = ("probabilities", "lower", "upper")


@dataclass(frozen=True, eq=False)
class CalibrationMap:
    """A probability at each of the scale's knots, linear in between."""

    scale: Scale
    probabilities: Floats
    lower: Floats
    """The 95% interval of the probability at each knot."""
    upper: Floats
    segments: Mapping[str, Floats] = field(default_factory=dict)
    """Probabilities for the segments that have a map of their own."""

    @property
    def band(self) -> list[float]:
        """The least and the greatest probability: how much the label can tell."""
        return [float(self.probabilities.min()), float(self.probabilities.max())]

    def predict(self, confidence: ArrayLike, *, segment: ArrayLike | None = None) -> Floats:
        """The probability for each label; NaN for a missing one.

        `segment` is one for all labels or one for each. An unknown segment gets the group's map.
        """
        positions = checked_positions(self.scale, confidence)
        if segment is None or np.ndim(segment) == 0:
            return self.at(positions, "" if segment is None else _segment_name(segment))
        if np.shape(segment) != positions.shape:
            raise InputError(f"confidence has shape {positions.shape}, but segment does not")
        probabilities = self.at(positions)
        for name, rows in rows_by_segment(segment).items():
            probabilities[rows] = self.at(positions[rows], name)
        return probabilities

    def interval(self, confidence: ArrayLike) -> tuple[Floats, Floats]:
        """The lower and upper ends of each probability's 95% interval."""
        positions, knots = checked_positions(self.scale, confidence), self.scale.knots
        return np.interp(positions, knots, self.lower), np.interp(positions, knots, self.upper)

    def at(self, positions: Floats, segment: str = "") -> Floats:
        return np.interp(positions, self.scale.knots, self._probabilities(segment))

    def slope_at(self, positions: Floats, segment: str = "") -> Floats:
        knots = self.scale.knots
        slopes: Floats = np.diff(self._probabilities(segment)) / np.diff(knots)
        return slopes[np.clip(np.searchsorted(knots, positions) - 1, 0, len(slopes) - 1)]

    def to_rows(self) -> list[dict[str, Any]]:
        """The group's map, a row per knot."""
        return [
            {"confidence": self.scale.label(knot), "probability": float(p), "ci95": [float(low), float(high)]}
            for knot, p, low, high in zip(self.scale.knots, self.probabilities, self.lower, self.upper, strict=True)
        ]

    def to_dict(self) -> dict[str, Any]:
        """Plain lists, for JSON."""
        segments = {name: knots.tolist() for name, knots in self.segments.items()}
        return {name: getattr(self, name).tolist() for name in _ARRAYS} | {"segments": segments}

    @classmethod
    def from_dict(cls, scale: Scale, stored: Mapping[str, Any]) -> "CalibrationMap":
        arrays = {name: np.array(stored[name]) for name in _ARRAYS}
        return cls(scale, **arrays, segments={name: np.array(p) for name, p in stored["segments"].items()})

    def _probabilities(self, segment: str) -> Floats:
        return self.segments.get(segment, self.segments.get(stored_name(segment), self.probabilities))


def rows_by_segment(segment: Any) -> dict[str, Ints]:
    """The rows of each segment, under the name that SQL gives it. Rows with none are left out."""
    values = pd.Series(np.asarray(segment, object))
    rows = values.groupby(values, sort=False).indices
    return {name: np.asarray(rows[value]) for value in rows if (name := _segment_name(value))}


def _segment_name(value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return str(value).lower()
    # A column of integers with a gap comes out of pandas as floats.
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def checked_positions(scale: Scale, confidence: ArrayLike) -> Floats:
    """Positions of labels given to the Python API: NaN if missing, an error if off the scale."""
    labels = np.asarray(confidence)
    missing = pd.isna(labels)
    try:
        positions = scale.positions(np.where(missing, np.nan, labels) if labels.dtype == object else labels)
    except (TypeError, ValueError) as error:
        raise InputError(f"confidence must be numbers on the scale {scale.name!r}: {error}") from None
    off_scale = labels[np.isnan(positions) & ~missing]
    if off_scale.size:
        raise InputError(f"confidence {off_scale.tolist()[0]!r} is not on the scale {scale.name!r}")
    return positions
