"""Run a check as a Great Expectations suite: an expectation per limit, over a row of figures per group."""

import math
import threading
from functools import cache
from typing import Any

import great_expectations as gx
from great_expectations.data_context.types.base import ProgressBarsConfig
from great_expectations.expectations.core.expect_column_values_to_be_between import (
    ExpectColumnValuesToBeBetween,
)
from great_expectations.expectations.metadata_types import FailureSeverity

from calibration_pipeline.checks.evidence import Breaches, Check, Limit

_ONE_AT_A_TIME = threading.Lock()


def suite_of(check: Check) -> gx.ExpectationSuite:
    return gx.ExpectationSuite(check.name, [_expectation(limit) for limit in check.limits])


def validate(check: Check) -> Breaches:
    figures = check.figures()
    # An expectation passes over a missing value, and a figure that could not be computed is no pass.
    if figures.empty or figures.isna().any(axis=None):
        raise ValueError(f"{check.name} lacks figures: {figures.to_dict('records')}")
    with _ONE_AT_A_TIME:
        batch = _batch_definition().get_batch({"dataframe": figures})
        results = batch.validate(suite_of(check), result_format="COMPLETE").results
    breaches = {}
    for result in results:
        if "unexpected_index_list" not in result.result:
            raise RuntimeError(f"the suite {check.name} could not run: {result.exception_info}")
        breaches[result.expectation_config.meta["limit"]] = result.result["unexpected_index_list"]
    return [breaches[repr(limit)] for limit in check.limits]


def _expectation(limit: Limit) -> ExpectColumnValuesToBeBetween:
    return ExpectColumnValuesToBeBetween(
        column=limit.figure,
        min_value=limit.at_least if math.isfinite(limit.at_least) else None,
        max_value=limit.at_most if math.isfinite(limit.at_most) else None,
        severity=FailureSeverity.CRITICAL if limit.severity == "ERROR" else FailureSeverity.WARNING,
        meta={"limit": repr(limit)},
    )


@cache
def _batch_definition() -> Any:
    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    asset = context.data_sources.add_pandas("checks").add_dataframe_asset("figures")
    return asset.add_batch_definition_whole_dataframe("all")
