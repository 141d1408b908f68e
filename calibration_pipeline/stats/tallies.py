"""What one scan of the source gives: every row counted once, under the step that took or dropped it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

import pandas as pd

from calibration_pipeline.stats.call_counts import Periods
from calibration_pipeline.stats.counts import Counts
from calibration_pipeline.stats.evidence import Evidence
from calibration_pipeline.stats.scales import Scale

# A row is excluded under the first of these that applies. Its code is the index; 0 means usable.
REASONS = (
    "",
    "unsettled",
    "no_outcome",
    "no_confidence",
    "late",
    "off_scale",
    "unknown_pick",
    "no_match",
    "no_settlement_time",
)
FIRST_MALFORMED = REASONS.index("off_scale")
GROUPS = ("single", "two_way", "all")
RECENT_DAYS = 3

Part = Literal["train", "holdout", "both"]


class Sizes(NamedTuple):
    """Of the two windows, in calls or in days."""

    train: int
    holdout: int


@dataclass(frozen=True, eq=False)
class Tallies:
    """Frames of integer sums.

    `levels` and `models` are keyed by `train`, `holdout`, `recent` (which windows; a row with no time at all is in
    none), `reason` and `group` (an index into GROUPS).
    `levels` adds `kept` (the match's one call), `cell`, `segment`, `kept_in_segment` and `tied`; see `stats.counts`
    for its sums. `models` adds `model` and `kept_in_model`, and sums `n`, `hits`, `stated` and `loss`.
    `calls` is the table of `stats.call_counts`, by `group` and by whether calls are `standing` or were replaced.
    An audit has none.
    """

    levels: pd.DataFrame
    models: pd.DataFrame
    scale: Scale
    cells: int
    calls: pd.DataFrame = field(default_factory=pd.DataFrame)

    @property
    def read(self) -> int:
        return int(self.levels["n"].sum())

    @property
    def usable(self) -> int:
        return int(self._usable["n"].sum())

    @property
    def used(self) -> int:
        return int(self._kept["n"].sum())

    @property
    def repeated(self) -> int:
        """Usable rows beyond one for each match and model."""
        usable = self.models[self.models["reason"] == 0]
        if not (usable["model"] != "").any():
            return self.usable - self.used
        return int(usable["n"][~usable["kept_in_model"]].sum())

    @property
    def ties(self) -> int:
        """Matches in which the time did not decide which call to keep."""
        return int(self._usable["n"][self._usable["tied"]].sum())

    @cached_property
    def reasons(self) -> dict[str, int]:
        totals = self.levels.groupby("reason")["n"].sum()
        return {name: int(totals.get(code, 0)) for code, name in enumerate(REASONS) if code}

    @property
    def malformed(self) -> dict[str, int]:
        return {name: self.reasons[name] for name in REASONS[FIRST_MALFORMED:]}

    @property
    def excluded(self) -> dict[str, int]:
        plain = {name: self.reasons[name] for name in REASONS[1:FIRST_MALFORMED]}
        return plain | {"malformed": sum(self.malformed.values())}

    @property
    def settled(self) -> int:
        return self.read - self.reasons["unsettled"]

    @cached_property
    def fresh(self) -> bool:
        """Whether any call was settled in the holdout."""
        return self.within("holdout").settled > 0

    def settled_by_window(self) -> pd.DataFrame:
        """Settled rows, `n`, by whether they are in the `holdout` and whether they are `recent`."""
        settled = self.levels[self.levels["reason"] != REASONS.index("unsettled")]
        return settled.groupby(["holdout", "recent"])["n"].sum().reset_index()

    @cached_property
    def groups(self) -> list[str]:
        """The groups that the data uses."""
        return [GROUPS[code] for code in sorted(self._kept["group"].unique())]

    def sizes(self) -> dict[str, Sizes]:
        """Each group's train and holdout calls."""
        kept = self._kept
        n = (kept[["train", "holdout"]].mul(kept["n"], axis=0)).groupby(kept["group"]).sum()
        return {GROUPS[code]: Sizes(train, holdout) for code, train, holdout in n.reset_index().to_numpy().tolist()}

    def within(self, window: Literal["holdout", "recent"]) -> "Tallies":
        return replace(self, levels=self.levels[self.levels[window]], models=self.models[self.models[window]])

    def counts(self, group: str, part: Part = "both") -> Counts:
        return Counts.from_tally(_select(self._kept, group, part), self.scale, self.cells)

    def evidence(self, group: str, periods: Periods, *, standing: bool = True) -> Evidence:
        """Every model's calls: those that stand, or else the holdout's that were replaced."""
        chosen = (self.calls["group"] == GROUPS.index(group)) & (self.calls["standing"] == standing)
        return Evidence.of(self.calls[chosen], self.scale, periods, self.cells)

    def segment_counts(self, group: str, part: Part = "both") -> dict[str, Counts]:
        """Each segment's calls, deduplicated within that segment."""
        rows = self._usable[self._usable["kept_in_segment"] & (self._usable["segment"] != "")]
        if rows.empty:
            return {}
        return dict(Counts.by("segment", _select(rows, group, part), self.scale, self.cells))

    def model_sums(self) -> pd.DataFrame:
        """Each model's calls, deduplicated within that model."""
        rows = self.models
        rows = rows[rows["kept_in_model"] & (rows["reason"] == 0) & (rows["model"] != "")]
        sums = rows.groupby("model", observed=True)[["n", "hits", "stated", "loss"]].sum()
        return sums.assign(
            stated=sums["stated"] / min(self.scale.units, 10**9), loss=sums["loss"] / loss_units(self.scale)
        )

    @cached_property
    def _usable(self) -> pd.DataFrame:
        return self.levels[self.levels["reason"] == 0]

    @cached_property
    def _kept(self) -> pd.DataFrame:
        return self._usable[self._usable["kept"]]


def loss_units(scale: Scale) -> int:
    """The integer that stands for a squared error of 1. A billion squared would overflow in a sum."""
    return scale.units**2 if scale.discrete else 10**9


def _select(rows: pd.DataFrame, group: str, part: Part) -> pd.DataFrame:
    chosen = rows["group"] == GROUPS.index(group)
    return rows[chosen if part == "both" else chosen & rows[part]]
