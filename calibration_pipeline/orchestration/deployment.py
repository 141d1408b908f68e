"""What all of one source's Dagster definitions share: its settings, names and partitions."""

import os
import re
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any

import dagster as dg

from calibration_pipeline.checks import runbook
from calibration_pipeline.checks.words import GUIDES
from calibration_pipeline.config import UI_VARIABLE, URL_VARIABLE, CheckName, Settings, describe_settings
from calibration_pipeline.orchestration.executors import choose_executor

DAILY_JOB = "daily_calibration"
FINISH_JOB = "finish_backfill"
ROUTING_JOB = "tier_routing"
SAMPLE_JOB = "quarterly_sample"

DAILY_ASSETS: dict[str, tuple[CheckName, ...]] = {
    "settled_rows": ("rows_usable", "source_fresh"),
    "deduped_calls": (),
    "calls_by_arity": ("min_n",),
    "confidence_audit": ("bucket_min_n", "confidence_monotonic"),
    "calibration_map": ("outcomes_plausible", "map_monotonic"),
    "holdout_score": ("holdout_skill", "map_drift", "served_calibration"),
    "calibrated_column": (),
}
"""Each with its checks."""
ROUTING_ASSETS: dict[str, tuple[CheckName, ...]] = {
    "study_verdicts": ("tier_min_n", "tier_monotonic", "tier_accuracy"),
    "routing_table": (),
    "routed_view": ("study_fresh", "study_coverage"),
}

Dependency = dg.AssetKey | dg.AssetsDefinition | dg.AssetSpec | dg.AssetDep | str


@dataclass(frozen=True)
class Asset:
    """One of our assets, by its name without the source's prefix."""

    name: str
    description: str
    checks: Sequence[CheckName] = ()
    after: Sequence[Dependency] = ()
    """Assets that it follows without taking their value."""
    hands_on: bool = False
    """Whether it has a value, which the I/O manager keeps."""
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Deployment:
    settings: Settings
    url_variable: str = URL_VARIABLE
    deps: Sequence[Dependency] = ()
    also: date | None = None
    """A fit date that must have a partition, though it may be before the first or, for a file, after today."""

    def name(self, plain: str) -> str:
        return "_".join(self.key(plain).path)

    def key(self, asset: str) -> dg.AssetKey:
        """A named source has a prefix, so that several can share one Dagster instance."""
        prefix = re.sub(r"\W", "_", self.settings.source.name, flags=re.ASCII)
        return dg.AssetKey([prefix, asset] if prefix else asset)

    @property
    def database_key(self) -> str:
        return self.name("calibration_database")

    @property
    def io_manager_key(self) -> str:
        return self.name("calibration_drafts")

    @cached_property
    def partitions(self) -> dg.DailyPartitionsDefinition:
        window = self.settings.window
        first = self.settings.schedule.first_fit_date
        days_ahead = 0
        if self.also:
            first = min(first, self.also)
            days_ahead = max((self.also - window.today()).days, 0)
        return dg.DailyPartitionsDefinition(str(first), timezone=window.timezone, end_offset=1 + days_ahead)

    @property
    def ui_url(self) -> str:
        """The one in the settings, else where `calibrate ui` serves."""
        schedule = self.settings.schedule
        served = None if "ui_url" in schedule.model_fields_set else os.environ.get(UI_VARIABLE)
        return (served or schedule.ui_url).rstrip("/")

    def link(self, run_id: str) -> str:
        return f"{self.ui_url}/runs/{run_id}"

    def check_link(self, asset: dg.AssetKey, check: str) -> str:
        return f"{self.asset_link(asset)}?view=checks&checkDetail={check}"

    def asset_link(self, asset: dg.AssetKey) -> str:
        return f"{self.ui_url}/assets/{'/'.join(asset.path)}"

    def job(self, name: str, assets: Sequence[dg.AssetsDefinition], description: str) -> Any:
        """Its description names the settings file: one that was not found would otherwise go unnoticed."""
        return dg.define_asset_job(
            self.name(name),
            assets,
            description=f"{description} {describe_settings(self.settings.path)}",
            executor_def=choose_executor(self.settings.schedule),
        )

    def step(
        self, compute: Callable[..., Any], *assets: Asset, daily: bool, ins: Mapping[str, str] | None = None
    ) -> dg.AssetsDefinition:
        """The function that makes these assets. `ins` has the asset that feeds each of its arguments."""
        partitions = self.partitions if daily else None
        inputs = {argument: dg.AssetIn(self.key(name)) for argument, name in (ins or {}).items()}
        fed_by = [each.key for each in inputs.values() if each.key]
        specs = []
        for asset in assets:
            spec = dg.AssetSpec(
                self.key(asset.name),
                deps=[*fed_by, *asset.after],
                description=asset.description,
                partitions_def=partitions,
                skippable=True,
                **asset.options,
            )
            specs.append(spec.with_io_manager_key(self.io_manager_key) if asset.hands_on else spec)
        with warnings.catch_warnings(action="ignore", category=dg.PreviewWarning):
            checks = [
                dg.AssetCheckSpec(
                    name,
                    asset=self.key(asset.name),
                    description=(
                        f"**Passes if:** {GUIDES[name].purpose}\n\n"
                        f"**Runbook, for when it fails.** {runbook.section(name)}"
                    ),
                    partitions_def=partitions,
                )
                for asset in assets
                for name in asset.checks
            ]
        return dg.multi_asset(
            name=self.name(assets[0].name),
            specs=specs,
            ins=inputs,
            check_specs=checks,
            group_name=self.name("calibration" if daily else "routing"),
            required_resource_keys={self.database_key},
            can_subset=True,
        )(compute)
