"""Great Expectations and pandas find the same rows unexpected, for every kind of expectation that is declared."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from calibration_pipeline.checks import expectations as e
from calibration_pipeline.checks.suites import validate_in_great_expectations

VALUES = st.sampled_from([0.0, 0.25, 0.5, 1.0, np.nan])
ROWS = st.lists(st.tuples(VALUES, VALUES, st.sampled_from("xyz"), st.booleans()), max_size=6)


def every_kind(**shared):
    return [
        e.ExpectColumnValuesToBeBetween(column="a", min_value=0.25, max_value=0.5, **shared),
        e.ExpectColumnValuesToBeBetween(
            column="a", min_value=0, max_value=1, strict_min=True, strict_max=True, **shared
        ),
        e.ExpectColumnSumToBeBetween(column="a", min_value=0.5, **shared),
        e.ExpectColumnSumToBeBetween(column="b", max_value=0, **shared),
        e.ExpectColumnMaxToBeBetween(column="a", min_value=0.5, strict_min=True, **shared),
        e.ExpectTableRowCountToBeBetween(min_value=1, **shared),
        e.ExpectColumnValuesToBeIncreasing(column="a", **shared),
        e.ExpectColumnValuesToNotBeNull(column="a", **shared),
        e.ExpectColumnValuesToNotBeInSet(column="word", value_set=["x"], **shared),
        e.ExpectColumnPairValuesAToBeGreaterThanB(column_A="a", column_B="b", **shared),
    ]


def test_no_kind_is_left_out():
    declared = {kind for name, kind in vars(e).items() if name.startswith(("ExpectColumn", "ExpectTable"))}
    assert {type(expectation) for expectation in every_kind(severity="info")} == declared


@settings(max_examples=20)
@given(ROWS, st.sampled_from([None, "chosen"]))
@example([], None)
@example([(0.5, 0.25, "x", False)], "chosen")
def test_both_ways_agree(rows, where):
    table = pd.DataFrame(rows, columns=["a", "b", "word", "chosen"]).astype({"a": float, "b": float, "chosen": bool})
    expectations = every_kind(severity="critical", where=where)
    ours, theirs = (
        [(outcome.failed, list(outcome.unexpected.index)) for outcome in validate("suite", table, expectations)]
        for validate in (e.validate_in_pandas, validate_in_great_expectations)
    )
    assert ours == theirs


def test_a_missing_column_is_no_verdict():
    expectation = e.ExpectColumnValuesToNotBeNull(column="gone", severity="critical")
    with pytest.raises(RuntimeError, match="could not run"):
        validate_in_great_expectations("suite", pd.DataFrame({"a": [1]}), [expectation])
