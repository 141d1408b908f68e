"""Run a check as a Great Expectations suite: an expectation per limit, over a row of figures per group."""

import math
import threading
from functools import cache
from typing import Any

import great_expectations as gx
import pandas as pd
from great_expectations.data_context.types.base import ProgressBarsConfig
from great_expectations.expectations.core.expect_column_max_to_be_between import ExpectColumnMaxToBeBetween
from great_expectations.expectations.core.expect_column_min_to_be_between import ExpectColumnMinToBeBetween
from great_expectations.expectations.expectation import Expectation
from great_expectations.expectations.metadata_types import FailureSeverity

from calibration_pipeline.checks.evidence import Breaches, Check, Limit

_ONE_AT_A_TIME = threading.Lock()


def validate(check: Check) -> Breaches:
    figures = check.figures()
    # An expectation passes over a missing value, and a figure that could not be computed is no pass.
    if figures.empty or figures.isna().any(axis=None):
        raise ValueError(f"{check.name} lacks figures: {figures.to_dict('records')}")
    # Expectations on a column's extremes cost a quarter of those on its rows, so rows are asked only after a failure.
    failed = _failed(check.name, list(check.limits), figures)
    by_row = [_failed(check.name, failed, figures.loc[[row]]) if failed else [] for row in figures.index]
    return [[row for row, limits in enumerate(by_row) if limit in limits] for limit in check.limits]


def _failed(name: str, limits: list[Limit], figures: pd.DataFrame) -> list[Limit]:
    with _ONE_AT_A_TIME:
        batch = _batch_definition().get_batch({"dataframe": figures})
        suite = gx.ExpectationSuite(name, [_expectation(limit) for limit in limits])
        results = {result.expectation_config.meta["limit"]: result for result in batch.validate(suite).results}
    for result in results.values():
        if "observed_value" not in result.result:
            raise RuntimeError(f"the suite {name} could not run: {result.exception_info}")
    return [limit for limit in limits if not results[repr(limit)].success]


def _expectation(limit: Limit) -> Expectation:
    severity = FailureSeverity.CRITICAL if limit.severity == "ERROR" else FailureSeverity.WARNING
    shared: dict[str, Any] = {"column": limit.figure, "severity": severity, "meta": {"limit": repr(limit)}}
    if math.isfinite(limit.at_least):
        return ExpectColumnMinToBeBetween(min_value=limit.at_least, **shared)
    return ExpectColumnMaxToBeBetween(max_value=limit.at_most, **shared)


@cache
def _batch_definition() -> Any:
    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    asset = context.data_sources.add_pandas("checks").add_dataframe_asset("figures")
    return asset.add_batch_definition_whole_dataframe("all")
