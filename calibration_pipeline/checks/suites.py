"""Validate a check's table with Great Expectations. Import this late: the library takes seconds to load."""

import threading
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache, lru_cache
from typing import Any

import great_expectations as gx
import pandas as pd
from great_expectations.data_context.types.base import ProgressBarsConfig

from calibration_pipeline.checks.expectations import Expectation, Outcome

# The library keeps its context in a global.
_ONE_AT_A_TIME = threading.Lock()


def validate_in_great_expectations(
    name: str, table: pd.DataFrame, expectations: Sequence[Expectation]
) -> list[Outcome]:
    # A suite for each selection of rows: with a row condition, the library would select them anew for every metric.
    outcomes = {}
    for where in dict.fromkeys(expectation.where for expectation in expectations):
        suite = tuple(expectation for expectation in expectations if expectation.where == where)
        rows = suite[0].rows_of(table)
        found = _unexpected(name, rows, suite) if len(rows) else _of_no_rows(name, tuple(rows.dtypes.items()), suite)
        for expectation, index in zip(suite, found, strict=True):
            outcomes[expectation] = Outcome(expectation, index is not None, table.loc[index or []])
    return [outcomes[expectation] for expectation in expectations]


def _unexpected(name: str, table: pd.DataFrame, expectations: Sequence[Expectation]) -> list[list[int] | None]:
    """For each expectation, None if it is met, or else the index of the rows at fault."""
    results = _run_suite(name, table, expectations, "BOOLEAN_ONLY")
    found: list[list[int] | None] = [None] * len(results)
    # Listing the unexpected rows doubles the cost, so it is asked for only where there are some.
    if failed := [number for number, result in enumerate(results) if not result.success]:
        details = _run_suite(name, table, [expectations[number] for number in failed], "COMPLETE")
        for number, detail in zip(failed, details, strict=True):
            # A table that lacks a column fails without raising, and that is no verdict on the data.
            if not detail.result:
                raise RuntimeError(f"the suite {name} could not run: {detail.exception_info}")
            found[number] = detail.result.get("unexpected_index_list") or []
    return found


@lru_cache
def _of_no_rows(
    name: str, dtypes: tuple[tuple[str, Any], ...], expectations: tuple[Expectation, ...]
) -> list[list[int] | None]:
    """Most selections are of what is amiss, so the same empty table comes up for every group and date."""
    return _unexpected(name, pd.DataFrame({column: pd.Series(dtype=dtype) for column, dtype in dtypes}), expectations)


def _run_suite(name: str, table: pd.DataFrame, expectations: Sequence[Expectation], result_format: str) -> list[Any]:
    """A result for each expectation, in their order."""
    with _ONE_AT_A_TIME:
        batch = _batch_definition().get_batch({"dataframe": table})
        suite = gx.ExpectationSuite(name, [_native(each, number) for number, each in enumerate(expectations)])
        results = batch.validate(suite, result_format=result_format).results
    return sorted(results, key=lambda result: result.expectation_config.meta["number"])


def _native(expectation: Expectation, number: int) -> Any:
    arguments = asdict(expectation)
    del arguments["where"]
    return getattr(gx.expectations, type(expectation).__name__)(**arguments, meta={"number": number})


@cache
def _batch_definition() -> Any:
    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    asset = context.data_sources.add_pandas("checks").add_dataframe_asset("table")
    return asset.add_batch_definition_whole_dataframe("all")
