"""The Python API: what `import calibration_pipeline as cp` offers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from calibration_pipeline.config import database_url, load_settings, parse_settings
from calibration_pipeline.dates import parse_date
from calibration_pipeline.errors import InputError
from calibration_pipeline.results import AuditReport, Conclusion
from calibration_pipeline.stats.call_counts import MODEL, Periods, count_calls
from calibration_pipeline.stats.cells import require_resolved
from calibration_pipeline.stats.evidence import Evidence
from calibration_pipeline.stats.maps.arguments import as_text, checked_coordinates, require_same_index, segment_columns
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.maps.fitting import Method, fit_calls
from calibration_pipeline.stats.scales import Floats, Scale
from calibration_pipeline.stats.weights import GREATEST_WEIGHT, LEAST_WEIGHT

__all__ = ["AuditResult", "CalibrationMap", "audit", "fit", "load_map"]


@dataclass(frozen=True)
class AuditResult:
    """What `calibrate audit` reports."""

    _report: AuditReport

    @property
    def status(self) -> str:
        """It is "warn", at the least, when the label is surely off: overall, or for a model or a segment."""
        return self._report.status

    @property
    def conclusion(self) -> Conclusion:
        assert self._report.conclusion, "only a fit that an earlier version stored has none"
        return self._report.conclusion

    def to_dict(self) -> dict[str, Any]:
        return self._report.dump()

    def to_html(self) -> str:
        from calibration_pipeline.report.html import render_html

        return render_html(self._report)

    def _repr_html_(self) -> str:
        from calibration_pipeline.report.notebook import audit_fragment

        return audit_fragment(self._report)

    def __repr__(self) -> str:
        from calibration_pipeline.report import wording

        report = self._report
        lead = [f"{it.headline}.", it.action, *it.worst] if (it := report.conclusion) else []
        failed = (f"{c.severity} {c.name}: {wording.with_runbook(c)}" for c in wording.failed_checks(report))
        return "\n".join([*lead, *failed, *report.notes, *report.summary, *wording.thresholds(report)])


def audit(
    frame: pd.DataFrame,
    *,
    confidence: str | None = None,
    outcome: str | None = None,
    predicted: str | None = None,
    actual: str | None = None,
    sample_weight: str | ArrayLike | None = None,
    weight: str | None = None,
    match: str | Sequence[str] | None = None,
    pick: str | None = None,
    model: str | None = None,
    time: str | None = None,
    segment: str | Sequence[str] | None = None,
    scale: str | None = None,
    dedupe: str | None = None,
    label_delay_days: int | None = None,
    target_accuracy: float | None = None,
    settings: dict[str, Any] | None = None,
) -> AuditResult:
    """Audit the calls in a frame. Columns with the default names are found without being named.

    `predicted` and `actual` take the place of `outcome`. `sample_weight` says how many calls each row stands for: a
    column's name, which `weight` takes too, or a number for each row.
    `settings` has the shape of calibration.toml, for everything else. No file is read.

    >>> calls = pd.DataFrame({"confidence": [9] * 100, "correct": [True] * 60 + [False] * 40})
    >>> round(audit(calls).to_dict()["groups"][0]["bias"], 2)
    0.3
    """
    from calibration_pipeline.files.tables import Table
    from calibration_pipeline.steps.from_file import audit_file

    if weight is not None and sample_weight is not None:
        raise InputError("weight and sample_weight mean the same: give one")
    if isinstance(sample_weight, str):
        weight = sample_weight
    elif sample_weight is not None and isinstance(frame, pd.DataFrame):
        _require_same_rows({"frame": frame, "sample_weight": sample_weight}, frames=("frame",))
        weight = "sample_weight"
        frame = frame.assign(sample_weight=np.asarray(sample_weight))
    columns = {"confidence": confidence, "outcome": outcome, "match": match, "pick": pick, "model": model}
    source = columns | {"created_at": time, "segment": segment, "scale": scale, "dedupe": dedupe}
    source |= {"predicted": predicted, "actual": actual, "weight": weight}
    chosen = parse_settings(settings or {}).replace(source=source, window={"label_delay_days": label_delay_days})
    return AuditResult(audit_file(Table.from_frame(frame), "data frame", chosen, target_accuracy))


def load_map(
    group: str | None = None,
    *,
    fit_date: date | str | None = None,
    url: str | None = None,
    config: Path | str | None = None,
) -> CalibrationMap:
    """The map that the _current view serves for a group, or with `fit_date` that date's.

    `group` is "single" or "two_way"; leave it out for data with no pick. `url` and `config` default as they
    do for the commands. The map holds no connection, and does not follow later fits.
    """
    from calibration_pipeline.steps.versions import served_map
    from calibration_pipeline.warehouse.database import Database

    day = parse_date(fit_date) if isinstance(fit_date, str) else fit_date
    settings = load_settings(Path(config) if config else None)
    with Database(url or database_url(), settings.publish) as db:
        return served_map(db, settings, group, day)


def fit(
    confidence: ArrayLike,
    outcome: ArrayLike,
    *,
    scale: str = "1-10",
    method: Method = "smooth",
    counts: ArrayLike | None = None,
    sample_weight: ArrayLike | None = None,
    model: ArrayLike | None = None,
    segment: ArrayLike | pd.DataFrame | None = None,
    match: ArrayLike | pd.DataFrame | None = None,
) -> CalibrationMap:
    """Fit a map from labels to probabilities.

    With `model` and `segment` (a column, or a frame of them), each value and each combination gets a map as far as
    its calls justify one. Rows with the same `match` (a column or a frame) weigh as one piece of evidence; without
    it, every row is taken as independent. `counts` says how often each row occurs, and so adds evidence.
    `sample_weight` says how many calls a sampled row stands for, and adds none; 0 leaves the row out.
    Judge the map on other matches than these. Rows have no times here, so the map follows no change.

    >>> low, high = fit([2, 2, 9, 9], [0, 1, 0, 1], counts=[300, 200, 100, 400]).predict([2, 9])
    >>> print(f"{low:.1f} {high:.1f}")
    0.4 0.8
    """
    parse_settings({"map": {"method": method}}, "fit")
    parsed = Scale.parse(scale)
    missing = np.isnan(checked_coordinates(parsed, confidence))
    given = {"confidence": confidence, "outcome": outcome, "counts": counts, "sample_weight": sample_weight}
    _require_same_rows(given | {"model": model, "segment": segment, "match": match}, frames=("segment", "match"))
    if missing.any():
        raise InputError(f"confidence is missing at index {missing.argmax()}")
    hit = _whole_numbers("outcome", outcome, 1, "0, 1 or a boolean")
    times = np.ones_like(hit) if counts is None else _whole_numbers("counts", counts, 2**53, "a count")
    calls = pd.DataFrame({"position": parsed.positions(confidence), "hit": hit, "times": times, "age": 1})
    used = times > 0
    if sample_weight is not None:
        calls["sample_weight"] = weights = _weights(sample_weight)
        used &= weights > 0
    if not used.any():
        raise InputError("there are no calls to fit")
    if not parsed.proportional:
        labels = np.asarray(confidence, float)[used]
        require_resolved(parsed, calls["position"].to_numpy()[used], labels, labels, times[used])

    keys = {} if segment is None else segment_columns(segment)
    if model is not None:
        keys[MODEL] = model
    calls = calls.assign(**{column: as_text(values) for column, values in keys.items()})
    if match is not None:
        calls["match"] = _match_numbers(match)
    table = count_calls(calls[used], parsed)
    return fit_calls(Evidence.of(table, parsed, Periods.undated()), method=method)[0]


def _require_same_rows(inputs: Mapping[str, Any], frames: Sequence[str]) -> None:
    given = {name: values for name, values in inputs.items() if values is not None}
    shapes = {
        name: np.shape(values)[:1] if name in frames and isinstance(values, pd.DataFrame) else np.shape(values)
        for name, values in given.items()
    }
    first, *others = given
    for name in others:
        if len(shapes[first]) != 1 or shapes[name] != shapes[first]:
            raise InputError(f"{first} has shape {np.shape(given[first])} but {name} has {np.shape(given[name])}")
    require_same_index(given)


def _match_numbers(match: ArrayLike | pd.DataFrame) -> np.ndarray:
    """A blank part of a composite key is a value like any other."""
    columns = [column for _, column in match.items()] if isinstance(match, pd.DataFrame) else [match]
    key = pd.DataFrame({index: as_text(column) for index, column in enumerate(columns)})
    blank = (key == "").all(axis=1).to_numpy()
    if blank.any():
        raise InputError(f"match is missing at index {blank.argmax()}")
    return key.groupby(list(key)).ngroup().to_numpy()


def _whole_numbers(name: str, values: ArrayLike, most: int, expected: str) -> np.ndarray:
    numbers = _numbers(name, values, lambda x: (x >= 0) & (x <= most) & (x == np.rint(x)), expected)
    return numbers.astype(np.int64)


def _weights(values: ArrayLike) -> Floats:
    expected = f"0 or a number from {LEAST_WEIGHT:g} to {GREATEST_WEIGHT:g}"
    return _numbers(
        "sample_weight", values, lambda x: (x == 0) | (x >= LEAST_WEIGHT) & (x <= GREATEST_WEIGHT), expected
    )


def _numbers(name: str, values: ArrayLike, valid: Callable[[Floats], np.ndarray], expected: str) -> Floats:
    given = np.asarray(values)
    numbers = np.asarray(pd.to_numeric(given, errors="coerce"), float)
    bad = ~valid(numbers)
    if bad.any():
        raise InputError(f"{name} {given[bad].tolist()[0]!r} at index {bad.argmax()} is not {expected}")
    return numbers
