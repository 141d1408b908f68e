"""A numeric label's units and coordinate in SQL. `stats.scales` has the same formulas in Python."""

import math

import sqlalchemy as sa

from calibration_pipeline.stats.scales import FURTHEST_LOG_ODDS, FURTHEST_SCORE_COORDINATE, SMALLEST, UNITS, Scale
from calibration_pipeline.warehouse.dialect.interface import Expressions
from calibration_pipeline.warehouse.dialect.statements import Expression


def within_doubles(label: Expression) -> Expression:
    """A PostgreSQL numeric that is too small or too large for a double would raise an error when cast."""
    tiny, huge = (sa.literal_column(text, sa.Numeric) for text in ("1e-300", "1e308"))
    return sa.case((label.between(-tiny, tiny), 0), (label < -huge, -huge), (label > huge, huge), else_=label)


def is_on_scale(label: Expression, scale: Scale) -> Expression:
    """False for NaN, which PostgreSQL ranks above every number."""
    least, greatest = scale.bounds
    if scale.whole:
        # Also for an integer column: the views keep this expression if the owner retypes it.
        return label.between(least, greatest) & (label == sa.func.round(label))
    return label <= greatest if least == -math.inf else label.between(least, greatest)


def units_of(label: Expression, scale: Scale, sql: Expressions, units: int = UNITS) -> Expression:
    """The position of a label that is on the scale, as an integer. On a continuous scale, `units` stands for 1."""
    if scale.discrete:
        return sa.cast(label, sa.Integer)
    number = sa.cast(label, sa.Double)
    if scale.proportional:
        return sql.nearest_integer(_within(number, scale.low, scale.high, sql) * (units / scale.high))
    # PostgreSQL raises an error where exp would underflow.
    if scale.name == "logprob":
        position = function("exp", _within(number, -40, 0, sql))
    elif scale.name == "logit":
        position = over(sa.literal(1), 1 + function("exp", -_within(number, -40, 40, sql)))
    else:
        position = (coordinate_of(label, scale, sql) * (1 / FURTHEST_SCORE_COORDINATE) + 1) * 0.5
    return sql.nearest_integer(position * float(units))


def coordinate_of(label: Expression, scale: Scale, sql: Expressions) -> Expression:
    """Of a label that is on a continuous scale."""
    number: Expression = sa.cast(label, sa.Double)
    if scale.name == "score":
        return function("asinh", over(number, SMALLEST)) + function("asinh", over(number - 1, SMALLEST))
    if scale.name == "logprob":
        half = _within(number, -40, -SMALLEST / 2, sql) * 0.5
        number = half - function("ln", function("sinh", half) * -2)
    elif scale.name == "logit":
        # This turns the tiniest numbers into 0 and changes no other. Dividing one would underflow.
        number = sa.cast(number + 1e-100, sa.Double) - 1e-100
    else:
        above = sql.greatest(number, max(scale.low, 1e-100))
        number = function("ln", over(above, sql.greatest(scale.high - sql.greatest(number, scale.low), 1e-100)))
    return _within(number, -FURTHEST_LOG_ODDS, FURTHEST_LOG_ODDS, sql)


def _within(number: Expression, low: float, high: float, sql: Expressions) -> Expression:
    return sql.greatest(sql.least(number, high), low)


def function(name: str, argument: Expression) -> Expression:
    return sa.Function(name, argument, type_=sa.Double)


def over(dividend: Expression, divisor: Expression | float) -> Expression:
    """SQLAlchemy's own division would cast to numeric."""
    below = divisor if isinstance(divisor, float) else sa.Grouping(divisor)
    return sa.Grouping(sa.Grouping(dividend).op("/", return_type=sa.Double)(below))
