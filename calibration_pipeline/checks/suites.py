"""Validate a check's table with Great Expectations. Import this late: the library takes seconds to load."""

import threading
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from typing import Any

import great_expectations as gx
import pandas as pd
from great_expectations.data_context.types.base import ProgressBarsConfig
from great_expectations.expectations.row_conditions import Column

from calibration_pipeline.checks.expectations import Expectation, Outcome

# The library keeps its context in a global.
_ONE_AT_A_TIME = threading.Lock()


def validate_in_great_expectations(
    name: str, table: pd.DataFrame, expectations: Sequence[Expectation]
) -> list[Outcome]:
    results = _run_suite(name, table, expectations, "BOOLEAN_ONLY")
    # Listing the unexpected rows doubles the cost, so it is asked for only where there are some.
    failed = [expectation for expectation, result in zip(expectations, results, strict=True) if not result.success]
    details = iter(_run_suite(name, table, failed, "COMPLETE") if failed else ())
    outcomes = []
    for expectation, result in zip(expectations, results, strict=True):
        rows: list[int] = []
        if not result.success:
            found = next(details)
            # A table that lacks a column fails without raising, and that is no verdict on the data.
            if not found.result:
                raise RuntimeError(f"the suite {name} could not run: {found.exception_info}")
            rows = found.result.get("unexpected_index_list") or []
        outcomes.append(Outcome(expectation, not result.success, table.loc[rows]))
    return outcomes


def _run_suite(name: str, table: pd.DataFrame, expectations: Sequence[Expectation], result_format: str) -> list[Any]:
    """A result for each expectation, in their order."""
    with _ONE_AT_A_TIME:
        batch = _batch_definition().get_batch({"dataframe": table})
        suite = gx.ExpectationSuite(name, [_native(each, number) for number, each in enumerate(expectations)])
        results = batch.validate(suite, result_format=result_format).results
    return sorted(results, key=lambda result: result.expectation_config.meta["number"])


def _native(expectation: Expectation, number: int) -> Any:
    arguments = asdict(expectation)
    if where := arguments.pop("where"):
        arguments["row_condition"] = Column(where) == True  # noqa: E712 (this builds a condition)
    return getattr(gx.expectations, type(expectation).__name__)(**arguments, meta={"number": number})


@cache
def _batch_definition() -> Any:
    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    asset = context.data_sources.add_pandas("checks").add_dataframe_asset("table")
    return asset.add_batch_definition_whole_dataframe("all")
