"""Validate a check's table with Great Expectations. Import this late: the library takes seconds to load."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import cache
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
    outcomes = {each: Outcome(each, False, table.iloc[:0]) for each in expectations}
    for where in dict.fromkeys(each.where for each in expectations):
        suite = [each for each in expectations if each.where == where]
        rows = suite[0].rows_of(table)
        if not len(rows):
            # Most selections are of what is amiss. With no rows, only a total can be unexpected.
            suite = [each for each in suite if each.of_whole_table]
        for expectation, index in _failures(name, rows, suite):
            outcomes[expectation] = Outcome(expectation, True, table.loc[index])
    return [outcomes[each] for each in expectations]


def _failures(
    name: str, table: pd.DataFrame, expectations: Sequence[Expectation]
) -> Iterator[tuple[Expectation, list[int]]]:
    """Each expectation that is not met, with the index of the rows at fault."""
    results = _run_suite(name, table, expectations, "BOOLEAN_ONLY")
    # Listing the unexpected rows doubles the cost, so it is asked for only where there are some.
    failed = [expectation for expectation, result in zip(expectations, results, strict=True) if not result.success]
    for expectation, found in zip(failed, _run_suite(name, table, failed, "COMPLETE"), strict=True):
        # A table that lacks a column fails without raising, and that is no verdict on the data.
        if not found.result:
            raise RuntimeError(f"the suite {name} could not run: {found.exception_info}")
        yield expectation, found.result.get("unexpected_index_list") or []


def _run_suite(name: str, table: pd.DataFrame, expectations: Sequence[Expectation], result_format: str) -> list[Any]:
    """A result for each expectation, in their order."""
    if not expectations:
        return []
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
