"""A map from labels to probabilities, as plain data. The warehouse evaluates the same formula in SQL."""

import warnings
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy.special import expit, logit

from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.call_counts import MODEL, SEGMENT
from calibration_pipeline.stats.evidence import Keys, distinct_keys
from calibration_pipeline.stats.maps.arguments import as_text, checked_coordinates, require_same_index, segment_columns
from calibration_pipeline.stats.scales import SMALLEST, Floats, Ints, Scale

MOST_LOG_ODDS = 28.0
# A continuous map with even knots reads a label to nine decimals.
EVEN_UNITS = 10**9
_ARRAYS = ("probabilities", "lower", "upper")


class _Omitted(Enum):
    MODEL = "omitted"


class Adjustment(NamedTuple):
    """What one model or segment value adds to the shared map's log-odds, and to their slope of 1."""

    shift: float
    tilt: float


@dataclass(frozen=True, eq=False)
class CalibrationMap:
    """A probability at each knot, and how models and segments depart from it.

    Between knots, the log-odds are linear in the label's coordinate. Beyond them they stay level.
    A call whose combination of values has knots of its own gets those. Any other gets the shared map, with the
    adjustments of its values added up: see `adjusted`.
    """

    scale: Scale
    probabilities: Floats
    lower: Floats
    """The 95% interval of the shared probability at each knot."""
    upper: Floats
    in_use: tuple[int, int] | None = None
    """The first and the last knot that had calls, if that is known."""
    columns: tuple[str, ...] = ()
    """What the map depends on beside the label: "model", and "segment.NAME" for a segment column."""
    pivot: float = 0.0
    """The log-odds that a tilt leaves in place."""
    parts: Mapping[tuple[str, str], Adjustment] = field(default_factory=dict)
    """By column and value."""
    combinations: Mapping[tuple[str, ...], Floats] = field(default_factory=dict)
    """Knots, by the values of all `columns`."""
    coordinates: Floats | None = None
    """Of the knots, rising. None for the scale's own even knots, between which the probability itself is linear."""

    @property
    def positions(self) -> Floats:
        """Of the knots. Those at the ends of the scale stand for 0 and 1."""
        if self.coordinates is None:
            return self.scale.knots
        positions = self.scale.position_at(self.coordinates)
        if self.scale.proportional:
            # The way through log-odds blurs the last digits of a round label.
            positions = np.array([float(f"{label:.13g}") for label in positions * self.scale.high]) / self.scale.high
        return np.where(np.minimum(positions, 1 - positions) < 1.01 * SMALLEST, np.rint(positions), positions)

    @property
    def knot_coordinates(self) -> Floats:
        return self.scale.coordinate_at(self.scale.knots) if self.coordinates is None else self.coordinates

    @property
    def band(self) -> list[float]:
        """The least and the greatest shared probability among the labels in use: how much the label can tell."""
        used = self.probabilities[~self.extrapolated]
        return [float(used.min()), float(used.max())]

    @property
    def extrapolated(self) -> NDArray[np.bool_]:
        """Whether each knot lies beyond the labels in use."""
        knot = np.arange(len(self.probabilities))
        first, last = self.in_use or (0, len(knot))
        return (knot < first) | (knot > last)

    def values_with_maps(self, column: str) -> list[str]:
        """The models, or the values of a segment column, that do not simply get the shared map."""
        if column not in self.columns:
            return []
        values = {value for name, value in self.parts if name == column}
        values |= {key[self.columns.index(column)] for key in self.combinations}
        return sorted(values - {""})

    @property
    def segments(self) -> dict[str, Floats]:
        """The knots of each value with a map of its own, if there is exactly one segment column."""
        if len(self._segment_columns) != 1:
            return {}
        (column,) = self._segment_columns
        values = self.values_with_maps(column)
        return dict(zip(values, self.knots_of({column: np.array(values, object)}), strict=True))

    def predict(
        self,
        confidence: ArrayLike,
        *,
        model: ArrayLike | _Omitted | None = _Omitted.MODEL,
        segment: ArrayLike | pd.DataFrame | None = None,
    ) -> Floats:
        """The probability for each label; NaN for a missing one.

        `model` and `segment` are one for all labels or one for each; several segment columns come as a frame.
        An unknown value adds nothing to what the others say. `model=None` asks for the map that models share.
        """
        coordinates = checked_coordinates(self.scale, confidence)
        require_same_index({"confidence": confidence, "model": model, "segment": segment})
        given = self._named_segments(segment)
        if isinstance(model, _Omitted):
            if self.values_with_maps(MODEL):
                advice = "models have maps of their own: pass model=, or model=None for the map that they share"
                warnings.warn(advice, stacklevel=2)
        elif model is not None:
            given[MODEL] = model
        texts = {}
        for column, values in given.items():
            if np.ndim(values) and np.shape(values) != coordinates.shape:
                raise InputError(f"confidence has shape {coordinates.shape}, but {column.partition('.')[0]} does not")
            texts[column] = np.broadcast_to(as_text(values), coordinates.size)
        keys, key = distinct_keys(pd.DataFrame(texts, index=range(coordinates.size)))
        return self.for_calls(coordinates.ravel(), keys, key).reshape(coordinates.shape)[()]

    def interval(self, confidence: ArrayLike) -> tuple[Floats, Floats]:
        """The lower and upper ends of each shared probability's 95% interval."""
        coordinates = checked_coordinates(self.scale, confidence)
        return self._read(self.lower[None], 0, coordinates)[()], self._read(self.upper[None], 0, coordinates)[()]

    def at(self, coordinates: Floats) -> Floats:
        """The shared map."""
        return self._read(self.probabilities[None], 0, coordinates)

    def for_calls(self, coordinates: Floats, keys: Keys, key: Ints) -> Floats:
        """The probability at each coordinate, for the combination that `key` picks among `keys`."""
        probabilities = self.at(coordinates)
        if not keys or not self.columns:
            return probabilities
        blank = [""] * len(next(iter(keys.values())))
        values = [list(keys.get(column, blank)) for column in self.columns]
        total = np.zeros((len(blank), 2))
        for column, names in zip(self.columns, values, strict=True):
            codes, distinct = pd.factorize(np.array(names, object))
            total += np.reshape([self.parts.get((column, name), (0, 0)) for name in distinct], (-1, 2))[codes]
        rows = ((total[:, 0] != 0) | (total[:, 1] != 0))[key]
        probabilities[rows] = adjusted(probabilities[rows], self.pivot, *total[key[rows]].T)
        if self.combinations:
            index = {combination: row for row, combination in enumerate(self.combinations)}
            own = np.array([index.get(combination, -1) for combination in zip(*values, strict=True)], int)[key]
            rows = own >= 0
            probabilities[rows] = self._read(np.array(list(self.combinations.values())), own[rows], coordinates[rows])
        return probabilities

    def knots_of(self, keys: Keys) -> Floats:
        """The probability at each knot, with a row for each combination."""
        return self._curves(keys, self.knot_coordinates)

    def own_keys(self) -> Keys:
        """The combinations with knots of their own, and each value with an adjustment, alone."""
        alone = [tuple(value if name == column else "" for name in self.columns) for column, value in self.parts]
        keys = np.array([*alone, *self.combinations], object).reshape(-1, max(len(self.columns), 1))
        return dict(zip(self.columns, keys.T, strict=False))

    def largest_gap(self, other: "CalibrationMap") -> float:
        """At any knot, for the shared map or for any model or segment that either map knows."""
        at = np.union1d(self.knot_coordinates, other.knot_coordinates)
        gaps = [self.at(at) - other.at(at)]
        for keys in filter(None, (self.own_keys(), other.own_keys())):
            gaps.append(self._curves(keys, at) - other._curves(keys, at))
        return max(float(np.abs(gap).max(initial=0)) for gap in gaps)

    def to_rows(self) -> list[dict[str, Any]]:
        """The shared map, a row per knot."""
        knots = zip(self.positions, self.probabilities, self.lower, self.upper, self.extrapolated, strict=True)
        return [
            {
                "confidence": self.scale.label(knot),
                "probability": float(probability),
                "ci95": [float(low), float(high)],
                "extrapolated": bool(beyond),
            }
            for knot, probability, low, high, beyond in knots
        ]

    def to_dict(self) -> dict[str, Any]:
        """Plain lists, for JSON."""
        return {name: getattr(self, name).tolist() for name in _ARRAYS} | {
            "in_use": list(self.in_use) if self.in_use else None,
            "columns": list(self.columns),
            "pivot": self.pivot,
            "coordinates": None if self.coordinates is None else self.coordinates.tolist(),
            "parts": [[*part, *adjustment] for part, adjustment in self.parts.items()],
            "combinations": [[list(values), knots.tolist()] for values, knots in self.combinations.items()],
        }

    @classmethod
    def from_dict(cls, scale: Scale, stored: Mapping[str, Any]) -> "CalibrationMap":
        return cls(
            scale,
            **{name: np.array(stored[name]) for name in _ARRAYS},
            in_use=tuple(stored["in_use"]) if stored["in_use"] else None,
            columns=tuple(stored["columns"]),
            pivot=stored["pivot"],
            coordinates=None if stored["coordinates"] is None else np.array(stored["coordinates"]),
            parts={(column, value): Adjustment(shift, tilt) for column, value, shift, tilt in stored["parts"]},
            combinations={tuple(values): np.array(knots) for values, knots in stored["combinations"]},
        )

    def _repr_html_(self) -> str:
        # Notebooks look for this method on the map itself. Nothing else in `stats` knows of `report`.
        from calibration_pipeline.report.notebook import map_fragment

        return map_fragment(self)

    def _curves(self, keys: Keys, coordinates: Floats) -> Floats:
        count = len(next(iter(keys.values())))
        key = np.repeat(np.arange(count), len(coordinates))
        return self.for_calls(np.tile(coordinates, count), keys, key).reshape(count, len(coordinates))

    def _read(self, curves: Floats, curve: Ints | int, coordinates: Floats) -> Floats:
        """Each coordinate's value on its `curve`, which is a row of knots."""
        knots = self.coordinates
        if knots is None:
            knots = self.scale.knots
            if not self.scale.discrete:
                coordinates = np.rint(self.scale.position_at(coordinates) * EVEN_UNITS) / EVEN_UNITS
        place = np.interp(coordinates, knots, np.arange(len(knots)))
        if len(knots) == 1:  # np.interp then gives even NaN a place
            place = np.where(np.isnan(coordinates), np.nan, place)
        left = np.nan_to_num(place).astype(int)
        values = curves if self.coordinates is None else logit(curves)
        low = values[curve, left]
        between = low + (values[curve, np.minimum(left + 1, len(knots) - 1)] - low) * (place - left)
        return np.asarray(between if self.coordinates is None else expit(between))

    @property
    def _segment_columns(self) -> list[str]:
        return [column for column in self.columns if column != MODEL]

    def _named_segments(self, segment: ArrayLike | pd.DataFrame | None) -> dict[str, ArrayLike]:
        if segment is None:
            return {}
        given = segment_columns(segment)
        needed = self._segment_columns
        if not needed:
            return given
        if len(given) == len(needed) == 1:
            return dict(zip(needed, given.values(), strict=True))
        found = {}
        for column in needed:
            # A frame may leave out the table that the settings put before a column's name.
            for name in (SEGMENT + column.rpartition(".")[2], column):
                if name in given:
                    found[column] = given[name]
        if len(found) < len(needed):
            names = ", ".join(column.removeprefix(SEGMENT) for column in needed)
            raise InputError(f"segment must be a frame with the columns {names}")
        return found


def adjusted(shared: Floats, pivot: float, shift: Floats, tilt: Floats) -> Floats:
    """The slope stops at 0, so no sum of adjustments can make a map fall."""
    log_odds = pivot + shift + np.maximum(1 + tilt, 0) * (logit(shared) - pivot)
    probabilities: Floats = expit(log_odds.clip(-MOST_LOG_ODDS, MOST_LOG_ODDS))
    return probabilities
