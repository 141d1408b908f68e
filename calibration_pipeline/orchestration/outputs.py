"""What a step yields. A run may have selected only some of the step's assets and checks."""

from collections.abc import Iterator, Sequence
from typing import Any

import dagster as dg

from calibration_pipeline.orchestration.metadata import Metadata, check_result
from calibration_pipeline.results import Verdict

Outputs = Iterator[dg.MaterializeResult[Any] | dg.AssetCheckResult]


def materialized(context: dg.AssetExecutionContext, name: str, shown: Metadata, value: object = None) -> Outputs:
    for key in context.selected_asset_keys:
        if key.path[-1] != name:
            continue
        if value is None:
            yield dg.MaterializeResult(asset_key=key, metadata=shown)
        else:
            yield dg.MaterializeResult(asset_key=key, metadata=shown, value=value)


def checked(
    context: dg.AssetExecutionContext, verdicts: Sequence[Verdict], if_failed: Metadata | None = None
) -> Outputs:
    for check in sorted(context.selected_asset_check_keys, key=lambda check: check.name):
        if own := [verdict for verdict in verdicts if verdict.name == check.name]:
            yield check_result(check.asset_key, own, if_failed or {})
