"""`cp.fit` as a scikit-learn estimator. No other module imports scikit-learn."""

import warnings
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy.stats import mannwhitneyu

from calibration_pipeline import api
from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.maps.fitting import Method
from calibration_pipeline.stats.scales import Floats

try:
    from sklearn.base import BaseEstimator, ClassifierMixin, ClassNamePrefixFeaturesOutMixin, TransformerMixin
    from sklearn.utils import Tags, assert_all_finite, check_array, column_or_1d
    from sklearn.utils.multiclass import check_classification_targets
    from sklearn.utils.validation import check_is_fitted, validate_data
except ImportError as error:
    raise ImportError(
        "cp.Calibrator needs scikit-learn 1.6 or later, which the sklearn extra brings. "
        "Install it with `pip install '.[sklearn]'`, or use cp.fit, which needs no extra."
    ) from error

# The p-value under which scores surely speak for the other class.
SURELY_REVERSED = 1e-6


class Calibrator(ClassNamePrefixFeaturesOutMixin, ClassifierMixin, TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Turn a score into the probability of the class `pos_label`: by default, the later of two in sorted order.

    X is the score, alone or with segment columns after it. Each distinct value in those is a category, so they are no
    place for measurements. Rows are taken as independent: where several share an outcome, use `cp.fit` with `match`.

    `scale` and `method` are those of `cp.fit`, but the default scale takes any number. `map_` is the fitted map.

    >>> calibrator = Calibrator(scale="1-10").fit([2] * 500 + [9] * 500, [0] * 300 + [1] * 600 + [0] * 100)
    >>> calibrator.predict_proba([2, 9]).round(1).tolist()
    [[0.6, 0.4], [0.2, 0.8]]
    """

    def __init__(self, scale: str = "score", method: Method = "smooth", *, pos_label: object = None) -> None:
        self.scale = scale
        self.method = method
        self.pos_label = pos_label

    def fit(self, X: ArrayLike | pd.DataFrame, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """`sample_weight` says how many calls a sampled row stands for. Unlike repeating a row, it adds no evidence."""
        score, segment = self._split(X, fitting=True)
        classes, index = _two_classes(y)
        if self.pos_label is not None and self.pos_label not in classes.tolist():
            raise InputError(f"pos_label is {self.pos_label!r}, but y has {classes.tolist()}")
        self._positive = 1 if self.pos_label is None else classes.tolist().index(self.pos_label)
        hit = index == self._positive
        weights = None if sample_weight is None else np.asarray(sample_weight)
        if weights is not None and not weights.any():
            raise InputError("every sample_weight is zero, so there are no calls to fit")
        self.map_ = api.fit(score, hit, scale=self.scale, method=self.method, segment=segment, sample_weight=weights)
        self.classes_ = classes
        self._n_features_out = 1
        if self.pos_label is None and isinstance(classes[1], str):
            _warn_if_reversed(self.map_.scale.coordinates(score), hit, classes.tolist())
        return self

    def predict_proba(self, X: ArrayLike | pd.DataFrame) -> Floats:
        """A column for each of `classes_`."""
        probability = self._probability(X)
        columns = [1 - probability, probability]
        return np.column_stack(columns if self._positive == 1 else columns[::-1])

    def predict(self, X: ArrayLike | pd.DataFrame) -> NDArray[Any]:
        """The likelier class."""
        likelier = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[likelier])

    def transform(self, X: ArrayLike | pd.DataFrame) -> Floats:
        """One column: the probability of `pos_label`."""
        return self._probability(X)[:, None]

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "map_")

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = True
        tags.classifier_tags.multi_class = False
        # It is no general classifier: it never ranks a higher score below a lower one.
        tags.classifier_tags.poor_score = True
        return tags

    def _probability(self, X: ArrayLike | pd.DataFrame) -> Floats:
        check_is_fitted(self)
        score, segment = self._split(X, fitting=False)
        return self.map_.predict(score, segment=segment)

    def _split(self, X: Any, *, fitting: bool) -> tuple[NDArray[Any], pd.DataFrame | None]:
        """The score, and the segment columns under the names that they had in `fit`."""
        if isinstance(X, pd.Series):
            X = X.to_numpy()
        elif isinstance(X, list | tuple):
            X = np.array(X, object)  # left to itself, NumPy would turn the numbers beside a word into text
        if isinstance(X, np.ndarray) and X.ndim == 1 and (fitting or self.n_features_in_ == 1):
            X = X[:, None]
        if isinstance(X, pd.DataFrame) and not X.empty:
            # Column by column, so that each keeps its type.
            score, *others = (column.to_numpy() for _, column in X.items())
        else:
            score, *others = check_array(X, dtype=None, ensure_all_finite=False, estimator=self).T
        validate_data(self, X, reset=fitting, skip_check_array=True)
        missing = pd.isna(score)
        if missing.any():
            raise InputError(f"the score, which is the first column of X, is missing (NaN) at index {missing.argmax()}")
        if not others:
            return score, None
        names = getattr(self, "feature_names_in_", [f"x{k}" for k in range(self.n_features_in_)])
        return score, pd.DataFrame(dict(zip(names[1:], others, strict=True)))


def _two_classes(y: ArrayLike) -> tuple[NDArray[Any], NDArray[np.intp]]:
    """The classes in sorted order, and each row's index among them."""
    labels = column_or_1d(y, warn=True)
    assert_all_finite(labels, input_name="y")
    if (missing := pd.isna(labels)).any():
        raise InputError(f"y is missing at index {missing.argmax()}")
    check_classification_targets(labels)
    classes, index = np.unique(labels, return_inverse=True)
    if len(classes) != 2:
        found = "one class" if len(classes) == 1 else f"{len(classes)} classes"
        raise InputError(f"Only binary classification is supported. y has {found}, where it needs two.")
    return classes, index


def _warn_if_reversed(scores: Floats, hit: NDArray[np.bool_], classes: list[str]) -> None:
    """Words sort by accident: "miss" comes after "hit". A map cannot fall, so it would come out flat."""
    if mannwhitneyu(scores[hit], scores[~hit], alternative="less", method="asymptotic").pvalue < SURELY_REVERSED:
        first, second = classes
        advice = f"the score is taken to speak for {second!r}, but is higher for {first!r}: pass pos_label={first!r}"
        warnings.warn(advice, stacklevel=3)
