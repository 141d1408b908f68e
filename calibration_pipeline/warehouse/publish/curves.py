"""Reading a map between its knots, in SQL. `CalibrationMap._read` is its twin in Python."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import sqlalchemy as sa
from scipy.special import logit

from calibration_pipeline.stats.maps.calibration_map import EVEN_UNITS, CalibrationMap
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.source.labels import function, over
from calibration_pipeline.warehouse.source.roles import Expression


@dataclass(frozen=True)
class Label:
    """A row's label, in the two forms that maps read. Both are NULL if it is off the scale."""

    units: Expression
    """For even knots: the level, or on a continuous scale the position to nine decimals."""
    coordinate: Expression | None
    """None on a discrete scale."""


@dataclass(frozen=True)
class Curve:
    """A shared map's arrays. It has even knots if its `coordinates` are None, or NULL."""

    knots: Expression | None
    """The probabilities; None if it surely has coordinates."""
    coordinates: Expression | Sequence[float] | None = None
    log_odds: Expression | None = None

    @classmethod
    def constant(cls, store: Store, fitted: CalibrationMap) -> "Curve":
        array = store.db.dialect.expressions.array
        if fitted.coordinates is None:
            return cls(array(fitted.probabilities.tolist()))
        return cls(None, fitted.coordinates.tolist(), array(logit(fitted.probabilities).tolist()))


@dataclass(frozen=True)
class Reading:
    """A row's place on a map."""

    shared: Expression
    """Its probability by the shared map."""
    on: Callable[[Expression, Expression | None], Expression]
    """Its probability by other knots of that map, given their array and, if that holds several, where they start."""
    guard: Expression | None
    """What must hold for the row to have a value, where that is not sure."""


def read(store: Store, label: Label, curve: Curve, own: Callable[[Reading], Expression] | None = None) -> Expression:
    """The shared probability, or what `own` makes of the row's place. NULL where the label is."""
    sql = store.db.dialect.expressions
    if label.coordinate is None:
        return _read_even(store, label.units, curve, own)
    if curve.coordinates is None:
        row = _once("_row", None, label.units.label("_x"))
        return _value(row, _read_even(store, row.c["_x"], curve, own))

    assert curve.log_odds is not None
    coordinates = sql.array(curve.coordinates) if isinstance(curve.coordinates, Sequence) else curve.coordinates

    def between(place: sa.Subquery, log_odds: Callable[[Expression], Expression]) -> Expression:
        at = _items(store, coordinates)
        below = place.c["_below"]
        along = over(place.c["_x"] - at(below), sa.func.nullif(at(below + 1) - at(below), 0))
        # Level before the first knot, where `along` is negative, and from the last, where it is NULL.
        rise = sa.func.coalesce((log_odds(below + 1) - log_odds(below)) * sql.greatest(along, 0), 0)
        return logistic(log_odds(below) + rise)

    def unless_even(
        place: sa.Subquery, knots: Expression | None, start: Expression | None, value: Expression
    ) -> Expression:
        if curve.knots is None or knots is None:
            return value
        return sa.case((coordinates.is_(None), _on_even_knots(store, place.c["_units"], knots, start)), else_=value)

    forms = [label.coordinate.label("_x")]
    if curve.knots is not None:
        forms.append(sa.case((coordinates.is_(None), label.units)).label("_units"))
    row = _once("_row", None, *forms)
    x = row.c["_x"]
    found = _once("_found", row, *row.c, sql.greatest(sql.count_up_to(curve.coordinates, x) - 1, 0).label("_below"))
    shared = unless_even(found, curve.knots, None, between(found, _items(store, curve.log_odds)))
    if own is None:
        return _value(found, shared)
    place = _once("_place", found, *found.c, shared.label("_shared"))

    def on(knots: Expression, start: Expression | None) -> Expression:
        knot = _items(store, knots, start)
        return unless_even(place, knots, start, between(place, lambda index: log_odds_of(knot(index))))

    return _value(place, own(Reading(place.c["_shared"], on, None)))


def log_odds_of(probability: Expression) -> Expression:
    return function("ln", over(probability, 1 - probability))


def logistic(log_odds: Expression) -> Expression:
    return over(sa.literal(1), 1 + function("exp", -log_odds))


def _read_even(
    store: Store, units: Expression, curve: Curve, own: Callable[[Reading], Expression] | None
) -> Expression:
    assert curve.knots is not None
    shared = _on_even_knots(store, units, curve.knots, None)
    return own(Reading(shared, partial(_on_even_knots, store, units), units.is_not(None))) if own else shared


def _on_even_knots(store: Store, units: Expression, knots: Expression, start: Expression | None) -> Expression:
    knot = _items(store, knots, start)
    scale = store.settings.scale
    if scale.discrete:
        return knot(units - scale.low)
    last = len(scale.knots) - 1
    step = EVEN_UNITS // last
    below = store.db.dialect.expressions.least(units.op("/")(step), last - 1)
    along = sa.cast(units - below * step, sa.Double).op("/", precedence=100)(step)
    return knot(below) + (knot(below + 1) - knot(below)) * along


def _items(store: Store, array: Expression, start: Expression | None = None) -> Callable[[Expression], Expression]:
    return lambda index: store.db.dialect.expressions.array_item(array, index if start is None else start + index)


def _once(name: str, earlier: sa.Subquery | None, *values: Expression) -> sa.Subquery:
    """Values of the enclosing query's row. The OFFSET keeps either planner from copying them to each of their uses."""
    query = sa.select(*values).correlate_except(earlier)
    return query.suffix_with("LIMIT -1", dialect="sqlite").suffix_with("OFFSET 0").subquery(name)


def _value(place: sa.Subquery, value: Expression) -> Expression:
    return sa.select(value).where(place.c["_x"].is_not(None)).correlate_except(place).scalar_subquery()
