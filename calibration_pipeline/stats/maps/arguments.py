"""Labels, models and segments as the Python API is given them, checked and put in the form that maps read."""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.call_counts import SEGMENT
from calibration_pipeline.stats.scales import Floats, Scale


def segment_columns(segment: ArrayLike | pd.DataFrame) -> dict[str, ArrayLike]:
    """A frame's columns, or a single one, under their names in the count table."""
    if isinstance(segment, pd.DataFrame):
        return {f"{SEGMENT}{name}": column for name, column in segment.items()}
    return {f"{SEGMENT}{getattr(segment, 'name', None) or 'segment'}": segment}


def as_text(values: ArrayLike) -> NDArray[np.object_]:
    """Models or segments in one dimension, under the names that SQL gives them; "" for a missing one."""
    codes, distinct = pd.factorize(np.asarray(values, object).ravel())
    # A missing value has the code -1, which picks the last name.
    return np.array([*map(_text, distinct), ""], object)[codes]


def _text(value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return str(value).lower()
    # A column of integers with a gap comes out of pandas as floats.
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def checked_coordinates(scale: Scale, confidence: ArrayLike) -> Floats:
    """Coordinates of labels given to the Python API: NaN if missing, an error if off the scale."""
    labels = np.asarray(confidence)
    missing = pd.isna(labels)
    try:
        coordinates = scale.coordinates(np.where(missing, np.nan, labels) if labels.dtype == object else labels)
    except (TypeError, ValueError) as error:
        raise InputError(f"confidence must be numbers on the scale {scale.name!r}: {error}") from None
    off_scale = labels[np.isnan(coordinates) & ~missing]
    if off_scale.size:
        raise InputError(f"confidence {off_scale.tolist()[0]!r} is not on the scale {scale.name!r}")
    return coordinates


def require_same_index(given: Mapping[str, object]) -> None:
    """Inputs are paired by position, which for pandas objects with different indexes is seldom what was meant."""
    indexes = [(name, each.index) for name, each in given.items() if isinstance(each, pd.Series | pd.DataFrame)]
    for (one, its_index), (other, index) in pairwise(indexes):
        if not its_index.equals(index):
            raise InputError(
                f"{one} and {other} have different indexes, so their rows may not be the same calls. "
                "Align them, or pass .to_numpy() to pair them by position."
            )
